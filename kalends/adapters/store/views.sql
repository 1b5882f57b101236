-- sys.*, as users query it. UTC(column) stands for the database's readable form of an instant.

CREATE VIEW jobs AS
SELECT job_uuid, job_name, description, job_class, job_type, job_sql,
    CAST(NULL AS TEXT) AS procedure_uuid, external_command, schedule_kind, cron_expression,
    interval_seconds, starts_at, ends_at, schedule_tz, next_run_time, on_completion,
    partition_strategy, partition_shard_uuid, partition_expression, max_retries,
    retry_backoff_seconds, timeout_seconds, created_by_user_uuid,
    CAST(NULL AS TEXT) AS run_as_role_uuid, created_at, state, procedure_name, database_name,
    group_name, target_type, target_id, revision, owner, created_by, modified_by, ddl,
    schedule, overlap, catch_up, labels, paused_until, UTC(next_run_time) AS next_run_time_utc
FROM job_rows JOIN job_cursors USING (job_uuid);

CREATE VIEW job_runs AS
SELECT job_run_uuid, job_uuid, CAST(NULL AS TEXT) AS assigned_node_uuid,
    CAST(NULL AS TEXT) AS shard_uuid, scheduled_time, started_at, completed_at, state,
    retry_count, result_message, rows_affected,
    (SELECT output FROM outputs AS o
        WHERE o.job_run_uuid = r.job_run_uuid AND o.attempt = r.retry_count + 1) AS result_data,
    error_code, job_name, job_revision, trigger_type, author, error_kind,
    completed_at - attempt_started_at AS duration_ms, started_at - scheduled_time AS lateness_ms,
    odate, UTC(scheduled_time) AS scheduled_time_utc, UTC(started_at) AS started_at_utc,
    UTC(completed_at) AS completed_at_utc, position
FROM run_rows AS r;

CREATE VIEW job_attempts AS
SELECT a.job_run_uuid, r.job_uuid, r.job_name, a.attempt, a.state, a.started_at, a.completed_at,
    a.completed_at - a.started_at AS duration_ms, a.result_message, a.rows_affected, a.error_kind,
    a.error_code,
    (SELECT output FROM outputs AS o
        WHERE o.job_run_uuid = a.job_run_uuid AND o.attempt = a.attempt) AS result_data,
    UTC(a.started_at) AS started_at_utc, UTC(a.completed_at) AS completed_at_utc
FROM attempt_rows AS a JOIN run_rows AS r ON r.job_run_uuid = a.job_run_uuid;

CREATE VIEW job_dependencies AS
SELECT job_uuid, depends_on_job_uuid FROM dependency_rows;

CREATE VIEW job_history AS
SELECT position, job_uuid, job_name, revision, action, author, principal, auth_method,
    occurred_at, reason, changes, ddl, UTC(occurred_at) AS occurred_at_utc
FROM history_rows;

CREATE VIEW job_misses AS
SELECT job_uuid, job_name, scheduled_time, reason, detail, occurred_at,
    UTC(scheduled_time) AS scheduled_time_utc, UTC(occurred_at) AS occurred_at_utc
FROM miss_rows;

CREATE VIEW job_gaps AS
SELECT job_uuid, job_name, first_slot, last_slot, slot_count, occurred_at,
    UTC(occurred_at) AS occurred_at_utc
FROM gap_rows;

CREATE VIEW job_groups AS
SELECT COALESCE(g.group_name, m.group_name) AS group_name, COALESCE(g.state, 'ENABLED') AS state,
    COALESCE(m.job_count, 0) AS job_count, g.modified_by, g.modified_at
FROM (
    SELECT group_key FROM group_rows
    UNION SELECT group_key FROM job_rows WHERE group_key IS NOT NULL
) AS k
LEFT JOIN group_rows AS g ON g.group_key = k.group_key
LEFT JOIN (
    SELECT group_key, MIN(group_name) AS group_name, COUNT(*) AS job_count
    FROM job_rows WHERE group_key IS NOT NULL GROUP BY group_key
) AS m ON m.group_key = k.group_key;

CREATE VIEW change_windows AS
SELECT window_name, kind, starts_at, ends_at, cron_expression, duration_seconds, schedule_tz,
    scope, group_name, modified_by, modified_at, reason, ddl
FROM window_rows;

CREATE VIEW users AS
SELECT user_uuid, user_name, kind, auth_method, created_at FROM user_rows;

CREATE VIEW settings AS
SELECT f.name, COALESCE(s.value, f.value) AS value,
    CASE WHEN s.name IS NULL THEN f.source ELSE 'ALTER SYSTEM' END AS source,
    s.modified_by, s.modified_at
FROM file_settings AS f LEFT JOIN setting_rows AS s ON s.name = f.name;
