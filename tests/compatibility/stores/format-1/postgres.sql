--
-- PostgreSQL database dump
--



SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: kalends; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA kalends;


--
-- Name: sys; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA sys;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: attempt_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.attempt_rows (
    job_run_uuid text NOT NULL COLLATE pg_catalog."C",
    attempt integer NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    started_at bigint NOT NULL,
    assigned_node_uuid text NOT NULL COLLATE pg_catalog."C",
    completed_at bigint,
    result_message text COLLATE pg_catalog."C",
    rows_affected bigint,
    error_kind text COLLATE pg_catalog."C",
    error_code integer
);


--
-- Name: daily_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.daily_rows (
    job_uuid text NOT NULL COLLATE pg_catalog."C",
    odate text NOT NULL COLLATE pg_catalog."C",
    job_name text NOT NULL COLLATE pg_catalog."C",
    completed integer DEFAULT 0 NOT NULL,
    failed integer DEFAULT 0 NOT NULL,
    cancelled integer DEFAULT 0 NOT NULL,
    missed integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    timed integer DEFAULT 0 NOT NULL,
    total_duration_ms bigint DEFAULT 0 NOT NULL,
    max_duration_ms bigint DEFAULT 0 NOT NULL,
    last_completed_slot bigint DEFAULT '-1'::integer NOT NULL
);


