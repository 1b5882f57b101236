-- Served by `make run`, or by: kalends serve --apply examples/quickstart.sql

-- A shell command. Every body can read which job, run and slot it is working for.
CREATE JOB hello
  SCHEDULE = EVERY 2s
  EXEC 'echo "hello from $KALENDS_JOB_NAME, for $KALENDS_SCHEDULED_TIME"';

-- SQL on the built-in database, app.db.
CREATE JOB take_reading
  SCHEDULE = EVERY 5s STARTS '2026-01-01'
  AS $$
    CREATE TABLE IF NOT EXISTS readings (slot TEXT, value INTEGER);
    INSERT INTO readings VALUES (current_setting('kalends.scheduled_time'), abs(random()) % 100);
  $$;

-- Due at the same instants, and always runs second.
CREATE JOB summarize
  SCHEDULE = EVERY 5s STARTS '2026-01-01'
  DEPENDS ON take_reading
  AS 'SELECT count(*) AS readings, round(avg(value), 1) AS mean FROM readings';

-- Takes longer than its interval, so every other slot is missed, and sys.job_misses says why.
CREATE JOB slow_report
  SCHEDULE = EVERY 6s
  EXEC 'sleep 7';

-- No body: the `triggered` event tells a deployment system to go.
CREATE JOB release_train
  SCHEDULE = CRON '0 2 * * tue' TIME ZONE 'Europe/Berlin'
  TARGET deployment 'orders-svc' SOURCE '/prod/deploys'
  REASON 'Weekly release train';