--
-- Name: dependency_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.dependency_rows (
    job_uuid text NOT NULL COLLATE pg_catalog."C",
    depends_on_job_uuid text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: file_settings; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.file_settings (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: gap_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.gap_rows (
    "position" bigint NOT NULL,
    job_uuid text NOT NULL COLLATE pg_catalog."C",
    job_name text NOT NULL COLLATE pg_catalog."C",
    first_slot bigint NOT NULL,
    last_slot bigint NOT NULL,
    slot_count bigint NOT NULL,
    occurred_at bigint NOT NULL
);


--
-- Name: grant_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.grant_rows (
    grantee_uuid text NOT NULL COLLATE pg_catalog."C",
    privilege text NOT NULL COLLATE pg_catalog."C",
    object_key text NOT NULL COLLATE pg_catalog."C",
    object_name text COLLATE pg_catalog."C",
    grantee text NOT NULL COLLATE pg_catalog."C",
    granted_by text NOT NULL COLLATE pg_catalog."C",
    granted_at bigint NOT NULL,
    reason text COLLATE pg_catalog."C"
);


--
-- Name: group_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.group_rows (
    group_key text NOT NULL COLLATE pg_catalog."C",
    group_name text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    modified_by text NOT NULL COLLATE pg_catalog."C",
    modified_at bigint NOT NULL
);


--
-- Name: history_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.history_rows (
    "position" bigint NOT NULL,
    job_uuid text NOT NULL COLLATE pg_catalog."C",
    job_name text NOT NULL COLLATE pg_catalog."C",
    name_key text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    action text NOT NULL COLLATE pg_catalog."C",
    author text COLLATE pg_catalog."C",
    principal text COLLATE pg_catalog."C",
    auth_method text COLLATE pg_catalog."C",
    occurred_at bigint NOT NULL,
    reason text COLLATE pg_catalog."C",
    changes text COLLATE pg_catalog."C",
    ddl text COLLATE pg_catalog."C"
);


--
-- Name: job_cursors; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.job_cursors (
    job_uuid text NOT NULL COLLATE pg_catalog."C",
    state text NOT NULL COLLATE pg_catalog."C",
    may_fire integer NOT NULL,
    may_overlap integer DEFAULT 0 NOT NULL,
    leader_only integer DEFAULT 0 NOT NULL,
    paused_until bigint,
    next_run_time bigint,
    due_at bigint,
    watermark bigint,
    last_completed_slot bigint,
    last_success_at bigint,
    consecutive_failures integer DEFAULT 0 NOT NULL,
    consecutive_misses integer DEFAULT 0 NOT NULL
);


--
-- Name: job_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.job_rows (
    job_uuid text NOT NULL COLLATE pg_catalog."C",
    name_key text NOT NULL COLLATE pg_catalog."C",
    job_name text NOT NULL COLLATE pg_catalog."C",
    description text COLLATE pg_catalog."C",
    job_class text NOT NULL COLLATE pg_catalog."C",
    job_type text NOT NULL COLLATE pg_catalog."C",
    job_sql text COLLATE pg_catalog."C",
    procedure_name text COLLATE pg_catalog."C",
    external_command text COLLATE pg_catalog."C",
    database_name text COLLATE pg_catalog."C",
    schedule_kind text NOT NULL COLLATE pg_catalog."C",
    cron_expression text COLLATE pg_catalog."C",
    interval_seconds bigint,
    starts_at bigint,
    ends_at bigint,
    schedule_tz text NOT NULL COLLATE pg_catalog."C",
    schedule text NOT NULL COLLATE pg_catalog."C",
    on_completion text NOT NULL COLLATE pg_catalog."C",
    partition_strategy text COLLATE pg_catalog."C",
    partition_shard_uuid text COLLATE pg_catalog."C",
    partition_expression text COLLATE pg_catalog."C",
    max_retries integer NOT NULL,
    retry_backoff_seconds bigint NOT NULL,
    timeout_seconds bigint,
    overlap text NOT NULL COLLATE pg_catalog."C",
    catch_up text NOT NULL COLLATE pg_catalog."C",
    labels text NOT NULL COLLATE pg_catalog."C",
    group_name text COLLATE pg_catalog."C",
    group_key text COLLATE pg_catalog."C",
    target_type text NOT NULL COLLATE pg_catalog."C",
    target_id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    owner text NOT NULL COLLATE pg_catalog."C",
    run_as_role_uuid text COLLATE pg_catalog."C",
    created_by_user_uuid text NOT NULL COLLATE pg_catalog."C",
    created_by text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    modified_by text NOT NULL COLLATE pg_catalog."C",
    ddl text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: job_window_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.job_window_rows (
    job_uuid text NOT NULL COLLATE pg_catalog."C",
    window_key text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: log; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.log (
    "position" bigint NOT NULL,
    aggregate_id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    occurred_at bigint NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    digest bytea NOT NULL,
    chain bytea NOT NULL
);


--
-- Name: miss_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.miss_rows (
    "position" bigint NOT NULL,
    job_uuid text NOT NULL COLLATE pg_catalog."C",
    job_name text NOT NULL COLLATE pg_catalog."C",
    scheduled_time bigint NOT NULL,
    reason text NOT NULL COLLATE pg_catalog."C",
    detail text NOT NULL COLLATE pg_catalog."C",
    occurred_at bigint NOT NULL
);


--
-- Name: node_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.node_rows (
    node_uuid text NOT NULL COLLATE pg_catalog."C",
    host text NOT NULL COLLATE pg_catalog."C",
    pid integer NOT NULL,
    started_at bigint NOT NULL,
    heartbeat_at bigint,
    lease_ms integer NOT NULL,
    live_since bigint,
    leads integer NOT NULL
);


--
-- Name: open_runs; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.open_runs (
    job_run_uuid text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    job_uuid text NOT NULL COLLATE pg_catalog."C",
    scheduled_time bigint NOT NULL,
    scheduled integer NOT NULL,
    obeys_pause integer NOT NULL,
    blocked integer NOT NULL,
    behind text COLLATE pg_catalog."C",
    deadline bigint,
    retry_at bigint DEFAULT 0 NOT NULL,
    running integer DEFAULT 0 NOT NULL,
    node_uuid text COLLATE pg_catalog."C",
    stopping integer DEFAULT 0 NOT NULL,
    stuck integer DEFAULT 0 NOT NULL
);


--
-- Name: outputs; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.outputs (
    job_run_uuid text NOT NULL COLLATE pg_catalog."C",
    attempt integer NOT NULL,
    output text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: owner_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.owner_rows (
    job_uuid text NOT NULL COLLATE pg_catalog."C",
    owner_uuid text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: relay_rejects; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.relay_rejects (
    "position" bigint NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    event_type text NOT NULL COLLATE pg_catalog."C",
    job_uuid text COLLATE pg_catalog."C",
    problem text NOT NULL COLLATE pg_catalog."C",
    set_aside_at bigint NOT NULL
);


--
-- Name: relay_status; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.relay_status (
    state text NOT NULL COLLATE pg_catalog."C",
    stream text COLLATE pg_catalog."C",
    url text COLLATE pg_catalog."C",
    stream_created text COLLATE pg_catalog."C",
    stream_sequence bigint NOT NULL,
    published_position bigint NOT NULL,
    last_error text COLLATE pg_catalog."C",
    updated_at bigint
);


--
-- Name: run_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.run_rows (
    "position" bigint NOT NULL,
    job_run_uuid text NOT NULL COLLATE pg_catalog."C",
    job_uuid text NOT NULL COLLATE pg_catalog."C",
    job_name text NOT NULL COLLATE pg_catalog."C",
    job_revision integer NOT NULL,
    trigger_type text NOT NULL COLLATE pg_catalog."C",
    author text COLLATE pg_catalog."C",
    requested_by text COLLATE pg_catalog."C",
    request_key text COLLATE pg_catalog."C",
    scheduled_time bigint NOT NULL,
    odate text NOT NULL COLLATE pg_catalog."C",
    once_per_day integer NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C",
    started_at bigint,
    attempt_started_at bigint,
    assigned_node_uuid text COLLATE pg_catalog."C",
    completed_at bigint,
    retry_count integer DEFAULT 0 NOT NULL,
    result_message text COLLATE pg_catalog."C",
    rows_affected bigint,
    error_kind text COLLATE pg_catalog."C",
    error_code integer
);


--
-- Name: setting_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.setting_rows (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    modified_by text NOT NULL COLLATE pg_catalog."C",
    modified_at bigint NOT NULL
);


--
-- Name: snapshots; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.snapshots (
    aggregate_id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    state text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: store_format; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.store_format (
    version integer
);


--
-- Name: token_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.token_rows (
    name_key text NOT NULL COLLATE pg_catalog."C",
    token_name text NOT NULL COLLATE pg_catalog."C",
    user_uuid text NOT NULL COLLATE pg_catalog."C",
    user_name text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint,
    created_by text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL
);


--
-- Name: user_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.user_rows (
    user_uuid text NOT NULL COLLATE pg_catalog."C",
    user_name text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    auth_method text COLLATE pg_catalog."C",
    created_by text COLLATE pg_catalog."C",
    created_at bigint NOT NULL
);


--
-- Name: webhook_status; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.webhook_status (
    "position" bigint NOT NULL,
    kinds text NOT NULL COLLATE pg_catalog."C",
    refused bigint NOT NULL
);


--
-- Name: window_rows; Type: TABLE; Schema: kalends; Owner: -
--

CREATE TABLE kalends.window_rows (
    window_key text NOT NULL COLLATE pg_catalog."C",
    window_name text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    starts_at bigint,
    ends_at bigint,
    cron_expression text COLLATE pg_catalog."C",
    duration_seconds bigint,
    schedule_tz text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    group_name text COLLATE pg_catalog."C",
    modified_by text NOT NULL COLLATE pg_catalog."C",
    modified_at bigint NOT NULL,
    reason text COLLATE pg_catalog."C",
    ddl text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: change_windows; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.change_windows AS
 SELECT window_rows.window_name,
    window_rows.kind,
    window_rows.starts_at,
    window_rows.ends_at,
    window_rows.cron_expression,
    window_rows.duration_seconds,
    window_rows.schedule_tz,
    window_rows.scope,
    window_rows.group_name,
    window_rows.modified_by,
    window_rows.modified_at,
    window_rows.reason,
    window_rows.ddl
   FROM kalends.window_rows;


--
-- Name: cron; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.cron AS
 SELECT run_rows."position" AS id,
    run_rows.job_name AS code,
    run_rows.started_at AS started,
    run_rows.completed_at AS ended,
        CASE
            WHEN (run_rows.completed_at IS NULL) THEN 'n'::text
            ELSE 'y'::text
        END AS completed,
        CASE
            WHEN (run_rows.state = 'COMPLETED'::text) THEN 'y'::text
            ELSE 'n'::text
        END AS success,
    run_rows.result_message AS message,
    COALESCE((run_rows.error_code)::text, run_rows.error_kind) AS err_code,
    (substr(run_rows.odate, 1, 4))::integer AS year,
    (substr(run_rows.odate, 6, 2))::integer AS month,
    (substr(run_rows.odate, 9, 2))::integer AS day,
    run_rows.odate
   FROM kalends.run_rows
  WHERE (run_rows.once_per_day = 1);


--
-- Name: cron_rapid; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.cron_rapid AS
 SELECT run_rows."position" AS id,
    run_rows.job_name AS code,
    run_rows.started_at AS started,
    run_rows.completed_at AS ended,
        CASE
            WHEN (run_rows.completed_at IS NULL) THEN 'n'::text
            ELSE 'y'::text
        END AS completed,
        CASE
            WHEN (run_rows.state = 'COMPLETED'::text) THEN 'y'::text
            ELSE 'n'::text
        END AS success,
    run_rows.result_message AS message,
    COALESCE((run_rows.error_code)::text, run_rows.error_kind) AS err_code,
    (substr(run_rows.odate, 1, 4))::integer AS year,
    (substr(run_rows.odate, 6, 2))::integer AS month,
    (substr(run_rows.odate, 9, 2))::integer AS day,
    run_rows.odate
   FROM kalends.run_rows
  WHERE (run_rows.once_per_day = 0);


--
-- Name: grants; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.grants AS
 SELECT g.grantee_uuid,
    g.grantee,
    g.privilege,
    COALESCE(( SELECT j.job_name
           FROM kalends.job_rows j
          WHERE ((g.privilege = 'EXECUTE ON JOB'::text) AND (j.job_uuid = g.object_key))), g.object_name) AS object_name,
    g.granted_by,
    g.granted_at,
    g.reason
   FROM kalends.grant_rows g;


--
-- Name: job_attempts; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.job_attempts AS
 SELECT a.job_run_uuid,
    r.job_uuid,
    r.job_name,
    a.attempt,
    a.state,
    a.started_at,
    a.completed_at,
    (a.completed_at - a.started_at) AS duration_ms,
    a.result_message,
    a.rows_affected,
    a.error_kind,
    a.error_code,
    a.assigned_node_uuid,
    ( SELECT o.output
           FROM kalends.outputs o
          WHERE ((o.job_run_uuid = a.job_run_uuid) AND (o.attempt = a.attempt))) AS result_data,
    to_char((to_timestamp(((((a.started_at)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS started_at_utc,
    to_char((to_timestamp(((((a.completed_at)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS completed_at_utc
   FROM (kalends.attempt_rows a
     JOIN kalends.run_rows r ON ((r.job_run_uuid = a.job_run_uuid)));


--
-- Name: job_daily; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.job_daily AS
 SELECT daily_rows.job_uuid,
    daily_rows.job_name,
    daily_rows.odate,
    ((daily_rows.completed + daily_rows.failed) + daily_rows.cancelled) AS runs,
    daily_rows.completed,
    daily_rows.failed,
    daily_rows.cancelled,
    daily_rows.missed,
    daily_rows.failures,
    daily_rows.total_duration_ms,
    (daily_rows.total_duration_ms / NULLIF(daily_rows.timed, 0)) AS mean_duration_ms,
        CASE
            WHEN (daily_rows.timed > 0) THEN daily_rows.max_duration_ms
            ELSE NULL::bigint
        END AS max_duration_ms
   FROM kalends.daily_rows;


--
-- Name: job_dependencies; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.job_dependencies AS
 SELECT dependency_rows.job_uuid,
    dependency_rows.depends_on_job_uuid
   FROM kalends.dependency_rows;


--
-- Name: job_gaps; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.job_gaps AS
 SELECT gap_rows.job_uuid,
    gap_rows.job_name,
    gap_rows.first_slot,
    gap_rows.last_slot,
    gap_rows.slot_count,
    gap_rows.occurred_at,
    to_char((to_timestamp(((((gap_rows.occurred_at)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS occurred_at_utc
   FROM kalends.gap_rows;


--
-- Name: job_groups; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.job_groups AS
 SELECT COALESCE(g.group_name, m.group_name) AS group_name,
    COALESCE(g.state, 'ENABLED'::text) AS state,
    COALESCE(m.job_count, (0)::bigint) AS job_count,
    g.modified_by,
    g.modified_at
   FROM ((( SELECT group_rows.group_key
           FROM kalends.group_rows
        UNION
         SELECT job_rows.group_key
           FROM kalends.job_rows
          WHERE (job_rows.group_key IS NOT NULL)) k
     LEFT JOIN kalends.group_rows g ON ((g.group_key = k.group_key)))
     LEFT JOIN ( SELECT job_rows.group_key,
            min(job_rows.group_name) AS group_name,
            count(*) AS job_count
           FROM kalends.job_rows
          WHERE (job_rows.group_key IS NOT NULL)
          GROUP BY job_rows.group_key) m ON ((m.group_key = k.group_key)));


--
-- Name: job_health; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.job_health AS
 SELECT health.job_uuid,
    health.job_name,
    health.last_success_at,
    health.consecutive_failures,
    health.consecutive_misses,
    health.failures_7d,
    health.mean_duration_ms,
    health.max_duration_ms,
    health.stuck,
    health.blocked,
    health.overdue,
    health.clock_behind,
        CASE
            WHEN (health.clock_behind = 1) THEN ('The clock is behind the last slot of this job. If the clock'::text || ' is right now, run ALTER SYSTEM RESET WATERMARKS'::text)
            WHEN (health.overdue = 1) THEN 'Its slot has passed, and no scheduler has come to it'::text
            WHEN (health.stuck = 1) THEN 'A run goes on past its timeout or its cancellation'::text
            WHEN (health.blocked = 1) THEN 'A run waits for a job that it depends on'::text
            WHEN (health.consecutive_failures > 0) THEN 'Its last run failed'::text
            WHEN (health.consecutive_misses > 0) THEN 'A slot was missed or a run called off, with no success since'::text
            ELSE NULL::text
        END AS warning
   FROM ( SELECT c.job_uuid,
            j.job_name,
            c.last_success_at,
            c.consecutive_failures,
            c.consecutive_misses,
            ( SELECT COALESCE(sum(d.failures), (0)::bigint) AS "coalesce"
                   FROM kalends.daily_rows d
                  WHERE ((d.job_uuid = c.job_uuid) AND (d.odate >= to_char((to_timestamp((((COALESCE((NULLIF(current_setting('kalends.now'::text, true), ''::text))::bigint, ((EXTRACT(epoch FROM now()) * (1000)::numeric))::bigint) - (7 * 86400000)) / 1000))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD'::text)))) AS failures_7d,
            ( SELECT ((sum(d.total_duration_ms) / (NULLIF(sum(d.timed), 0))::numeric))::bigint AS int8
                   FROM kalends.daily_rows d
                  WHERE (d.job_uuid = c.job_uuid)) AS mean_duration_ms,
            ( SELECT max(d.max_duration_ms) AS max
                   FROM kalends.daily_rows d
                  WHERE ((d.job_uuid = c.job_uuid) AND (d.timed > 0))) AS max_duration_ms,
            ((EXISTS ( SELECT 1
                   FROM (kalends.open_runs o
                     JOIN kalends.run_rows r ON ((r.job_run_uuid = o.job_run_uuid)))
                  WHERE ((o.job_uuid = c.job_uuid) AND (o.running = 1) AND ((o.stuck = 1) OR ((r.attempt_started_at + (j.timeout_seconds * 1000)) < (COALESCE((NULLIF(current_setting('kalends.now'::text, true), ''::text))::bigint, ((EXTRACT(epoch FROM now()) * (1000)::numeric))::bigint) - 30000)))))))::integer AS stuck,
            ((EXISTS ( SELECT 1
                   FROM kalends.open_runs o
                  WHERE ((o.job_uuid = c.job_uuid) AND (o.blocked = 1)))))::integer AS blocked,
                CASE
                    WHEN (c.due_at < (COALESCE((NULLIF(current_setting('kalends.now'::text, true), ''::text))::bigint, ((EXTRACT(epoch FROM now()) * (1000)::numeric))::bigint) - 30000)) THEN 1
                    ELSE 0
                END AS overdue,
                CASE
                    WHEN (c.watermark > (COALESCE((NULLIF(current_setting('kalends.now'::text, true), ''::text))::bigint, ((EXTRACT(epoch FROM now()) * (1000)::numeric))::bigint) + 2000)) THEN 1
                    ELSE 0
                END AS clock_behind
           FROM (kalends.job_cursors c
             JOIN kalends.job_rows j ON ((j.job_uuid = c.job_uuid)))
          WHERE ((c.may_fire = 1) AND ((c.state = 'ENABLED'::text) OR ((c.consecutive_failures + c.consecutive_misses) > 0) OR (EXISTS ( SELECT 1
                   FROM kalends.open_runs o
                  WHERE (o.job_uuid = c.job_uuid)))))) health;


--
-- Name: job_history; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.job_history AS
 SELECT history_rows."position",
    history_rows.job_uuid,
    history_rows.job_name,
    history_rows.revision,
    history_rows.action,
    history_rows.author,
    history_rows.principal,
    history_rows.auth_method,
    history_rows.occurred_at,
    history_rows.reason,
    (history_rows.changes)::json AS changes,
    history_rows.ddl,
    to_char((to_timestamp(((((history_rows.occurred_at)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS occurred_at_utc
   FROM kalends.history_rows;


--
-- Name: job_misses; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.job_misses AS
 SELECT miss_rows.job_uuid,
    miss_rows.job_name,
    miss_rows.scheduled_time,
    miss_rows.reason,
    miss_rows.detail,
    miss_rows.occurred_at,
    to_char((to_timestamp(((((miss_rows.scheduled_time)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS scheduled_time_utc,
    to_char((to_timestamp(((((miss_rows.occurred_at)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS occurred_at_utc
   FROM kalends.miss_rows;


--
-- Name: job_runs; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.job_runs AS
 SELECT r.job_run_uuid,
    r.job_uuid,
    r.assigned_node_uuid,
    NULL::text AS shard_uuid,
    r.scheduled_time,
    r.started_at,
    r.completed_at,
    r.state,
    r.retry_count,
    r.result_message,
    r.rows_affected,
    ( SELECT o.output
           FROM kalends.outputs o
          WHERE ((o.job_run_uuid = r.job_run_uuid) AND (o.attempt = (r.retry_count + 1)))) AS result_data,
    r.error_code,
    r.job_name,
    r.job_revision,
    r.trigger_type,
    r.author,
    r.error_kind,
    (r.completed_at - r.attempt_started_at) AS duration_ms,
    (r.started_at - r.scheduled_time) AS lateness_ms,
    r.odate,
    to_char((to_timestamp(((((r.scheduled_time)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS scheduled_time_utc,
    to_char((to_timestamp(((((r.started_at)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS started_at_utc,
    to_char((to_timestamp(((((r.completed_at)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS completed_at_utc,
    r."position",
    r.requested_by
   FROM kalends.run_rows r;


--
-- Name: jobs; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.jobs AS
 SELECT job_rows.job_uuid,
    job_rows.job_name,
    job_rows.description,
    job_rows.job_class,
    job_rows.job_type,
    job_rows.job_sql,
    NULL::text AS procedure_uuid,
    job_rows.external_command,
    job_rows.schedule_kind,
    job_rows.cron_expression,
    job_rows.interval_seconds,
    job_rows.starts_at,
    job_rows.ends_at,
    job_rows.schedule_tz,
    job_cursors.next_run_time,
    job_rows.on_completion,
    job_rows.partition_strategy,
    job_rows.partition_shard_uuid,
    job_rows.partition_expression,
    job_rows.max_retries,
    job_rows.retry_backoff_seconds,
    job_rows.timeout_seconds,
    job_rows.created_by_user_uuid,
    job_rows.run_as_role_uuid,
    job_rows.created_at,
    job_cursors.state,
    job_rows.procedure_name,
    job_rows.database_name,
    job_rows.group_name,
    job_rows.target_type,
    job_rows.target_id,
    job_rows.revision,
    job_rows.owner,
    job_rows.created_by,
    job_rows.modified_by,
    job_rows.ddl,
    job_rows.schedule,
    job_rows.overlap,
    job_rows.catch_up,
    (job_rows.labels)::json AS labels,
    job_cursors.paused_until,
    to_char((to_timestamp(((((job_cursors.next_run_time)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS next_run_time_utc
   FROM (kalends.job_rows
     JOIN kalends.job_cursors USING (job_uuid));


--
-- Name: nodes; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.nodes AS
 SELECT n.node_uuid,
    n.host,
    n.pid,
    n.leads AS is_leader,
    n.started_at,
    n.heartbeat_at,
    (n.heartbeat_at + n.lease_ms) AS lease_expires_at,
    ( SELECT count(*) AS count
           FROM kalends.open_runs o
          WHERE ((o.node_uuid = n.node_uuid) AND (o.running = 1))) AS runs_running,
    to_char((to_timestamp(((((n.started_at)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS started_at_utc
   FROM kalends.node_rows n;


--
-- Name: relay; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.relay AS
 SELECT relay_status.stream,
    relay_status.url,
    relay_status.state,
    relay_status.published_position,
    ( SELECT max(log."position") AS max
           FROM kalends.log) AS log_position,
    ( SELECT count(*) AS count
           FROM kalends.log
          WHERE ((log."position" > relay_status.published_position) AND (log.topic = ANY (ARRAY['job.created'::text, 'job.modified'::text, 'job.archived'::text, 'job.restored'::text, 'job.dropped'::text, 'job.triggered'::text, 'job.missed'::text, 'job.rewound'::text, 'run.queued'::text, 'run.retry_queued'::text, 'run.started'::text, 'run.finished'::text, 'system.setting_changed'::text, 'system.watermarks_reset'::text, 'system.group_state_set'::text, 'system.window_set'::text, 'system.window_dropped'::text, 'account.created'::text, 'account.dropped'::text, 'account.granted'::text, 'account.revoked'::text, 'account.token_created'::text, 'account.token_dropped'::text])))) AS backlog,
    ( SELECT count(*) AS count
           FROM kalends.relay_rejects) AS set_aside,
    relay_status.last_error,
    relay_status.updated_at,
    to_char((to_timestamp(((((relay_status.updated_at)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS updated_at_utc
   FROM kalends.relay_status;


--
-- Name: relay_set_aside; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.relay_set_aside AS
 SELECT relay_rejects."position",
    relay_rejects.event_id,
    relay_rejects.event_type,
    relay_rejects.job_uuid,
    relay_rejects.problem,
    relay_rejects.set_aside_at,
    to_char((to_timestamp(((((relay_rejects.set_aside_at)::numeric + 0.5) / (1000)::numeric))::double precision) AT TIME ZONE 'UTC'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) AS set_aside_at_utc
   FROM kalends.relay_rejects;


--
-- Name: settings; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.settings AS
 SELECT f.name,
    COALESCE(s.value, f.value) AS value,
        CASE
            WHEN (s.name IS NULL) THEN f.source
            ELSE 'ALTER SYSTEM'::text
        END AS source,
    s.modified_by,
    s.modified_at
   FROM (kalends.file_settings f
     LEFT JOIN kalends.setting_rows s ON ((s.name = f.name)));


--
-- Name: tokens; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.tokens AS
 SELECT token_rows.token_name,
    token_rows.user_uuid,
    token_rows.user_name,
    token_rows.expires_at,
    token_rows.created_by,
    token_rows.created_at
   FROM kalends.token_rows;


--
-- Name: users; Type: VIEW; Schema: sys; Owner: -
--

CREATE VIEW sys.users AS
 SELECT user_rows.user_uuid,
    user_rows.user_name,
    user_rows.kind,
    user_rows.auth_method,
    user_rows.created_by,
    user_rows.created_at
   FROM kalends.user_rows;


--
-- Data for Name: attempt_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.attempt_rows (job_run_uuid, attempt, state, started_at, assigned_node_uuid, completed_at, result_message, rows_affected, error_kind, error_code) FROM stdin;
01a2ade5-6780-76b3-a22a-e30c3037ba81	1	FAILED	1793577720000	01a2ade5-675d-7543-8dcd-4cb785d61d57	1799020800000	it was running when the backup was made	\N	lost	\N
01a2ade5-6894-73d7-963a-5c733a44bb95	1	FAILED	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	secret unknown is not known here	\N	exception	\N
01a2ade5-6895-722e-b78f-90c3e4f88d78	1	COMPLETED	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	\N	30	\N	\N
01a2ade5-6895-722e-b78f-90c52328b2ab	1	COMPLETED	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	\N	\N	\N	\N
01a2ade5-6895-722e-b78f-90c4ce2d9ea3	1	FAILED	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	no such table: nowhere	\N	sql	\N
01a2ade5-6894-73d7-963a-5c71ae3e5194	1	FAILED	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	HTTP 503 Service Unavailable	\N	http	503
01a2ade5-6895-722e-b78f-90c238ca3927	1	FAILED	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	exit status 3	\N	exit	3
01a2ade5-6894-73d7-963a-5c723f296190	1	FAILED	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	timed out after 1s	\N	timeout	\N
01a2ade5-6cf3-7159-8a1f-5c1d08469ee3	1	COMPLETED	1799020920000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020920000	\N	\N	\N	\N
01a2ade5-6cf4-73b8-a822-34744297cdd0	1	COMPLETED	1799020920000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020920000	\N	\N	\N	\N
01a2ade5-6d0f-7578-b6b0-3bf0457d88d8	1	COMPLETED	1799020980000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020980000	\N	\N	\N	\N
01a2ade5-6d54-776c-a81f-071a4176f7d5	1	COMPLETED	1799021400000	01a2ade5-67ea-7021-b1f4-42181511e845	1799021400000	\N	\N	\N	\N
01a2ade5-6d55-73d9-8294-216d5735ec86	1	FAILED	1799021400000	01a2ade5-67ea-7021-b1f4-42181511e845	1799021400000	exit status 1	\N	exit	1
01a2ade5-6d53-723a-ba75-ec0a508629a8	1	FAILED	1799021400000	01a2ade5-67ea-7021-b1f4-42181511e845	1799021400000	exit status 1	\N	exit	1
01a2ade5-6d6f-73ca-b6eb-43d018c3a1da	1	FAILED	1799021460000	01a2ade5-67ea-7021-b1f4-42181511e845	1799021460000	exit status 1	\N	exit	1
01a2ade5-6d81-7370-bdcc-531a6dd5bad0	1	COMPLETED	1799021580000	01a2ade5-67ea-7021-b1f4-42181511e845	1799021590000	\N	\N	\N	\N
01a2ade5-6da4-7450-b49b-8a5cb5a3c0dd	1	COMPLETED	1799021640000	01a2ade5-67ea-7021-b1f4-42181511e845	1799021640000	\N	\N	\N	\N
01a2ade5-6dc7-7243-b6e1-023bbe8f280f	1	FAILED	1799022000000	01a2ade5-67ea-7021-b1f4-42181511e845	1799022000000	its role team lacks EXECUTE EXTERNAL JOB	\N	permission	\N
01a2ade5-6de0-76c6-adcd-608209a6f853	1	CANCELLED	1799022120000	01a2ade5-67ea-7021-b1f4-42181511e845	1799022240000	cancelled by ops	\N	cancelled	\N
01a2ade5-6e6c-7104-8223-e36f269b7a18	1	COMPLETED	1799028600000	01a2ade5-67ea-7021-b1f4-42181511e845	1799028600000	\N	\N	\N	\N
01a2ade5-6e6c-7104-8223-e370410a2e46	1	COMPLETED	1799028600000	01a2ade5-67ea-7021-b1f4-42181511e845	1799028600000	\N	\N	\N	\N
01a2ade5-6ea8-736c-a0ca-f514d0e4da5a	1	FAILED	1799029800000	01a2ade5-67ea-7021-b1f4-42181511e845	1799029800000	exit status 1	\N	exit	1
01a2ade5-6ea8-736c-a0ca-f514d0e4da5a	2	COMPLETED	1799029200000	01a2ade5-67ea-7021-b1f4-42181511e845	1799029200000	\N	\N	\N	\N
01a2ade5-6f2d-76fb-8b7e-85210e6c5239	1	COMPLETED	1799029800000	01a2ade5-67ea-7021-b1f4-42181511e845	1799029800000	\N	\N	\N	\N
01a2ade5-6f34-71a6-bf00-304fd1076664	1	FAILED	1799031000000	01a2ade5-67ea-7021-b1f4-42181511e845	1799031000000	exit status 1	\N	exit	1
01a2ade5-6f3d-75cf-96aa-da867e3221c1	1	COMPLETED	1799031600000	01a2ade5-67ea-7021-b1f4-42181511e845	1799031600000	\N	\N	\N	\N
\.


--
-- Data for Name: daily_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.daily_rows (job_uuid, odate, job_name, completed, failed, cancelled, missed, failures, timed, total_duration_ms, max_duration_ms, last_completed_slot) FROM stdin;
01a2ade5-6773-77d8-90b2-57e809eb1b53	2026-11-02	old	1	0	0	0	0	1	0	0	1793577660000
01a2ade5-6773-77d8-90b2-57e7ec5f121a	2026-11-02	cut_off	0	1	0	0	1	1	5443080000	5443080000	-1
01a2ade5-6867-75a0-8b2b-049e272508af	2027-01-04	deploy	3	0	0	0	0	3	0	0	1799020800000
01a2ade5-6883-701c-be5d-526dd0b6a13d	2027-01-04	unready	0	1	0	0	1	1	0	0	-1
01a2ade5-6883-701c-be5d-526f47ed2a11	2027-01-04	called	1	0	0	0	0	1	0	0	1799020860000
01a2ade5-6883-701c-be5d-5271d07c29e1	2027-01-04	query	1	0	0	0	0	1	0	0	1799020860000
01a2ade5-6883-701c-be5d-5270cb4c8102	2027-01-04	bad_query	0	1	0	0	1	1	0	0	-1
01a2ade5-6883-701c-be5d-526ba2aa2d79	2027-01-04	request	0	1	0	0	1	1	0	0	-1
01a2ade5-6883-701c-be5d-526ee08571a0	2027-01-04	naïve shell	0	1	0	0	1	1	0	0	-1
01a2ade5-6883-701c-be5d-526c52216249	2027-01-04	slow	0	1	0	0	1	1	0	0	-1
01a2ade5-6ce7-74ff-b92a-714cab180f5d	2027-01-04	kept	1	0	0	0	0	1	0	0	1799020920000
01a2ade5-6ce7-74ff-b92a-715092b2c13a	2026-06-01	grouped	1	0	0	0	0	1	0	0	1780272000000
01a2ade5-6ce7-74ff-b92a-714e858e32da	2027-01-04	brief	1	0	0	0	0	1	0	0	1799020980000
01a2ade5-6d3c-7280-a9f9-b89fa3a046f8	2027-01-04	daily	1	0	0	1	0	1	0	0	1799021400000
01a2ade5-6d3c-7280-a9f9-b89bb0eea443	2027-01-04	early	0	0	0	1	0	0	0	0	-1
01a2ade5-6d3c-7280-a9f9-b89d842ab38b	2027-01-04	first	1	0	0	0	0	1	10000	10000	1799021580000
01a2ade5-6d3c-7280-a9f9-b89c7d4463c9	2027-01-04	late	0	0	0	1	0	0	0	0	-1
01a2ade5-6d3c-7280-a9f9-b89975eb1164	2027-01-04	piled	0	0	1	1	0	0	0	0	-1
01a2ade5-6d3c-7280-a9f9-b89e1ffede62	2027-01-04	overtaken	0	0	2	0	2	0	0	0	-1
01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	2027-01-04	frozen	1	0	1	1	1	1	0	0	1799021640000
01a2ade5-6d3c-7280-a9f9-b89a2ef80374	2027-01-04	waiting	0	0	1	0	0	0	0	0	-1
01a2ade5-687d-7115-bbd3-0de4eaa61d7b	2027-01-04	own	0	0	0	1	0	0	0	0	-1
01a2ade5-6d3c-7280-a9f9-b8987c2408b0	2027-01-04	revoked	0	1	0	0	1	1	0	0	-1
01a2ade5-6dd7-77ec-af92-3ce7489f51ba	2027-01-04	deaf	0	0	1	1	0	1	120000	120000	-1
01a2ade5-6e93-769a-84b4-2be5de44544f	2027-01-04	ahead	1	0	0	0	0	1	0	0	1799029800000
01a2ade5-6ee6-75a2-9923-cc58b102d550	2027-01-04	busy	1	0	0	17	0	1	0	0	1799029261000
01a2ade5-6eeb-7094-8d80-783bf241c80a	2027-01-04	spaced	1	0	0	0	0	1	0	0	1799029800000
01a2ade5-6e48-74c9-926a-50e0efb2a7c6	2027-01-04	tick	3	0	0	0	0	3	0	0	1799031600000
\.


--
-- Data for Name: dependency_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.dependency_rows (job_uuid, depends_on_job_uuid) FROM stdin;
01a2ade5-6ce7-74ff-b92a-714ff2986687	01a2ade5-6ce7-74ff-b92a-7151d762bd04
01a2ade5-6d3c-7280-a9f9-b89bb0eea443	01a2ade5-6d3c-7280-a9f9-b89d842ab38b
01a2ade5-6d3c-7280-a9f9-b89a2ef80374	01a2ade5-6d3c-7280-a9f9-b89d842ab38b
01a2ade5-6d3c-7280-a9f9-b89a2ef80374	01a2ade5-6d3c-7280-a9f9-b89c7d4463c9
01a2ade5-6d3c-7280-a9f9-b89975eb1164	01a2ade5-6d3c-7280-a9f9-b89c7d4463c9
01a2ade5-6eeb-7094-8d80-7839094cca6a	01a2ade5-6eeb-7094-8d80-783a99085e55
\.


--
-- Data for Name: file_settings; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.file_settings (name, value, source) FROM stdin;
scheduler.enabled	true	default
scheduler.polling_interval_seconds	10	default
scheduler.max_concurrent_jobs	10	default
scheduler.job_timeout_seconds	3600	default
scheduler.job_history_retention_days	30	default
scheduler.default_max_retries	3	default
scheduler.default_retry_backoff_seconds	60	default
\.


--
-- Data for Name: gap_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.gap_rows ("position", job_uuid, job_name, first_slot, last_slot, slot_count, occurred_at) FROM stdin;
193	01a2ade5-6e48-74c9-926a-50df32579851	unattended	1799024040000	1799027640000	3	1799028600000
\.


--
-- Data for Name: grant_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.grant_rows (grantee_uuid, privilege, object_key, object_name, grantee, granted_by, granted_at, reason) FROM stdin;
01a2ade5-6867-75a0-8b2b-049ff546f475	CREATE JOB		\N	team	ops	1799020800000	\N
01a2ade5-6867-75a0-8b2b-049ff546f475	USAGE ON DATABASE	default	default	team	ops	1799020800000	\N
01a2ade5-6867-75a0-8b2b-049ff546f475	USAGE ON SECRET	key	key	team	ops	1799020800000	\N
01a2ade5-6868-75cd-819f-b93616a8cc20	ROLE	01a2ade5-6867-75a0-8b2b-049ff546f475	team	analyst	ops	1799020800000	Joined
01a2ade5-6868-75cd-819f-b937771452d7	EXECUTE ON JOB	01a2ade5-6867-75a0-8b2b-049e272508af	deploy	ci	ops	1799020800000	\N
01a2ade5-6867-75a0-8b2b-049ff546f475	EXECUTE EXTERNAL JOB		\N	team	ops	1799022060000	\N
\.


--
-- Data for Name: group_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.group_rows (group_key, group_name, state, modified_by, modified_at) FROM stdin;
batch	batch	PAUSED	ops	1799021100000
\.


--
-- Data for Name: history_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.history_rows ("position", job_uuid, job_name, name_key, revision, action, author, principal, auth_method, occurred_at, reason, changes, ddl) FROM stdin;
2	01a2ade5-6773-77d8-90b2-57e809eb1b53	old	old	1	JOB_CREATED	ops	operator	os	1793577600000	\N	\N	CREATE JOB old\n  SCHEDULE = AT '2026-11-02 00:01:00+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  EXEC 'echo pruned';
4	01a2ade5-6773-77d8-90b2-57e7ec5f121a	cut_off	cut_off	1	JOB_CREATED	ops	operator	os	1793577600000	\N	\N	CREATE JOB cut_off\n  SCHEDULE = AT '2026-11-02 00:02:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL back_up();
20	01a2ade5-6867-75a0-8b2b-049e272508af	deploy	deploy	1	JOB_CREATED	ops	operator	os	1799020800000	\N	\N	CREATE JOB deploy\n  SCHEDULE = CRON '0 9 * * TUE'\n  TARGET deployment 'orders' SOURCE '/shop'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h;
43	01a2ade5-687d-7115-bbd3-0de4eaa61d7b	own	own	1	JOB_CREATED	analyst	analyst	token	1799020800000	\N	\N	CREATE JOB own\n  SCHEDULE = AT '2027-01-04 00:20:00+00:00'\n  TARGET build 'app'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h;
44	01a2ade5-6883-701c-be5d-5271d07c29e1	query	query	1	JOB_CREATED	ops	operator	os	1799020800000	\N	\N	CREATE JOB query\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ON DATABASE local\n  AUTOCOMMIT\n  AS 'SELECT ''it''''s'', 1';
45	01a2ade5-6883-701c-be5d-5270cb4c8102	bad_query	bad_query	1	JOB_CREATED	ops	operator	os	1799020800000	\N	\N	CREATE JOB bad_query\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ON DATABASE local\n  AS 'SELECT * FROM nowhere';
46	01a2ade5-6883-701c-be5d-526f47ed2a11	called	called	1	JOB_CREATED	ops	operator	os	1799020800000	\N	\N	CREATE JOB called\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL ops.count(30, dry_run => true);
47	01a2ade5-6883-701c-be5d-526ee08571a0	naïve shell	naïve shell	1	JOB_CREATED	ops	operator	os	1799020800000	\N	\N	CREATE JOB "naïve shell"\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ENV (A = 'plain', B = SECRET 'key')\n  DIRECTORY '.'\n  EXEC 'cat; echo $A $B; exit 3' STDIN 'héllo 日本\n';
48	01a2ade5-6883-701c-be5d-526dd0b6a13d	unready	unready	1	JOB_CREATED	ops	operator	os	1799020800000	\N	\N	CREATE JOB unready\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ENV (A = SECRET 'unknown')\n  EXEC 'true';
49	01a2ade5-6883-701c-be5d-526c52216249	slow	slow	1	JOB_CREATED	ops	operator	os	1799020800000	\N	\N	CREATE JOB slow\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1s\n  EXEC 'exec sleep 9';
50	01a2ade5-6883-701c-be5d-526ba2aa2d79	request	request	1	JOB_CREATED	ops	operator	os	1799020800000	\N	\N	CREATE JOB request\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  HTTP POST 'http://127.0.0.1:35009/hook' HEADERS (Accept = 'text/plain', "X-Key" = SECRET 'key') BODY 'ping';
85	01a2ade5-6ce7-74ff-b92a-715244897a10	berlin	berlin	1	JOB_CREATED	ops	operator	os	1799020920000	\N	\N	CREATE JOB berlin\n  SCHEDULE = CRON '0 5 * * mon-fri' STARTS '2027-01-01 00:00:00+01:00' ENDS '2028-01-01 00:00:00+01:00'\n  TIME ZONE 'Europe/Berlin'\n  CHANGE WINDOW nights\n  RUN AS team\n  DESCRIPTION = 'Most clauses'\n  LABELS (team = 'shop', tier = '1')\n  MAX_RETRIES = 5\n  RETRY_BACKOFF = 30s\n  TIMEOUT = NONE\n  OVERLAP = QUEUE\n  CATCH_UP = NONE\n  DEADLINE = 20m\n  JITTER = 2m\n  CLASS = LEADER_ONLY\n  PARTITION BY SHARD_SET ('a', 'b')\n  CALL noop();
86	01a2ade5-6ce7-74ff-b92a-7151d762bd04	shelved	shelved	1	JOB_CREATED	ops	operator	os	1799020920000	\N	\N	CREATE JOB shelved\n  SCHEDULE = CRON '0 0 1 6 *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  OVERLAP = ALLOW\n  CLASS = QUORUM_REQUIRED\n  PARTITION BY ALL_SHARDS\n  CALL noop();
87	01a2ade5-6ce7-74ff-b92a-715092b2c13a	grouped	grouped	1	JOB_CREATED	ops	operator	os	1799020920000	\N	\N	CREATE JOB grouped\n  SCHEDULE = CRON '0 0 1 6 *'\n  GROUP batch\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  OVERLAP = REPLACE\n  PARTITION BY SINGLE_SHARD 'a'\n  CALL noop();
88	01a2ade5-6ce7-74ff-b92a-714ff2986687	off	off	1	JOB_CREATED	ops	operator	os	1799020920000	\N	\N	CREATE JOB off\n  SCHEDULE = CRON '0 0 1 6 *'\n  DEPENDS ON shelved\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  PARTITION BY DYNAMIC (id % 4)\n  DISABLED\n  CALL noop();
89	01a2ade5-6ce7-74ff-b92a-714e858e32da	brief	brief	1	JOB_CREATED	ops	operator	os	1799020920000	\N	\N	CREATE JOB brief\n  SCHEDULE = AT '2027-01-04 00:03:00+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ON COMPLETION DROP\n  CALL noop();
90	01a2ade5-6ce7-74ff-b92a-714de89b2d94	gone	gone	1	JOB_CREATED	ops	operator	os	1799020920000	\N	\N	CREATE JOB gone\n  SCHEDULE = CRON '0 0 1 6 *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL noop();
91	01a2ade5-6ce7-74ff-b92a-714cab180f5d	kept	kept	1	JOB_CREATED	ops	operator	os	1799020920000	\N	\N	CREATE JOB kept\n  SCHEDULE = CRON '0 0 1 6 *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL noop();
96	01a2ade5-6cf7-7623-9277-7809145f9624	declared	declared	1	JOB_CREATED	operator	operator	os	1799020920000	From a file	\N	CREATE JOB declared\n  SCHEDULE = CRON '0 0 1 6 *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL noop();
105	01a2ade5-6ce7-74ff-b92a-714e858e32da	brief	brief	1	JOB_DELETED	\N	\N	\N	1799020980000	\N	\N	\N
106	01a2ade5-6ce7-74ff-b92a-7151d762bd04	stored	stored	2	JOB_MODIFIED	ops	operator	os	1799021100000	\N	{"name": {"before": "shelved", "after": "stored"}, "max_retries": {"before": "MAX_RETRIES = 3", "after": "MAX_RETRIES = 1"}, "overlap": {"before": "OVERLAP = ALLOW", "after": null}}	CREATE JOB stored\n  SCHEDULE = CRON '0 0 1 6 *'\n  MAX_RETRIES = 1\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CLASS = QUORUM_REQUIRED\n  PARTITION BY ALL_SHARDS\n  CALL noop();
108	01a2ade5-6ce7-74ff-b92a-714ff2986687	off	off	2	JOB_MODIFIED	ops	operator	os	1799021100000	\N	{"owner": {"before": "operator", "after": "analyst"}}	CREATE JOB off\n  SCHEDULE = CRON '0 0 1 6 *'\n  DEPENDS ON stored\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  PARTITION BY DYNAMIC (id % 4)\n  DISABLED\n  CALL noop();
109	01a2ade5-6ce7-74ff-b92a-7151d762bd04	stored	stored	3	JOB_ARCHIVED	ops	operator	os	1799021100000	\N	{"state": {"before": "ENABLED", "after": "ARCHIVED"}}	CREATE JOB stored\n  SCHEDULE = CRON '0 0 1 6 *'\n  MAX_RETRIES = 1\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CLASS = QUORUM_REQUIRED\n  PARTITION BY ALL_SHARDS\n  CALL noop();
110	01a2ade5-6ce7-74ff-b92a-7151d762bd04	stored	stored	4	JOB_RESTORED	ops	operator	os	1799021100000	\N	{"state": {"before": "ARCHIVED", "after": "PAUSED"}}	CREATE JOB stored\n  SCHEDULE = CRON '0 0 1 6 *'\n  MAX_RETRIES = 1\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CLASS = QUORUM_REQUIRED\n  PARTITION BY ALL_SHARDS\n  PAUSED\n  CALL noop();
111	01a2ade5-6cf7-7623-9277-7809145f9624	declared	declared	2	JOB_ARCHIVED	ops	operator	os	1799021100000	\N	{"state": {"before": "ENABLED", "after": "ARCHIVED"}}	CREATE JOB declared\n  SCHEDULE = CRON '0 0 1 6 *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL noop();
112	01a2ade5-6ce7-74ff-b92a-715092b2c13a	grouped	grouped	2	JOB_MODIFIED	ops	operator	os	1799021100000	Stocktaking	{"state": {"before": "ENABLED", "after": "ENABLED (group PAUSED)"}}	CREATE JOB grouped\n  SCHEDULE = CRON '0 0 1 6 *'\n  GROUP batch\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  OVERLAP = REPLACE\n  PARTITION BY SINGLE_SHARD 'a'\n  CALL noop();
114	01a2ade5-6ce7-74ff-b92a-714de89b2d94	gone	gone	2	JOB_DELETED	ops	operator	os	1799021100000	\N	\N	\N
115	01a2ade5-6ce7-74ff-b92a-714cab180f5d	kept	kept	2	JOB_DELETED	ops	operator	os	1799021100000	\N	\N	\N
120	01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	frozen	frozen	1	JOB_CREATED	ops	operator	os	1799021100000	\N	\N	CREATE JOB frozen\n  SCHEDULE = EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'\n  GROUP shop\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 40s\n  TIMEOUT = 1h\n  EXEC 'false';
121	01a2ade5-6d3c-7280-a9f9-b89fa3a046f8	daily	daily	1	JOB_CREATED	ops	operator	os	1799021100000	\N	\N	CREATE JOB daily\n  SCHEDULE = EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ONCE PER DAY\n  CALL noop();
122	01a2ade5-6d3c-7280-a9f9-b89e1ffede62	overtaken	overtaken	1	JOB_CREATED	ops	operator	os	1799021100000	\N	\N	CREATE JOB overtaken\n  SCHEDULE = EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1h\n  TIMEOUT = 1h\n  EXEC 'false';
123	01a2ade5-6d3c-7280-a9f9-b89d842ab38b	first	first	1	JOB_CREATED	ops	operator	os	1799021100000	\N	\N	CREATE JOB first\n  SCHEDULE = AT '2027-01-04 00:13:00+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL dawdle();
124	01a2ade5-6d3c-7280-a9f9-b89c7d4463c9	late	late	1	JOB_CREATED	ops	operator	os	1799021100000	\N	\N	CREATE JOB late\n  SCHEDULE = AT '2027-01-04 00:13:01+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  DEADLINE = 2s\n  CALL noop();
125	01a2ade5-6d3c-7280-a9f9-b89bb0eea443	early	early	1	JOB_CREATED	ops	operator	os	1799021100000	\N	\N	CREATE JOB early\n  SCHEDULE = AT '2027-01-04 00:12:00+00:00'\n  TARGET build 'app'\n  DEPENDS ON first\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h;
126	01a2ade5-6d3c-7280-a9f9-b89a2ef80374	waiting	waiting	1	JOB_CREATED	ops	operator	os	1799021100000	\N	\N	CREATE JOB waiting\n  SCHEDULE = AT '2027-01-04 00:12:00+00:00'\n  DEPENDS ON first, late\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  DEADLINE = 5m\n  CALL noop();
127	01a2ade5-6d3c-7280-a9f9-b89975eb1164	piled	piled	1	JOB_CREATED	ops	operator	os	1799021100000	\N	\N	CREATE JOB piled\n  SCHEDULE = EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'\n  DEPENDS ON late\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  OVERLAP = QUEUE\n  CALL noop();
128	01a2ade5-6d3c-7280-a9f9-b8987c2408b0	revoked	revoked	1	JOB_CREATED	ops	operator	os	1799021100000	\N	\N	CREATE JOB revoked\n  SCHEDULE = AT '2027-01-04 00:20:00+00:00'\n  RUN AS team\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  EXEC 'true';
164	01a2ade5-6d3c-7280-a9f9-b89975eb1164	piled	piled	2	JOB_ARCHIVED	ops	operator	os	1799021640000	\N	{"state": {"before": "ENABLED", "after": "ARCHIVED"}}	CREATE JOB piled\n  SCHEDULE = EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'\n  DEPENDS ON late\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  OVERLAP = QUEUE\n  CALL noop();
166	01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	frozen	frozen	2	JOB_MODIFIED	ops	operator	os	1799021640000	\N	{"body": {"before": "EXEC 'false'", "after": "EXEC 'true'"}}	CREATE JOB frozen\n  SCHEDULE = EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'\n  GROUP shop\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 40s\n  TIMEOUT = 1h\n  EXEC 'true';
181	01a2ade5-6dd7-77ec-af92-3ce7489f51ba	deaf	deaf	1	JOB_CREATED	ops	operator	os	1799022060000	\N	\N	CREATE JOB deaf\n  SCHEDULE = EVERY 1m ENDS '2027-01-04 00:23:30+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL deaf();
189	01a2ade5-6e48-74c9-926a-50e0efb2a7c6	tick	tick	1	JOB_CREATED	ops	operator	os	1799022240000	\N	\N	CREATE JOB tick\n  SCHEDULE = CRON '0 * * * *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CATCH_UP = ALL\n  EXEC 'echo tick';
190	01a2ade5-6e48-74c9-926a-50df32579851	unattended	unattended	1	JOB_CREATED	ops	operator	os	1799022240000	\N	\N	CREATE JOB unattended\n  SCHEDULE = EVERY 30m ENDS '2027-01-04 02:00:00+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CATCH_UP = NONE\n  CALL noop();
191	01a2ade5-6e48-74c9-926a-50deeee7ea45	napping	napping	1	JOB_CREATED	ops	operator	os	1799022240000	\N	\N	CREATE JOB napping\n  SCHEDULE = CRON '0 9 * * *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  PAUSED UNTIL '2027-01-04 00:25:00+00:00'\n  CALL noop();
202	01a2ade5-6e93-769a-84b4-2be5de44544f	ahead	ahead	1	JOB_CREATED	ops	operator	os	1799028660000	\N	\N	CREATE JOB ahead\n  SCHEDULE = CRON '30 2 4 1 *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1h\n  TIMEOUT = 1h\n  EXEC 'test $KALENDS_ATTEMPT = 2';
213	01a2ade5-6e93-769a-84b4-2be5de44544f	ahead	ahead	2	JOB_MODIFIED	ops	operator	os	1799029260000	\N	{"state": {"before": "ENABLED", "after": "PAUSED"}}	CREATE JOB ahead\n  SCHEDULE = CRON '30 2 4 1 *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1h\n  TIMEOUT = 1h\n  PAUSED\n  EXEC 'test $KALENDS_ATTEMPT = 2';
214	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	busy	1	JOB_CREATED	ops	operator	os	1799029260000	\N	\N	CREATE JOB busy\n  SCHEDULE = EVERY 1s ENDS '2027-01-04 02:21:18+00:00'\n  TARGET build 'app'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ONCE PER DAY;
215	01a2ade5-6eeb-7094-8d80-783bf241c80a	spaced	spaced	1	JOB_CREATED	ops	operator	os	1799029260000	\N	\N	CREATE JOB spaced\n  SCHEDULE = EVERY 1h30m AFTER COMPLETION STARTS '2027-01-04 02:30:00+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL noop();
216	01a2ade5-6eeb-7094-8d80-783a99085e55	retrying	retrying	1	JOB_CREATED	ops	operator	os	1799029260000	\N	\N	CREATE JOB retrying\n  SCHEDULE = AT '2027-01-04 02:50:00+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 30m\n  TIMEOUT = 1h\n  EXEC 'test $KALENDS_ATTEMPT = 2';
217	01a2ade5-6eeb-7094-8d80-7839094cca6a	follower	follower	1	JOB_CREATED	ops	operator	os	1799029260000	\N	\N	CREATE JOB follower\n  SCHEDULE = AT '2027-01-04 02:50:00+00:00'\n  DEPENDS ON retrying\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL noop();
218	01a2ade5-6eeb-7094-8d80-783880313878	resting	resting	1	JOB_CREATED	ops	operator	os	1799029260000	\N	\N	CREATE JOB resting\n  SCHEDULE = CRON '0 * * * *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  PAUSED UNTIL '2027-01-04 04:30:00+00:00'\n  CALL noop();
\.


--
-- Data for Name: job_cursors; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.job_cursors (job_uuid, state, may_fire, may_overlap, leader_only, paused_until, next_run_time, due_at, watermark, last_completed_slot, last_success_at, consecutive_failures, consecutive_misses) FROM stdin;
01a2ade5-6773-77d8-90b2-57e809eb1b53	DISABLED	1	0	0	\N	\N	\N	1793577660000	1793577660000	1793577660000	0	0
01a2ade5-6773-77d8-90b2-57e7ec5f121a	DISABLED	1	0	0	\N	\N	\N	1793577720000	\N	\N	1	0
01a2ade5-6867-75a0-8b2b-049e272508af	ENABLED	1	0	0	\N	1799139600000	1799139600000	\N	1799020800000	1799020800000	0	0
01a2ade5-6883-701c-be5d-526dd0b6a13d	DISABLED	1	0	0	\N	\N	\N	1799020860000	\N	\N	1	0
01a2ade5-6883-701c-be5d-526f47ed2a11	DISABLED	1	0	0	\N	\N	\N	1799020860000	1799020860000	1799020860000	0	0
01a2ade5-6883-701c-be5d-5271d07c29e1	DISABLED	1	0	0	\N	\N	\N	1799020860000	1799020860000	1799020860000	0	0
01a2ade5-6883-701c-be5d-5270cb4c8102	DISABLED	1	0	0	\N	\N	\N	1799020860000	\N	\N	1	0
01a2ade5-6883-701c-be5d-526ba2aa2d79	DISABLED	1	0	0	\N	\N	\N	1799020860000	\N	\N	1	0
01a2ade5-6883-701c-be5d-526ee08571a0	DISABLED	1	0	0	\N	\N	\N	1799020860000	\N	\N	1	0
01a2ade5-6883-701c-be5d-526c52216249	DISABLED	1	0	0	\N	\N	\N	1799020860000	\N	\N	1	0
01a2ade5-6ce7-74ff-b92a-715244897a10	ENABLED	1	0	1	\N	1799035200000	1799035306072	\N	\N	\N	0	0
01a2ade5-6d3c-7280-a9f9-b89c7d4463c9	DISABLED	1	0	0	\N	\N	\N	1799021581000	\N	\N	0	1
01a2ade5-6d3c-7280-a9f9-b89975eb1164	ARCHIVED	0	0	0	\N	\N	\N	1799021460000	\N	\N	0	1
01a2ade5-6d3c-7280-a9f9-b89e1ffede62	DISABLED	1	0	0	\N	\N	\N	1799021460000	\N	\N	2	0
01a2ade5-6ce7-74ff-b92a-714ff2986687	DISABLED	0	0	0	\N	\N	\N	\N	\N	\N	0	0
01a2ade5-6ce7-74ff-b92a-7151d762bd04	PAUSED	0	0	1	\N	\N	\N	\N	\N	\N	0	0
01a2ade5-6cf7-7623-9277-7809145f9624	ARCHIVED	0	0	0	\N	\N	\N	\N	\N	\N	0	0
01a2ade5-6ce7-74ff-b92a-715092b2c13a	PAUSED	0	0	0	\N	\N	\N	\N	1780272000000	1799020920000	0	0
01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	DISABLED	1	0	0	\N	\N	\N	1799021460000	1799021640000	1799021640000	0	0
01a2ade5-6d3c-7280-a9f9-b89a2ef80374	DISABLED	1	0	0	\N	\N	\N	1799021520000	\N	\N	0	1
01a2ade5-6d3c-7280-a9f9-b89fa3a046f8	DISABLED	1	0	0	\N	\N	\N	1799021460000	1799021400000	1799021400000	0	0
01a2ade5-6d3c-7280-a9f9-b89bb0eea443	DISABLED	1	0	0	\N	\N	\N	1799021520000	\N	\N	0	1
01a2ade5-6d3c-7280-a9f9-b89d842ab38b	DISABLED	1	0	0	\N	\N	\N	1799021580000	1799021580000	1799021590000	0	0
01a2ade5-687d-7115-bbd3-0de4eaa61d7b	DISABLED	1	0	0	\N	\N	\N	1799022000000	\N	\N	0	1
01a2ade5-6d3c-7280-a9f9-b8987c2408b0	DISABLED	1	0	0	\N	\N	\N	1799022000000	\N	\N	1	0
01a2ade5-6dd7-77ec-af92-3ce7489f51ba	DISABLED	1	0	0	\N	\N	\N	1799022180000	\N	\N	0	1
01a2ade5-6e48-74c9-926a-50deeee7ea45	ENABLED	1	0	0	\N	1799053200000	1799053200000	\N	\N	\N	0	0
01a2ade5-6e48-74c9-926a-50df32579851	DISABLED	1	0	0	\N	\N	\N	1799027640000	\N	\N	0	0
01a2ade5-6e93-769a-84b4-2be5de44544f	PAUSED	0	0	0	\N	\N	\N	\N	1799029800000	1799029200000	0	0
01a2ade5-6eeb-7094-8d80-783880313878	PAUSED	0	0	0	1799037000000	\N	\N	\N	\N	\N	0	0
01a2ade5-6ee6-75a2-9923-cc58b102d550	DISABLED	1	0	0	\N	\N	\N	1799029278000	1799029261000	1799029261000	0	0
01a2ade5-6eeb-7094-8d80-783bf241c80a	ENABLED	1	0	0	\N	1799035200000	1799035200000	1799029800000	1799029800000	1799029800000	0	0
01a2ade5-6eeb-7094-8d80-7839094cca6a	DISABLED	1	0	0	\N	\N	\N	1799031000000	\N	\N	0	0
01a2ade5-6eeb-7094-8d80-783a99085e55	DISABLED	1	0	0	\N	\N	\N	1799031000000	\N	\N	0	0
01a2ade5-6e48-74c9-926a-50e0efb2a7c6	ENABLED	1	0	0	\N	1799035200000	1799035200000	1799031600000	1799031600000	1799031600000	0	0
\.


--
-- Data for Name: job_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.job_rows (job_uuid, name_key, job_name, description, job_class, job_type, job_sql, procedure_name, external_command, database_name, schedule_kind, cron_expression, interval_seconds, starts_at, ends_at, schedule_tz, schedule, on_completion, partition_strategy, partition_shard_uuid, partition_expression, max_retries, retry_backoff_seconds, timeout_seconds, overlap, catch_up, labels, group_name, group_key, target_type, target_id, revision, owner, run_as_role_uuid, created_by_user_uuid, created_by, created_at, modified_by, ddl) FROM stdin;
01a2ade5-6773-77d8-90b2-57e7ec5f121a	cut_off	cut_off	\N	LOCAL_SAFE	PROCEDURE	\N	back_up	\N	default	AT	\N	\N	1793577720000	\N	UTC	AT '2026-11-02 00:02:00+00:00'	PRESERVE	\N	\N	\N	0	60	3600	SKIP	LAST	{}	\N	\N	taskRun	cut_off	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1793577600000	ops	CREATE JOB cut_off\n  SCHEDULE = AT '2026-11-02 00:02:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL back_up();
01a2ade5-6773-77d8-90b2-57e809eb1b53	old	old	\N	LOCAL_SAFE	EXTERNAL	\N	\N	echo pruned	\N	AT	\N	\N	1793577660000	\N	UTC	AT '2026-11-02 00:01:00+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	old	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1793577600000	ops	CREATE JOB old\n  SCHEDULE = AT '2026-11-02 00:01:00+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  EXEC 'echo pruned';
01a2ade5-6867-75a0-8b2b-049e272508af	deploy	deploy	\N	LOCAL_SAFE	HANDOFF	\N	\N	\N	\N	CRON	0 9 * * TUE	\N	\N	\N	UTC	CRON '0 9 * * TUE'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	deployment	orders	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020800000	ops	CREATE JOB deploy\n  SCHEDULE = CRON '0 9 * * TUE'\n  TARGET deployment 'orders' SOURCE '/shop'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h;
01a2ade5-687d-7115-bbd3-0de4eaa61d7b	own	own	\N	LOCAL_SAFE	HANDOFF	\N	\N	\N	\N	AT	\N	\N	1799022000000	\N	UTC	AT '2027-01-04 00:20:00+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	build	app	1	analyst	\N	01a2ade5-6868-75cd-819f-b93616a8cc20	analyst	1799020800000	analyst	CREATE JOB own\n  SCHEDULE = AT '2027-01-04 00:20:00+00:00'\n  TARGET build 'app'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h;
01a2ade5-6883-701c-be5d-5271d07c29e1	query	query	\N	LOCAL_SAFE	SQL	SELECT 'it''s', 1	\N	\N	local	AT	\N	\N	1799020860000	\N	UTC	AT '2027-01-04 00:01:00+00:00'	PRESERVE	\N	\N	\N	0	60	3600	SKIP	LAST	{}	\N	\N	taskRun	query	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020800000	ops	CREATE JOB query\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ON DATABASE local\n  AUTOCOMMIT\n  AS 'SELECT ''it''''s'', 1';
01a2ade5-6883-701c-be5d-5270cb4c8102	bad_query	bad_query	\N	LOCAL_SAFE	SQL	SELECT * FROM nowhere	\N	\N	local	AT	\N	\N	1799020860000	\N	UTC	AT '2027-01-04 00:01:00+00:00'	PRESERVE	\N	\N	\N	0	60	3600	SKIP	LAST	{}	\N	\N	taskRun	bad_query	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020800000	ops	CREATE JOB bad_query\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ON DATABASE local\n  AS 'SELECT * FROM nowhere';
01a2ade5-6883-701c-be5d-526f47ed2a11	called	called	\N	LOCAL_SAFE	PROCEDURE	\N	ops.count	\N	default	AT	\N	\N	1799020860000	\N	UTC	AT '2027-01-04 00:01:00+00:00'	PRESERVE	\N	\N	\N	0	60	3600	SKIP	LAST	{}	\N	\N	taskRun	called	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020800000	ops	CREATE JOB called\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL ops.count(30, dry_run => true);
01a2ade5-6883-701c-be5d-526ee08571a0	naïve shell	naïve shell	\N	LOCAL_SAFE	EXTERNAL	\N	\N	cat; echo $A $B; exit 3	\N	AT	\N	\N	1799020860000	\N	UTC	AT '2027-01-04 00:01:00+00:00'	PRESERVE	\N	\N	\N	0	60	3600	SKIP	LAST	{}	\N	\N	taskRun	naïve shell	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020800000	ops	CREATE JOB "naïve shell"\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ENV (A = 'plain', B = SECRET 'key')\n  DIRECTORY '.'\n  EXEC 'cat; echo $A $B; exit 3' STDIN 'héllo 日本\n';
01a2ade5-6883-701c-be5d-526dd0b6a13d	unready	unready	\N	LOCAL_SAFE	EXTERNAL	\N	\N	true	\N	AT	\N	\N	1799020860000	\N	UTC	AT '2027-01-04 00:01:00+00:00'	PRESERVE	\N	\N	\N	0	60	3600	SKIP	LAST	{}	\N	\N	taskRun	unready	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020800000	ops	CREATE JOB unready\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ENV (A = SECRET 'unknown')\n  EXEC 'true';
01a2ade5-6883-701c-be5d-526c52216249	slow	slow	\N	LOCAL_SAFE	EXTERNAL	\N	\N	exec sleep 9	\N	AT	\N	\N	1799020860000	\N	UTC	AT '2027-01-04 00:01:00+00:00'	PRESERVE	\N	\N	\N	0	60	1	SKIP	LAST	{}	\N	\N	taskRun	slow	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020800000	ops	CREATE JOB slow\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1s\n  EXEC 'exec sleep 9';
01a2ade5-6883-701c-be5d-526ba2aa2d79	request	request	\N	LOCAL_SAFE	HTTP	\N	\N	\N	\N	AT	\N	\N	1799020860000	\N	UTC	AT '2027-01-04 00:01:00+00:00'	PRESERVE	\N	\N	\N	0	60	3600	SKIP	LAST	{}	\N	\N	taskRun	request	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020800000	ops	CREATE JOB request\n  SCHEDULE = AT '2027-01-04 00:01:00+00:00'\n  MAX_RETRIES = 0\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  HTTP POST 'http://127.0.0.1:35009/hook' HEADERS (Accept = 'text/plain', "X-Key" = SECRET 'key') BODY 'ping';
01a2ade5-6ce7-74ff-b92a-715244897a10	berlin	berlin	Most clauses	LEADER_ONLY	PROCEDURE	\N	noop	\N	default	CRON	0 5 * * mon-fri	\N	1798758000000	1830294000000	Europe/Berlin	CRON '0 5 * * mon-fri' STARTS '2027-01-01 00:00:00+01:00' ENDS '2028-01-01 00:00:00+01:00'	PRESERVE	SHARD_SET	\N	a, b	5	30	\N	QUEUE	NONE	{"team": "shop", "tier": "1"}	\N	\N	taskRun	berlin	1	operator	01a2ade5-6867-75a0-8b2b-049ff546f475	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020920000	ops	CREATE JOB berlin\n  SCHEDULE = CRON '0 5 * * mon-fri' STARTS '2027-01-01 00:00:00+01:00' ENDS '2028-01-01 00:00:00+01:00'\n  TIME ZONE 'Europe/Berlin'\n  CHANGE WINDOW nights\n  RUN AS team\n  DESCRIPTION = 'Most clauses'\n  LABELS (team = 'shop', tier = '1')\n  MAX_RETRIES = 5\n  RETRY_BACKOFF = 30s\n  TIMEOUT = NONE\n  OVERLAP = QUEUE\n  CATCH_UP = NONE\n  DEADLINE = 20m\n  JITTER = 2m\n  CLASS = LEADER_ONLY\n  PARTITION BY SHARD_SET ('a', 'b')\n  CALL noop();
01a2ade5-6ce7-74ff-b92a-714ff2986687	off	off	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	CRON	0 0 1 6 *	\N	\N	\N	UTC	CRON '0 0 1 6 *'	PRESERVE	DYNAMIC	\N	(id % 4)	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	off	2	analyst	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020920000	ops	CREATE JOB off\n  SCHEDULE = CRON '0 0 1 6 *'\n  DEPENDS ON stored\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  PARTITION BY DYNAMIC (id % 4)\n  DISABLED\n  CALL noop();
01a2ade5-6ce7-74ff-b92a-7151d762bd04	stored	stored	\N	QUORUM_REQUIRED	PROCEDURE	\N	noop	\N	default	CRON	0 0 1 6 *	\N	\N	\N	UTC	CRON '0 0 1 6 *'	PRESERVE	ALL_SHARDS	\N	\N	1	60	3600	SKIP	LAST	{}	\N	\N	taskRun	stored	4	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020920000	ops	CREATE JOB stored\n  SCHEDULE = CRON '0 0 1 6 *'\n  MAX_RETRIES = 1\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CLASS = QUORUM_REQUIRED\n  PARTITION BY ALL_SHARDS\n  PAUSED\n  CALL noop();
01a2ade5-6cf7-7623-9277-7809145f9624	declared	declared	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	CRON	0 0 1 6 *	\N	\N	\N	UTC	CRON '0 0 1 6 *'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	declared	2	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	operator	1799020920000	ops	CREATE JOB declared\n  SCHEDULE = CRON '0 0 1 6 *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL noop();
01a2ade5-6ce7-74ff-b92a-715092b2c13a	grouped	grouped	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	CRON	0 0 1 6 *	\N	\N	\N	UTC	CRON '0 0 1 6 *'	PRESERVE	SINGLE_SHARD	a	\N	3	60	3600	REPLACE	LAST	{}	batch	batch	taskRun	grouped	2	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799020920000	ops	CREATE JOB grouped\n  SCHEDULE = CRON '0 0 1 6 *'\n  GROUP batch\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  OVERLAP = REPLACE\n  PARTITION BY SINGLE_SHARD 'a'\n  CALL noop();
01a2ade5-6d3c-7280-a9f9-b89fa3a046f8	daily	daily	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	EVERY	\N	60	1799021400000	1799021490000	UTC	EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	daily	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799021100000	ops	CREATE JOB daily\n  SCHEDULE = EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ONCE PER DAY\n  CALL noop();
01a2ade5-6d3c-7280-a9f9-b89e1ffede62	overtaken	overtaken	\N	LOCAL_SAFE	EXTERNAL	\N	\N	false	\N	EVERY	\N	60	1799021400000	1799021490000	UTC	EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'	PRESERVE	\N	\N	\N	3	3600	3600	SKIP	LAST	{}	\N	\N	taskRun	overtaken	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799021100000	ops	CREATE JOB overtaken\n  SCHEDULE = EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1h\n  TIMEOUT = 1h\n  EXEC 'false';
01a2ade5-6d3c-7280-a9f9-b89d842ab38b	first	first	\N	LOCAL_SAFE	PROCEDURE	\N	dawdle	\N	default	AT	\N	\N	1799021580000	\N	UTC	AT '2027-01-04 00:13:00+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	first	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799021100000	ops	CREATE JOB first\n  SCHEDULE = AT '2027-01-04 00:13:00+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL dawdle();
01a2ade5-6d3c-7280-a9f9-b89c7d4463c9	late	late	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	AT	\N	\N	1799021581000	\N	UTC	AT '2027-01-04 00:13:01+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	late	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799021100000	ops	CREATE JOB late\n  SCHEDULE = AT '2027-01-04 00:13:01+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  DEADLINE = 2s\n  CALL noop();
01a2ade5-6d3c-7280-a9f9-b89bb0eea443	early	early	\N	LOCAL_SAFE	HANDOFF	\N	\N	\N	\N	AT	\N	\N	1799021520000	\N	UTC	AT '2027-01-04 00:12:00+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	build	app	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799021100000	ops	CREATE JOB early\n  SCHEDULE = AT '2027-01-04 00:12:00+00:00'\n  TARGET build 'app'\n  DEPENDS ON first\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h;
01a2ade5-6d3c-7280-a9f9-b89a2ef80374	waiting	waiting	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	AT	\N	\N	1799021520000	\N	UTC	AT '2027-01-04 00:12:00+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	waiting	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799021100000	ops	CREATE JOB waiting\n  SCHEDULE = AT '2027-01-04 00:12:00+00:00'\n  DEPENDS ON first, late\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  DEADLINE = 5m\n  CALL noop();
01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	frozen	frozen	\N	LOCAL_SAFE	EXTERNAL	\N	\N	true	\N	EVERY	\N	60	1799021400000	1799021490000	UTC	EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'	PRESERVE	\N	\N	\N	3	40	3600	SKIP	LAST	{}	shop	shop	taskRun	frozen	2	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799021100000	ops	CREATE JOB frozen\n  SCHEDULE = EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'\n  GROUP shop\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 40s\n  TIMEOUT = 1h\n  EXEC 'true';
01a2ade5-6d3c-7280-a9f9-b8987c2408b0	revoked	revoked	\N	LOCAL_SAFE	EXTERNAL	\N	\N	true	\N	AT	\N	\N	1799022000000	\N	UTC	AT '2027-01-04 00:20:00+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	revoked	1	operator	01a2ade5-6867-75a0-8b2b-049ff546f475	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799021100000	ops	CREATE JOB revoked\n  SCHEDULE = AT '2027-01-04 00:20:00+00:00'\n  RUN AS team\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  EXEC 'true';
01a2ade5-6d3c-7280-a9f9-b89975eb1164	piled	piled	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	EVERY	\N	60	1799021400000	1799021490000	UTC	EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'	PRESERVE	\N	\N	\N	3	60	3600	QUEUE	LAST	{}	\N	\N	taskRun	piled	2	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799021100000	ops	CREATE JOB piled\n  SCHEDULE = EVERY 1m STARTS '2027-01-04 00:10:00+00:00' ENDS '2027-01-04 00:11:30+00:00'\n  DEPENDS ON late\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  OVERLAP = QUEUE\n  CALL noop();
01a2ade5-6dd7-77ec-af92-3ce7489f51ba	deaf	deaf	\N	LOCAL_SAFE	PROCEDURE	\N	deaf	\N	default	EVERY	\N	60	\N	1799022210000	UTC	EVERY 1m ENDS '2027-01-04 00:23:30+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	deaf	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799022060000	ops	CREATE JOB deaf\n  SCHEDULE = EVERY 1m ENDS '2027-01-04 00:23:30+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL deaf();
01a2ade5-6e48-74c9-926a-50e0efb2a7c6	tick	tick	\N	LOCAL_SAFE	EXTERNAL	\N	\N	echo tick	\N	CRON	0 * * * *	\N	\N	\N	UTC	CRON '0 * * * *'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	ALL	{}	\N	\N	taskRun	tick	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799022240000	ops	CREATE JOB tick\n  SCHEDULE = CRON '0 * * * *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CATCH_UP = ALL\n  EXEC 'echo tick';
01a2ade5-6e48-74c9-926a-50df32579851	unattended	unattended	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	EVERY	\N	1800	\N	1799028000000	UTC	EVERY 30m ENDS '2027-01-04 02:00:00+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	NONE	{}	\N	\N	taskRun	unattended	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799022240000	ops	CREATE JOB unattended\n  SCHEDULE = EVERY 30m ENDS '2027-01-04 02:00:00+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CATCH_UP = NONE\n  CALL noop();
01a2ade5-6e48-74c9-926a-50deeee7ea45	napping	napping	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	CRON	0 9 * * *	\N	\N	\N	UTC	CRON '0 9 * * *'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	napping	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799022240000	ops	CREATE JOB napping\n  SCHEDULE = CRON '0 9 * * *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL noop();
01a2ade5-6e93-769a-84b4-2be5de44544f	ahead	ahead	\N	LOCAL_SAFE	EXTERNAL	\N	\N	test $KALENDS_ATTEMPT = 2	\N	CRON	30 2 4 1 *	\N	\N	\N	UTC	CRON '30 2 4 1 *'	PRESERVE	\N	\N	\N	3	3600	3600	SKIP	LAST	{}	\N	\N	taskRun	ahead	2	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799028660000	ops	CREATE JOB ahead\n  SCHEDULE = CRON '30 2 4 1 *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1h\n  TIMEOUT = 1h\n  PAUSED\n  EXEC 'test $KALENDS_ATTEMPT = 2';
01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	busy	\N	LOCAL_SAFE	HANDOFF	\N	\N	\N	\N	EVERY	\N	1	\N	1799029278000	UTC	EVERY 1s ENDS '2027-01-04 02:21:18+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	build	app	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799029260000	ops	CREATE JOB busy\n  SCHEDULE = EVERY 1s ENDS '2027-01-04 02:21:18+00:00'\n  TARGET build 'app'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  ONCE PER DAY;
01a2ade5-6eeb-7094-8d80-783bf241c80a	spaced	spaced	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	EVERY	\N	5400	1799029800000	\N	UTC	EVERY 1h30m AFTER COMPLETION STARTS '2027-01-04 02:30:00+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	spaced	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799029260000	ops	CREATE JOB spaced\n  SCHEDULE = EVERY 1h30m AFTER COMPLETION STARTS '2027-01-04 02:30:00+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL noop();
01a2ade5-6eeb-7094-8d80-783a99085e55	retrying	retrying	\N	LOCAL_SAFE	EXTERNAL	\N	\N	test $KALENDS_ATTEMPT = 2	\N	AT	\N	\N	1799031000000	\N	UTC	AT '2027-01-04 02:50:00+00:00'	PRESERVE	\N	\N	\N	3	1800	3600	SKIP	LAST	{}	\N	\N	taskRun	retrying	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799029260000	ops	CREATE JOB retrying\n  SCHEDULE = AT '2027-01-04 02:50:00+00:00'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 30m\n  TIMEOUT = 1h\n  EXEC 'test $KALENDS_ATTEMPT = 2';
01a2ade5-6eeb-7094-8d80-7839094cca6a	follower	follower	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	AT	\N	\N	1799031000000	\N	UTC	AT '2027-01-04 02:50:00+00:00'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	follower	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799029260000	ops	CREATE JOB follower\n  SCHEDULE = AT '2027-01-04 02:50:00+00:00'\n  DEPENDS ON retrying\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  CALL noop();
01a2ade5-6eeb-7094-8d80-783880313878	resting	resting	\N	LOCAL_SAFE	PROCEDURE	\N	noop	\N	default	CRON	0 * * * *	\N	\N	\N	UTC	CRON '0 * * * *'	PRESERVE	\N	\N	\N	3	60	3600	SKIP	LAST	{}	\N	\N	taskRun	resting	1	operator	\N	01a2ade5-6772-758d-9e3d-9966535093f8	ops	1799029260000	ops	CREATE JOB resting\n  SCHEDULE = CRON '0 * * * *'\n  MAX_RETRIES = 3\n  RETRY_BACKOFF = 1m\n  TIMEOUT = 1h\n  PAUSED UNTIL '2027-01-04 04:30:00+00:00'\n  CALL noop();
\.


--
-- Data for Name: job_window_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.job_window_rows (job_uuid, window_key) FROM stdin;
01a2ade5-6ce7-74ff-b92a-715244897a10	nights
\.


--
-- Data for Name: log; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.log ("position", aggregate_id, version, topic, occurred_at, state, digest, chain) FROM stdin;
1	00000000-0000-7000-8000-000000000000	1	system.founded	1793577600000	{"store_id":"01a2ade5-676b-70f6-8414-3dccff7107f5","source":"/kalends/fixture"}	\\x4f3cdc7fc98b0f198c0d5822cfcf75cd1b4d068a0ca5efbcb90038c75d3b61ad	\\x46e65314dfd2fc80018676cca6b1071996ab2cc8c3ea4ff00c490151ca20f949
2	01a2ade5-6773-77d8-90b2-57e809eb1b53	1	job.created	1793577600000	{"revision":1,"definition":{"name":"old","schedule":{"type":"AT","time":1793577660000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"echo pruned"}},"status":{},"cursor":{"since":1793577600000,"next_slot":1793577660000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x64cf8e93e2c87585143c8dcbe6ccf6a39bce316c2660b8f4d58ee785793fd7e3	\\x3a7c482db2a64b648aceb694631da211d583962960be58c36e61d21790df6be3
3	00000000-0000-7000-8000-000000000000	2	account.local_user_seen	1793577600000	{"user_id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"}	\\x1e577fdc287c379261147b2aa9431089bdd9dcfb3b042552850cc9a047a7d5e3	\\xce2fbd9dcee59e3b785968cb44797c459ee72107599393479d8ecc6fe5c6aafa
4	01a2ade5-6773-77d8-90b2-57e7ec5f121a	1	job.created	1793577600000	{"revision":1,"definition":{"name":"cut_off","schedule":{"type":"AT","time":1793577720000},"max_retries":0,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"back_up"}},"status":{},"cursor":{"since":1793577600000,"next_slot":1793577720000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xcb2fa9199b1577ea9d77e3296bed346dd1102cfd28f1d31e32ccad3581f3c573	\\x90363de2a7d0452b1732111852c49597d09cb263471ba3ab2d37b835bbae6b47
5	01a2ade5-6773-77d8-90b2-57e809eb1b53	2	job.triggered	1793577660000	{"job_name":"old","revision":1,"slot":1793577660000,"run_id":"01a2ade5-6777-7410-82cd-4ac2df7f51e8"}	\\x25730893e9853f4ad52cb74bf4747ec84e659544c6202b60a046407332b12fce	\\xae0f969db15e316c2b006b99228bf5d82c5f09f44c5bd91ed346b1be366d0bb4
6	01a2ade5-6777-7410-82cd-4ac2df7f51e8	1	run.queued	1793577660000	{"job_id":"01a2ade5-6773-77d8-90b2-57e809eb1b53","job_name":"old","revision":1,"slot":1793577660000,"odate":"2026-11-02"}	\\x532bf9cbab869720636845bde93bd61318584a73e4898592c7c5b11341394fa5	\\x76320faea7a20709f1a936e638670b652d467628013e34f1d0b9962cfa93c2a4
7	01a2ade5-6777-7410-82cd-4ac2df7f51e8	2	run.started	1793577660000	{"job_id":"01a2ade5-6773-77d8-90b2-57e809eb1b53","job_name":"old","node_id":"01a2ade5-675d-7543-8dcd-4cb785d61d57"}	\\xcab30278c6f593f5b94cae7efe6dd04a64141363b61bb3e976c3df0bf77981a8	\\x16b33ccfeff8f90fd7c67299e049ac4e83886288ebff6968d3dc4382401f18b5
8	01a2ade5-6777-7410-82cd-4ac2df7f51e8	3	run.finished	1793577660000	{"job_id":"01a2ade5-6773-77d8-90b2-57e809eb1b53","job_name":"old","outcome":{}}	\\xdf68b7e8fca74085a2010ba820bcc42d27abf0c34bbb4ba352314e07c42ec0d8	\\xe10e6abedf8018ed57721ec38ae5c3dad0f4a9fe8551c4f1d6a79e6df9aabb3c
9	01a2ade5-6773-77d8-90b2-57e7ec5f121a	2	job.triggered	1793577720000	{"job_name":"cut_off","revision":1,"slot":1793577720000,"run_id":"01a2ade5-6780-76b3-a22a-e30c3037ba81"}	\\x7c22130f9df5b3dbba997951a8c3a8048ad0b7dc9ff7c34bda3f1555ae4bc798	\\x724bfc69e4646515807e8cb0f94ccef714805cfbc61d664ed97eac78405386c0
10	01a2ade5-6780-76b3-a22a-e30c3037ba81	1	run.queued	1793577720000	{"job_id":"01a2ade5-6773-77d8-90b2-57e7ec5f121a","job_name":"cut_off","revision":1,"slot":1793577720000,"odate":"2026-11-02"}	\\x6e1a3eb145cb3b2c96a63b49a81c663a53297f0f4d8ebfb6bb001cd1d087708e	\\x73264fbc090855d83cb20ddb820399debc366a326fad798f6c0cebfd795d4d81
11	01a2ade5-6780-76b3-a22a-e30c3037ba81	2	run.started	1793577720000	{"job_id":"01a2ade5-6773-77d8-90b2-57e7ec5f121a","job_name":"cut_off","node_id":"01a2ade5-675d-7543-8dcd-4cb785d61d57"}	\\xbc6c35b912e84c05433c0cc135c74f4988f302f66abd68080f0bd6a30a8e24c7	\\xf5c528fc93028b1ba8bd9bbc26701c339a7aff2c510e1f38a38e19f844b96a36
12	00000000-0000-7000-8000-000000000000	3	system.backup_restored	1799020800000	{"position":11,"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"restored from backup.db"}}	\\xd28aaec0f9bbefd68b3d4c51b805c6782350664862478d9b2b240ab682ba3b00	\\xee8bd024a93a6cc84c4901e8b973c14c6f0b73fe351ecfdb2081ac01478fe87f
13	00000000-0000-7000-8000-000000000000	4	system.setting_changed	1799020800000	{"name":"enabled","value":false,"previous":null,"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"restored from backup.db"}}	\\xbb789126200ba0e8f7f2739217c3c67d8c726daf32aef558620d0e25ca167f69	\\x394f868aae101063c955af308fbbba2b5d8089ee6b18ee2baefeb26bba2c2b63
14	01a2ade5-6780-76b3-a22a-e30c3037ba81	3	run.finished	1799020800000	{"job_id":"01a2ade5-6773-77d8-90b2-57e7ec5f121a","job_name":"cut_off","outcome":{"error":"lost","message":"it was running when the backup was made"}}	\\xc76c06b7aa3dde16d24b14d022cf87f77592e72252ee5c5e2c23cc5d6b5246ae	\\x3ce73a56d252dacd4b4dcc4c0d577a70016a2a546ac01b67e52f6e733ae12ec3
15	00000000-0000-7000-8000-000000000000	5	system.setting_changed	1799020800000	{"name":"enabled","value":true,"previous":false,"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"The original is gone"}}	\\x155172b174b57b72bcd13d55cc7f819f587c71d35017cd8e59b5b6c744477c2d	\\xc2ad8055cd466254575b60b0e692dc6aacd1fc6c4ece6cc2adbab8e805d510a3
16	00000000-0000-7000-8000-000000000000	6	account.created	1799020800000	{"account":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team","kind":"ROLE"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xcd77d959bf753604646e9fa905cbae9fd41af2df3b36bd44a226d5bc32440014	\\xd53066cb9cc92007abb49cf12ad404f7c763b12413eda444a50c0619e47b6376
17	00000000-0000-7000-8000-000000000000	7	account.created	1799020800000	{"account":{"id":"01a2ade5-6868-75cd-819f-b93616a8cc20","name":"analyst"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x20219e5eae1b0e7609d412c173da48d1f5eb56de6b35351e25248ed44031a043	\\xb833513f5850031e1dfd8c9f0fbdac61d3f38d6dac3c28f265bbf79d5e9773c1
18	00000000-0000-7000-8000-000000000000	8	account.created	1799020800000	{"account":{"id":"01a2ade5-6868-75cd-819f-b937771452d7","name":"ci","kind":"SERVICE"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x9b7c1fe9fe8a78da11959070564587b0dad09b21fa747867a3e8f9fcaddd749b	\\xdabc85449f9fbacfddacaf00419b80e9dfcde8399a16ada6fdff71a0732b2a42
19	00000000-0000-7000-8000-000000000000	9	account.created	1799020800000	{"account":{"id":"01a2ade5-6868-75cd-819f-b938ce1cde51","name":"visitor"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xe131289e50c02384f55b9949d6823700385e8ba9c0b7b8ad9f9926e148b08a43	\\xdff6083b24ddca7dc57ae28bb33e32f623b5d9ce2a5474488f17abeb5fcf32a2
20	01a2ade5-6867-75a0-8b2b-049e272508af	1	job.created	1799020800000	{"revision":1,"definition":{"name":"deploy","schedule":{"type":"CRON","expression":"0 9 * * TUE"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"target":{"type":"deployment","id":"orders","source":"/shop"}},"status":{},"cursor":{"since":1799020800000,"next_slot":1799139600000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x51c42a28456678fd2b2aca8764cd0c9acafcd2bf63b42a6bef9921443f7befe5	\\x6a21cd904106fd4485486a72ce0799b9287cb2ac85be0c093f542114952ab85f
21	00000000-0000-7000-8000-000000000000	10	account.granted	1799020800000	{"grantee":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"},"privilege":{"right":"CREATE JOB"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x1be4e193865bbbd309e413e414ce041eed0b1552691bb9900810b648fbb02c7a	\\x0a4202535841032a8ec87354ba20adc8ffba825c96f9bf40160280c0339822d6
22	00000000-0000-7000-8000-000000000000	11	account.granted	1799020800000	{"grantee":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"},"privilege":{"right":"EXECUTE EXTERNAL JOB"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xb5ab533921b6a848e2223dbd891942683b84dfd91ef94f3037628de145202b79	\\x8a54fbd1fc6a4a97432e2d072bcc98de95fa2e6ddff73d6952fbc22513f6bb74
23	00000000-0000-7000-8000-000000000000	12	account.granted	1799020800000	{"grantee":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"},"privilege":{"right":"USAGE ON DATABASE","on":"default","name":"default"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xb07f929e757f801cd850007848f0ec1c745d16a6d54ecfaab723b9306ec57105	\\x5c047c134583caf55ffdb2939d5eb0069b6c2a714fb57efa6d0dbebef6d7834a
24	00000000-0000-7000-8000-000000000000	13	account.granted	1799020800000	{"grantee":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"},"privilege":{"right":"USAGE ON SECRET","on":"key","name":"key"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xba150c19f08fc762625176b5aae995548365d63603423daab2dab82cca7ff097	\\xf7f82b7510fc2801d27dda761916eb6bfdd79541ebf9073bb5d2d186c4f9c420
25	00000000-0000-7000-8000-000000000000	14	account.granted	1799020800000	{"grantee":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"},"privilege":{"right":"USAGE ON TARGET","on":"build","name":"build"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x596d4f538fc8c5b66cd725e6048ca669493c6409cded0e1da270f10fb8ea9644	\\x1cec6c1b983cc2ba7e3b996c95e047e2c545b18a0ecee95172f9f49f3b48c24f
26	00000000-0000-7000-8000-000000000000	15	account.granted	1799020800000	{"grantee":{"id":"01a2ade5-6868-75cd-819f-b93616a8cc20","name":"analyst"},"privilege":{"right":"ROLE","on":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"Joined"}}	\\xb420583adf6beb1471d1df95fe1e1cee3ceb504b20d96bd244c53fc4eae4a3cd	\\x4a49feeaaf528717055bf3f0587907bb661ceb7328fbc692590de4b2d60d8836
27	00000000-0000-7000-8000-000000000000	16	account.granted	1799020800000	{"grantee":{"id":"01a2ade5-6868-75cd-819f-b937771452d7","name":"ci"},"privilege":{"right":"EXECUTE ON JOB","on":"01a2ade5-6867-75a0-8b2b-049e272508af","name":"deploy"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x6ceadb1aed5648b22de922e5aee401b4d55204d73ec9349905b74415dc6c829b	\\xec71f3ce4551ea6b706b0e051a4ab447e0366bb537e6aa83d84f4196c67296a1
28	00000000-0000-7000-8000-000000000000	17	account.granted	1799020800000	{"grantee":{"id":"01a2ade5-6868-75cd-819f-b938ce1cde51","name":"visitor"},"privilege":{"right":"VIEW JOB HISTORY"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xedaa0a42d15d6b5996844e7b4777909a6c9dade12e4f9064462289046f82dafd	\\x5411bc2ff1cee9b8809903b54d8016ed53cfacb8c657506a6f1638eec5f02f8f
29	00000000-0000-7000-8000-000000000000	18	account.granted	1799020800000	{"grantee":{"id":"01a2ade5-6868-75cd-819f-b938ce1cde51","name":"visitor"},"privilege":{"right":"ROLE","on":"00000000-0000-7000-8000-000000000001","name":"cluster_admin"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xf968b259062f6bb133d529028e0e297186eb5990251995b9eac94b808b53b73b	\\xe7109bb850d1df5d68cd11a2fe82706d1b9325e5fab3c1b15b42d261376536dc
30	00000000-0000-7000-8000-000000000000	19	account.token_created	1799020800000	{"token":{"name":"laptop","user":{"id":"01a2ade5-6868-75cd-819f-b93616a8cc20","name":"analyst"},"digest":"8087c6082725f695b9c3a76ddceb280c08960d5b2467e7cda04697e5d1604381"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xadc90fa66461fdae2942d0538bc5b9b4b1430e182282100fb2bc8baba3ae2239	\\xc3dc41a6248981c5cc277cbc56003d7d9a448db9be7070d976e20c3eaf836f61
31	00000000-0000-7000-8000-000000000000	20	account.token_created	1799020800000	{"token":{"name":"ci","user":{"id":"01a2ade5-6868-75cd-819f-b937771452d7","name":"ci"},"digest":"bb83163d45cfc367c8e6ef7525665eaff5fdc71a9a7df99ddb20def550b6b739","expires":1806796800000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x500f56e5c0b9591ea242ae66849e786d0a2d78ddae442b758ae253702d4317bb	\\xd431282ce363189fd68eb0e32b0a09e0438e2a0916743b95746731cca3b6fa70
32	00000000-0000-7000-8000-000000000000	21	account.token_created	1799020800000	{"token":{"name":"pass","user":{"id":"01a2ade5-6868-75cd-819f-b938ce1cde51","name":"visitor"},"digest":"b9403c15b8b672c36e614e17b886b19bd9cad3739900215839ecc8082d83bc01"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x727dd575a7e0c7a789ee545f589e9425cfa1176303f7f71e1d7474a21573ea20	\\xf54b30db226bdaf83bf81c05ac010832fd0983b1ddfb381e7f92ea826dbbdd88
33	00000000-0000-7000-8000-000000000000	22	account.token_dropped	1799020800000	{"token":{"name":"pass","user":{"id":"01a2ade5-6868-75cd-819f-b938ce1cde51","name":"visitor"},"digest":"b9403c15b8b672c36e614e17b886b19bd9cad3739900215839ecc8082d83bc01"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x66e83bb4518e7501d2f2f19a6bde950f9d5725c6ea5027b91279a02eadc18675	\\x175362de1c7e694c131cf30780fbd7ffbf0735f976df450572a509e995ab08f3
34	00000000-0000-7000-8000-000000000000	23	account.revoked	1799020800000	{"grantee":{"id":"01a2ade5-6868-75cd-819f-b938ce1cde51","name":"visitor"},"privilege":{"right":"ROLE","on":"00000000-0000-7000-8000-000000000001","name":"cluster_admin"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x55647e12e0746ff5e54f5c5c7e8db0eb2a49864ba6ba71913b8bd002a4ef5b27	\\xd2c711f7126b5af4b888fb3b3ddb6c0e32b55efaa40eb187e11c1a5b5196b2ee
35	00000000-0000-7000-8000-000000000000	24	account.revoked	1799020800000	{"grantee":{"id":"01a2ade5-6868-75cd-819f-b938ce1cde51","name":"visitor"},"privilege":{"right":"VIEW JOB HISTORY"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xeb1696fc4ae0b4ff89fe4507fb8f33821c19602640f06b39226c9be80e509e6a	\\x09beecd5ea0092b43f099f9f82c2c64d0d58696c1cf2b4dd3212d4670fd77cfc
36	00000000-0000-7000-8000-000000000000	25	account.dropped	1799020800000	{"account":{"id":"01a2ade5-6868-75cd-819f-b938ce1cde51","name":"visitor"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x3db27180893e30981d8e697d6831b1876b776d046c521a9cd70865b0b7680fc8	\\x72f60d137852e4317029b26353a0188073d5264505835a06bbdb9e8c63724636
37	01a2ade5-6867-75a0-8b2b-049e272508af	2	job.triggered	1799020800000	{"job_name":"deploy","revision":1,"slot":1799020800000,"target":{"type":"deployment","id":"orders","source":"/shop"},"run_id":"01a2ade5-6874-7512-bda3-04cb6e63bcaa","trigger":{"type":"automated","change":{"actor":{"author":"ci","principal":"ci","principal_id":"01a2ade5-6868-75cd-819f-b937771452d7","auth_method":"token"}},"key":"build-7"}}	\\xd8536d6498da7a958b8726362e8283b50c2ca3bea8a48a167d285716f9d8a92a	\\x0c5ebb7cb72823a25c656f98db8bcda78656e649fd454e1093573d1003bd1a2b
38	01a2ade5-6874-7512-bda3-04cb6e63bcaa	1	run.handed_off	1799020800000	{"job_id":"01a2ade5-6867-75a0-8b2b-049e272508af","job_name":"deploy","revision":1,"slot":1799020800000,"odate":"2027-01-04","trigger":{"type":"automated","change":{"actor":{"author":"ci","principal":"ci","principal_id":"01a2ade5-6868-75cd-819f-b937771452d7","auth_method":"token"}},"key":"build-7"}}	\\x465c35c7742771ef88855e596260fd88fb6a4c76d7808017c1902d00f5f4abab	\\x20b6fafea117ef1f498012da86979ad16e3a151448b7b717ff012c2bc7ffd18c
54	01a2ade5-6883-701c-be5d-526c52216249	2	job.triggered	1799020860000	{"job_name":"slow","revision":1,"slot":1799020860000,"run_id":"01a2ade5-6894-73d7-963a-5c723f296190"}	\\x2e7c45f7f402f618fe97cef695d49531146a1f7dcc042cf94dcb3c80f5a6c62b	\\x51adf64f19ac4b6657996d1f0c7c8d3ba9c7f0418886153d6eca4bb7090ec90d
39	01a2ade5-6867-75a0-8b2b-049e272508af	3	job.triggered	1799020800000	{"job_name":"deploy","revision":1,"slot":1799020800000,"target":{"type":"deployment","id":"orders","source":"/shop"},"run_id":"01a2ade5-6878-71c8-8ff2-1813c30119e2","trigger":{"type":"automated","change":{"actor":{"author":"ci","principal":"ci","principal_id":"01a2ade5-6868-75cd-819f-b937771452d7","auth_method":"token"}},"kind":"event","uri":"https://ci.example/7"}}	\\xc4a8c6f239e28e5fc3fe0e233dca1f9b9d5f10d3fd8a71eb12cc05c0cf4b5238	\\x95e83f977029575e625d7f276aba9d9af5e90f0020108b1e498b38e642feaf6f
40	01a2ade5-6878-71c8-8ff2-1813c30119e2	1	run.handed_off	1799020800000	{"job_id":"01a2ade5-6867-75a0-8b2b-049e272508af","job_name":"deploy","revision":1,"slot":1799020800000,"odate":"2027-01-04","trigger":{"type":"automated","change":{"actor":{"author":"ci","principal":"ci","principal_id":"01a2ade5-6868-75cd-819f-b937771452d7","auth_method":"token"}},"kind":"event","uri":"https://ci.example/7"}}	\\xdbe8588208d6007d5614d617efd099f564375a6924fa2983a12461bd0754062f	\\x92ed59765a6e9f4d8ddb1ec9aa5f79e7c729589c2304a300d950f26504739ff9
41	01a2ade5-6867-75a0-8b2b-049e272508af	4	job.triggered	1799020800000	{"job_name":"deploy","revision":1,"slot":1799020800000,"target":{"type":"deployment","id":"orders","source":"/shop"},"run_id":"01a2ade5-687b-75c7-b999-b167315ca6a4","trigger":{"type":"automated","change":{"actor":{"author":"ci","principal":"ci","principal_id":"01a2ade5-6868-75cd-819f-b937771452d7","auth_method":"token"}},"kind":"other"}}	\\xe0b5b6f84519c32daa413318c556ed25ddefd50160f518a63796fdcbc77d36dd	\\xe29ca5d1f9161e7ba9d93633918d49b90150b26f1e195dce60cf1a94fc83d34d
42	01a2ade5-687b-75c7-b999-b167315ca6a4	1	run.handed_off	1799020800000	{"job_id":"01a2ade5-6867-75a0-8b2b-049e272508af","job_name":"deploy","revision":1,"slot":1799020800000,"odate":"2027-01-04","trigger":{"type":"automated","change":{"actor":{"author":"ci","principal":"ci","principal_id":"01a2ade5-6868-75cd-819f-b937771452d7","auth_method":"token"}},"kind":"other"}}	\\x2e58a4ffa532b84b7eaa6353ff3d966813c231f701f14f06d9ec1b808855fac8	\\x1f5b9c979bc4e026d1af139ccdc3fda568ca8798115d550ea21f1b02087de70a
43	01a2ade5-687d-7115-bbd3-0de4eaa61d7b	1	job.created	1799020800000	{"revision":1,"definition":{"name":"own","schedule":{"type":"AT","time":1799022000000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6868-75cd-819f-b93616a8cc20","name":"analyst"},"target":{"type":"build","id":"app"}},"status":{},"cursor":{"since":1799020800000,"next_slot":1799022000000},"change":{"actor":{"author":"analyst","principal":"analyst","principal_id":"01a2ade5-6868-75cd-819f-b93616a8cc20","auth_method":"token"}}}	\\xc82f78b5ecbde70bf827b4ed67b7fbb3b6162a0f0d31f17be489d88800ef39f7	\\xb84d4bda7a5b2357c669541fadff39d12263c38f38d527ec0f60d67930563aba
44	01a2ade5-6883-701c-be5d-5271d07c29e1	1	job.created	1799020800000	{"revision":1,"definition":{"name":"query","schedule":{"type":"AT","time":1799020860000},"max_retries":0,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"SQL","text":"SELECT 'it''s', 1"},"database":"local","autocommit":true},"status":{},"cursor":{"since":1799020800000,"next_slot":1799020860000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xcaeb9ffc27e4cdc855325a3dadff4d4a47280ac612aef4a41874a0ebdc772531	\\xb4c4fc090207a4971ca3b97221587b8325ed7f3e72187f0939a93fdf443710c7
45	01a2ade5-6883-701c-be5d-5270cb4c8102	1	job.created	1799020800000	{"revision":1,"definition":{"name":"bad_query","schedule":{"type":"AT","time":1799020860000},"max_retries":0,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"SQL","text":"SELECT * FROM nowhere"},"database":"local"},"status":{},"cursor":{"since":1799020800000,"next_slot":1799020860000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x3374540fec84599f45e3231d368bc2109e82546e0998a0ca80984ac1ec7edcd6	\\xb7c147e5d117b72838d485d041434928ea74ce21ee9207e0d4163eba2ac21be2
46	01a2ade5-6883-701c-be5d-526f47ed2a11	1	job.created	1799020800000	{"revision":1,"definition":{"name":"called","schedule":{"type":"AT","time":1799020860000},"max_retries":0,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"ops.count","arguments":"30, dry_run => true"}},"status":{},"cursor":{"since":1799020800000,"next_slot":1799020860000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xa10434d47ae7004917c79b59e5008e48f7652712104b714ec25d689c3a406007	\\xcc8b8ab965167d58ec9fbb9498a776aed9f3d163975ede7817c21d973ae77684
47	01a2ade5-6883-701c-be5d-526ee08571a0	1	job.created	1799020800000	{"revision":1,"definition":{"name":"naïve shell","schedule":{"type":"AT","time":1799020860000},"max_retries":0,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"cat; echo $A $B; exit 3","stdin":"héllo 日本\\n"},"env":[["A","plain"],["B",{"name":"key"}]],"directory":"."},"status":{},"cursor":{"since":1799020800000,"next_slot":1799020860000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x54a5e63d9035dabbf6a93ced5efa0137d4db949a034124ef724d1e39d11513cb	\\xaa4ecd1218fd8d02480001276ccde80b73b4a93c30493f6467ff461c9c821103
48	01a2ade5-6883-701c-be5d-526dd0b6a13d	1	job.created	1799020800000	{"revision":1,"definition":{"name":"unready","schedule":{"type":"AT","time":1799020860000},"max_retries":0,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"true"},"env":[["A",{"name":"unknown"}]]},"status":{},"cursor":{"since":1799020800000,"next_slot":1799020860000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xf839e2cf20e17bad563e3456c83fdf9fddd7464a5e651b64c798e42450ca0643	\\x34f927da8f74b77f255d50f7e8f451702cf350b8048f192616153a5caf6153a4
49	01a2ade5-6883-701c-be5d-526c52216249	1	job.created	1799020800000	{"revision":1,"definition":{"name":"slow","schedule":{"type":"AT","time":1799020860000},"max_retries":0,"retry_backoff":60,"timeout":1,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"exec sleep 9"}},"status":{},"cursor":{"since":1799020800000,"next_slot":1799020860000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xa82e6e13955b6e12a80281624cd268b2e361c545da044e89bb08297a69523a89	\\x95fdfea9ed82164660de88b0de379c06e0ed8c96cf13c40d83d4ee4955ef66da
50	01a2ade5-6883-701c-be5d-526ba2aa2d79	1	job.created	1799020800000	{"revision":1,"definition":{"name":"request","schedule":{"type":"AT","time":1799020860000},"max_retries":0,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"HTTP","method":"POST","url":"http://127.0.0.1:35009/hook","headers":[["Accept","text/plain"],["X-Key",{"name":"key"}]],"content":"ping"}},"status":{},"cursor":{"since":1799020800000,"next_slot":1799020860000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xdc71b316ec66b5a4ab747ac76296433ec0a173b1a46a641324d6ea96b6c58501	\\x3a860605b33242efdfaddc70946fa068ea4dc738e44f1f6dacdee58e2d58b9af
51	00000000-0000-7000-8000-000000000000	26	system.history_pruned	1799020800000	{"before":1796428800000}	\\x50733bbcce4c929e7a154adb2f73a8efb05e2b49e669e531e04a7ae83b0e2492	\\xc391976463071f1ff7a2a2958825672b29a2a85aa95e764b34c5d1f4aab580e7
52	01a2ade5-6883-701c-be5d-526ba2aa2d79	2	job.triggered	1799020860000	{"job_name":"request","revision":1,"slot":1799020860000,"run_id":"01a2ade5-6894-73d7-963a-5c71ae3e5194"}	\\xb1c37f83856c023e5af078daf2a1d5dc7fff0541d3c28678963eb517475682f5	\\x87e055552a902be8a0b4cf3d6d1e183d8cbf03c510cddc99099b8bba619812b9
53	01a2ade5-6894-73d7-963a-5c71ae3e5194	1	run.queued	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526ba2aa2d79","job_name":"request","revision":1,"slot":1799020860000,"odate":"2027-01-04"}	\\x7fddc2ee9e6b1e3404eca9909a5aae32054eefe1986d3a9f346b5dcd36f60457	\\x31df20b2e265ce87ba2451f9c9811d3da113892875d0d46749c16e6e9b01d4f1
55	01a2ade5-6894-73d7-963a-5c723f296190	1	run.queued	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526c52216249","job_name":"slow","revision":1,"slot":1799020860000,"odate":"2027-01-04"}	\\x1bcac3034524d1d4b51fecd018e5f5b6dfe49a8155a8e373fef7b721e8ee2c45	\\xbc393ea780ba08b30648d94bd8a511dba0b89ad6acde6fdf560f576b4b75da21
56	01a2ade5-6883-701c-be5d-526dd0b6a13d	2	job.triggered	1799020860000	{"job_name":"unready","revision":1,"slot":1799020860000,"run_id":"01a2ade5-6894-73d7-963a-5c733a44bb95"}	\\x9d048bd4945bec8df1197dde1f63ffdb677ba363c90c84895a2d547d4ee28921	\\x65424323944617bdad4208b624cd09e25cfa2f0c48a689ff41a84c36ae523afb
57	01a2ade5-6894-73d7-963a-5c733a44bb95	1	run.queued	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526dd0b6a13d","job_name":"unready","revision":1,"slot":1799020860000,"odate":"2027-01-04"}	\\x0e7183214e20844eac87124bb1f13c0455a1e0c9071fdc8931e107e2524b9d89	\\x976fa66f46db562a24bda251743b7187154a0d8a5e782921e61b02b2ae3ee7f7
58	01a2ade5-6883-701c-be5d-526ee08571a0	2	job.triggered	1799020860000	{"job_name":"naïve shell","revision":1,"slot":1799020860000,"run_id":"01a2ade5-6895-722e-b78f-90c238ca3927"}	\\x3ce0bbc32a5188106ca0e7f69d8e00c18a1f26809146e7c941d9eeef3d609c3c	\\x21cafa2ba9cbdb55944efb6f244bd5d01dccadb17da9cb9854dc24a49223ae9c
59	01a2ade5-6895-722e-b78f-90c238ca3927	1	run.queued	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526ee08571a0","job_name":"naïve shell","revision":1,"slot":1799020860000,"odate":"2027-01-04"}	\\xaa6f9fdab26ebf1770b7130b01181e2171942f409281343a0aa2ba5e5f1a235a	\\x6afb14b65198fe2a5d325ad1d8cf94e8d5de54bdc4091eb0253b0c92f090d504
60	01a2ade5-6883-701c-be5d-526f47ed2a11	2	job.triggered	1799020860000	{"job_name":"called","revision":1,"slot":1799020860000,"run_id":"01a2ade5-6895-722e-b78f-90c3e4f88d78"}	\\xf66ca6ad26676c1c663ed213b4264cfb060e043801b35e80e2cca897cf717da7	\\x4f674ba55a1957247a6d4b6352faed86d71a746261921e8ba1b4e6c5dbc46e17
61	01a2ade5-6895-722e-b78f-90c3e4f88d78	1	run.queued	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526f47ed2a11","job_name":"called","revision":1,"slot":1799020860000,"odate":"2027-01-04"}	\\x5a513c2e438b953257eca7118ae9d2d6b9536d5e2d36abc097a8a4e3fa80c8c8	\\xfa15e19f41e79c3a1083e652e7127fbfab044b2d0360ef3110ef2348a7dacab9
62	01a2ade5-6883-701c-be5d-5270cb4c8102	2	job.triggered	1799020860000	{"job_name":"bad_query","revision":1,"slot":1799020860000,"run_id":"01a2ade5-6895-722e-b78f-90c4ce2d9ea3"}	\\xbd69adbacf454dfc6d0d76cf83524be42fe89df32d5cebe1094f298240f5f42e	\\x22f75cb19fffbca8a053069f254a8e2a2e96a5d8fbb673e2db84d81de8a80f19
63	01a2ade5-6895-722e-b78f-90c4ce2d9ea3	1	run.queued	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-5270cb4c8102","job_name":"bad_query","revision":1,"slot":1799020860000,"odate":"2027-01-04"}	\\x9c0a79469fce6799e58899ef2eba83ce1823d268c7ebe06158e336b302274a05	\\xad77d9e2932341cdd1f7b2c2516b444346ba0057edd6c5e25e3f73b70e83a0a6
64	01a2ade5-6883-701c-be5d-5271d07c29e1	2	job.triggered	1799020860000	{"job_name":"query","revision":1,"slot":1799020860000,"run_id":"01a2ade5-6895-722e-b78f-90c52328b2ab"}	\\x1c2a2dd9c6c36fc89cd5227c8881f4b1342d900e667001650964664f858d57f7	\\x525c6e6b66de36eda7be2289d5ebe9f09b283ba4434bbcac5c7e87a84dedc6cc
65	01a2ade5-6895-722e-b78f-90c52328b2ab	1	run.queued	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-5271d07c29e1","job_name":"query","revision":1,"slot":1799020860000,"odate":"2027-01-04"}	\\x19c24758f1d34755547e315557566d615bf8332affa1530b0806626c34cf050e	\\xef5a7f2e30c90e3c1b7066e48d6a2c139afda7a6d8fcb71aff752970534ac574
66	01a2ade5-6894-73d7-963a-5c71ae3e5194	2	run.started	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526ba2aa2d79","job_name":"request","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x3a0391d5f5caaf4d1cee7d3bd644b17c660a4f1519c1dbe1be9cf627efa96212	\\xc264d1036f902206d0e45db3700a73421e996956cbc1d520562dd6bcf4b7811f
67	01a2ade5-6894-73d7-963a-5c723f296190	2	run.started	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526c52216249","job_name":"slow","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x3de19dc33d5964ed28afaa0ef493b7844e9956fd75ea44e6e79dbf4e881b5721	\\xfe891e532d3b185854c444eaf5d4187aa0e083e152fcd2a7ea7a6615e72916d1
68	01a2ade5-6894-73d7-963a-5c733a44bb95	2	run.started	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526dd0b6a13d","job_name":"unready","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x4d6d0babecc0f66aa878727ecc3f2861694e8cfdc01a6fff3a595c50570b83d4	\\xcf4433ec21f971f120881b36479674a9867563e6c07f0bd858750e19460b75e7
69	01a2ade5-6895-722e-b78f-90c238ca3927	2	run.started	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526ee08571a0","job_name":"naïve shell","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x4ac3b9baf5ce234c7083ded108acdb86af6d7c9ed4f2d0dd2fa762bad371a0a4	\\xd66cbdcbc48b14492ca56acbe30b01e8ed52242d61facdc9cea74796a75dc536
70	01a2ade5-6895-722e-b78f-90c3e4f88d78	2	run.started	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526f47ed2a11","job_name":"called","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xf114609afabda1ef292f573dedfb60af3cec5dec401accc66211bb0fdfcd291c	\\x67ced0c2cfba6716b29e77eaaf93eac59253d58f774c9110d71c7621786774b5
71	01a2ade5-6895-722e-b78f-90c4ce2d9ea3	2	run.started	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-5270cb4c8102","job_name":"bad_query","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x5b5222946e7bc4d1beca291f77ca47aabeddc2735ec75b0218a887ed37149858	\\x58bfa5a2a73783dfcc8aca8c1f701c7f4626f771e60db0b1e4f33fff028254ce
72	01a2ade5-6895-722e-b78f-90c52328b2ab	2	run.started	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-5271d07c29e1","job_name":"query","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x7ae75f64b97b4d11c06c02d677d256827bbf65ced32bbec265e8525655f4bd0e	\\x59eae7d7ffe76601e94c79e21d9340d263d5f8d063a01cca9e785da03576ba75
73	01a2ade5-6894-73d7-963a-5c733a44bb95	3	run.finished	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526dd0b6a13d","job_name":"unready","outcome":{"error":"exception","message":"secret unknown is not known here"}}	\\x99d3d5b25b02a3127be21bf115460c9a99a271d0abcffccfadb3dc5f5f322d56	\\xa4fd1f27d5ce0ade2bf211bf02022f151743d4b83e7cd1aceb1c25902abb1c2e
74	01a2ade5-6895-722e-b78f-90c3e4f88d78	3	run.finished	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526f47ed2a11","job_name":"called","outcome":{"rows_affected":30}}	\\x6c0d33f051d8800107e02e0abbdfc85cd122459b6617a8daf04e62939f0135a1	\\x2d02e9e7b0c83111ff7105bf75999d8cd58f997453da1e9be92079e64526f961
75	01a2ade5-6895-722e-b78f-90c52328b2ab	3	run.finished	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-5271d07c29e1","job_name":"query","outcome":{}}	\\x4f801c80e2af0315e835d19712d216ecd3e2c987b997c1ac325ba6b989d679f0	\\x6e4e1102c1476ee6f1b13f33ce6c6b3c838363a4bed2486ce1c8b4106a6a7166
76	01a2ade5-6895-722e-b78f-90c4ce2d9ea3	3	run.finished	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-5270cb4c8102","job_name":"bad_query","outcome":{"error":"sql","message":"no such table: nowhere"}}	\\x4156c5659f76adde60dfc2e19e70ab81c0d79f37f038c536cb16ea25aed259d5	\\xd8af18edcb45c1e813f40171692dd7ff79f49811ff045d27c129dd0650d347c2
77	01a2ade5-6894-73d7-963a-5c71ae3e5194	3	run.finished	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526ba2aa2d79","job_name":"request","outcome":{"error":"http","message":"HTTP 503 Service Unavailable","code":503}}	\\xb3d5da8ad1e8f359f497f312cf7244a61ef82448629294519f526a5173978245	\\x4e2350b19e5c5d94435e16bce69e264007187a1ebaaa8ec5a430873b3883390d
78	01a2ade5-6895-722e-b78f-90c238ca3927	3	run.finished	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526ee08571a0","job_name":"naïve shell","outcome":{"error":"exit","message":"exit status 3","code":3}}	\\x5409b562f33008c82d982553c189a206c50f5364d0474399bb9e2e33e4f14902	\\xeb2bd988b8734fd85e2b2096f2cd3665f404d39667cb9e86497e60d20a6fe8bb
79	01a2ade5-6894-73d7-963a-5c723f296190	3	run.finished	1799020860000	{"job_id":"01a2ade5-6883-701c-be5d-526c52216249","job_name":"slow","outcome":{"error":"timeout","message":"timed out after 1s"}}	\\x1d4d1573eb070649ce50ff36ed9230227fb9e82060828ef6720358d4391afc56	\\x5cf3f8ea701dcb16fad2b6d9ec8e2892d79239dbce66cf3e5e466067296ba38a
80	00000000-0000-7000-8000-000000000000	27	system.window_set	1799020920000	{"window":{"name":"nights","kind":"ALLOW","span":{"type":"CRON","expression":"0 22 * * *","seconds":28800},"zone":"Europe/Berlin"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x8bd7f0997b795de5a30963150f6f3c239098b6bf44c1bcdee8012387567eac35	\\xd84623e651fe5cd54dca7de049198cfae7fb65bfe611c1826716760fa4651d46
143	01a2ade5-6d53-723a-ba75-ec0a508629a8	3	run.finished	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89e1ffede62","job_name":"overtaken","outcome":{"error":"exit","message":"exit status 1","code":1},"retry_at":1799025000000}	\\x5d433172ac1d8786e65de2d5b7fdbad41c39e41e4538c995d6ef42d09f1664ee	\\x6538ce4d6168af455a1b233bddf06de67dc59a577a0380808d400527573f0bfe
81	00000000-0000-7000-8000-000000000000	28	system.window_set	1799020920000	{"window":{"name":"year_end","kind":"FREEZE","span":{"type":"ONCE","start":1829260800000,"end":1830470400000},"covers":{"type":"ALL"}},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xb5005dfb2b8c35feee10d200fd38177b6eafb5802f9565e26054e0b63a0cb75e	\\x86ac9bceff6688363b64883b50d0de3d4ae86e206c4a0005956d4abd9fa0393a
82	00000000-0000-7000-8000-000000000000	29	system.window_set	1799020920000	{"window":{"name":"year_end","kind":"FREEZE","span":{"type":"ONCE","start":1829347200000,"end":1830470400000},"covers":{"type":"ALL"}},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"One more day"},"previous":{"name":"year_end","kind":"FREEZE","span":{"type":"ONCE","start":1829260800000,"end":1830470400000},"covers":{"type":"ALL"}}}	\\xe48335dd3015fc0af9b172cd4d9cb66b8b2a68959dc6fd2a2ffcc10cb0f4cf84	\\xc46c55d3210cbf8b4deaf199f69b29f4308b6b7ab915cc0ecc5d0298c38b1f01
83	00000000-0000-7000-8000-000000000000	30	system.window_set	1799020920000	{"window":{"name":"spare","kind":"ALLOW","span":{"type":"ONCE","start":1803859200000,"end":1803945600000}},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xf605bc867a9708b212b336597041a50b2965a286c502702d8ec141bf58b3731e	\\x0f0ba721a0e1c8c90370b0be239f1626bc92ad0b7efec9dd29a395c7571f29b3
84	00000000-0000-7000-8000-000000000000	31	system.window_dropped	1799020920000	{"window":{"name":"spare","kind":"ALLOW","span":{"type":"ONCE","start":1803859200000,"end":1803945600000}},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xcaf9446b3c24a522665590713d2099f13e868bfe5cacde9552f4c8f806b63e87	\\x8b99a79d2f3e0bf2af9e2791327ce8eee29b242d5bba65ba6d4b3dfb94d87354
85	01a2ade5-6ce7-74ff-b92a-715244897a10	1	job.created	1799020920000	{"revision":1,"definition":{"name":"berlin","schedule":{"type":"CRON","expression":"0 5 * * mon-fri","starts":1798758000000,"ends":1830294000000},"max_retries":5,"retry_backoff":30,"timeout":null,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"run_as":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"},"zone":"Europe/Berlin","body":{"type":"PROCEDURE","name":"noop"},"description":"Most clauses","labels":[["team","shop"],["tier","1"]],"job_class":"LEADER_ONLY","partition":{"strategy":"SHARD_SET","shards":["a","b"]},"overlap":"QUEUE","catch_up":"NONE","deadline":1200,"jitter":120,"windows":["nights"]},"status":{},"cursor":{"since":1799020920000,"next_slot":1799035200000,"delay":106072},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x8e13e48ceb07808c4f607e2fc800a0c1cdba013be4e57e0fc15ce784069e704c	\\xd0deb028b549a00da334255c63a55007d39cc967d317f0fd5d1387c622efb72f
86	01a2ade5-6ce7-74ff-b92a-7151d762bd04	1	job.created	1799020920000	{"revision":1,"definition":{"name":"shelved","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"job_class":"QUORUM_REQUIRED","partition":{"strategy":"ALL_SHARDS"},"overlap":"ALLOW"},"status":{},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x0abdf49bbcc7f0c5b5fd1f78db33ba6a4d9d6e375344749f82db5944ac567507	\\x1e6e5b70c0e44e978c0e604cd9e6aad9449cbe9458a391e52bd6b63f484cd6d7
87	01a2ade5-6ce7-74ff-b92a-715092b2c13a	1	job.created	1799020920000	{"revision":1,"definition":{"name":"grouped","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"partition":{"strategy":"SINGLE_SHARD","shards":["a"]},"overlap":"REPLACE","group":"batch"},"status":{},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x537dbca647ecf3edac787ce3d8d4eab94a9ae584b009a4fd848bc400145ad2d5	\\x32adbdd3178471d585cbf7b5e5db2043c78b1693746ea4a487d7c92c51397f6b
88	01a2ade5-6ce7-74ff-b92a-714ff2986687	1	job.created	1799020920000	{"revision":1,"definition":{"name":"off","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"depends_on":[{"job_id":"01a2ade5-6ce7-74ff-b92a-7151d762bd04","name":"shelved"}],"partition":{"strategy":"DYNAMIC","expression":"(id % 4)"}},"status":{"state":"DISABLED","effective":"DISABLED"},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x341130cbc9fb02f5cf3a6447cc6b592b003a0a6188b355c196a3408cf6baa94e	\\xabb929b687fbb51350b6401638aaee76f6bceb9530f90c7be9857257c45f7bfe
89	01a2ade5-6ce7-74ff-b92a-714e858e32da	1	job.created	1799020920000	{"revision":1,"definition":{"name":"brief","schedule":{"type":"AT","time":1799020980000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"on_completion":"DROP"},"status":{},"cursor":{"since":1799020920000,"next_slot":1799020980000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xcb96ca9bbf6e8b83e0e22a8c4d2a16c183e3af49e4a0b367909b09aa4932d81e	\\xe7f38e6b26be86aeb7037dedba1b90db4400be6a87ca4fc07e21ee33b0fccfc9
90	01a2ade5-6ce7-74ff-b92a-714de89b2d94	1	job.created	1799020920000	{"revision":1,"definition":{"name":"gone","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"}},"status":{},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x51940af583ad268001f62ddc313e58b1382df7e5a60b52330f7f8caf6d0f040d	\\x0c439b5fd62379aa84bc2dc9c9917509c59006cb65c76068973b28a5c654f4c4
91	01a2ade5-6ce7-74ff-b92a-714cab180f5d	1	job.created	1799020920000	{"revision":1,"definition":{"name":"kept","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"}},"status":{},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x9cd5666354836ad00776c7a4877bb9ce3cddc266b26c66598a2c155632170df6	\\xbe8e2db8644f777a8f1a774df2293c31ca59ecc52c5501b0a2b89faa49e9fff5
92	01a2ade5-6ce7-74ff-b92a-714cab180f5d	2	job.triggered	1799020920000	{"job_name":"kept","revision":1,"slot":1799020920000,"run_id":"01a2ade5-6cf3-7159-8a1f-5c1d08469ee3","trigger":{"type":"manual","change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"A trial"}},"not_after":1829347200000}	\\x0b102a234e2ccd7764b40518274e16585da3468d03aa8cd17fdfcbbe08bb5154	\\xe457fe2f6436a9f3f66de9304158da1cd93b89738d3a3b909ffee70badfe48a8
93	01a2ade5-6cf3-7159-8a1f-5c1d08469ee3	1	run.queued	1799020920000	{"job_id":"01a2ade5-6ce7-74ff-b92a-714cab180f5d","job_name":"kept","revision":1,"slot":1799020920000,"odate":"2027-01-04","trigger":{"type":"manual","change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"A trial"}}}	\\x4d6b405a525dd9f3c2438b70a399863747edd895296dc363b92fb363b666d167	\\x9d667f52aae0c09aa24e7eb8b6bb421c53095b1e26c6415b7adade306b0a965b
144	01a2ade5-6d53-723a-ba75-ec0a508629a8	4	run.retry_queued	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89e1ffede62","job_name":"overtaken","attempt":2,"not_before":1799025000000}	\\xc69bdfe15a6f90dde62fa5564516df5e5a25071e2bf140a950baf688c44a295d	\\x66f53d0392f9e89038f2df33ff5f1ebb3e225346f37c5cde886b3e05ec7c185e
94	01a2ade5-6ce7-74ff-b92a-715092b2c13a	2	job.triggered	1799020920000	{"job_name":"grouped","revision":1,"slot":1780272000000,"run_id":"01a2ade5-6cf4-73b8-a822-34744297cdd0","trigger":{"type":"manual","change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}},"backfill":true},"not_after":1829347200000}	\\x50278800bcff176973596a6d9c77c097c58a686adc5baf4ddd6e7eed4204a8ac	\\x025a366dca2f91ae4d68e9ea960137c279d1dc17843c52ede879de04b1848396
95	01a2ade5-6cf4-73b8-a822-34744297cdd0	1	run.queued	1799020920000	{"job_id":"01a2ade5-6ce7-74ff-b92a-715092b2c13a","job_name":"grouped","revision":1,"slot":1780272000000,"odate":"2026-06-01","trigger":{"type":"manual","change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}},"backfill":true}}	\\x3eb80e4d1d87a7ed0ed2b24171ff6872663b6afe157282982581136996818de0	\\x53651fd300839828e806c40b75b1108a7df399cdb18867cb23019f2d90081f0c
96	01a2ade5-6cf7-7623-9277-7809145f9624	1	job.created	1799020920000	{"revision":1,"definition":{"name":"declared","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"}},"status":{},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"operator","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"From a file","applied":true}}	\\x699e6463b688836872093432b52e1acbad8fafa1332c494f052bd45aafb134d8	\\xa0b03b4fcad7bccf7df1359c6ef1c1c835ae532bda6aac42e030f7f55ee3d721
97	01a2ade5-6cf3-7159-8a1f-5c1d08469ee3	2	run.started	1799020920000	{"job_id":"01a2ade5-6ce7-74ff-b92a-714cab180f5d","job_name":"kept","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xaab65d2f1fff6a455b75e92026c3808c97ee0bc53ae73179674e588b5ab27567	\\x3c67dc5c04df6fb1feed2bfb46f5af39411805420e18e1a01ae6ddf957e3081b
98	01a2ade5-6cf4-73b8-a822-34744297cdd0	2	run.started	1799020920000	{"job_id":"01a2ade5-6ce7-74ff-b92a-715092b2c13a","job_name":"grouped","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x0d20a8bdab5ed0a290d268bf9d3d59add1f87773d20f5f9e27c3c6ef6de9c356	\\xd43bfdc62b6517a13b227c96277ec39758fb71de9d4b5355fe8f52f5089a7cb7
99	01a2ade5-6cf3-7159-8a1f-5c1d08469ee3	3	run.finished	1799020920000	{"job_id":"01a2ade5-6ce7-74ff-b92a-714cab180f5d","job_name":"kept","outcome":{}}	\\x3e53b9943b4e9dc7a26e03d9fdcaa31a86502ed1515ea8f150eeebbb131614f4	\\x36eec1443c53fc41c7e7f8f6522dcb4a7e7aa08132cb7704a4648cd31293d9bf
100	01a2ade5-6cf4-73b8-a822-34744297cdd0	3	run.finished	1799020920000	{"job_id":"01a2ade5-6ce7-74ff-b92a-715092b2c13a","job_name":"grouped","outcome":{}}	\\x436da5468ac9a9326815579db2fc3ffd44682bb8a83fc9f5ac69354a3f21c4c4	\\xf5b6128a360995380821347bcceb66cacf1209d1bd86854d7ff90742d72e1151
101	01a2ade5-6ce7-74ff-b92a-714e858e32da	2	job.triggered	1799020980000	{"job_name":"brief","revision":1,"slot":1799020980000,"run_id":"01a2ade5-6d0f-7578-b6b0-3bf0457d88d8","not_after":1829347200000}	\\x1b3a524cb8e05c300d886e9bf87167479db93790ce698db48468538ab6513f38	\\xf52811c0df8b5aa21b18594e868e52636b4f1712c38cdd335aa87f9915f43cc1
102	01a2ade5-6d0f-7578-b6b0-3bf0457d88d8	1	run.queued	1799020980000	{"job_id":"01a2ade5-6ce7-74ff-b92a-714e858e32da","job_name":"brief","revision":1,"slot":1799020980000,"odate":"2027-01-04"}	\\xa004313cb39ee25a38b348e790be21e5d3dba138dd2c711c18d2025533b792f2	\\x61672abf3befd6a950ec1c663d123cf8631f3e3a4cab5b9e2d678fc865a547d7
103	01a2ade5-6d0f-7578-b6b0-3bf0457d88d8	2	run.started	1799020980000	{"job_id":"01a2ade5-6ce7-74ff-b92a-714e858e32da","job_name":"brief","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xf012450c80cab74bc36aa607cc8cdfd99e08caf8922423c6d713ee3454af18ed	\\x16e1a09fc892976bbe731ca442d2c57ca86f806b23c924dfd712efad6cb08942
104	01a2ade5-6d0f-7578-b6b0-3bf0457d88d8	3	run.finished	1799020980000	{"job_id":"01a2ade5-6ce7-74ff-b92a-714e858e32da","job_name":"brief","outcome":{}}	\\xeae5a35d63e622868e224a2d3b345a0d657e2ac085059ed5c900461811ac2ffe	\\x0417278ca6171f700eb8358771c86fca86af72c23d8c505147beb78edcff7959
105	01a2ade5-6ce7-74ff-b92a-714e858e32da	3	job.dropped	1799020980000	{"revision":1,"definition":{"name":"brief","schedule":{"type":"AT","time":1799020980000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"on_completion":"DROP"},"cursor":{"since":1799020920000,"watermark":1799020980000},"withdrawn":false,"keep_history":true}	\\xf50fffbaa311d6d7da4a2975bcd392c3e958fc5e7d9c577b45e2b71bb3f490c8	\\xf8f8786a16a06cbbc50b70800b0f54f771b710920bef244ecad1ffc4cda22241
106	01a2ade5-6ce7-74ff-b92a-7151d762bd04	2	job.modified	1799021100000	{"revision":2,"definition":{"name":"stored","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":1,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"job_class":"QUORUM_REQUIRED","partition":{"strategy":"ALL_SHARDS"}},"status":{},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}},"previous_status":{},"previous_definition":{"name":"shelved","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"job_class":"QUORUM_REQUIRED","partition":{"strategy":"ALL_SHARDS"},"overlap":"ALLOW"}}	\\x42c457e599ac331f324a41a5dcbea4eabe08146c50993a90c420b751cb3580db	\\x82ec1015731ec5c474c432939318930747355b604149b718630cfbedceec0dba
107	01a2ade5-6ce7-74ff-b92a-714ff2986687	2	job.relinked	1799021100000	{"definition":{"name":"off","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"depends_on":[{"job_id":"01a2ade5-6ce7-74ff-b92a-7151d762bd04","name":"stored"}],"partition":{"strategy":"DYNAMIC","expression":"(id % 4)"}},"status":{"state":"DISABLED","effective":"DISABLED"}}	\\x5703cae3b4cb74c56c70316ed958763f8754c1cdb646f40fc296a7a239272404	\\x41a229cdfb8d88bc46906297750a957549ad9f3df3934acb2786dce137938eeb
108	01a2ade5-6ce7-74ff-b92a-714ff2986687	3	job.modified	1799021100000	{"revision":2,"definition":{"name":"off","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6868-75cd-819f-b93616a8cc20","name":"analyst"},"body":{"type":"PROCEDURE","name":"noop"},"depends_on":[{"job_id":"01a2ade5-6ce7-74ff-b92a-7151d762bd04","name":"stored"}],"partition":{"strategy":"DYNAMIC","expression":"(id % 4)"}},"status":{"state":"DISABLED","effective":"DISABLED"},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}},"previous_status":{"state":"DISABLED","effective":"DISABLED"},"previous_definition":{"name":"off","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"depends_on":[{"job_id":"01a2ade5-6ce7-74ff-b92a-7151d762bd04","name":"stored"}],"partition":{"strategy":"DYNAMIC","expression":"(id % 4)"}}}	\\xff8fa7c7483886f749b3d96717d27a5ec18107cea19170f93393d6c5f91bc74e	\\x5d36b79fe3a54a75228d40844ea608e46a55807db77953d413550c50f737befc
109	01a2ade5-6ce7-74ff-b92a-7151d762bd04	3	job.archived	1799021100000	{"revision":3,"definition":{"name":"stored","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":1,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"job_class":"QUORUM_REQUIRED","partition":{"strategy":"ALL_SHARDS"}},"status":{"state":"ARCHIVED","effective":"ARCHIVED"},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}},"previous_status":{}}	\\x1f65e6e6e8c240ce2e4d1075f3e2b7024d6811a7a651e412a87cd2dd56c833de	\\x41eaa706ba3f0f91c390c2fa5ce583c34a19188daa8dd066b38c20218b02fdb4
110	01a2ade5-6ce7-74ff-b92a-7151d762bd04	4	job.restored	1799021100000	{"revision":4,"definition":{"name":"stored","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":1,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"job_class":"QUORUM_REQUIRED","partition":{"strategy":"ALL_SHARDS"}},"status":{"state":"PAUSED","effective":"PAUSED"},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}},"previous_status":{"state":"ARCHIVED","effective":"ARCHIVED"}}	\\x8a0f202b9d0b78817af3ba0da5ae3c4777142ff217c4eb19c84b2fb01d4274ce	\\xd939aba4784322b485e9325ae46868bd27eaee27edc373feaa104df6c3a01cba
111	01a2ade5-6cf7-7623-9277-7809145f9624	2	job.archived	1799021100000	{"revision":2,"definition":{"name":"declared","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"}},"status":{"state":"ARCHIVED","effective":"ARCHIVED"},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}},"previous_status":{}}	\\x57b6fcbfa1a557d602a3955ee84ad03a527637e0d5e3fe0107ea05f73097f477	\\xdae9c8043d281a70e495c8f4a08aac21c3269621a3ba40989cf8875664d13f22
112	01a2ade5-6ce7-74ff-b92a-715092b2c13a	3	job.modified	1799021100000	{"revision":2,"definition":{"name":"grouped","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"partition":{"strategy":"SINGLE_SHARD","shards":["a"]},"overlap":"REPLACE","group":"batch"},"status":{"effective":"PAUSED"},"cursor":{"since":1799020920000,"next_slot":1811808000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"Stocktaking"},"previous_status":{}}	\\xd533fc814f4e76dda959e49cee47d65b9dbab5ebef705d8b6b1562b1b6497334	\\xc931555a4df22d79b3f48aa41252383c4acc1658ccec63a5d55be66230029c2a
113	00000000-0000-7000-8000-000000000000	32	system.group_state_set	1799021100000	{"name":"batch","state":"PAUSED","change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"Stocktaking"}}	\\x27e5285cf4efd32660503995cf78a638f4cfae497bfe61de976bfa9eba12a73b	\\x17c4d0e4f4d1d5bc3d3b6d9c64c4a1b268e17278716cf746351b6f1b827fc903
114	01a2ade5-6ce7-74ff-b92a-714de89b2d94	2	job.dropped	1799021100000	{"revision":2,"definition":{"name":"gone","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"}},"cursor":{"since":1799020920000,"next_slot":1811808000000},"withdrawn":true,"keep_history":false,"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xf22c9705ab3a9816c8544c57f34277c8dbec517276236405702dc9dab389b10d	\\xd1a182290582d2f0d5e8d8286ca45864dc132b4812aa87246b6b78d1c36b3987
115	01a2ade5-6ce7-74ff-b92a-714cab180f5d	3	job.dropped	1799021100000	{"revision":2,"definition":{"name":"kept","schedule":{"type":"CRON","expression":"0 0 1 6 *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"}},"cursor":{"since":1799020920000,"next_slot":1811808000000},"withdrawn":true,"keep_history":true,"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xc3028f07a90d44fd1edb00fad5686cd8377499f979e633e2ee9a464c6733c802	\\xfab5549fa9b21a6a7ca72fc4e5180e82b59358153e3bd7ba8ee794151501685e
116	00000000-0000-7000-8000-000000000000	33	system.setting_changed	1799021100000	{"name":"max_concurrent_jobs","value":5,"previous":null,"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xc2017fe305e6fe7b6f52c722ccebf0b776c035cc9b5696615f290145dd72f915	\\x050a02dc578061d5c8c1850c9d627145bb9bcba74dc0c1cac3b030562156c4e2
117	00000000-0000-7000-8000-000000000000	34	system.setting_changed	1799021100000	{"name":"default_max_retries","value":1,"previous":null,"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x35e4272d33442823ac78825f678dbc85b8f84e242551b03937e87561f632fa8e	\\x86059afa8e53871b231a2fb913a376098bd61afc6d7d0b270eb37df5404d3b6e
118	00000000-0000-7000-8000-000000000000	35	system.setting_changed	1799021100000	{"name":"default_max_retries","value":null,"previous":1,"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x45fe26dd6991bd4fb1cd894a759c405e509e0882a2bdec57aebfc70682cae9c8	\\x987076293a9efa7a7dd173ccc33666bc6397bbaabef92a47f028fdcbfa827a1d
119	00000000-0000-7000-8000-000000000000	36	system.window_set	1799021100000	{"window":{"name":"hold","kind":"FREEZE","span":{"type":"ONCE","start":1799021430000,"end":1799021700000},"covers":{"type":"GROUP","name":"shop"}},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xcccfc18bb4f249bc0683e72dfdad451c601985fb0acbff23eeef339936391105	\\xcb6a034169fb5c8f04c39dca351d7262e2027419d7a61ec27863dea5ae8a6b51
120	01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	1	job.created	1799021100000	{"revision":1,"definition":{"name":"frozen","schedule":{"type":"EVERY","interval":{"count":60},"starts":1799021400000,"ends":1799021490000},"max_retries":3,"retry_backoff":40,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"false"},"group":"shop"},"status":{},"cursor":{"since":1799021100000,"next_slot":1799021400000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xa359383b23a8e034486975802b8d3078421f5371ade1ba4eba16f58396fda963	\\x1d8023d0bbda546c70868cbafdd8097038d28407f51032fdc3be02af98ab6933
121	01a2ade5-6d3c-7280-a9f9-b89fa3a046f8	1	job.created	1799021100000	{"revision":1,"definition":{"name":"daily","schedule":{"type":"EVERY","interval":{"count":60},"starts":1799021400000,"ends":1799021490000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"once_per_day":true},"status":{},"cursor":{"since":1799021100000,"next_slot":1799021400000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x602c061f5e2615e8b7c29f1aeda261eea84ac061b89b8fce927eec021a7267d5	\\x099280c1e6aba101a019b775787f3886f157c4bda9985a938c52ead60f2b83d6
122	01a2ade5-6d3c-7280-a9f9-b89e1ffede62	1	job.created	1799021100000	{"revision":1,"definition":{"name":"overtaken","schedule":{"type":"EVERY","interval":{"count":60},"starts":1799021400000,"ends":1799021490000},"max_retries":3,"retry_backoff":3600,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"false"}},"status":{},"cursor":{"since":1799021100000,"next_slot":1799021400000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xf989a31ddc366451b4fb0980101f1fe537ea30c6da55e6282051dc4eadab1cc2	\\xadc65aded5aa23a7f7dfc3c4ee2e6cc4df52fe2ac1d7e44fb31d0b7341e94b81
123	01a2ade5-6d3c-7280-a9f9-b89d842ab38b	1	job.created	1799021100000	{"revision":1,"definition":{"name":"first","schedule":{"type":"AT","time":1799021580000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"dawdle"}},"status":{},"cursor":{"since":1799021100000,"next_slot":1799021580000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xda7fb35c4452e95ee8ede0a087e50dfbf06ec916e0c552b164223bc6606171b9	\\xa3610a9c4c1b589cc11f3d9be1b5fda66d2c21b770481d21c6cdeb43331319a3
124	01a2ade5-6d3c-7280-a9f9-b89c7d4463c9	1	job.created	1799021100000	{"revision":1,"definition":{"name":"late","schedule":{"type":"AT","time":1799021581000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"deadline":2},"status":{},"cursor":{"since":1799021100000,"next_slot":1799021581000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xf0823dd6e4937f7af7a0c52c8b2372f56b5c72ca823ebd5db190873efc99752f	\\x22bb11c6749d896cc002f122fd61e3e692aa37fba9c5b719b3dd67683934e054
125	01a2ade5-6d3c-7280-a9f9-b89bb0eea443	1	job.created	1799021100000	{"revision":1,"definition":{"name":"early","schedule":{"type":"AT","time":1799021520000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"target":{"type":"build","id":"app"},"depends_on":[{"job_id":"01a2ade5-6d3c-7280-a9f9-b89d842ab38b","name":"first"}]},"status":{},"cursor":{"since":1799021100000,"next_slot":1799021520000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xc2648715237f65d5a1380a3760ab22e78da9f95e6c584c66fea54cdd89ffc3ba	\\x67b6b0e78b1f4c23399427acb82513ce22535c149b4149cbd8cd67776b75028a
126	01a2ade5-6d3c-7280-a9f9-b89a2ef80374	1	job.created	1799021100000	{"revision":1,"definition":{"name":"waiting","schedule":{"type":"AT","time":1799021520000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"depends_on":[{"job_id":"01a2ade5-6d3c-7280-a9f9-b89d842ab38b","name":"first"},{"job_id":"01a2ade5-6d3c-7280-a9f9-b89c7d4463c9","name":"late"}],"deadline":300},"status":{},"cursor":{"since":1799021100000,"next_slot":1799021520000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x4ce82b95af234c6ed060541bf2e1168b7d6e7d7335cd49a55430d15d3ad3199d	\\xa422804885cec60b32361fafa1eafd293afcc33672ed74e70b00356caa64c7df
127	01a2ade5-6d3c-7280-a9f9-b89975eb1164	1	job.created	1799021100000	{"revision":1,"definition":{"name":"piled","schedule":{"type":"EVERY","interval":{"count":60},"starts":1799021400000,"ends":1799021490000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"depends_on":[{"job_id":"01a2ade5-6d3c-7280-a9f9-b89c7d4463c9","name":"late"}],"overlap":"QUEUE"},"status":{},"cursor":{"since":1799021100000,"next_slot":1799021400000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x42388ccba3bdf688d81fb463107654b5e99f696948c0dfaaac927208ec0023d0	\\xeee2ceb055c09b78a94c9eee561b954ce26dcb1ef96d321fb6beaf66a2ca2cf4
128	01a2ade5-6d3c-7280-a9f9-b8987c2408b0	1	job.created	1799021100000	{"revision":1,"definition":{"name":"revoked","schedule":{"type":"AT","time":1799022000000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"run_as":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"},"body":{"type":"EXTERNAL","command":"true"}},"status":{},"cursor":{"since":1799021100000,"next_slot":1799022000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xdd595079bff78eb76735e6e9e890395360b622f187262648ce13f3081e6f1fc8	\\xb593c7e3c9aaee285d82c1149065f1fe2f9bcb0a140b0715c446976b9a3f1445
129	01a2ade5-6d3c-7280-a9f9-b89975eb1164	2	job.triggered	1799021400000	{"job_name":"piled","next_slot":1799021460000,"revision":1,"slot":1799021400000,"run_id":"01a2ade5-6d53-723a-ba75-ec097abf1154","not_after":1829347200000}	\\x9966497a81392eba80592020acfaed82912e9a1b2350c6c4eafea6ece8775f77	\\x690e1f0fa5cb448acaca28c342cc17f06efa78e86bf7885ed4be0daa90788ee2
130	01a2ade5-6d53-723a-ba75-ec097abf1154	1	run.queued	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89975eb1164","job_name":"piled","revision":1,"slot":1799021400000,"odate":"2027-01-04","waiting_for":["late"]}	\\xded8a86c277cb363e44245056e7591ba9aa0736443e653415866aa05467478b0	\\x1cf8a990ef712a7e15ac1fbf6cc3ac81d5e5019a41dd2c422d57c4391ce0e7d1
131	01a2ade5-6d3c-7280-a9f9-b89e1ffede62	2	job.triggered	1799021400000	{"job_name":"overtaken","next_slot":1799021460000,"revision":1,"slot":1799021400000,"run_id":"01a2ade5-6d53-723a-ba75-ec0a508629a8","not_after":1829347200000}	\\x388848f118320a07ee387bc34e9f950201a20b3cf336eb081d50852184bcec5d	\\x04446a8d54b3d363802312df1cd529d47f305627003bd039df1d502b2cd6374e
132	01a2ade5-6d53-723a-ba75-ec0a508629a8	1	run.queued	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89e1ffede62","job_name":"overtaken","revision":1,"slot":1799021400000,"odate":"2027-01-04"}	\\x513e7a23366ca170a6824e5ae5d545d5eb433fe31406cc4c564bc80e2e3f6283	\\x7156abfab594776ab61fbfd1144e6677fd442b13b4946ae12548aa1b32fb0d3b
133	01a2ade5-6d3c-7280-a9f9-b89fa3a046f8	2	job.triggered	1799021400000	{"job_name":"daily","next_slot":1799021460000,"revision":1,"slot":1799021400000,"run_id":"01a2ade5-6d54-776c-a81f-071a4176f7d5","not_after":1829347200000}	\\x036955f203a2fc64bf7f69464b197055f8190646514e741d8be6e4de9cedfd36	\\x649ba3016c090708518af2a78f1de9cd859726e564d6a98f40efdc61ce2ba511
134	01a2ade5-6d54-776c-a81f-071a4176f7d5	1	run.queued	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89fa3a046f8","job_name":"daily","revision":1,"slot":1799021400000,"odate":"2027-01-04","once_per_day":true}	\\x139ff09b8645587440249e4b89a6984512ef0e9c9f02b4826d76b76965d43b75	\\x51cebdda5b719b53ea718085a1afa6c248d6a8f0f1b1f01016af4583581b8351
135	01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	2	job.triggered	1799021400000	{"job_name":"frozen","next_slot":1799021460000,"revision":1,"slot":1799021400000,"run_id":"01a2ade5-6d55-73d9-8294-216d5735ec86","not_after":1799021430000}	\\x2b2bac07894cfa40377a4f6d7249bd7a2817c0d233231d1a964df7d6d1aa7b27	\\x9c7df36534c61c513c363301c8bfaab4006eaadbc375976c6526be94a9791e52
136	01a2ade5-6d55-73d9-8294-216d5735ec86	1	run.queued	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b","job_name":"frozen","revision":1,"slot":1799021400000,"odate":"2027-01-04"}	\\x503de9adb800d3a9109737bf202050aec631a246c0eda9cb435176850c7b880d	\\xb3c12ce75bc35e58c1aa251a44686cd1c4955ce497de4c043571d2557843932d
137	01a2ade5-6d53-723a-ba75-ec0a508629a8	2	run.started	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89e1ffede62","job_name":"overtaken","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xf67dbf7356a081ab142b7b453608ba460854263258d3c911ff15a9fcacc985ff	\\x985688db0d2e582e3a20f1d1d688318da425605c68b495f399a1e3668f88c262
138	01a2ade5-6d54-776c-a81f-071a4176f7d5	2	run.started	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89fa3a046f8","job_name":"daily","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xdfe50fe5352893fa81d649d95ebbd4a3cab942e81f78d0d1e20a8f6bad6ed8b1	\\x04e53827376e13d76401b1e82129b546b34b12217b9a17a623aff72d30ed4237
139	01a2ade5-6d55-73d9-8294-216d5735ec86	2	run.started	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b","job_name":"frozen","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x3120525ab2316cee50b2a52b5be9ad64c3b31683e5dca9d7f722077813bc2968	\\x257e312f33be92925772ee6dd6d67470c07ef0f266beebd6ef59590bcf9bdbd5
140	01a2ade5-6d54-776c-a81f-071a4176f7d5	3	run.finished	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89fa3a046f8","job_name":"daily","outcome":{}}	\\x1c69e3683b3c7794c70a2d18a1688eb63d03e017555c3ea747400da3601343c3	\\xb91347d0e9fa1ab3fa4dee5f3b0b7956aa5a2b717d6d12c2b8658b49b5c56767
141	01a2ade5-6d55-73d9-8294-216d5735ec86	3	run.finished	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b","job_name":"frozen","outcome":{"error":"exit","message":"exit status 1","code":1},"retry_at":1799021440000}	\\x3d2ff3871451ba62b31ca120f171143b38f936c03d26626d64859bc60c815b83	\\xe3842a8e74c7908e7ddb2b6b098080c415be2faa4bbe8152dfd3238fcca00310
142	01a2ade5-6d55-73d9-8294-216d5735ec86	4	run.retry_queued	1799021400000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b","job_name":"frozen","attempt":2,"not_before":1799021440000}	\\xdef8e3b43e2a1f3ad331ecee7ea0f467a0fcd940906c4ac43de027b8778e6223	\\xbc9ec99bfe458103937e0bbbdb0527a10e5b83357a4d0d111a77e480c69d0344
145	01a2ade5-6d55-73d9-8294-216d5735ec86	5	run.finished	1799021440000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b","job_name":"frozen","attempt":2,"outcome":{"error":"window","message":"not started: change window hold is a freeze until 2027-01-04T00:15:00Z; attempt 1 had failed: exit status 1"},"started":false}	\\x4f2eb3876c35b9b54b572013c24898239541735ba62ab8139ea061299169b57a	\\x2c9fc27c42dcff6561b20d879932dde485c8a98b5ba18c26bb989f320332522f
146	01a2ade5-6d3c-7280-a9f9-b89975eb1164	3	job.missed	1799021460000	{"job_name":"piled","revision":1,"slot":1799021460000,"odate":"2027-01-04","reason":"backlog","detail":"1 runs are already waiting"}	\\x5dc31c496fdee98d3b4bfdec46058868d31015e0c6c39380a4794b9b7560e09f	\\xb2d9be91b582f5ec724568638e81e019d0d03b9fa0af4a16621a88c0882fe225
147	01a2ade5-6d3c-7280-a9f9-b89e1ffede62	3	job.triggered	1799021460000	{"job_name":"overtaken","revision":1,"slot":1799021460000,"run_id":"01a2ade5-6d6f-73ca-b6eb-43d018c3a1da","not_after":1829347200000}	\\xc755a94f1524b19182423403e3901e0055b9d6ebfc3eb4e2009b3945ddc1cab2	\\xb73db2996f8c2d689536153ed21053fa55f701b03c55f291df3a7f667f42fc5b
148	01a2ade5-6d6f-73ca-b6eb-43d018c3a1da	1	run.queued	1799021460000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89e1ffede62","job_name":"overtaken","revision":1,"slot":1799021460000,"odate":"2027-01-04"}	\\x81aaaa92907410f5306978a1d4b953e1b403d14e29c1daedb7a4bc2e635b789d	\\x450d15af4984a2ea005d81872a5f70c80727707411b199289316afb7929474b2
149	01a2ade5-6d53-723a-ba75-ec0a508629a8	5	run.finished	1799021460000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89e1ffede62","job_name":"overtaken","attempt":2,"outcome":{"error":"superseded","message":"superseded by the slot 2027-01-04T00:11:00Z; attempt 1 had failed: exit status 1"},"started":false}	\\x6b11ab73c992050b60dee1c496d281c9907e438cf531316669ecdec086bc324b	\\xe8b68e939be3d9cc3f399b0eb758ce8c773e8fa8cd8813891d66643c05d9bb5f
150	01a2ade5-6d3c-7280-a9f9-b89fa3a046f8	3	job.missed	1799021460000	{"job_name":"daily","revision":1,"slot":1799021460000,"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x14c0f296e5ed307321d890a93295ff24ec274d88c410250b2d33be656e39f602	\\x458f4c5d74b0f742ca96790bae7eb467c991ea0e833f6a215b600709ec5f988b
151	01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	3	job.missed	1799021460000	{"job_name":"frozen","revision":1,"slot":1799021460000,"window":"hold","odate":"2027-01-04","reason":"window","detail":"change window hold is a freeze until 2027-01-04T00:15:00Z"}	\\xe724bb103ea0e9510cfa8baf143ef9d0fc1d2a28d847f2c3a7325ff8008bec29	\\x41e69e9be69cb765f671ecac67cc9c46f6b47d5ee357534de2edf5aebb98bc40
152	01a2ade5-6d6f-73ca-b6eb-43d018c3a1da	2	run.started	1799021460000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89e1ffede62","job_name":"overtaken","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xf861cfbc9ee40ce47fbeafea3f9520da8ab8a57a45a159ae5024a2e20f3a6830	\\xd25882e6978b735672cc9043b94bb6301303c9c2634a7ed2a5616d80554e90e1
153	01a2ade5-6d6f-73ca-b6eb-43d018c3a1da	3	run.finished	1799021460000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89e1ffede62","job_name":"overtaken","outcome":{"error":"exit","message":"exit status 1","code":1},"retry_at":1799025060000}	\\x0198f54e05330335594efda2cba91b29f6e5f375df8305ef10f0f94306b84051	\\x50ed37a103dca56f94522ca2385825e670377530137968ea00787a4c91ea42db
154	01a2ade5-6d6f-73ca-b6eb-43d018c3a1da	4	run.retry_queued	1799021460000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89e1ffede62","job_name":"overtaken","attempt":2,"not_before":1799025060000}	\\x5b98433b7254cff3ffd56a7ae6abed0ee5a9a8a124b7bf943f328bacaef73049	\\x32801a07bc5e6892d316620ae0ff21c108a9914d7a90fc7a21bbe21d0e5fc308
155	01a2ade5-6d3c-7280-a9f9-b89a2ef80374	2	job.triggered	1799021520000	{"job_name":"waiting","revision":1,"slot":1799021520000,"run_id":"01a2ade5-6d7d-71cf-b6f7-eb7ca340a77a","not_after":1799021820000}	\\xef6a31ea87dbe671e571a991037fd99c1cdf54e39be147f1b67df524fab01951	\\x3ab12ddc096b8c2bf618a29a9840271a8d66bdb52eea7f2058803019692ff200
156	01a2ade5-6d7d-71cf-b6f7-eb7ca340a77a	1	run.queued	1799021520000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89a2ef80374","job_name":"waiting","revision":1,"slot":1799021520000,"odate":"2027-01-04","waiting_for":["first","late"],"deadline":1799021820000}	\\x1e684b211003a2d9635f89fbfdb4ade705dc610389a43470b58bec9c095cfdd3	\\xa77358049fe71b1ceb760cbc0c3378e631ecb0ed2a81348913b9d0d257c4b58e
157	01a2ade5-6d3c-7280-a9f9-b89bb0eea443	2	job.missed	1799021520000	{"job_name":"early","revision":1,"slot":1799021520000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"dependency","detail":"not completed: first"}	\\x6722f5019829321da92cc633e1ede1c5d1cae3b1d3d86bc0727dc2eaa37b3d13	\\x105fb440223827e76553b0abad5638076f12655413b88845adab5e3d110ce8aa
158	01a2ade5-6d3c-7280-a9f9-b89d842ab38b	2	job.triggered	1799021580000	{"job_name":"first","revision":1,"slot":1799021580000,"run_id":"01a2ade5-6d81-7370-bdcc-531a6dd5bad0","not_after":1829347200000}	\\x100e6818a66559faf475a870bca91816950a0d550105371bd77e564273884173	\\x24c01b2cf7ef39f878f2055d57d27f3e95584e93f7d3ec501055ab27ed3059f1
159	01a2ade5-6d81-7370-bdcc-531a6dd5bad0	1	run.queued	1799021580000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89d842ab38b","job_name":"first","revision":1,"slot":1799021580000,"odate":"2027-01-04"}	\\xb71304e36c796289a8828a298ea211a15d813a06695221d6777e2f45bcef17cc	\\xf86a9da255a8a2939d3b5d3f04b000a8f19959b6b7ced4c503b5d1b6ba077338
160	01a2ade5-6d81-7370-bdcc-531a6dd5bad0	2	run.started	1799021580000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89d842ab38b","job_name":"first","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xa148389d20ca4232a1f1ddb85e14258b87b102adf898f039796e7683833a4da0	\\x770dff110a92a61b4f1769e5d3c1c52bd69fefb394a12472a8d6124de8a1266b
161	01a2ade5-6d81-7370-bdcc-531a6dd5bad0	3	run.finished	1799021590000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89d842ab38b","job_name":"first","outcome":{}}	\\x4403e27700b2f143f8524ff22a0e18863a74716caa17ff70969921317c4702c8	\\xc4ea535e15233d2f56c88fa177adbd003826a1efe88ae23a830de6494916dca2
162	01a2ade5-6d7d-71cf-b6f7-eb7ca340a77a	2	run.wait_changed	1799021590000	{"waiting_for":["late"]}	\\x89767e420540e1aacef5f57a6de14fa18c2e17d574aed00de3465ee528f3b864	\\x9e55187756362e03060dcab3ba88cc1b3558b768a4202a5304a8797ef8874e95
163	01a2ade5-6d3c-7280-a9f9-b89c7d4463c9	2	job.missed	1799021590000	{"job_name":"late","revision":1,"slot":1799021581000,"odate":"2027-01-04","reason":"deadline","detail":"the deadline passed at 2027-01-04T00:13:03Z"}	\\xc52cabc72a57b9a3d2946277503d14c01580e67249da61da8a94f891373e3366	\\x601af38831b873d70acb450b070761547810d1622d4c7fdf6fb32f85b8632127
164	01a2ade5-6d3c-7280-a9f9-b89975eb1164	4	job.archived	1799021640000	{"revision":2,"definition":{"name":"piled","schedule":{"type":"EVERY","interval":{"count":60},"starts":1799021400000,"ends":1799021490000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"depends_on":[{"job_id":"01a2ade5-6d3c-7280-a9f9-b89c7d4463c9","name":"late"}],"overlap":"QUEUE"},"status":{"state":"ARCHIVED","effective":"ARCHIVED"},"cursor":{"since":1799021100000,"watermark":1799021460000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}},"previous_status":{}}	\\x758cebe691f0933b26d7581e67a73c9733903eebfd8d8bf5c54c1016c10bb776	\\x39447f5356f0c84b61b05a143b525755bc07f37ef5bcb719d5de18580bad0542
165	01a2ade5-6d53-723a-ba75-ec097abf1154	2	run.finished	1799021640000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89975eb1164","job_name":"piled","outcome":{"error":"cancelled","message":"archived by ops"},"started":false,"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xa166f351280b2924faf68cbe76a73a2ffa111d23af3cd0cb4d35da20d844a426	\\xfd2849a5420338e067fe9a0530b4731947024c94f95355562a8717d004af1970
185	01a2ade5-6de0-76c6-adcd-608209a6f853	3	run.stop_requested	1799022120000	{"outcome":{"error":"cancelled","message":"cancelled by ops"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xad9fa6d54345f3f765f27324a2549e77c9cbbb7265e60aa12c1723690888e06e	\\xf99d1aad3cd2a3190d7c2289b09e229a010a22a5a0171cb82259c99b74e96ddb
186	01a2ade5-6de0-76c6-adcd-608209a6f853	4	run.stuck	1799022120000	{"outcome":{"error":"cancelled","message":"cancelled by ops"}}	\\x66cddb11a889bf1917516e21e20300e8d80041f82b3e75bd88b0687cd92810b5	\\x8f1fc8050f8afa14bfc9f3798d24489c1c1c8321a5246c65929e9b8488e4222e
166	01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	4	job.modified	1799021640000	{"revision":2,"definition":{"name":"frozen","schedule":{"type":"EVERY","interval":{"count":60},"starts":1799021400000,"ends":1799021490000},"max_retries":3,"retry_backoff":40,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"true"},"group":"shop"},"status":{},"cursor":{"since":1799021100000,"watermark":1799021460000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}},"previous_status":{},"previous_definition":{"name":"frozen","schedule":{"type":"EVERY","interval":{"count":60},"starts":1799021400000,"ends":1799021490000},"max_retries":3,"retry_backoff":40,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"false"},"group":"shop"}}	\\x54accd8bcbf7db531b0c640a28b429d437ff0bfc2d9e3d6ac3c3816eb4f97221	\\xfa629517d1bae2d3d5c6c970137cbcc09b55b70c5e8f397477358ff3db8f5dfc
167	01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	5	job.triggered	1799021640000	{"job_name":"frozen","revision":2,"slot":1799021640000,"window":"hold","run_id":"01a2ade5-6da4-7450-b49b-8a5cb5a3c0dd","trigger":{"type":"manual","change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"Urgent"},"override_window":true}}	\\x0cb2bd56e049d07a816944f8cf4454730ba8904f039604af8d38d74014e50c99	\\x017e13dada0e2c66087abea36e2f1aeef23cbcb635a85b07f4457cff029d80da
168	01a2ade5-6da4-7450-b49b-8a5cb5a3c0dd	1	run.queued	1799021640000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b","job_name":"frozen","revision":2,"slot":1799021640000,"odate":"2027-01-04","trigger":{"type":"manual","change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"Urgent"},"override_window":true}}	\\x300ef0f8c33a0242bd838e1b50e4276c94d07ffd0b27687148e33df6e06a52c4	\\xc2d515ebbf4641d1bcf12ea4476a60aad5b92b8c484e338f97be8ac4bdc84325
169	01a2ade5-6d6f-73ca-b6eb-43d018c3a1da	5	run.finished	1799021640000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89e1ffede62","job_name":"overtaken","attempt":2,"outcome":{"error":"cancelled","message":"cancelled by ops: Hopeless; attempt 1 had failed: exit status 1"},"started":false,"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"Hopeless"}}	\\xe2274cdc13ed78a7e34f3e391f7fc39b05f3f0d9e97097c5aefe47b70b14bd04	\\x4a1ace55de08c6808cb26285bef9669d660b8a8d98f417e054bea4b42a3a3c6f
170	00000000-0000-7000-8000-000000000000	37	account.revoked	1799021640000	{"grantee":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"},"privilege":{"right":"USAGE ON TARGET","on":"build","name":"build"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x5365108c8fe47f460693f2f5dbb9df65c0d5361bc780230dc0c32134849dc12c	\\x69272854bd741ede8d63f3cf5dcfa29d52ef7548d6e630b0ec03d33a9ca10cc9
171	00000000-0000-7000-8000-000000000000	38	account.revoked	1799021640000	{"grantee":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"},"privilege":{"right":"EXECUTE EXTERNAL JOB"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x77990d9abb9b5a8a7fc47a7e43c8289c4d349b99008e14e8d6b7ec783c88db8c	\\xa1b22b463c32ba375ee055e09f33f7bc1914ae7b55e119d603283a26fa0f7122
172	01a2ade5-6da4-7450-b49b-8a5cb5a3c0dd	2	run.started	1799021640000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b","job_name":"frozen","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xb17638d807e1fe38abbac13db6b651582ac9dce001ee2e34a186e578cd303f57	\\xed07f65338ee739f5bd81bc0127f51f2fbeb29e20958bfecf2d13671233810f8
173	01a2ade5-6da4-7450-b49b-8a5cb5a3c0dd	3	run.finished	1799021640000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b","job_name":"frozen","outcome":{}}	\\xc3c3be29e64d2bbd6c3a44703af6e4ec45c2518d07dc017d70f04dc278d41e3a	\\xf0df094d014bba87e88a0c71b85aed900ab6f1cd1f5e7e1466a09f7ea9e571e6
174	01a2ade5-6d7d-71cf-b6f7-eb7ca340a77a	3	run.finished	1799021820001	{"job_id":"01a2ade5-6d3c-7280-a9f9-b89a2ef80374","job_name":"waiting","outcome":{"error":"deadline","message":"the deadline passed at 2027-01-04T00:17:00Z"},"started":false}	\\x41e14668cb231e48d54c265012c9d43657eb19043dff5e5d5b513df91a57cdca	\\x6c4272a74e5126f31268bd4fb928587fba0e3559098813fa6fcc61eb222bdcfe
175	01a2ade5-687d-7115-bbd3-0de4eaa61d7b	2	job.missed	1799022000000	{"job_name":"own","revision":1,"slot":1799022000000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"permission","detail":"its owner analyst lacks USAGE ON TARGET build"}	\\x560299aa7ab5eab33ee7009a7bbec69a32452a62cf45b888bcb8c3169aa88484	\\xec68c21a86d38dd04147cdc3fcfb96ff6f9884c2b51a41d690cd18ac334ff064
176	01a2ade5-6d3c-7280-a9f9-b8987c2408b0	2	job.triggered	1799022000000	{"job_name":"revoked","revision":1,"slot":1799022000000,"run_id":"01a2ade5-6dc7-7243-b6e1-023bbe8f280f","not_after":1829347200000}	\\xad80a481946d675c9da562f14af632afbccbb17c0abe2fb3f5de8dbef3d2c7b4	\\xe441ee72683611cd9c07793dc39d253ea346aeee88a0788143a13efbbcf73bbe
177	01a2ade5-6dc7-7243-b6e1-023bbe8f280f	1	run.queued	1799022000000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b8987c2408b0","job_name":"revoked","revision":1,"slot":1799022000000,"odate":"2027-01-04"}	\\x49746292df104d5f3f8639d3526fac684eee5b71156cbafd23c90b4fa0c96440	\\x8691eaea2ff4dd18c06e185cf2a4a2395160ccbd934bb7f21480707255b1ccbb
178	01a2ade5-6dc7-7243-b6e1-023bbe8f280f	2	run.started	1799022000000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b8987c2408b0","job_name":"revoked","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x2d1a3488ead7b975d4499f007b35a8b12ff23e3edd48cd5cfabec8a71bd777b0	\\xfdc2d6fc6c8e742621c12bea79d754bde57752897312e558a471d72e2f75e7f7
179	01a2ade5-6dc7-7243-b6e1-023bbe8f280f	3	run.finished	1799022000000	{"job_id":"01a2ade5-6d3c-7280-a9f9-b8987c2408b0","job_name":"revoked","outcome":{"error":"permission","message":"its role team lacks EXECUTE EXTERNAL JOB"}}	\\x9ad415b302c906bea1c5a900740e0d71efd6a9f236ff2e331fbe8295b947a5df	\\x906f4b806f282b58d6c8c3f595daf6c6bf388ef7e57ed88c2d44681a6b78eecd
180	00000000-0000-7000-8000-000000000000	39	account.granted	1799022060000	{"grantee":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"},"privilege":{"right":"EXECUTE EXTERNAL JOB"},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xf22c3615b33d88997aeb3ee3b3404132b49da9eaa1b5aa3b266e7f3dab3a8a97	\\xf22f056dc7781d84dad4804d3ab9df3130f478b41c989b25f6d3c27f9508f043
181	01a2ade5-6dd7-77ec-af92-3ce7489f51ba	1	job.created	1799022060000	{"revision":1,"definition":{"name":"deaf","schedule":{"type":"EVERY","interval":{"count":60},"ends":1799022210000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"deaf"}},"status":{},"cursor":{"since":1799022060000,"anchor":1799022060000,"next_slot":1799022120000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xd4ea366aaa2c2970d94cc9282e45067bd77233b9f351655ca9652e243e04a1ae	\\x5f45dd5b03d8d0ebd3ac5b7aab805c2a9c4d27c48abbec2258b7c76bb82ab68b
182	01a2ade5-6dd7-77ec-af92-3ce7489f51ba	2	job.triggered	1799022120000	{"job_name":"deaf","next_slot":1799022180000,"revision":1,"slot":1799022120000,"run_id":"01a2ade5-6de0-76c6-adcd-608209a6f853","not_after":1829347200000}	\\x3599eff55ac5666408f45d17fe98ba34306586dda3b4cfaf8ff4fd4cd68d08fc	\\x320b3d6651a58ddd1d829dc9ad9f2f0a0c2e8db43b8460538b23e660ce81cdf0
183	01a2ade5-6de0-76c6-adcd-608209a6f853	1	run.queued	1799022120000	{"job_id":"01a2ade5-6dd7-77ec-af92-3ce7489f51ba","job_name":"deaf","revision":1,"slot":1799022120000,"odate":"2027-01-04"}	\\x725bff4894be833c3c31b4131941f897883e9a053a30ffd03b5d0969f0d25b2b	\\xc04c1adc8b60890555b0ae215467c30458bbb2f75854676eb1d0afda4643432b
184	01a2ade5-6de0-76c6-adcd-608209a6f853	2	run.started	1799022120000	{"job_id":"01a2ade5-6dd7-77ec-af92-3ce7489f51ba","job_name":"deaf","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xa500f8d156a91cf2ac3ae4769ad5b314c61d265f991b0e7d90f802bc1cc3b5f7	\\xed6064137c68f94e4b0004e20c2213318db8792022c3be4b65945c40109b2e3a
208	01a2ade5-6e93-769a-84b4-2be5de44544f	3	job.rewound	1799029200000	{"status":{},"cursor":{"since":1799028660000,"next_slot":1799029800000}}	\\xbb0c79c65cb8b09ab93faa24ea451411fd47439035d3fe5e9950f2c22530c794	\\x64955ec81305cf649d0a1f04717bc407acf112840d545ac3eea5b2cf12d332ab
187	01a2ade5-6dd7-77ec-af92-3ce7489f51ba	3	job.missed	1799022180000	{"job_name":"deaf","revision":1,"slot":1799022180000,"odate":"2027-01-04","reason":"overlap","detail":"run 01a2ade5-6de0-76c6-adcd-608209a6f853 has not finished"}	\\x19e1ae14cd45ad7d48b63cf85d496ec486dedf8b403583501cfb57a5ea6fa6a2	\\x01270dafb8cbd1e54fe4271c7e3aa92e91d824a79c2efa191e64c53df7d63f8d
188	01a2ade5-6de0-76c6-adcd-608209a6f853	5	run.finished	1799022240000	{"job_id":"01a2ade5-6dd7-77ec-af92-3ce7489f51ba","job_name":"deaf","outcome":{"error":"cancelled","message":"cancelled by ops"}}	\\xad5fa5b49993332c8d4bb651da5ddb91942ab197ca0a0cc6f6322c51dc59c7ed	\\xa986409954ccfb61361a13705888bb183ba16a169bf980699fc09063ec35e8d3
189	01a2ade5-6e48-74c9-926a-50e0efb2a7c6	1	job.created	1799022240000	{"revision":1,"definition":{"name":"tick","schedule":{"type":"CRON","expression":"0 * * * *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"echo tick"},"catch_up":"ALL"},"status":{},"cursor":{"since":1799022240000,"next_slot":1799024400000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x13c666423b74faf6cf225cb23885fbf52a2a7445eec5f69ea745e85a4ce01075	\\x1f3f04979c7bebc00fe22a78d060fe95f91112aaf6c47b37189e65c042e68749
190	01a2ade5-6e48-74c9-926a-50df32579851	1	job.created	1799022240000	{"revision":1,"definition":{"name":"unattended","schedule":{"type":"EVERY","interval":{"count":1800},"ends":1799028000000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"catch_up":"NONE"},"status":{},"cursor":{"since":1799022240000,"anchor":1799022240000,"next_slot":1799024040000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xebd776a505f79c40b6cb1d1bae21beb25fd92a4a02e8596aa253047ddc8a6f00	\\x0a4545a2830c4a512e6e7409b6bb59ba0e70f82ed6010c0f376c73f9122810af
191	01a2ade5-6e48-74c9-926a-50deeee7ea45	1	job.created	1799022240000	{"revision":1,"definition":{"name":"napping","schedule":{"type":"CRON","expression":"0 9 * * *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"}},"status":{"state":"PAUSED","until":1799022300000,"effective":"PAUSED"},"cursor":{"since":1799022240000,"next_slot":1799053200000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xeda4777d4ccc0adc2c6424a138eba55c44f301969f85a328fc7e85b6d3200764	\\xb8113e0a046cfff0d4bcb3b6f6c59e5ac6661950d60cc3976a264c3d2888ecef
192	01a2ade5-6e48-74c9-926a-50deeee7ea45	2	job.pause_ended	1799022300000	{"status":{},"cursor":{"since":1799022240000,"next_slot":1799053200000},"definition":{"name":"napping","schedule":{"type":"CRON","expression":"0 9 * * *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"}}}	\\xca6378e47bf878f40f5fa140f07037c36225fe6b4d6fc63fc86f955394587117	\\x77cef64af59e1118934da878f050345fb8d2dff66826da567878a5b0c20b6bb9
193	01a2ade5-6e48-74c9-926a-50df32579851	2	job.gap	1799028600000	{"job_name":"unattended","first_slot":1799024040000,"last_slot":1799027640000,"slot_count":3}	\\x599070e0bf9f1df3a6e37a955f12e268d3cc2068bf2bec029e1e62882ec21f9e	\\x695a044f781a9fe5d55394d46d78abe3e3b106053bdf98a50712891ebbf9a16b
194	01a2ade5-6e48-74c9-926a-50e0efb2a7c6	2	job.triggered	1799028600000	{"job_name":"tick","next_slot":1799028000000,"revision":1,"slot":1799024400000,"run_id":"01a2ade5-6e6c-7104-8223-e36f269b7a18","not_after":1829347200000}	\\xb82ec3b8a2c897b7fef19b292fa52a7e9a7434f506b91023c690cfda11c6306b	\\xcb298d7112b6855e1a86c146e3467db8cee272f0e73cdb72a5e5a8fb1e745b4c
195	01a2ade5-6e6c-7104-8223-e36f269b7a18	1	run.queued	1799028600000	{"job_id":"01a2ade5-6e48-74c9-926a-50e0efb2a7c6","job_name":"tick","revision":1,"slot":1799024400000,"odate":"2027-01-04"}	\\x3ae70f3f1e84a97a495347e5fded81f597c9c84845a23824926cb8acfe13c29a	\\xecc0e041adb1c4dea63e984dfb977842f1a8673aa17c08451bfe86d44d1acd07
196	01a2ade5-6e48-74c9-926a-50e0efb2a7c6	3	job.triggered	1799028600000	{"job_name":"tick","next_slot":1799031600000,"revision":1,"slot":1799028000000,"run_id":"01a2ade5-6e6c-7104-8223-e370410a2e46","not_after":1829347200000}	\\x90ff4fb82574bc36301a4cad5381a3ff53d160f82e866d478c399c6d8116056b	\\x04b49a9f8d222ef01654f01e7fbed20cffd949d6e9743b19e2f70f1c2fe57c86
197	01a2ade5-6e6c-7104-8223-e370410a2e46	1	run.queued	1799028600000	{"job_id":"01a2ade5-6e48-74c9-926a-50e0efb2a7c6","job_name":"tick","revision":1,"slot":1799028000000,"odate":"2027-01-04","behind":"01a2ade5-6e6c-7104-8223-e36f269b7a18"}	\\x35730c8eb75afaff96d6eb6542c27f2ac324ae30553f91d17dd893ded24c1d7a	\\x24cc744ac1acf89416bfe5fe265ed1462b581a482bc92bc276decdef9318e6ac
198	01a2ade5-6e6c-7104-8223-e36f269b7a18	2	run.started	1799028600000	{"job_id":"01a2ade5-6e48-74c9-926a-50e0efb2a7c6","job_name":"tick","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xf07de4fd3874128054abfe71da54bb40d24ac19f1d9cfdb74681a1c8d68cd443	\\xc287db094247bb792f7f5caa53ac123e2818c4cc80b8bb1ca579687ff7421c93
199	01a2ade5-6e6c-7104-8223-e36f269b7a18	3	run.finished	1799028600000	{"job_id":"01a2ade5-6e48-74c9-926a-50e0efb2a7c6","job_name":"tick","outcome":{}}	\\x931406f9cdf1661a1630ee4ac1c760b1c67fca4824cc860d5e7ab65eb488c985	\\xef319bceef8dfb48105fe4e00a2a3d5c1e02bf4dc442b9ba9677b5a02e3cc391
200	01a2ade5-6e6c-7104-8223-e370410a2e46	2	run.started	1799028600000	{"job_id":"01a2ade5-6e48-74c9-926a-50e0efb2a7c6","job_name":"tick","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xce037e407f1a4f7063d620536d2244863d095ddd5feb55a01b92bdceed0c9bb4	\\x29719db67afde7b7d55e2b6feef52ab64c1fccc2845b9e7eddd8d09f1ba9c930
201	01a2ade5-6e6c-7104-8223-e370410a2e46	3	run.finished	1799028600000	{"job_id":"01a2ade5-6e48-74c9-926a-50e0efb2a7c6","job_name":"tick","outcome":{}}	\\xc50cfaa097e60838be54132cab45cf72ad9d4a37dca533c2381b7cf2c334fc98	\\xdc8c596623af8007668ba012537f0904d7e056b2577bb7f840a08686a168447c
202	01a2ade5-6e93-769a-84b4-2be5de44544f	1	job.created	1799028660000	{"revision":1,"definition":{"name":"ahead","schedule":{"type":"CRON","expression":"30 2 4 1 *"},"max_retries":3,"retry_backoff":3600,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"test $KALENDS_ATTEMPT = 2"}},"status":{},"cursor":{"since":1799028660000,"next_slot":1799029800000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x540d59ba8438d6e3bacdc090e748446e0c2ae3c1c4d1c2d369f9d5a792586772	\\x289200a9f1c769296eb0b30bb297e31ff2a7746b04bc995e151b6591b5bd0a2d
203	01a2ade5-6e93-769a-84b4-2be5de44544f	2	job.triggered	1799029800000	{"job_name":"ahead","next_slot":1830565800000,"revision":1,"slot":1799029800000,"run_id":"01a2ade5-6ea8-736c-a0ca-f514d0e4da5a","not_after":1829347200000}	\\xc41ffcf93adda45dfe81f417952d316af3efeecef21f8549a6ba7473d83b807a	\\x4671bc6d3d9832d276c9ee27502fbe225da18c47880830e0ae17b7c10ba638ae
204	01a2ade5-6ea8-736c-a0ca-f514d0e4da5a	1	run.queued	1799029800000	{"job_id":"01a2ade5-6e93-769a-84b4-2be5de44544f","job_name":"ahead","revision":1,"slot":1799029800000,"odate":"2027-01-04"}	\\xcfb81478d6082ed6c930e90f118035cc3253fca2da7b5d1e18406186049c0019	\\xe533d7f25f4253b64cd9ef0e6533753959fc6e2453006aa6496405c9045bf017
205	01a2ade5-6ea8-736c-a0ca-f514d0e4da5a	2	run.started	1799029800000	{"job_id":"01a2ade5-6e93-769a-84b4-2be5de44544f","job_name":"ahead","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xdac79c77c67fea6c410ca32c0c76d37f424b79d0fbd6dfc314b6b2d71570aa75	\\x4801da078a648e91a977229f5311c431bb1989dae1c7c74f8f3208c3be1d6dc6
206	01a2ade5-6ea8-736c-a0ca-f514d0e4da5a	3	run.finished	1799029800000	{"job_id":"01a2ade5-6e93-769a-84b4-2be5de44544f","job_name":"ahead","outcome":{"error":"exit","message":"exit status 1","code":1},"retry_at":1799033400000}	\\x764711f0bd8a1770ceabab24f5f9d07c24aed399b423bbe445aa6a1ddd5e4d57	\\x3e551ea40f9d2a39d6770f2fdac6c7915a25618a021e996a5cbf27d06e9bbce8
207	01a2ade5-6ea8-736c-a0ca-f514d0e4da5a	4	run.retry_queued	1799029800000	{"job_id":"01a2ade5-6e93-769a-84b4-2be5de44544f","job_name":"ahead","attempt":2,"not_before":1799033400000}	\\x825d80f9f6ba735ffdf10a3527d753c64524e868b86308250d292da936973dc9	\\x632bb8a8428d1fd475a277334c7eab193fdbeb50f72a83e6b96b3b96a7fab49d
209	01a2ade5-6ea8-736c-a0ca-f514d0e4da5a	5	run.retry_rewound	1799029200000	{}	\\x33401488143d0f15acd5824b70c15b669469232224510628919bb3c875160ee1	\\xe781e8398b95475d7e5fd3ff1791fce06187a7873e3903f394e39bffd2473c8e
210	00000000-0000-7000-8000-000000000000	40	system.watermarks_reset	1799029200000	{"job_count":1,"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"},"reason":"The clock ran ahead"}}	\\xf9517f236444dc0eaf5af14e85969b15264a95de900bda10f7225eeb348a921e	\\x0c00e286774da2a5bfe0599b072ea4deddfa1e5d5a418ae9baa4e59506ade2ec
211	01a2ade5-6ea8-736c-a0ca-f514d0e4da5a	6	run.started	1799029200000	{"job_id":"01a2ade5-6e93-769a-84b4-2be5de44544f","job_name":"ahead","attempt":2,"node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x6a609760a1c36e334330d0d7798e69454f68b167b9189c3b9f386afa6582d0bb	\\x818ac7651010a960da6cfa80d45f290e5a93cc7f0ff3bc2f39dc2e843b63edea
212	01a2ade5-6ea8-736c-a0ca-f514d0e4da5a	7	run.finished	1799029200000	{"job_id":"01a2ade5-6e93-769a-84b4-2be5de44544f","job_name":"ahead","attempt":2,"outcome":{}}	\\xbba3386871829ae8f9dbe0c4bac155360b95c9f4451ec65f9e022038979f3435	\\x8f85de04328439e798b951cb848f96928bdeb282b096949d45eddf5ac6dadee4
213	01a2ade5-6e93-769a-84b4-2be5de44544f	4	job.modified	1799029260000	{"revision":2,"definition":{"name":"ahead","schedule":{"type":"CRON","expression":"30 2 4 1 *"},"max_retries":3,"retry_backoff":3600,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"test $KALENDS_ATTEMPT = 2"}},"status":{"state":"PAUSED","effective":"PAUSED"},"cursor":{"since":1799028660000,"next_slot":1799029800000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}},"previous_status":{}}	\\x15e9d522b3424a02646fcd0ee506f58ee677ef884da57c18105e8f08ad2bf463	\\xa78b351d2c8f4705d9602b819aaf2510d0b08a21c99590cb660ea152382b3ae1
214	01a2ade5-6ee6-75a2-9923-cc58b102d550	1	job.created	1799029260000	{"revision":1,"definition":{"name":"busy","schedule":{"type":"EVERY","interval":{"count":1},"ends":1799029278000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"target":{"type":"build","id":"app"},"once_per_day":true},"status":{},"cursor":{"since":1799029260000,"anchor":1799029260000,"next_slot":1799029261000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x669c4c387b1ea8db50658fc034cba2a7aeb8f5afcdddf6471c9b1b5fcab2d395	\\xcf5a580554d90f1640ed69798cb4ae5f4169cf1a3d78d743c75d377bfc0c5b7c
215	01a2ade5-6eeb-7094-8d80-783bf241c80a	1	job.created	1799029260000	{"revision":1,"definition":{"name":"spaced","schedule":{"type":"EVERY","interval":{"count":5400},"starts":1799029800000,"after_completion":true},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"}},"status":{},"cursor":{"since":1799029260000,"next_slot":1799029800000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xf09ff736ca7982d92ed2c31909c6aab7798800289a5996864d5bf60eb9e18fa2	\\xcc14d595c1e5857295420b43a0b794b8d5645b43c93b7ae9c593760be64314c9
216	01a2ade5-6eeb-7094-8d80-783a99085e55	1	job.created	1799029260000	{"revision":1,"definition":{"name":"retrying","schedule":{"type":"AT","time":1799031000000},"max_retries":3,"retry_backoff":1800,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"EXTERNAL","command":"test $KALENDS_ATTEMPT = 2"}},"status":{},"cursor":{"since":1799029260000,"next_slot":1799031000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x6f3792d7c02731149c52166533e56e6e7e0f350e401907627a2b265c71c106c6	\\xb2fd8b8487d50f8834c87f98e293a078e45f2834bc089c280db8915001e739b5
217	01a2ade5-6eeb-7094-8d80-7839094cca6a	1	job.created	1799029260000	{"revision":1,"definition":{"name":"follower","schedule":{"type":"AT","time":1799031000000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"},"depends_on":[{"job_id":"01a2ade5-6eeb-7094-8d80-783a99085e55","name":"retrying"}]},"status":{},"cursor":{"since":1799029260000,"next_slot":1799031000000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\x0e7b1d247e6c18e06e2eff98176c331389740d973480c50661488fb544e59306	\\xf6e7ba7658c963d851e26af2f09df232cee81200450b0cfb90afbdf47f85528e
218	01a2ade5-6eeb-7094-8d80-783880313878	1	job.created	1799029260000	{"revision":1,"definition":{"name":"resting","schedule":{"type":"CRON","expression":"0 * * * *"},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"body":{"type":"PROCEDURE","name":"noop"}},"status":{"state":"PAUSED","until":1799037000000,"effective":"PAUSED"},"cursor":{"since":1799029260000,"next_slot":1799031600000},"change":{"actor":{"author":"ops","principal":"operator","principal_id":"01a2ade5-6772-758d-9e3d-9966535093f8"}}}	\\xc89457cd5c9818584599add6e4b22ffd8d47e91711233fb203eb1a0b32470c47	\\x4e72bdb68cbc28b28169ddd372f21013b60ff1133f414e9eebd7643b18c52c5b
219	01a2ade5-6ee6-75a2-9923-cc58b102d550	2	job.triggered	1799029261000	{"job_name":"busy","next_slot":1799029262000,"revision":1,"slot":1799029261000,"target":{"type":"build","id":"app"},"run_id":"01a2ade5-6efa-7614-a957-3613bc1ab806","not_after":1829347200000}	\\x459dc1bde768e6b1abd5e181ad4b9f747ac056a8297cb424055d985ab4d0634b	\\xe7d8b41160aaf595911165260893e848ef2ff2d4b4ba8e9d17d3c7d56816c0b8
220	01a2ade5-6efa-7614-a957-3613bc1ab806	1	run.handed_off	1799029261000	{"job_id":"01a2ade5-6ee6-75a2-9923-cc58b102d550","job_name":"busy","revision":1,"slot":1799029261000,"odate":"2027-01-04","once_per_day":true}	\\x051540e12be0e0016543701a4b984d7dc3278c335faa4cf0f44d7d4bf71ee991	\\x67059fd2dff2b540b167352f3b0d312be1699ae8dbf58adbc38e3a78e37849e7
221	01a2ade5-6ee6-75a2-9923-cc58b102d550	3	job.missed	1799029262000	{"job_name":"busy","next_slot":1799029263000,"revision":1,"slot":1799029262000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x12010c742f11ef92c8f42c15dd8caad8dbcb8aa2f91c26169e441ce7d7aa973e	\\x166267a51fac8c39e9d3f63e91d9beef550aeeb9f81f4f3ee82499df685f9f6d
222	01a2ade5-6ee6-75a2-9923-cc58b102d550	4	job.missed	1799029263000	{"job_name":"busy","next_slot":1799029264000,"revision":1,"slot":1799029263000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\xe01e761fb4a078ca41f24bbb70d6a17a85c8e554ad6cb67689952b9e0bfe579c	\\x26832872ffff6e827313f6d71be5bee1ad12660f07a8f5650c28722fda8cc6e4
223	01a2ade5-6ee6-75a2-9923-cc58b102d550	5	job.missed	1799029264000	{"job_name":"busy","next_slot":1799029265000,"revision":1,"slot":1799029264000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x61f97d583008f1a9ee3b741de0695b0eea199393e6b5eb55bb6da2f60aa789a8	\\x614a77a71053881bbc2dc0e5233193ebb47f209db476edabc0064d898a0b4f3a
224	01a2ade5-6ee6-75a2-9923-cc58b102d550	6	job.missed	1799029265000	{"job_name":"busy","next_slot":1799029266000,"revision":1,"slot":1799029265000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\xf163e1fcef790937ef1ee75301b80e337f36dc8872ba457cf683b12f207344b7	\\x6d53cce72f67c685db21f376a68bc9a086487d05f5b8f52d1c301c16dbde41be
225	01a2ade5-6ee6-75a2-9923-cc58b102d550	7	job.missed	1799029266000	{"job_name":"busy","next_slot":1799029267000,"revision":1,"slot":1799029266000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x6ada5042f7ed3d3c3420dc7f4acf894054a5105d1afc0e839d8ce6f598905dd7	\\xcdc35314f3d98f908f97b45695a7bf5d70f8d48ed48fb5220e64a71d5c9970f0
226	01a2ade5-6ee6-75a2-9923-cc58b102d550	8	job.missed	1799029267000	{"job_name":"busy","next_slot":1799029268000,"revision":1,"slot":1799029267000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x368c43fb7b392400130b1f238d74f62e034a2b672dcad15eca2945e350346177	\\x7090b3801627529e654c517758023fee8f157f5827e48dad6ba5e76c410353b3
227	01a2ade5-6ee6-75a2-9923-cc58b102d550	9	job.missed	1799029268000	{"job_name":"busy","next_slot":1799029269000,"revision":1,"slot":1799029268000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x4f3cc897e63ea5f86027f8ff6e0f80e6ee0ff43b510d8e6eb159235ca4d3bb30	\\x4f8357c4fd745bd813f2098d0ab2a0e83bf38cd7c8ce1f058b50d27faa85d2ad
228	01a2ade5-6ee6-75a2-9923-cc58b102d550	10	job.missed	1799029269000	{"job_name":"busy","next_slot":1799029270000,"revision":1,"slot":1799029269000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x28ddf0fe0dacbeb7a43934245b0b16f7683b1968464f6bce6d34706685c4a76d	\\xe6048c7df79896601534883ff6cbda41a7597cc2375a8cf5ae6fb63bc17d80a9
229	01a2ade5-6ee6-75a2-9923-cc58b102d550	11	job.missed	1799029270000	{"job_name":"busy","next_slot":1799029271000,"revision":1,"slot":1799029270000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x8ed080ac9f1cfe7757da0b7bf4ea73dca3561e1948d83a8f506f5c72904bbcd1	\\x4d1a5726598cf63a677207aae6e6542b1c5e514a65e03c908d0c51ece8b9a257
230	01a2ade5-6ee6-75a2-9923-cc58b102d550	12	job.missed	1799029271000	{"job_name":"busy","next_slot":1799029272000,"revision":1,"slot":1799029271000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\xc7e215ef18e1ca42defd11a89dbb6ecabc4b465f4bbfe1e1e9b4abdeee11b17d	\\xe07bb3239136e375d1848bf457fe0fc0cceae25423a3fedd8a9e6d248c75849c
231	01a2ade5-6ee6-75a2-9923-cc58b102d550	13	job.missed	1799029272000	{"job_name":"busy","next_slot":1799029273000,"revision":1,"slot":1799029272000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x221c76c45b640f7a7926e6e44f045e7de34edc5894c10b44aae808ea14729d09	\\x9b78a0fb85c45aebc9895f3670d361eb219b5ccac763a1fff1e6ec068d30feec
232	01a2ade5-6ee6-75a2-9923-cc58b102d550	14	job.missed	1799029273000	{"job_name":"busy","next_slot":1799029274000,"revision":1,"slot":1799029273000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x4402c43f2713d652471bdde4445d1d54b677b1aa925082b36222b7ef75be8088	\\x504c70d99dec8dd66cac38b895056074643f49f68ebb3de89f78fedd18cbbf59
233	01a2ade5-6ee6-75a2-9923-cc58b102d550	15	job.missed	1799029274000	{"job_name":"busy","next_slot":1799029275000,"revision":1,"slot":1799029274000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x9ce096ae66287f0bcb3dc90852c713a0b75dbd13694286a256718b1e5d04b5f7	\\x25629f25514c5dc3e5b716ba2726eb343f4ef9784155e9e02dec050a4027c34f
234	01a2ade5-6ee6-75a2-9923-cc58b102d550	16	job.missed	1799029275000	{"job_name":"busy","next_slot":1799029276000,"revision":1,"slot":1799029275000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x8771748360c265c343b7d64df2fc23ff83bec17855dd915fb859db58b1d3e8b7	\\x8d2e43ae783994b7360efb9d3757163b3d0fd79fb71aff8d73fd6cf79b1b81dc
235	01a2ade5-6ee6-75a2-9923-cc58b102d550	17	job.missed	1799029276000	{"job_name":"busy","next_slot":1799029277000,"revision":1,"slot":1799029276000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\xad1d463f0e55d42b644a6459e16808793255ec7c9d0b563060d7c762b909f034	\\xdbfbdf5b32d5872122151a72ace79702e7ea34fc9b5525659df44269921ead1e
236	01a2ade5-6ee6-75a2-9923-cc58b102d550	18	job.missed	1799029277000	{"job_name":"busy","next_slot":1799029278000,"revision":1,"slot":1799029277000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\xc3268689a605d7933e01e70a79ae55727a55edbe594f4b0242f558b68278da88	\\xd7ee5d819ce83970a08a155e477577e066d2430bdf4fa26d03d99d528fc0695d
237	01a2ade5-6ee6-75a2-9923-cc58b102d550	19	job.missed	1799029278000	{"job_name":"busy","revision":1,"slot":1799029278000,"target":{"type":"build","id":"app"},"odate":"2027-01-04","reason":"already_completed","detail":"a run has already completed for 2027-01-04"}	\\x2e6e125d61f72d3d0a7c0a50da78f14b111a52d22895ed7e7873a6d373afab11	\\xce2b8d7bdaa190e5987ff06fd7e7fc2b504760da7c73e1186c83373efb96909b
238	01a2ade5-6eeb-7094-8d80-783bf241c80a	2	job.triggered	1799029800000	{"job_name":"spaced","revision":1,"slot":1799029800000,"run_id":"01a2ade5-6f2d-76fb-8b7e-85210e6c5239","not_after":1829347200000,"awaits_run":true}	\\xae4ee47dbe3d7204f36d3aedd2ba6b72489ed5cb665371eb7f2fd8ba45eaf0af	\\x62f0ed00430f2162af7c7ae683f0da34c7fc6c49f0efdccb9860e5d8344c285c
239	01a2ade5-6f2d-76fb-8b7e-85210e6c5239	1	run.queued	1799029800000	{"job_id":"01a2ade5-6eeb-7094-8d80-783bf241c80a","job_name":"spaced","revision":1,"slot":1799029800000,"odate":"2027-01-04"}	\\xac39a02342e70a1fdb499b464aababcfc9caede394627a2d1db1d0e624001e37	\\xbeef832ebfaae004b7a1acbf9c18826913e4680b7670aebe0ee5237f6a1abb36
240	01a2ade5-6f2d-76fb-8b7e-85210e6c5239	2	run.started	1799029800000	{"job_id":"01a2ade5-6eeb-7094-8d80-783bf241c80a","job_name":"spaced","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x087ae1ce02e768cbf5a6f76c82c44b96ffc399db30b44562c822a88988a2d681	\\x0d8c40a4730ddedcea1640a86bdab5b5cf4e4d502d23961c19bc49cddae1f0bf
241	01a2ade5-6f2d-76fb-8b7e-85210e6c5239	3	run.finished	1799029800000	{"job_id":"01a2ade5-6eeb-7094-8d80-783bf241c80a","job_name":"spaced","outcome":{}}	\\x04e33c282aed570460a3a628898f08b98e21e43d211a41f20a29aedc0d71154b	\\xd8e52d0fb00e46e0e5af6c26d16945fcb58928d604bb15f1cbf9445e8a536c85
242	01a2ade5-6eeb-7094-8d80-783bf241c80a	3	job.rescheduled	1799029800000	{"status":{},"cursor":{"since":1799029260000,"anchor":1799029800000,"next_slot":1799035200000,"watermark":1799029800000}}	\\x5c5f7262a890a6daf68831530e197f6077c9fc1b650cd9f4281d5a50dc4eb1bb	\\x9b45874a9eb0740b1a09b824b2859e4a2a18ed1ee821852fa242113c3ebcb82e
243	01a2ade5-6eeb-7094-8d80-7839094cca6a	2	job.triggered	1799031000000	{"job_name":"follower","revision":1,"slot":1799031000000,"run_id":"01a2ade5-6f34-71a6-bf00-304ebf73e498","not_after":1829347200000}	\\x136998e6b2aaf6db718e39ba9f86074e6b3ccc6de5c13b864fdd24d49eb69963	\\xb51ce0219d0c76a5a0d339cba192bb30775f807d15079c10c5785ab6772ccd34
244	01a2ade5-6f34-71a6-bf00-304ebf73e498	1	run.queued	1799031000000	{"job_id":"01a2ade5-6eeb-7094-8d80-7839094cca6a","job_name":"follower","revision":1,"slot":1799031000000,"odate":"2027-01-04","waiting_for":["retrying"]}	\\xc052c0d6d2b32e49ead91af428bdc92d3ccd0de590e4b6fcf0d548e425c3facc	\\xe3970679295fc677591dea2f5b5bba7c124fb7fc5ff04bceb37fc2b3767ddab7
245	01a2ade5-6eeb-7094-8d80-783a99085e55	2	job.triggered	1799031000000	{"job_name":"retrying","revision":1,"slot":1799031000000,"run_id":"01a2ade5-6f34-71a6-bf00-304fd1076664","not_after":1829347200000}	\\x29a8fabcc5775f52b5907633d936215e545c610eed9178cb4c6c082022c83a40	\\xdc2388c6e9de30ea7c3d52478d54bac822684d6ea9d8f487827a66a589c37b0b
246	01a2ade5-6f34-71a6-bf00-304fd1076664	1	run.queued	1799031000000	{"job_id":"01a2ade5-6eeb-7094-8d80-783a99085e55","job_name":"retrying","revision":1,"slot":1799031000000,"odate":"2027-01-04"}	\\x667208837a590c5a6cf63e35a0d3b62ab1b0397a11bffdac442711757bdde0ec	\\x4499bfd8efa294733138d3f3212961090710fb0ebec6398f5babe4cf34dcf08e
247	01a2ade5-6f34-71a6-bf00-304fd1076664	2	run.started	1799031000000	{"job_id":"01a2ade5-6eeb-7094-8d80-783a99085e55","job_name":"retrying","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\x5334d14ae344d0f6e964c2345746e6f115eb84c5ae1c7b8a3010dc581ec71149	\\x45904ec000fb3789662a7ad053ac50334769887dee37abf29824fe1ae46b10d5
248	01a2ade5-6f34-71a6-bf00-304fd1076664	3	run.finished	1799031000000	{"job_id":"01a2ade5-6eeb-7094-8d80-783a99085e55","job_name":"retrying","outcome":{"error":"exit","message":"exit status 1","code":1},"retry_at":1799032800000}	\\xf1d2ab4bafdbcea9a4105a56b45c81a0398bdfc51d6e642f2438b7c2b0933099	\\xa4dbf4228e390bc6fe1218f010bdf7ae0911f32bc31cdb004fe71253c7498f30
249	01a2ade5-6f34-71a6-bf00-304fd1076664	4	run.retry_queued	1799031000000	{"job_id":"01a2ade5-6eeb-7094-8d80-783a99085e55","job_name":"retrying","attempt":2,"not_before":1799032800000}	\\x1b591afa492074a29aa1fe311a25126dec97bc5340f0d589d7e127ec6de899a7	\\xf1fcca1ed8c2b75b589d326afdd753af426e9026dc661b759104654acf8fd28a
250	01a2ade5-6e48-74c9-926a-50e0efb2a7c6	4	job.triggered	1799031600000	{"job_name":"tick","next_slot":1799035200000,"revision":1,"slot":1799031600000,"run_id":"01a2ade5-6f3d-75cf-96aa-da867e3221c1","not_after":1829347200000}	\\x6e786320dadc56c7dbac267111ff1eb4814e1b08823ee1cf107372644cdc8a7a	\\x2a3b411e83636851fce2315cda2872f3ce5a84059a9c1f4d601ac9ca1d30f304
251	01a2ade5-6f3d-75cf-96aa-da867e3221c1	1	run.queued	1799031600000	{"job_id":"01a2ade5-6e48-74c9-926a-50e0efb2a7c6","job_name":"tick","revision":1,"slot":1799031600000,"odate":"2027-01-04"}	\\x78597a66e96faa9326d14ff1e2a746a61b8569ac6c38a394986115fb056de09e	\\x26fae14a7ea979db87a784ace270dc70508412f2ef580ff041e906970d1a99e4
252	01a2ade5-6f3d-75cf-96aa-da867e3221c1	2	run.started	1799031600000	{"job_id":"01a2ade5-6e48-74c9-926a-50e0efb2a7c6","job_name":"tick","node_id":"01a2ade5-67ea-7021-b1f4-42181511e845"}	\\xcb70b55bfe9709e42600312d5f9240bc2ec9c102aee97478ea703467e69177e3	\\x8cac85fa39a0beadd4e17dc5bb963c0a642d266e05850ab17c791d063f5cd803
253	01a2ade5-6f3d-75cf-96aa-da867e3221c1	3	run.finished	1799031600000	{"job_id":"01a2ade5-6e48-74c9-926a-50e0efb2a7c6","job_name":"tick","outcome":{}}	\\x9f6e8f74a367e040d303dbd69b6878f803af943fc35cf6e9c1a36301771b729e	\\x8ce858bbe503a19bc543ea1a38891a5cc00389b176dd30bbd0f5b67777015349
\.


--
-- Data for Name: miss_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.miss_rows ("position", job_uuid, job_name, scheduled_time, reason, detail, occurred_at) FROM stdin;
146	01a2ade5-6d3c-7280-a9f9-b89975eb1164	piled	1799021460000	backlog	1 runs are already waiting	1799021460000
150	01a2ade5-6d3c-7280-a9f9-b89fa3a046f8	daily	1799021460000	already_completed	a run has already completed for 2027-01-04	1799021460000
151	01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	frozen	1799021460000	window	change window hold is a freeze until 2027-01-04T00:15:00Z	1799021460000
157	01a2ade5-6d3c-7280-a9f9-b89bb0eea443	early	1799021520000	dependency	not completed: first	1799021520000
163	01a2ade5-6d3c-7280-a9f9-b89c7d4463c9	late	1799021581000	deadline	the deadline passed at 2027-01-04T00:13:03Z	1799021590000
175	01a2ade5-687d-7115-bbd3-0de4eaa61d7b	own	1799022000000	permission	its owner analyst lacks USAGE ON TARGET build	1799022000000
187	01a2ade5-6dd7-77ec-af92-3ce7489f51ba	deaf	1799022180000	overlap	run 01a2ade5-6de0-76c6-adcd-608209a6f853 has not finished	1799022180000
221	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029262000	already_completed	a run has already completed for 2027-01-04	1799029262000
222	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029263000	already_completed	a run has already completed for 2027-01-04	1799029263000
223	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029264000	already_completed	a run has already completed for 2027-01-04	1799029264000
224	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029265000	already_completed	a run has already completed for 2027-01-04	1799029265000
225	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029266000	already_completed	a run has already completed for 2027-01-04	1799029266000
226	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029267000	already_completed	a run has already completed for 2027-01-04	1799029267000
227	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029268000	already_completed	a run has already completed for 2027-01-04	1799029268000
228	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029269000	already_completed	a run has already completed for 2027-01-04	1799029269000
229	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029270000	already_completed	a run has already completed for 2027-01-04	1799029270000
230	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029271000	already_completed	a run has already completed for 2027-01-04	1799029271000
231	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029272000	already_completed	a run has already completed for 2027-01-04	1799029272000
232	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029273000	already_completed	a run has already completed for 2027-01-04	1799029273000
233	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029274000	already_completed	a run has already completed for 2027-01-04	1799029274000
234	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029275000	already_completed	a run has already completed for 2027-01-04	1799029275000
235	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029276000	already_completed	a run has already completed for 2027-01-04	1799029276000
236	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029277000	already_completed	a run has already completed for 2027-01-04	1799029277000
237	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1799029278000	already_completed	a run has already completed for 2027-01-04	1799029278000
\.


--
-- Data for Name: node_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.node_rows (node_uuid, host, pid, started_at, heartbeat_at, lease_ms, live_since, leads) FROM stdin;
\.


--
-- Data for Name: open_runs; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.open_runs (job_run_uuid, "position", job_uuid, scheduled_time, scheduled, obeys_pause, blocked, behind, deadline, retry_at, running, node_uuid, stopping, stuck) FROM stdin;
01a2ade5-6f34-71a6-bf00-304ebf73e498	244	01a2ade5-6eeb-7094-8d80-7839094cca6a	1799031000000	1	1	1	\N	\N	0	0	\N	0	0
01a2ade5-6f34-71a6-bf00-304fd1076664	246	01a2ade5-6eeb-7094-8d80-783a99085e55	1799031000000	1	1	0	\N	\N	1799032800000	0	01a2ade5-67ea-7021-b1f4-42181511e845	0	0
\.


--
-- Data for Name: outputs; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.outputs (job_run_uuid, attempt, output) FROM stdin;
01a2ade5-6895-722e-b78f-90c3e4f88d78	1	30 days\n
01a2ade5-6895-722e-b78f-90c52328b2ab	1	'it''s'\t1\nit's\t1\n
01a2ade5-6895-722e-b78f-90c238ca3927	1	héllo 日本\nplain ***\n
01a2ade5-6e6c-7104-8223-e36f269b7a18	1	tick\n
01a2ade5-6e6c-7104-8223-e370410a2e46	1	tick\n
01a2ade5-6f3d-75cf-96aa-da867e3221c1	1	tick\n
\.


--
-- Data for Name: owner_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.owner_rows (job_uuid, owner_uuid) FROM stdin;
01a2ade5-6773-77d8-90b2-57e7ec5f121a	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6773-77d8-90b2-57e809eb1b53	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6867-75a0-8b2b-049e272508af	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-687d-7115-bbd3-0de4eaa61d7b	01a2ade5-6868-75cd-819f-b93616a8cc20
01a2ade5-6883-701c-be5d-5271d07c29e1	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6883-701c-be5d-5270cb4c8102	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6883-701c-be5d-526f47ed2a11	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6883-701c-be5d-526ee08571a0	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6883-701c-be5d-526dd0b6a13d	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6883-701c-be5d-526c52216249	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6883-701c-be5d-526ba2aa2d79	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6ce7-74ff-b92a-715244897a10	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6ce7-74ff-b92a-714e858e32da	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6ce7-74ff-b92a-714de89b2d94	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6ce7-74ff-b92a-714cab180f5d	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6ce7-74ff-b92a-714ff2986687	01a2ade5-6868-75cd-819f-b93616a8cc20
01a2ade5-6ce7-74ff-b92a-7151d762bd04	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6cf7-7623-9277-7809145f9624	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6ce7-74ff-b92a-715092b2c13a	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6d3c-7280-a9f9-b89fa3a046f8	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6d3c-7280-a9f9-b89e1ffede62	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6d3c-7280-a9f9-b89d842ab38b	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6d3c-7280-a9f9-b89c7d4463c9	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6d3c-7280-a9f9-b89bb0eea443	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6d3c-7280-a9f9-b89a2ef80374	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6d3c-7280-a9f9-b8987c2408b0	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6d3c-7280-a9f9-b89975eb1164	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6dd7-77ec-af92-3ce7489f51ba	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6e48-74c9-926a-50e0efb2a7c6	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6e48-74c9-926a-50df32579851	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6e48-74c9-926a-50deeee7ea45	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6e93-769a-84b4-2be5de44544f	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6ee6-75a2-9923-cc58b102d550	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6eeb-7094-8d80-783bf241c80a	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6eeb-7094-8d80-783a99085e55	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6eeb-7094-8d80-7839094cca6a	01a2ade5-6772-758d-9e3d-9966535093f8
01a2ade5-6eeb-7094-8d80-783880313878	01a2ade5-6772-758d-9e3d-9966535093f8
\.


--
-- Data for Name: relay_rejects; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.relay_rejects ("position", event_id, event_type, job_uuid, problem, set_aside_at) FROM stdin;
\.


--
-- Data for Name: relay_status; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.relay_status (state, stream, url, stream_created, stream_sequence, published_position, last_error, updated_at) FROM stdin;
NEVER_RUN	\N	\N	\N	0	0	\N	\N
\.


--
-- Data for Name: run_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.run_rows ("position", job_run_uuid, job_uuid, job_name, job_revision, trigger_type, author, requested_by, request_key, scheduled_time, odate, once_per_day, state, started_at, attempt_started_at, assigned_node_uuid, completed_at, retry_count, result_message, rows_affected, error_kind, error_code) FROM stdin;
10	01a2ade5-6780-76b3-a22a-e30c3037ba81	01a2ade5-6773-77d8-90b2-57e7ec5f121a	cut_off	1	schedule	\N	\N	\N	1793577720000	2026-11-02	0	FAILED	1793577720000	1793577720000	01a2ade5-675d-7543-8dcd-4cb785d61d57	1799020800000	0	it was running when the backup was made	\N	lost	\N
38	01a2ade5-6874-7512-bda3-04cb6e63bcaa	01a2ade5-6867-75a0-8b2b-049e272508af	deploy	1	pipeline	\N	ci	01a2ade5-6868-75cd-819f-b937771452d7 build-7	1799020800000	2027-01-04	0	COMPLETED	1799020800000	1799020800000	\N	1799020800000	0	handed off to its target	\N	\N	\N
40	01a2ade5-6878-71c8-8ff2-1813c30119e2	01a2ade5-6867-75a0-8b2b-049e272508af	deploy	1	event	\N	ci	\N	1799020800000	2027-01-04	0	COMPLETED	1799020800000	1799020800000	\N	1799020800000	0	handed off to its target	\N	\N	\N
42	01a2ade5-687b-75c7-b999-b167315ca6a4	01a2ade5-6867-75a0-8b2b-049e272508af	deploy	1	other	\N	ci	\N	1799020800000	2027-01-04	0	COMPLETED	1799020800000	1799020800000	\N	1799020800000	0	handed off to its target	\N	\N	\N
57	01a2ade5-6894-73d7-963a-5c733a44bb95	01a2ade5-6883-701c-be5d-526dd0b6a13d	unready	1	schedule	\N	\N	\N	1799020860000	2027-01-04	0	FAILED	1799020860000	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	0	secret unknown is not known here	\N	exception	\N
61	01a2ade5-6895-722e-b78f-90c3e4f88d78	01a2ade5-6883-701c-be5d-526f47ed2a11	called	1	schedule	\N	\N	\N	1799020860000	2027-01-04	0	COMPLETED	1799020860000	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	0	\N	30	\N	\N
65	01a2ade5-6895-722e-b78f-90c52328b2ab	01a2ade5-6883-701c-be5d-5271d07c29e1	query	1	schedule	\N	\N	\N	1799020860000	2027-01-04	0	COMPLETED	1799020860000	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	0	\N	\N	\N	\N
63	01a2ade5-6895-722e-b78f-90c4ce2d9ea3	01a2ade5-6883-701c-be5d-5270cb4c8102	bad_query	1	schedule	\N	\N	\N	1799020860000	2027-01-04	0	FAILED	1799020860000	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	0	no such table: nowhere	\N	sql	\N
53	01a2ade5-6894-73d7-963a-5c71ae3e5194	01a2ade5-6883-701c-be5d-526ba2aa2d79	request	1	schedule	\N	\N	\N	1799020860000	2027-01-04	0	FAILED	1799020860000	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	0	HTTP 503 Service Unavailable	\N	http	503
59	01a2ade5-6895-722e-b78f-90c238ca3927	01a2ade5-6883-701c-be5d-526ee08571a0	naïve shell	1	schedule	\N	\N	\N	1799020860000	2027-01-04	0	FAILED	1799020860000	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	0	exit status 3	\N	exit	3
55	01a2ade5-6894-73d7-963a-5c723f296190	01a2ade5-6883-701c-be5d-526c52216249	slow	1	schedule	\N	\N	\N	1799020860000	2027-01-04	0	FAILED	1799020860000	1799020860000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020860000	0	timed out after 1s	\N	timeout	\N
93	01a2ade5-6cf3-7159-8a1f-5c1d08469ee3	01a2ade5-6ce7-74ff-b92a-714cab180f5d	kept	1	manual	ops	operator	\N	1799020920000	2027-01-04	0	COMPLETED	1799020920000	1799020920000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020920000	0	\N	\N	\N	\N
95	01a2ade5-6cf4-73b8-a822-34744297cdd0	01a2ade5-6ce7-74ff-b92a-715092b2c13a	grouped	1	manual	ops	operator	\N	1780272000000	2026-06-01	0	COMPLETED	1799020920000	1799020920000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020920000	0	\N	\N	\N	\N
102	01a2ade5-6d0f-7578-b6b0-3bf0457d88d8	01a2ade5-6ce7-74ff-b92a-714e858e32da	brief	1	schedule	\N	\N	\N	1799020980000	2027-01-04	0	COMPLETED	1799020980000	1799020980000	01a2ade5-67ea-7021-b1f4-42181511e845	1799020980000	0	\N	\N	\N	\N
134	01a2ade5-6d54-776c-a81f-071a4176f7d5	01a2ade5-6d3c-7280-a9f9-b89fa3a046f8	daily	1	schedule	\N	\N	\N	1799021400000	2027-01-04	1	COMPLETED	1799021400000	1799021400000	01a2ade5-67ea-7021-b1f4-42181511e845	1799021400000	0	\N	\N	\N	\N
159	01a2ade5-6d81-7370-bdcc-531a6dd5bad0	01a2ade5-6d3c-7280-a9f9-b89d842ab38b	first	1	schedule	\N	\N	\N	1799021580000	2027-01-04	0	COMPLETED	1799021580000	1799021580000	01a2ade5-67ea-7021-b1f4-42181511e845	1799021590000	0	\N	\N	\N	\N
136	01a2ade5-6d55-73d9-8294-216d5735ec86	01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	frozen	1	schedule	\N	\N	\N	1799021400000	2027-01-04	0	CANCELLED	1799021400000	\N	01a2ade5-67ea-7021-b1f4-42181511e845	1799021440000	0	not started: change window hold is a freeze until 2027-01-04T00:15:00Z; attempt 1 had failed: exit status 1	\N	window	\N
132	01a2ade5-6d53-723a-ba75-ec0a508629a8	01a2ade5-6d3c-7280-a9f9-b89e1ffede62	overtaken	1	schedule	\N	\N	\N	1799021400000	2027-01-04	0	CANCELLED	1799021400000	\N	01a2ade5-67ea-7021-b1f4-42181511e845	1799021460000	0	superseded by the slot 2027-01-04T00:11:00Z; attempt 1 had failed: exit status 1	\N	superseded	\N
156	01a2ade5-6d7d-71cf-b6f7-eb7ca340a77a	01a2ade5-6d3c-7280-a9f9-b89a2ef80374	waiting	1	schedule	\N	\N	\N	1799021520000	2027-01-04	0	CANCELLED	\N	\N	\N	1799021820001	0	the deadline passed at 2027-01-04T00:17:00Z	\N	deadline	\N
130	01a2ade5-6d53-723a-ba75-ec097abf1154	01a2ade5-6d3c-7280-a9f9-b89975eb1164	piled	1	schedule	\N	\N	\N	1799021400000	2027-01-04	0	CANCELLED	\N	\N	\N	1799021640000	0	archived by ops	\N	cancelled	\N
148	01a2ade5-6d6f-73ca-b6eb-43d018c3a1da	01a2ade5-6d3c-7280-a9f9-b89e1ffede62	overtaken	1	schedule	\N	\N	\N	1799021460000	2027-01-04	0	CANCELLED	1799021460000	\N	01a2ade5-67ea-7021-b1f4-42181511e845	1799021640000	0	cancelled by ops: Hopeless; attempt 1 had failed: exit status 1	\N	cancelled	\N
168	01a2ade5-6da4-7450-b49b-8a5cb5a3c0dd	01a2ade5-6d3c-7280-a9f9-b8a0ac45b34b	frozen	2	manual	ops	operator	\N	1799021640000	2027-01-04	0	COMPLETED	1799021640000	1799021640000	01a2ade5-67ea-7021-b1f4-42181511e845	1799021640000	0	\N	\N	\N	\N
177	01a2ade5-6dc7-7243-b6e1-023bbe8f280f	01a2ade5-6d3c-7280-a9f9-b8987c2408b0	revoked	1	schedule	\N	\N	\N	1799022000000	2027-01-04	0	FAILED	1799022000000	1799022000000	01a2ade5-67ea-7021-b1f4-42181511e845	1799022000000	0	its role team lacks EXECUTE EXTERNAL JOB	\N	permission	\N
183	01a2ade5-6de0-76c6-adcd-608209a6f853	01a2ade5-6dd7-77ec-af92-3ce7489f51ba	deaf	1	schedule	\N	\N	\N	1799022120000	2027-01-04	0	CANCELLED	1799022120000	1799022120000	01a2ade5-67ea-7021-b1f4-42181511e845	1799022240000	0	cancelled by ops	\N	cancelled	\N
195	01a2ade5-6e6c-7104-8223-e36f269b7a18	01a2ade5-6e48-74c9-926a-50e0efb2a7c6	tick	1	schedule	\N	\N	\N	1799024400000	2027-01-04	0	COMPLETED	1799028600000	1799028600000	01a2ade5-67ea-7021-b1f4-42181511e845	1799028600000	0	\N	\N	\N	\N
197	01a2ade5-6e6c-7104-8223-e370410a2e46	01a2ade5-6e48-74c9-926a-50e0efb2a7c6	tick	1	schedule	\N	\N	\N	1799028000000	2027-01-04	0	COMPLETED	1799028600000	1799028600000	01a2ade5-67ea-7021-b1f4-42181511e845	1799028600000	0	\N	\N	\N	\N
204	01a2ade5-6ea8-736c-a0ca-f514d0e4da5a	01a2ade5-6e93-769a-84b4-2be5de44544f	ahead	1	schedule	\N	\N	\N	1799029800000	2027-01-04	0	COMPLETED	1799029800000	1799029200000	01a2ade5-67ea-7021-b1f4-42181511e845	1799029200000	1	\N	\N	\N	\N
220	01a2ade5-6efa-7614-a957-3613bc1ab806	01a2ade5-6ee6-75a2-9923-cc58b102d550	busy	1	schedule	\N	\N	\N	1799029261000	2027-01-04	1	COMPLETED	1799029261000	1799029261000	\N	1799029261000	0	handed off to its target	\N	\N	\N
239	01a2ade5-6f2d-76fb-8b7e-85210e6c5239	01a2ade5-6eeb-7094-8d80-783bf241c80a	spaced	1	schedule	\N	\N	\N	1799029800000	2027-01-04	0	COMPLETED	1799029800000	1799029800000	01a2ade5-67ea-7021-b1f4-42181511e845	1799029800000	0	\N	\N	\N	\N
244	01a2ade5-6f34-71a6-bf00-304ebf73e498	01a2ade5-6eeb-7094-8d80-7839094cca6a	follower	1	schedule	\N	\N	\N	1799031000000	2027-01-04	0	PENDING	\N	\N	\N	\N	0	waiting for retrying	\N	\N	\N
246	01a2ade5-6f34-71a6-bf00-304fd1076664	01a2ade5-6eeb-7094-8d80-783a99085e55	retrying	1	schedule	\N	\N	\N	1799031000000	2027-01-04	0	PENDING	1799031000000	1799031000000	01a2ade5-67ea-7021-b1f4-42181511e845	\N	0	attempt 1 failed: exit status 1; it is retried at 2027-01-04T03:20:00Z	\N	exit	1
251	01a2ade5-6f3d-75cf-96aa-da867e3221c1	01a2ade5-6e48-74c9-926a-50e0efb2a7c6	tick	1	schedule	\N	\N	\N	1799031600000	2027-01-04	0	COMPLETED	1799031600000	1799031600000	01a2ade5-67ea-7021-b1f4-42181511e845	1799031600000	0	\N	\N	\N	\N
\.


--
-- Data for Name: setting_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.setting_rows (name, value, modified_by, modified_at) FROM stdin;
scheduler.enabled	true	ops	1799020800000
scheduler.max_concurrent_jobs	5	ops	1799021100000
\.


--
-- Data for Name: snapshots; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.snapshots (aggregate_id, version, state) FROM stdin;
00000000-0000-7000-8000-000000000000	32	{"source":"/kalends/fixture","overrides":{"enabled":true},"accounts":{"by_id":{"01a2ade5-6772-758d-9e3d-9966535093f8":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator","local":true},"01a2ade5-6867-75a0-8b2b-049ff546f475":{"id":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team","kind":"ROLE"},"01a2ade5-6868-75cd-819f-b93616a8cc20":{"id":"01a2ade5-6868-75cd-819f-b93616a8cc20","name":"analyst"},"01a2ade5-6868-75cd-819f-b937771452d7":{"id":"01a2ade5-6868-75cd-819f-b937771452d7","name":"ci","kind":"SERVICE"}},"ids_by_key":{"team":"01a2ade5-6867-75a0-8b2b-049ff546f475","analyst":"01a2ade5-6868-75cd-819f-b93616a8cc20","ci":"01a2ade5-6868-75cd-819f-b937771452d7"},"local_ids":{"operator":"01a2ade5-6772-758d-9e3d-9966535093f8"},"grants":{"01a2ade5-6867-75a0-8b2b-049ff546f475":{"CREATE JOB:":{"right":"CREATE JOB"},"EXECUTE EXTERNAL JOB:":{"right":"EXECUTE EXTERNAL JOB"},"USAGE ON DATABASE:default":{"right":"USAGE ON DATABASE","on":"default","name":"default"},"USAGE ON SECRET:key":{"right":"USAGE ON SECRET","on":"key","name":"key"},"USAGE ON TARGET:build":{"right":"USAGE ON TARGET","on":"build","name":"build"}},"01a2ade5-6868-75cd-819f-b93616a8cc20":{"ROLE:01a2ade5-6867-75a0-8b2b-049ff546f475":{"right":"ROLE","on":"01a2ade5-6867-75a0-8b2b-049ff546f475","name":"team"}},"01a2ade5-6868-75cd-819f-b937771452d7":{"EXECUTE ON JOB:01a2ade5-6867-75a0-8b2b-049e272508af":{"right":"EXECUTE ON JOB","on":"01a2ade5-6867-75a0-8b2b-049e272508af","name":"deploy"}}},"tokens":{"8087c6082725f695b9c3a76ddceb280c08960d5b2467e7cda04697e5d1604381":{"name":"laptop","user":{"id":"01a2ade5-6868-75cd-819f-b93616a8cc20","name":"analyst"},"digest":"8087c6082725f695b9c3a76ddceb280c08960d5b2467e7cda04697e5d1604381"},"bb83163d45cfc367c8e6ef7525665eaff5fdc71a9a7df99ddb20def550b6b739":{"name":"ci","user":{"id":"01a2ade5-6868-75cd-819f-b937771452d7","name":"ci"},"digest":"bb83163d45cfc367c8e6ef7525665eaff5fdc71a9a7df99ddb20def550b6b739","expires":1806796800000}}},"groups":{"batch":"PAUSED"},"windows":{"nights":{"name":"nights","kind":"ALLOW","span":{"type":"CRON","expression":"0 22 * * *","seconds":28800},"zone":"Europe/Berlin"},"year_end":{"name":"year_end","kind":"FREEZE","span":{"type":"ONCE","start":1829347200000,"end":1830470400000},"covers":{"type":"ALL"}}},"held_through":0}
01a2ade5-6ee6-75a2-9923-cc58b102d550	16	{"definition":{"name":"busy","schedule":{"type":"EVERY","interval":{"count":1},"ends":1799029278000},"max_retries":3,"retry_backoff":60,"timeout":3600,"owner":{"id":"01a2ade5-6772-758d-9e3d-9966535093f8","name":"operator"},"target":{"type":"build","id":"app"},"once_per_day":true},"status":{},"cursor":{"since":1799029260000,"anchor":1799029260000,"next_slot":1799029276000,"watermark":1799029275000},"revision":1,"dropped":false}
\.


--
-- Data for Name: store_format; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.store_format (version) FROM stdin;
1
\.


--
-- Data for Name: token_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.token_rows (name_key, token_name, user_uuid, user_name, expires_at, created_by, created_at) FROM stdin;
laptop	laptop	01a2ade5-6868-75cd-819f-b93616a8cc20	analyst	\N	ops	1799020800000
ci	ci	01a2ade5-6868-75cd-819f-b937771452d7	ci	1806796800000	ops	1799020800000
\.


--
-- Data for Name: user_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.user_rows (user_uuid, user_name, kind, auth_method, created_by, created_at) FROM stdin;
01a2ade5-6772-758d-9e3d-9966535093f8	operator	PERSON	os	\N	1793577600000
01a2ade5-6867-75a0-8b2b-049ff546f475	team	ROLE	\N	ops	1799020800000
01a2ade5-6868-75cd-819f-b93616a8cc20	analyst	PERSON	token	ops	1799020800000
01a2ade5-6868-75cd-819f-b937771452d7	ci	SERVICE	token	ops	1799020800000
\.


--
-- Data for Name: webhook_status; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.webhook_status ("position", kinds, refused) FROM stdin;
253	failed gap	0
\.


--
-- Data for Name: window_rows; Type: TABLE DATA; Schema: kalends; Owner: -
--

COPY kalends.window_rows (window_key, window_name, kind, starts_at, ends_at, cron_expression, duration_seconds, schedule_tz, scope, group_name, modified_by, modified_at, reason, ddl) FROM stdin;
nights	nights	ALLOW	\N	\N	0 22 * * *	28800	Europe/Berlin	NAMED	\N	ops	1799020920000	\N	CREATE CHANGE WINDOW nights ALLOW CRON '0 22 * * *' FOR 8h TIME ZONE 'Europe/Berlin';
year_end	year_end	FREEZE	1829347200000	1830470400000	\N	\N	UTC	ALL	\N	ops	1799020920000	One more day	CREATE CHANGE WINDOW year_end FREEZE FROM '2027-12-21 00:00:00+00:00' TO '2028-01-03 00:00:00+00:00' FOR ALL JOBS;
hold	hold	FREEZE	1799021430000	1799021700000	\N	\N	UTC	GROUP	shop	ops	1799021100000	\N	CREATE CHANGE WINDOW hold FREEZE FROM '2027-01-04 00:10:30+00:00' TO '2027-01-04 00:15:00+00:00' FOR GROUP shop;
\.


--
-- Name: attempt_rows attempt_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.attempt_rows
    ADD CONSTRAINT attempt_rows_pkey PRIMARY KEY (job_run_uuid, attempt);


--
-- Name: daily_rows daily_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.daily_rows
    ADD CONSTRAINT daily_rows_pkey PRIMARY KEY (job_uuid, odate);


--
-- Name: dependency_rows dependency_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.dependency_rows
    ADD CONSTRAINT dependency_rows_pkey PRIMARY KEY (job_uuid, depends_on_job_uuid);


--
-- Name: file_settings file_settings_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.file_settings
    ADD CONSTRAINT file_settings_pkey PRIMARY KEY (name);


--
-- Name: gap_rows gap_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.gap_rows
    ADD CONSTRAINT gap_rows_pkey PRIMARY KEY ("position");


--
-- Name: grant_rows grant_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.grant_rows
    ADD CONSTRAINT grant_rows_pkey PRIMARY KEY (grantee_uuid, privilege, object_key);


--
-- Name: group_rows group_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.group_rows
    ADD CONSTRAINT group_rows_pkey PRIMARY KEY (group_key);


--
-- Name: history_rows history_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.history_rows
    ADD CONSTRAINT history_rows_pkey PRIMARY KEY ("position");


--
-- Name: job_cursors job_cursors_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.job_cursors
    ADD CONSTRAINT job_cursors_pkey PRIMARY KEY (job_uuid);


--
-- Name: job_rows job_rows_name_key_key; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.job_rows
    ADD CONSTRAINT job_rows_name_key_key UNIQUE (name_key);


--
-- Name: job_rows job_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.job_rows
    ADD CONSTRAINT job_rows_pkey PRIMARY KEY (job_uuid);


--
-- Name: job_window_rows job_window_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.job_window_rows
    ADD CONSTRAINT job_window_rows_pkey PRIMARY KEY (job_uuid, window_key);


--
-- Name: log log_aggregate_id_version_key; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.log
    ADD CONSTRAINT log_aggregate_id_version_key UNIQUE (aggregate_id, version);


--
-- Name: log log_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.log
    ADD CONSTRAINT log_pkey PRIMARY KEY ("position");


--
-- Name: miss_rows miss_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.miss_rows
    ADD CONSTRAINT miss_rows_pkey PRIMARY KEY ("position");


--
-- Name: node_rows node_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.node_rows
    ADD CONSTRAINT node_rows_pkey PRIMARY KEY (node_uuid);


--
-- Name: open_runs open_runs_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.open_runs
    ADD CONSTRAINT open_runs_pkey PRIMARY KEY (job_run_uuid);


--
-- Name: outputs outputs_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.outputs
    ADD CONSTRAINT outputs_pkey PRIMARY KEY (job_run_uuid, attempt);


--
-- Name: owner_rows owner_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.owner_rows
    ADD CONSTRAINT owner_rows_pkey PRIMARY KEY (job_uuid);


--
-- Name: relay_rejects relay_rejects_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.relay_rejects
    ADD CONSTRAINT relay_rejects_pkey PRIMARY KEY ("position");


--
-- Name: run_rows run_rows_job_run_uuid_key; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.run_rows
    ADD CONSTRAINT run_rows_job_run_uuid_key UNIQUE (job_run_uuid);


--
-- Name: run_rows run_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.run_rows
    ADD CONSTRAINT run_rows_pkey PRIMARY KEY ("position");


--
-- Name: setting_rows setting_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.setting_rows
    ADD CONSTRAINT setting_rows_pkey PRIMARY KEY (name);


--
-- Name: snapshots snapshots_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (aggregate_id);


--
-- Name: token_rows token_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.token_rows
    ADD CONSTRAINT token_rows_pkey PRIMARY KEY (name_key);


--
-- Name: user_rows user_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.user_rows
    ADD CONSTRAINT user_rows_pkey PRIMARY KEY (user_uuid);


--
-- Name: window_rows window_rows_pkey; Type: CONSTRAINT; Schema: kalends; Owner: -
--

ALTER TABLE ONLY kalends.window_rows
    ADD CONSTRAINT window_rows_pkey PRIMARY KEY (window_key);


--
-- Name: dependency_rows_by_upstream; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX dependency_rows_by_upstream ON kalends.dependency_rows USING btree (depends_on_job_uuid);


--
-- Name: gap_rows_by_job; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX gap_rows_by_job ON kalends.gap_rows USING btree (job_uuid, first_slot);


--
-- Name: history_rows_by_job; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX history_rows_by_job ON kalends.history_rows USING btree (job_uuid, revision);


--
-- Name: history_rows_by_name; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX history_rows_by_name ON kalends.history_rows USING btree (name_key);


--
-- Name: job_cursors_by_due; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX job_cursors_by_due ON kalends.job_cursors USING btree (due_at, job_uuid) WHERE (due_at IS NOT NULL);


--
-- Name: job_cursors_by_pause; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX job_cursors_by_pause ON kalends.job_cursors USING btree (paused_until) WHERE (paused_until IS NOT NULL);


--
-- Name: job_rows_by_group; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX job_rows_by_group ON kalends.job_rows USING btree (group_key) WHERE (group_key IS NOT NULL);


--
-- Name: miss_rows_by_age; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX miss_rows_by_age ON kalends.miss_rows USING btree (occurred_at);


--
-- Name: miss_rows_by_job; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX miss_rows_by_job ON kalends.miss_rows USING btree (job_uuid, scheduled_time);


--
-- Name: open_runs_by_deadline; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX open_runs_by_deadline ON kalends.open_runs USING btree (deadline) WHERE ((running = 0) AND (deadline IS NOT NULL));


--
-- Name: open_runs_by_job; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX open_runs_by_job ON kalends.open_runs USING btree (job_uuid, running);


--
-- Name: open_runs_by_node; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX open_runs_by_node ON kalends.open_runs USING btree (node_uuid) WHERE (running = 1);


--
-- Name: open_runs_in_line; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX open_runs_in_line ON kalends.open_runs USING btree (behind) WHERE (behind IS NOT NULL);


--
-- Name: open_runs_ready; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX open_runs_ready ON kalends.open_runs USING btree (retry_at, "position") WHERE ((running = 0) AND (blocked = 0) AND (behind IS NULL));


--
-- Name: open_runs_stopping; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX open_runs_stopping ON kalends.open_runs USING btree (stopping) WHERE (stopping = 1);


--
-- Name: owner_rows_by_owner; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX owner_rows_by_owner ON kalends.owner_rows USING btree (owner_uuid);


--
-- Name: run_rows_by_end; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX run_rows_by_end ON kalends.run_rows USING btree (completed_at) WHERE (completed_at IS NOT NULL);


--
-- Name: run_rows_by_job; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX run_rows_by_job ON kalends.run_rows USING btree (job_uuid, "position");


--
-- Name: run_rows_by_key; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX run_rows_by_key ON kalends.run_rows USING btree (request_key) WHERE (request_key IS NOT NULL);


--
-- Name: run_rows_by_start; Type: INDEX; Schema: kalends; Owner: -
--

CREATE INDEX run_rows_by_start ON kalends.run_rows USING btree (started_at);


--
-- PostgreSQL database dump complete
--


