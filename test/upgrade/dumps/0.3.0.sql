-- Callers remember: {"cursor":"15-0-bd1ffb6d853f","movesAtCursor":{"1":4},"keyedRequests":[{"request":"mutation { submitApplication(input: { offeringId: 12, sin: \"046454286\", data: { incomeCents: 1200000 } }, idempotencyKey: \"first\") { id } }","id":"12"}],"duplicates":[]}
--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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
-- Name: aq; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA aq;


--
-- Name: application_status; Type: TYPE; Schema: aq; Owner: -
--

CREATE TYPE aq.application_status AS ENUM (
    'Submitted',
    'In progress',
    'Assessment',
    'Enrolment',
    'Completed',
    'Cancelled'
);


--
-- Name: assessment_status; Type: TYPE; Schema: aq; Owner: -
--

CREATE TYPE aq.assessment_status AS ENUM (
    'Created',
    'Queued',
    'In progress',
    'Completed',
    'Cancellation requested',
    'Cancellation queued',
    'Cancelled'
);


--
-- Name: catch_up_sequences(); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.catch_up_sequences(OUT was_behind boolean) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
  declare
    owned record;
    highest bigint;
  begin
    was_behind := false;
    for owned in
      select objid::regclass as counter, attrelid::regclass as relation, attname
      from pg_class
        join pg_depend on classid = 'pg_class'::regclass and objid = pg_class.oid
                      and refclassid = 'pg_class'::regclass
        join pg_attribute on attrelid = refobjid and attnum = refobjsubid
      where relnamespace = 'aq'::regnamespace and relkind = 'S'
    loop
      execute format('select max(%I) from %s', owned.attname, owned.relation) into highest;
      if highest > coalesce(pg_sequence_last_value(owned.counter), 0) then
        -- aq.enter_era moves sequences past lost ids under this lock, so this cannot move one back.
        perform pg_advisory_xact_lock(hashtextextended('aq:feed', 0));
        perform setval(owned.counter, greatest(highest, pg_sequence_last_value(owned.counter)));
        was_behind := true;
      end if;
    end loop;
  end $$;


--
-- Name: database_of(oid); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.database_of(relation oid) RETURNS text
    LANGUAGE sql STABLE
    AS $$
        select split_part(pg_relation_filepath(relation), '/', -2)
      $$;


--
-- Name: enter_era(text, pg_lsn); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.enter_era(known text, seen_lsn pg_lsn, OUT era text, OUT is_unbroken boolean) RETURNS record
    LANGUAGE plpgsql
    AS $$
      declare
        latest record;
        known_number integer;
        is_break boolean;
        is_intact boolean;
        wal record := aq.read_log();
        this_lsn pg_lsn := coalesce(aq.recovered_up_to(wal.replayed), wal.flushed);
      begin
        perform pg_advisory_xact_lock(hashtextextended('aq:feed', 0));
        select *, xmin <> written_by or table_oid <> tableoid
                 or database_oid <> aq.database_of(tableoid) as is_restored,
               server_started_at = pg_postmaster_start_time() as is_same_server
        into latest from aq.eras order by number desc limit 1;
        select number into known_number from aq.eras where id = known;
        is_intact := known is null or known_number is not null and coalesce(seen_lsn <= coalesce(
          (select first_lsn from aq.eras where number = known_number + 1),
          case when latest.is_same_server then seen_lsn else this_lsn end), false);
        -- Without both timelines, any new server may be a standby that was behind, or a backup.
        is_break := coalesce(latest.is_restored, false)
          or latest.is_same_server is false and (latest.timeline = wal.timeline) is not true
          -- A copy of the files looks like a restart. Only a caller who saw more can tell them apart.
          or not is_intact and not (latest.follows_break and latest.is_same_server);

        era := latest.id;
        if is_break or latest.is_same_server is not true then
          -- Rows that are ahead of their sequence were written on another server.
          if aq.catch_up_sequences() then is_break := true; end if;
          update aq.eras set last_position = (select coalesce(max(position), 0) from aq.feed)
          where last_position is null;
          era := right(gen_random_uuid()::text, 12);
          insert into aq.eras (id, number, follows_break, server_started_at, timeline, first_lsn,
                               database_oid, table_oid, written_by)
          values (era, latest.number + 1, is_break, pg_postmaster_start_time(), wal.timeline, this_lsn,
                  aq.database_of('aq.eras'::regclass), 'aq.eras'::regclass, pg_current_xact_id()::xid);
          if is_break then perform aq.skip_lost_ids(latest.began_at); end if;
        end if;
        is_unbroken := is_intact
          and not exists (select from aq.eras where number > known_number and follows_break);
      end $$;


--
-- Name: mark_sequences(); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.mark_sequences() RETURNS void
    LANGUAGE sql
    AS $$
        insert into aq.sequence_marks
        select sequencename, last_value
        from pg_sequences left join aq.sequence_marks on name = sequencename
        where schemaname = 'aq' and last_value > coalesce(reached, 0) + 10000
        order by sequencename
        on conflict (name) do update set reached = greatest(sequence_marks.reached, excluded.reached)
      $$;


--
-- Name: open_feed_entry(text); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.open_feed_entry(name text) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
      declare
        entry bigint;
      begin
        insert into aq.feed (stream) values (name) returning id into entry;
        return entry << 20;
      end $$;


--
-- Name: read_log(); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.read_log(OUT timeline text, OUT flushed pg_lsn, OUT replayed pg_lsn) RETURNS record
    LANGUAGE plpgsql
    AS $$
      begin
        select left(pg_walfile_name(pg_current_wal_lsn()), 8), pg_current_wal_flush_lsn(), pg_last_wal_replay_lsn()
        into timeline, flushed, replayed;
      exception when others then
        return;
      end $$;


--
-- Name: recovered_up_to(pg_lsn); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.recovered_up_to(replayed pg_lsn) RETURNS pg_lsn
    LANGUAGE plpgsql STRICT
    AS $$
      begin
        return greatest(replayed, (
          select redo_lsn - (redo_lsn - '0/0'::pg_lsn) % current_setting('wal_block_size')::integer
          from pg_control_checkpoint()
          where redo_lsn = checkpoint_lsn and current_setting('wal_level') <> 'minimal'));
      exception when others then
        return replayed;
      end $$;


--
-- Name: refuse_change(); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
      begin
        raise exception 'The record is append-only.';
      end $$;


--
-- Name: require(boolean, text, text); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.require(condition boolean, code text, message text) RETURNS void
    LANGUAGE plpgsql
    AS $$
      begin
        if condition is not true then
          raise exception using errcode = code, message = message;
        end if;
      end $$;


--
-- Name: require_era(text); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.require_era(era text) RETURNS void
    LANGUAGE plpgsql
    AS $$
      begin
        perform from aq.eras
        where id = era and last_position is null and server_started_at = pg_postmaster_start_time()
          and xmin = written_by and database_oid = aq.database_of(tableoid);
        if not found then
          raise exception using errcode = 'AQERA', message = 'The database is in another era';
        end if;
      end $$;


--
-- Name: sequence_feed(integer); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.sequence_feed(most integer, OUT last bigint, OUT first_left bigint, OUT last_left bigint) RETURNS record
    LANGUAGE plpgsql
    AS $$
      declare
        entry bigint;
      begin
        perform pg_advisory_xact_lock(hashtextextended('aq:feed', 0));
        select coalesce(max(position), 0) into last from aq.feed;
        for entry in select id from aq.feed where position is null order by id limit most + 1 loop
          if most = 0 then
            first_left := entry;
            select max(id) into last_left from aq.feed where position is null;
            return;
          end if;
          most := most - 1;
          last := last + 1;
          update aq.feed set position = last where id = entry;
        end loop;
      end $$;


--
-- Name: skip_lost_ids(timestamp with time zone); Type: FUNCTION; Schema: aq; Owner: -
--

CREATE FUNCTION aq.skip_lost_ids(since timestamp with time zone) RETURNS void
    LANGUAGE sql
    AS $$
        select setval(seqrelid, least(seqmax, greatest(pg_sequence_last_value(seqrelid), reached, 0)
                                + 1000000 + greatest(0, extract(epoch from now() - since))::bigint))
        from pg_sequence join pg_class on pg_class.oid = seqrelid
          left join aq.sequence_marks on name = relname
        where relnamespace = 'aq'::regnamespace and seqtypid = 'bigint'::regtype;
        select aq.mark_sequences();
      $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: activity_samples; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.activity_samples (
    at timestamp with time zone NOT NULL,
    backlog integer NOT NULL,
    completed integer NOT NULL,
    latency_sum_ms double precision NOT NULL,
    latency_max_ms double precision NOT NULL
);


--
-- Name: amount_paths; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.amount_paths (
    id bigint NOT NULL,
    program_year text NOT NULL,
    path text[] NOT NULL
);


--
-- Name: amount_paths_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.amount_paths ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.amount_paths_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: answer_reads; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.answer_reads (
    id bigint NOT NULL,
    application_id bigint,
    period bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    reader text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    message_id bigint,
    student_id bigint
);


--
-- Name: answer_reads_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.answer_reads ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.answer_reads_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: appeals; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.appeals (
    id bigint NOT NULL,
    application_id bigint NOT NULL,
    status text DEFAULT 'Pending'::text NOT NULL,
    data jsonb NOT NULL,
    reason text NOT NULL,
    requested_on timestamp with time zone DEFAULT now() NOT NULL,
    decided_on timestamp with time zone,
    note text,
    assessment_id bigint,
    retired_answers jsonb DEFAULT '[]'::jsonb NOT NULL,
    reversed_on timestamp with time zone,
    decided_by text,
    decision_reason text,
    facts_change jsonb,
    CONSTRAINT appeals_status_check CHECK ((status = ANY (ARRAY['Pending'::text, 'Approved'::text, 'Declined'::text, 'Closed'::text, 'Retired'::text, 'Reversed'::text])))
);


--
-- Name: appeals_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.appeals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.appeals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: application_events; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.application_events (
    id bigint NOT NULL,
    application_id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    change text NOT NULL,
    actor text NOT NULL
);
ALTER TABLE ONLY aq.application_events ALTER COLUMN at SET STATISTICS 0;
ALTER TABLE ONLY aq.application_events ALTER COLUMN change SET STATISTICS 0;
ALTER TABLE ONLY aq.application_events ALTER COLUMN actor SET STATISTICS 0;


--
-- Name: applications; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.applications (
    id bigint NOT NULL,
    offering_id bigint NOT NULL,
    current_assessment_id bigint,
    current_processing_assessment_id bigint,
    submitted_on timestamp with time zone DEFAULT now() NOT NULL,
    application_status_updated_on timestamp with time zone DEFAULT now() NOT NULL,
    application_status aq.application_status DEFAULT 'Submitted'::aq.application_status NOT NULL,
    stage aq.application_status GENERATED ALWAYS AS (GREATEST(application_status, 'Assessment'::aq.application_status)) STORED,
    assessment_count integer DEFAULT 0 NOT NULL,
    student text NOT NULL COLLATE pg_catalog."C",
    location_code text NOT NULL COLLATE pg_catalog."C",
    answers jsonb NOT NULL,
    appealed_answers jsonb DEFAULT '{}'::jsonb NOT NULL,
    standing jsonb,
    facts jsonb DEFAULT '{}'::jsonb NOT NULL,
    facts_revision integer DEFAULT 0 NOT NULL,
    offered_assessment_id bigint,
    was_accepted boolean DEFAULT false NOT NULL,
    current_was_cancelled boolean DEFAULT false NOT NULL,
    duplicate_number integer DEFAULT 0 NOT NULL,
    dropped_answers text[] DEFAULT '{}'::text[] NOT NULL,
    student_number text,
    erased_on timestamp with time zone,
    student_id bigint,
    is_held boolean DEFAULT false NOT NULL,
    sign_ins text[],
    allowed_overlaps bigint[],
    old_number text,
    outdated_by_id bigint,
    CONSTRAINT has_student CHECK (((student_id IS NULL) = (erased_on IS NOT NULL)))
)
WITH (fillfactor='33');
ALTER TABLE ONLY aq.applications ALTER COLUMN application_status_updated_on SET STATISTICS 0;
ALTER TABLE ONLY aq.applications ALTER COLUMN answers SET STATISTICS 0;
ALTER TABLE ONLY aq.applications ALTER COLUMN appealed_answers SET STATISTICS 0;
ALTER TABLE ONLY aq.applications ALTER COLUMN facts SET STATISTICS 0;
ALTER TABLE ONLY aq.applications ALTER COLUMN dropped_answers SET STATISTICS 0;


--
-- Name: applications_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.applications ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.applications_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    MAXVALUE 8999999999
    CACHE 1
);


--
-- Name: assessment_events; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.assessment_events (
    id bigint NOT NULL,
    application_id bigint NOT NULL,
    assessment_id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    from_status aq.assessment_status,
    to_status aq.assessment_status NOT NULL,
    actor text NOT NULL,
    node text NOT NULL,
    reason text
);
ALTER TABLE ONLY aq.assessment_events ALTER COLUMN at SET STATISTICS 0;
ALTER TABLE ONLY aq.assessment_events ALTER COLUMN from_status SET STATISTICS 0;
ALTER TABLE ONLY aq.assessment_events ALTER COLUMN to_status SET STATISTICS 0;
ALTER TABLE ONLY aq.assessment_events ALTER COLUMN actor SET STATISTICS 0;
ALTER TABLE ONLY aq.assessment_events ALTER COLUMN node SET STATISTICS 0;
ALTER TABLE ONLY aq.assessment_events ALTER COLUMN reason SET STATISTICS 0;


--
-- Name: tasks; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.tasks (
    id bigint NOT NULL,
    engine_key text NOT NULL,
    assessment_id bigint NOT NULL,
    application_id bigint NOT NULL,
    student text NOT NULL COLLATE pg_catalog."C",
    location_code text NOT NULL COLLATE pg_catalog."C",
    audience text NOT NULL,
    element_id text NOT NULL,
    name text NOT NULL,
    form_id text,
    variables json NOT NULL,
    candidate_groups text[] NOT NULL,
    assignee text,
    priority integer NOT NULL,
    due_on timestamp with time zone,
    follow_up_on timestamp with time zone,
    opened_on timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    closed_on timestamp with time zone,
    answered_by text,
    answer json,
    rank bigint GENERATED ALWAYS AS (((((100 - priority))::bigint << 40) | id)) STORED NOT NULL,
    due_rank bigint GENERATED ALWAYS AS ((((floor((EXTRACT(epoch FROM (due_on - '1970-01-01 00:00:00+00'::timestamp with time zone)) / (60)::numeric)))::bigint * 134217728) + (id % (134217728)::bigint))) STORED,
    reused_task_id bigint,
    CONSTRAINT tasks_audience_check CHECK ((audience = ANY (ARRAY['student'::text, 'institution'::text, 'ministry'::text])))
);


--
-- Name: workflow_waits; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.workflow_waits (
    assessment_id bigint NOT NULL,
    instance_key text NOT NULL,
    wait_key text NOT NULL,
    kind text NOT NULL,
    element_id text NOT NULL,
    name text,
    correlation_key text,
    due_on timestamp with time zone,
    since timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: assessment_waits; Type: VIEW; Schema: aq; Owner: -
--

CREATE VIEW aq.assessment_waits AS
 SELECT workflow_waits.assessment_id,
    workflow_waits.wait_key,
    workflow_waits.kind,
    workflow_waits.element_id,
    workflow_waits.name,
    workflow_waits.correlation_key,
    workflow_waits.due_on,
    workflow_waits.since,
    NULL::text AS audience
   FROM aq.workflow_waits
UNION ALL
 SELECT tasks.assessment_id,
    tasks.engine_key AS wait_key,
    'task'::text AS kind,
    tasks.element_id,
    tasks.name,
    NULL::text AS correlation_key,
    tasks.due_on,
    tasks.opened_on AS since,
    tasks.audience
   FROM aq.tasks
  WHERE (tasks.closed_on IS NULL);


--
-- Name: records; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.records (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    actor text,
    action text,
    target text,
    note text,
    application_id bigint,
    party text NOT NULL,
    assessment_id bigint,
    kind text,
    reason text,
    student_id bigint
);


--
-- Name: audit_entries_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.records ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.audit_entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: award_changes; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.award_changes (
    id bigint NOT NULL,
    application_id bigint NOT NULL,
    before_id bigint,
    after_id bigint,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    application_status aq.application_status NOT NULL,
    kind text NOT NULL,
    traceparent text DEFAULT NULLIF(current_setting('aq.traceparent'::text, true), ''::text),
    cause text,
    standing jsonb
);


--
-- Name: batch_inputs; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.batch_inputs (
    batch_id bigint NOT NULL,
    "position" integer NOT NULL,
    sealed_input bytea NOT NULL
);


--
-- Name: batch_items; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.batch_items (
    batch_id bigint NOT NULL,
    application_id bigint,
    "position" integer NOT NULL,
    line integer NOT NULL,
    number text,
    detail text,
    skip_reason text,
    sheet text,
    skipped_by_check boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY aq.batch_items ALTER COLUMN line SET STATISTICS 0;
ALTER TABLE ONLY aq.batch_items ALTER COLUMN number SET STATISTICS 0;
ALTER TABLE ONLY aq.batch_items ALTER COLUMN detail SET STATISTICS 0;


--
-- Name: batches; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.batches (
    id bigint NOT NULL,
    kind text NOT NULL,
    created_by text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    note text,
    item_count integer NOT NULL,
    done_count integer DEFAULT 0 NOT NULL,
    skipped_count integer DEFAULT 0 NOT NULL,
    assessments_after bigint NOT NULL,
    assessments_up_to bigint DEFAULT 0 NOT NULL,
    worked_on timestamp with time zone DEFAULT now() NOT NULL,
    finished_on timestamp with time zone,
    locations text[],
    reached_count integer DEFAULT 0 NOT NULL,
    cancelled_on timestamp with time zone,
    file_name text,
    assessment_count integer DEFAULT 0 NOT NULL
);


--
-- Name: batches_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.batches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: camunda_answers; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.camunda_answers (
    id bigint NOT NULL,
    key text NOT NULL,
    variables json NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
);


--
-- Name: camunda_answers_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.camunda_answers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.camunda_answers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: camunda_definitions; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.camunda_definitions (
    kind text NOT NULL,
    id text NOT NULL,
    version integer NOT NULL,
    resource_id bigint NOT NULL,
    deployment bigint DEFAULT 0 NOT NULL,
    version_tag text
);


--
-- Name: camunda_troubles; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.camunda_troubles (
    key text NOT NULL,
    kind text NOT NULL,
    instance_key text NOT NULL,
    step text NOT NULL,
    message text NOT NULL,
    noted_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: cluster; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.cluster (
    only_row boolean DEFAULT true NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    engine text,
    CONSTRAINT cluster_only_row_check CHECK (only_row)
);


--
-- Name: data_key; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.data_key (
    only_row boolean DEFAULT true NOT NULL,
    check_value bytea,
    CONSTRAINT data_key_only_row_check CHECK (only_row)
);


--
-- Name: deliveries; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.deliveries (
    channel text NOT NULL,
    "position" bigint NOT NULL,
    event_id bigint NOT NULL,
    pinned_id bigint,
    holder text,
    held_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    delivered_on timestamp with time zone,
    failing_since timestamp with time zone,
    last_error text,
    rests_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);


--
-- Name: deployment_claims; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.deployment_claims (
    id bigint NOT NULL,
    expires_on timestamp with time zone NOT NULL
);


--
-- Name: deployment_claims_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.deployment_claims ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.deployment_claims_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: eras; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.eras (
    id text,
    number integer,
    began_at timestamp with time zone DEFAULT now() NOT NULL,
    last_position bigint,
    follows_break boolean DEFAULT false NOT NULL,
    server_started_at timestamp with time zone,
    timeline text,
    first_lsn pg_lsn,
    written_by xid,
    database_oid text,
    table_oid oid,
    CONSTRAINT eras_check CHECK (((id IS NOT NULL) AND (number IS NOT NULL)))
);

ALTER TABLE ONLY aq.eras REPLICA IDENTITY FULL;


--
-- Name: messages; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.messages (
    id bigint NOT NULL,
    address text NOT NULL,
    message_id text,
    name text NOT NULL,
    variables text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    delivered_to text[] NOT NULL,
    correlation_key text,
    published_at timestamp with time zone DEFAULT now(),
    actor text,
    camunda_key text,
    checked_at timestamp with time zone,
    business_ids bigint[] DEFAULT '{}'::bigint[] NOT NULL
);


--
-- Name: expired_messages; Type: VIEW; Schema: aq; Owner: -
--

CREATE VIEW aq.expired_messages AS
 SELECT messages.id,
    messages.address,
    messages.name,
    messages.correlation_key,
    (messages.variables)::json AS variables,
    messages.published_at AS published_on,
    messages.expires_at AS expired_on
   FROM aq.messages
  WHERE ((messages.delivered_to = '{}'::text[]) AND (messages.expires_at <= now()) AND ((messages.camunda_key IS NULL) OR (messages.checked_at IS NOT NULL)));


--
-- Name: feed; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.feed (
    id bigint NOT NULL,
    "position" bigint,
    stream text NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='5000');


--
-- Name: feed_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.feed ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.feed_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: idempotency_keys; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.idempotency_keys (
    subject text NOT NULL,
    operation text NOT NULL,
    key text NOT NULL,
    sealed_fingerprint bytea NOT NULL,
    result_id bigint
);


--
-- Name: jobs; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.jobs (
    id bigint NOT NULL,
    owner_id bigint NOT NULL,
    wait_id bigint,
    available_at timestamp with time zone,
    fence integer DEFAULT 0 NOT NULL,
    attempts_left integer NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    rescues integer DEFAULT 0 NOT NULL,
    solo_runs integer DEFAULT 0 NOT NULL,
    bulk boolean NOT NULL,
    queue text NOT NULL COLLATE pg_catalog."C",
    leased_by text,
    last_error text,
    kind text NOT NULL COLLATE pg_catalog."C",
    since timestamp with time zone,
    overdue_on timestamp with time zone,
    CONSTRAINT job_kind CHECK (((kind = ANY (ARRAY['instance'::text, 'batch-item'::text, 'mail'::text])) = (wait_id IS NOT NULL)))
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='10000', vacuum_truncate='false');


--
-- Name: jobs_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.jobs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 50
);


--
-- Name: message_subscriptions; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.message_subscriptions (
    instance_id bigint NOT NULL,
    wait_id bigint NOT NULL,
    address text NOT NULL,
    process_id text NOT NULL
);


--
-- Name: messages_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: migrations; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.migrations (
    id integer NOT NULL,
    name text NOT NULL,
    executed_at timestamp with time zone DEFAULT now() NOT NULL,
    allows_older_nodes boolean DEFAULT false NOT NULL
);


--
-- Name: migrations_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

CREATE SEQUENCE aq.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: migrations_id_seq; Type: SEQUENCE OWNED BY; Schema: aq; Owner: -
--

ALTER SEQUENCE aq.migrations_id_seq OWNED BY aq.migrations.id;


--
-- Name: news; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.news (
    id bigint NOT NULL,
    kind text NOT NULL,
    about_id bigint,
    location_code text COLLATE pg_catalog."C",
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: nodes; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.nodes (
    id text NOT NULL,
    roles text[] NOT NULL,
    job_types text[] NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    heartbeat_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: notifications; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.notifications (
    id bigint NOT NULL,
    application_id bigint NOT NULL,
    assessment_id bigint,
    created_on timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    read_on timestamp with time zone,
    student text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    message text NOT NULL,
    traceparent text DEFAULT NULLIF(current_setting('aq.traceparent'::text, true), ''::text)
);
ALTER TABLE ONLY aq.notifications ALTER COLUMN created_on SET STATISTICS 0;
ALTER TABLE ONLY aq.notifications ALTER COLUMN kind SET STATISTICS 0;
ALTER TABLE ONLY aq.notifications ALTER COLUMN message SET STATISTICS 0;


--
-- Name: offering_changes; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.offering_changes (
    id bigint NOT NULL,
    offering_id bigint NOT NULL,
    location_code text NOT NULL,
    status text DEFAULT 'Pending'::text NOT NULL,
    name text NOT NULL,
    study_start_date date NOT NULL,
    study_end_date date NOT NULL,
    tuition_cents integer NOT NULL,
    reason text NOT NULL,
    requested_on timestamp with time zone DEFAULT now() NOT NULL,
    decided_on timestamp with time zone,
    note text,
    batch_id bigint,
    data jsonb,
    decided_by text,
    decision_reason text,
    terms_before jsonb,
    CONSTRAINT offering_changes_check CHECK ((study_end_date >= study_start_date)),
    CONSTRAINT offering_changes_status_check CHECK ((status = ANY (ARRAY['Pending'::text, 'Approved'::text, 'Declined'::text, 'Withdrawn'::text]))),
    CONSTRAINT offering_changes_tuition_cents_check CHECK ((tuition_cents >= 0))
);


--
-- Name: offering_changes_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.offering_changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.offering_changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: offerings; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.offerings (
    id bigint NOT NULL,
    name text NOT NULL,
    location_code text NOT NULL,
    program_year text NOT NULL,
    study_start_date date NOT NULL,
    study_end_date date NOT NULL,
    tuition_cents integer NOT NULL,
    data jsonb,
    CONSTRAINT offerings_check CHECK ((study_end_date >= study_start_date)),
    CONSTRAINT offerings_tuition_cents_check CHECK ((tuition_cents >= 0))
);


--
-- Name: offerings_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.offerings ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.offerings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: policies; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.policies (
    program_year text NOT NULL,
    process_id text NOT NULL,
    answers_schema json,
    offering_schema json,
    school_fields text[] DEFAULT '{totalCents}'::text[] NOT NULL,
    reads_earlier_awards boolean DEFAULT false NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    facts_schema json,
    result_schema json,
    is_open boolean DEFAULT true NOT NULL,
    study_starts_from date,
    study_starts_until date,
    requires_sin boolean DEFAULT true NOT NULL,
    allows_overlap boolean DEFAULT false NOT NULL,
    is_switched_off boolean DEFAULT false NOT NULL
);


--
-- Name: policy_previews; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.policy_previews (
    id bigint NOT NULL,
    program_year text NOT NULL,
    process_id text NOT NULL,
    models jsonb NOT NULL,
    reads_earlier_awards boolean NOT NULL,
    created_by text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    finished_on timestamp with time zone,
    cancelled_on timestamp with time zone,
    failure text,
    award_count integer NOT NULL,
    changed_count integer DEFAULT 0 NOT NULL,
    unchanged_count integer DEFAULT 0 NOT NULL,
    undecided_count integer DEFAULT 0 NOT NULL,
    totals jsonb DEFAULT '{}'::jsonb NOT NULL,
    after_application_id bigint DEFAULT 0 NOT NULL,
    batch_id bigint,
    after_student_id bigint DEFAULT 0 NOT NULL,
    changes jsonb NOT NULL
);


--
-- Name: policy_previews_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.policy_previews ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.policy_previews_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: policy_releases; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.policy_releases (
    program_year text NOT NULL,
    version integer NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    created_by text NOT NULL,
    note text,
    changes jsonb NOT NULL,
    process_id text NOT NULL,
    models jsonb NOT NULL,
    answers_schema json,
    offering_schema json,
    school_fields text[] NOT NULL,
    facts_schema json,
    result_schema json
);


--
-- Name: preview_items; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.preview_items (
    preview_id bigint NOT NULL,
    application_id bigint NOT NULL,
    assessment_id bigint NOT NULL,
    outcome text NOT NULL,
    reason text,
    before jsonb NOT NULL,
    after jsonb,
    loaded_inputs jsonb
);


--
-- Name: release_models; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.release_models (
    program_year text NOT NULL,
    resource_id bigint NOT NULL,
    release integer NOT NULL
);


--
-- Name: student_assessments; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.student_assessments (
    id bigint NOT NULL,
    application_id bigint NOT NULL,
    created_on timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    student_assessment_status_updated_on timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    student_assessment_status aq.assessment_status DEFAULT 'Created'::aq.assessment_status NOT NULL,
    sequence integer NOT NULL,
    ready boolean NOT NULL,
    bulk boolean NOT NULL,
    trigger text NOT NULL,
    batch_id bigint,
    inputs jsonb NOT NULL,
    workflow_instance_key text,
    result jsonb,
    policy_process_id text,
    policy_version integer,
    problem_since timestamp with time zone,
    problem_message text,
    problem_step text,
    retry_requested text,
    retry_count integer,
    requeue_count integer,
    requeued_on timestamp with time zone,
    loaded_inputs jsonb,
    caused_by_application_id bigint,
    journal text,
    traceparent text DEFAULT NULLIF(current_setting('aq.traceparent'::text, true), ''::text),
    replaces_from bigint,
    CONSTRAINT result_when_completed CHECK (((result IS NOT NULL) = (student_assessment_status = 'Completed'::aq.assessment_status))),
    CONSTRAINT student_assessments_check CHECK (((NOT ready) OR (student_assessment_status = 'Created'::aq.assessment_status))),
    CONSTRAINT student_assessments_retry_requested_check CHECK ((retry_requested = ANY (ARRAY['resume'::text, 'afresh'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='50000');
ALTER TABLE ONLY aq.student_assessments ALTER COLUMN student_assessment_status_updated_on SET STATISTICS 0;
ALTER TABLE ONLY aq.student_assessments ALTER COLUMN inputs SET STATISTICS 0;
ALTER TABLE ONLY aq.student_assessments ALTER COLUMN workflow_instance_key SET STATISTICS 0;
ALTER TABLE ONLY aq.student_assessments ALTER COLUMN result SET STATISTICS 0;
ALTER TABLE ONLY aq.student_assessments ALTER COLUMN loaded_inputs SET STATISTICS 0;
ALTER TABLE ONLY aq.student_assessments ALTER COLUMN journal SET STATISTICS 0;
ALTER TABLE ONLY aq.student_assessments ALTER COLUMN journal SET COMPRESSION lz4;


--
-- Name: replaced_runs; Type: VIEW; Schema: aq; Owner: -
--

CREATE VIEW aq.replaced_runs AS
 SELECT successor.id AS business_id,
    successor.application_id,
    replaced.id AS replaced_id,
    replaced.workflow_instance_key AS instance_key,
    ( SELECT COALESCE(max(assessment_events.at), '-infinity'::timestamp with time zone) AS "coalesce"
           FROM aq.assessment_events
          WHERE ((assessment_events.application_id = successor.application_id) AND (assessment_events.from_status = 'In progress'::aq.assessment_status) AND (assessment_events.to_status = 'Queued'::aq.assessment_status))) AS since
   FROM aq.student_assessments successor,
    LATERAL ( SELECT student_assessments.id,
            student_assessments.workflow_instance_key
           FROM aq.student_assessments
          WHERE (student_assessments.application_id = successor.application_id)
         OFFSET 0) replaced
  WHERE ((successor.replaces_from IS NOT NULL) AND ((successor.student_assessment_status <> ALL (ARRAY['Completed'::aq.assessment_status, 'Cancelled'::aq.assessment_status])) IS TRUE) AND (replaced.id >= successor.replaces_from) AND (replaced.id < successor.id));


--
-- Name: scheduler_requests; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.scheduler_requests (
    scheduler text NOT NULL
);


--
-- Name: scheduler_runs; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.scheduler_runs (
    id bigint NOT NULL,
    scheduler text NOT NULL,
    cause text NOT NULL,
    node text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    duration_ms integer NOT NULL,
    handled integer NOT NULL,
    error text
);


--
-- Name: scheduler_runs_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.scheduler_runs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.scheduler_runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: scholastic_standings; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.scholastic_standings (
    id bigint NOT NULL,
    application_id bigint NOT NULL,
    kind text NOT NULL,
    end_date date,
    reported_by text NOT NULL,
    reported_on timestamp with time zone DEFAULT now() NOT NULL,
    reversed_on timestamp with time zone,
    note text,
    CONSTRAINT scholastic_standings_check CHECK (((end_date IS NULL) = (kind = 'DID_NOT_COMPLETE'::text))),
    CONSTRAINT scholastic_standings_kind_check CHECK ((kind = ANY (ARRAY['WITHDREW'::text, 'TRANSFERRED'::text, 'COMPLETED_EARLY'::text, 'DID_NOT_COMPLETE'::text])))
);


--
-- Name: scholastic_standings_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.scholastic_standings ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.scholastic_standings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: sequence_marks; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.sequence_marks (
    name text NOT NULL,
    reached bigint NOT NULL
);


--
-- Name: sign_ins; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.sign_ins (
    subject text NOT NULL COLLATE pg_catalog."C",
    name text,
    email text,
    issued_at double precision DEFAULT 0 NOT NULL,
    student_id bigint NOT NULL,
    name_terms tsvector
);


--
-- Name: signals; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.signals (
    id bigint NOT NULL,
    name text NOT NULL,
    variables text NOT NULL,
    chain integer NOT NULL,
    thrower_id bigint,
    actor text,
    reached_id bigint DEFAULT 0 NOT NULL,
    last_id bigint NOT NULL
);


--
-- Name: signals_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.signals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.signals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: sins; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.sins (
    application_id bigint NOT NULL,
    hash bytea,
    sealed bytea NOT NULL
);


--
-- Name: student_assessments_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.student_assessments ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.student_assessments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: student_number_keys; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.student_number_keys (
    application_id bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: student_sins; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.student_sins (
    student_id bigint NOT NULL,
    hash bytea,
    sealed bytea NOT NULL
);


--
-- Name: student_years; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.student_years (
    program_year text NOT NULL,
    places bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    student_id bigint NOT NULL,
    facts jsonb DEFAULT '{}'::jsonb NOT NULL,
    facts_set_at jsonb DEFAULT '{}'::jsonb NOT NULL
);


--
-- Name: students; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.students (
    id bigint NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    merged_into bigint,
    erased_on timestamp with time zone,
    sin_review text,
    expected_name text,
    facts jsonb DEFAULT '{}'::jsonb NOT NULL,
    facts_set_at jsonb DEFAULT '{}'::jsonb NOT NULL,
    CONSTRAINT students_sin_review_check CHECK ((sin_review = ANY (ARRAY['HELD'::text, 'LISTED'::text])))
);


--
-- Name: students_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.students ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME aq.students_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: task_events; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.task_events (
    id bigint NOT NULL,
    application_id bigint NOT NULL,
    task_id bigint NOT NULL,
    audience text NOT NULL,
    change text NOT NULL
);


--
-- Name: task_forms; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.task_forms (
    id text NOT NULL,
    schema json NOT NULL
);


--
-- Name: tasks_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.tasks ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.tasks_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: timer_starts; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.timer_starts (
    id bigint NOT NULL,
    process_id text NOT NULL,
    process_key bigint NOT NULL,
    element_id text NOT NULL,
    schedule jsonb NOT NULL,
    problem_since timestamp with time zone,
    problem_message text
);


--
-- Name: timer_starts_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.timer_starts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.timer_starts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: workflow_definitions; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.workflow_definitions (
    key bigint NOT NULL,
    kind text NOT NULL,
    id text NOT NULL,
    version integer NOT NULL,
    resource_id bigint NOT NULL,
    message_starts jsonb NOT NULL,
    deployment bigint DEFAULT 0 NOT NULL,
    version_tag text,
    signal_starts jsonb DEFAULT '[]'::jsonb NOT NULL,
    CONSTRAINT definition_kind CHECK ((kind = ANY (ARRAY['process'::text, 'decision'::text, 'form'::text, 'deletion'::text])))
);


--
-- Name: workflow_definitions_key_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.workflow_definitions ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.workflow_definitions_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: workflow_instances; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.workflow_instances (
    id bigint NOT NULL,
    process_key bigint NOT NULL,
    business_id bigint,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    bulk boolean NOT NULL,
    has_incident boolean NOT NULL,
    status text NOT NULL,
    correlation_key text,
    document text NOT NULL,
    CONSTRAINT workflow_instances_status_check CHECK ((status = ANY (ARRAY['active'::text, 'completed'::text, 'cancelled'::text])))
)
WITH (fillfactor='90');
ALTER TABLE ONLY aq.workflow_instances ALTER COLUMN started_at SET STATISTICS 0;
ALTER TABLE ONLY aq.workflow_instances ALTER COLUMN updated_at SET STATISTICS 0;
ALTER TABLE ONLY aq.workflow_instances ALTER COLUMN document SET STATISTICS 0;
ALTER TABLE ONLY aq.workflow_instances ALTER COLUMN document SET COMPRESSION lz4;


--
-- Name: workflow_instances_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.workflow_instances ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.workflow_instances_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: workflow_resources; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.workflow_resources (
    id bigint NOT NULL,
    name text NOT NULL,
    checksum text NOT NULL,
    xml text NOT NULL,
    deployed_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: workflow_resources_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.workflow_resources ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME aq.workflow_resources_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: migrations id; Type: DEFAULT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.migrations ALTER COLUMN id SET DEFAULT nextval('aq.migrations_id_seq'::regclass);


--
-- Data for Name: activity_samples; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.activity_samples (at, backlog, completed, latency_sum_ms, latency_max_ms) FROM stdin;
2027-01-05 17:16:00+00	0	2	48.723	36.495
\.


--
-- Data for Name: amount_paths; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.amount_paths (id, program_year, path) FROM stdin;
1	example	{costsCents}
2	example	{resourcesCents}
3	example	{needCents}
4	example	{grantCents}
5	example	{loanCents}
6	example	{totalCents}
\.


--
-- Data for Name: answer_reads; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.answer_reads (id, application_id, period, at, reader, kind, message_id, student_id) FROM stdin;
\.


--
-- Data for Name: appeals; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.appeals (id, application_id, status, data, reason, requested_on, decided_on, note, assessment_id, retired_answers, reversed_on, decided_by, decision_reason, facts_change) FROM stdin;
1	1	Pending	{"incomeCents": 1}	Lost my job	2027-01-05 17:16:01.973714+00	\N	\N	\N	[]	\N	\N	\N	\N
\.


--
-- Data for Name: application_events; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.application_events (id, application_id, at, change, actor) FROM stdin;
1048577	1	2027-01-05 17:16:01.830221+00	Submitted	student-1
6291457	1	2027-01-05 17:16:01.869798+00	In progress	associate-workflow-instance
8388609	1	2027-01-05 17:16:01.87061+00	Assessment	workflow-wrap-up
10485761	1	2027-01-05 17:16:01.941422+00	Enrolment	student-1
12582913	1	2027-01-05 17:16:01.947989+00	Completed	institution-1
24117249	2	2027-01-05 17:16:02.049959+00	Submitted	student-1
29360129	2	2027-01-05 17:16:02.057749+00	In progress	associate-workflow-instance
30408705	2	2027-01-05 17:16:02.058891+00	Problem raised	run-assessment
33554433	3	2027-01-05 17:16:02.102363+00	Submitted	student-1
38797313	3	2027-01-05 17:16:02.108353+00	In progress	associate-workflow-instance
39845889	3	2027-01-05 17:16:02.109562+00	Problem raised	run-assessment
40894465	3	2027-01-05 17:16:02.118183+00	Cancelled	student-1
44040193	3	2027-01-05 17:16:02.122958+00	Problem cleared	student-1
47185921	4	2027-01-05 17:16:02.187327+00	Submitted	student-1
52428801	4	2027-01-05 17:16:02.195299+00	In progress	associate-workflow-instance
53477377	5	2027-01-05 17:16:02.222318+00	Submitted	student-1
58720257	5	2027-01-05 17:16:02.226893+00	In progress	associate-workflow-instance
59768833	6	2027-01-05 17:16:02.256897+00	Submitted	student-1
65011713	6	2027-01-05 17:16:02.26729+00	In progress	associate-workflow-instance
66060289	6	2027-01-05 17:16:02.270816+00	Task opened	workflow
68157441	7	2027-01-05 17:16:02.420024+00	Submitted	student-1
73400321	7	2027-01-05 17:16:02.441347+00	In progress	associate-workflow-instance
74448897	8	2027-01-05 17:16:02.578449+00	Submitted	student-1
78643201	9	2027-01-05 17:16:02.629635+00	Submitted	student-1
82837505	9	2027-01-05 17:16:02.644191+00	Cancelled	student-1
87031809	10	2027-01-05 17:16:02.774958+00	Submitted	student-1
90177537	11	2027-01-05 17:16:02.827176+00	Submitted	student-1
93323265	11	2027-01-05 17:16:02.841239+00	Cancelled	student-1
96468993	12	2027-01-05 17:16:02.884591+00	Submitted	student-1
99614721	14	2027-01-05 17:16:02.899311+00	Submitted	unassessed
\.


--
-- Data for Name: applications; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.applications (id, offering_id, current_assessment_id, current_processing_assessment_id, submitted_on, application_status_updated_on, application_status, assessment_count, student, location_code, answers, appealed_answers, standing, facts, facts_revision, offered_assessment_id, was_accepted, current_was_cancelled, duplicate_number, dropped_answers, student_number, erased_on, student_id, is_held, sign_ins, allowed_overlaps, old_number, outdated_by_id) FROM stdin;
2	2	4	3	2027-01-05 17:16:02.048579+00	2027-01-05 17:16:02.057707+00	In progress	2	student-1	ABCD	{}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
5	5	7	7	2027-01-05 17:16:02.221138+00	2027-01-05 17:16:02.226847+00	In progress	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
3	3	5	5	2027-01-05 17:16:02.098159+00	2027-01-05 17:16:02.117865+00	Cancelled	1	student-1	ABCD	{}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
1	1	2	2	2027-01-05 17:16:01.774211+00	2027-01-05 17:16:01.947897+00	Completed	2	student-1	ABCD	{"incomeCents": 1200000}	{}	{"kind": "WITHDREW", "endDate": "2026-10-30"}	{}	0	1	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
7	7	9	9	2027-01-05 17:16:02.412413+00	2027-01-05 17:16:02.441294+00	In progress	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
6	6	8	8	2027-01-05 17:16:02.255693+00	2027-01-05 17:16:02.267241+00	In progress	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
4	4	6	6	2027-01-05 17:16:02.186178+00	2027-01-05 17:16:02.19524+00	In progress	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
8	8	10	10	2027-01-05 17:16:02.572658+00	2027-01-05 17:16:02.572658+00	Submitted	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
9	9	11	11	2027-01-05 17:16:02.628204+00	2027-01-05 17:16:02.643737+00	Cancelled	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
10	10	12	\N	2027-01-05 17:16:02.767531+00	2027-01-05 17:16:02.767531+00	Submitted	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
11	11	13	\N	2027-01-05 17:16:02.81838+00	2027-01-05 17:16:02.841165+00	Cancelled	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
12	12	14	\N	2027-01-05 17:16:02.882323+00	2027-01-05 17:16:02.882323+00	Submitted	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	1	f	\N	\N	\N	\N
14	10	15	\N	2027-01-05 17:16:02.89754+00	2027-01-05 17:16:02.89754+00	Submitted	1	unassessed	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	f	f	0	{}	\N	\N	2	f	\N	\N	\N	\N
\.


--
-- Data for Name: assessment_events; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.assessment_events (id, application_id, assessment_id, at, from_status, to_status, actor, node, reason) FROM stdin;
3145729	1	1	2027-01-05 17:16:01.832726+00	\N	Created	student-1	vm-7f127f	\N
4194305	1	1	2027-01-05 17:16:01.835193+00	Created	Queued	assessment-workflow-execution-queue	vm-7f127f	\N
5242881	1	1	2027-01-05 17:16:01.838417+00	Queued	In progress	associate-workflow-instance	vm-7f127f	\N
5242882	1	1	2027-01-05 17:16:01.869221+00	In progress	Completed	workflow-wrap-up	vm-7f127f	\N
18874369	1	2	2027-01-05 17:16:01.990427+00	\N	Created	institution-1	vm-7f127f	\N
19922945	1	2	2027-01-05 17:16:01.992672+00	Created	Queued	assessment-workflow-execution-queue	vm-7f127f	\N
20971521	1	2	2027-01-05 17:16:01.994823+00	Queued	In progress	associate-workflow-instance	vm-7f127f	\N
20971522	1	2	2027-01-05 17:16:02.002655+00	In progress	Completed	workflow-wrap-up	vm-7f127f	\N
26214401	2	3	2027-01-05 17:16:02.05021+00	\N	Created	student-1	vm-7f127f	\N
27262977	2	3	2027-01-05 17:16:02.051723+00	Created	Queued	assessment-workflow-execution-queue	vm-7f127f	\N
28311553	2	3	2027-01-05 17:16:02.057528+00	Queued	In progress	associate-workflow-instance	vm-7f127f	\N
32505857	2	4	2027-01-05 17:16:02.07781+00	\N	Created	ministry-1	vm-7f127f	A test
35651585	3	5	2027-01-05 17:16:02.102566+00	\N	Created	student-1	vm-7f127f	\N
36700161	3	5	2027-01-05 17:16:02.105307+00	Created	Queued	assessment-workflow-execution-queue	vm-7f127f	\N
37748737	3	5	2027-01-05 17:16:02.10814+00	Queued	In progress	associate-workflow-instance	vm-7f127f	\N
42991617	3	5	2027-01-05 17:16:02.121971+00	In progress	Cancellation requested	student-1	vm-7f127f	\N
45088769	3	5	2027-01-05 17:16:02.130503+00	Cancellation requested	Cancellation queued	assessment-workflow-execution-queue	vm-7f127f	\N
46137345	3	5	2027-01-05 17:16:02.139418+00	Cancellation queued	Cancelled	cancel-application-assessment	vm-7f127f	\N
49283073	4	6	2027-01-05 17:16:02.187548+00	\N	Created	student-1	vm-7f127f	\N
50331649	4	6	2027-01-05 17:16:02.189067+00	Created	Queued	assessment-workflow-execution-queue	vm-7f127f	\N
51380225	4	6	2027-01-05 17:16:02.195046+00	Queued	In progress	associate-workflow-instance	vm-7f127f	\N
55574529	5	7	2027-01-05 17:16:02.222566+00	\N	Created	student-1	vm-7f127f	\N
56623105	5	7	2027-01-05 17:16:02.22383+00	Created	Queued	assessment-workflow-execution-queue	vm-7f127f	\N
57671681	5	7	2027-01-05 17:16:02.226606+00	Queued	In progress	associate-workflow-instance	vm-7f127f	\N
61865985	6	8	2027-01-05 17:16:02.257145+00	\N	Created	student-1	vm-7f127f	\N
62914561	6	8	2027-01-05 17:16:02.258096+00	Created	Queued	assessment-workflow-execution-queue	vm-7f127f	\N
63963137	6	8	2027-01-05 17:16:02.267034+00	Queued	In progress	associate-workflow-instance	vm-7f127f	\N
70254593	7	9	2027-01-05 17:16:02.422676+00	\N	Created	student-1	vm-f528b2	\N
71303169	7	9	2027-01-05 17:16:02.424895+00	Created	Queued	assessment-workflow-execution-queue	vm-f528b2	\N
72351745	7	9	2027-01-05 17:16:02.440797+00	Queued	In progress	associate-workflow-instance	vm-f528b2	\N
76546049	8	10	2027-01-05 17:16:02.580468+00	\N	Created	student-1	vm-c15859	\N
77594625	8	10	2027-01-05 17:16:02.581727+00	Created	Queued	assessment-workflow-execution-queue	vm-c15859	\N
80740353	9	11	2027-01-05 17:16:02.629874+00	\N	Created	student-1	vm-c15859	\N
81788929	9	11	2027-01-05 17:16:02.630891+00	Created	Queued	assessment-workflow-execution-queue	vm-c15859	\N
84934657	9	11	2027-01-05 17:16:02.6473+00	Queued	Cancellation requested	student-1	vm-c15859	\N
85983233	9	11	2027-01-05 17:16:02.653073+00	Cancellation requested	Cancellation queued	assessment-workflow-execution-queue	vm-c15859	\N
89128961	10	12	2027-01-05 17:16:02.777617+00	\N	Created	student-1	vm-55a538	\N
92274689	11	13	2027-01-05 17:16:02.829766+00	\N	Created	student-1	vm-55a538	\N
95420417	11	13	2027-01-05 17:16:02.843243+00	Created	Cancellation requested	student-1	vm-55a538	\N
98566145	12	14	2027-01-05 17:16:02.885175+00	\N	Created	student-1	vm-55a538	\N
101711873	14	15	2027-01-05 17:16:02.89955+00	\N	Created	unassessed	vm-55a538	\N
\.


--
-- Data for Name: award_changes; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.award_changes (id, application_id, before_id, after_id, at, application_status, kind, traceparent, cause, standing) FROM stdin;
9437185	1	\N	1	2027-01-05 17:16:01.871412+00	Assessment	CHANGED	\N	\N	\N
11534337	1	1	1	2027-01-05 17:16:01.941824+00	Enrolment	ACCEPTED	\N	\N	\N
13631489	1	1	1	2027-01-05 17:16:01.948074+00	Completed	CONFIRMED	\N	\N	\N
16777217	1	1	1	2027-01-05 17:16:01.988669+00	Completed	STANDING	\N	WITHDREW	{"kind": "WITHDREW", "endDate": "2026-10-30"}
23068673	1	1	2	2027-01-05 17:16:02.004216+00	Completed	CHANGED	\N	\N	\N
\.


--
-- Data for Name: batch_inputs; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.batch_inputs (batch_id, "position", sealed_input) FROM stdin;
\.


--
-- Data for Name: batch_items; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.batch_items (batch_id, application_id, "position", line, number, detail, skip_reason, sheet, skipped_by_check) FROM stdin;
1	1	1	1	1000000001	\N	\N	\N	f
\.


--
-- Data for Name: batches; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.batches (id, kind, created_by, created_on, note, item_count, done_count, skipped_count, assessments_after, assessments_up_to, worked_on, finished_on, locations, reached_count, cancelled_on, file_name, assessment_count) FROM stdin;
1	REASSESSMENT	ministry-1	2027-01-05 17:16:02.870578+00	Audit	1	0	0	13	0	2027-01-05 17:16:02.870578+00	\N	\N	0	\N	\N	0
\.


--
-- Data for Name: camunda_answers; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.camunda_answers (id, key, variables, attempts) FROM stdin;
\.


--
-- Data for Name: camunda_definitions; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.camunda_definitions (kind, id, version, resource_id, deployment, version_tag) FROM stdin;
\.


--
-- Data for Name: camunda_troubles; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.camunda_troubles (key, kind, instance_key, step, message, noted_at) FROM stdin;
\.


--
-- Data for Name: cluster; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.cluster (only_row, paused, engine) FROM stdin;
t	f	embedded
\.


--
-- Data for Name: data_key; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.data_key (only_row, check_value) FROM stdin;
t	\\xdd44648af97495d33574de42b1b256c90f410ae2866e88942621688aab31a999
\.


--
-- Data for Name: deliveries; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.deliveries (channel, "position", event_id, pinned_id, holder, held_until, delivered_on, failing_since, last_error, rests_until) FROM stdin;
\.


--
-- Data for Name: deployment_claims; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.deployment_claims (id, expires_on) FROM stdin;
\.


--
-- Data for Name: eras; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.eras (id, number, began_at, last_position, follows_break, server_started_at, timeline, first_lsn, written_by, database_oid, table_oid) FROM stdin;
	0	2027-01-05 17:16:01.236794+00	0	f	\N	\N	\N	\N	\N	\N
bd1ffb6d853f	1	2027-01-05 17:16:01.539272+00	\N	f	2027-01-05 17:16:00.53318+00	00000001	0/257A438	803	17160	17529
\.


--
-- Data for Name: feed; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.feed (id, "position", stream) FROM stdin;
1	1	application_events
2	2	notifications
3	3	assessment_events
4	4	assessment_events
5	5	assessment_events
6	6	application_events
7	7	notifications
8	8	application_events
9	9	award_changes
10	10	application_events
11	11	award_changes
12	12	application_events
13	13	award_changes
14	14	notifications
15	15	news
16	16	award_changes
17	17	notifications
18	18	assessment_events
19	19	assessment_events
20	20	assessment_events
21	21	notifications
22	22	award_changes
23	23	application_events
24	24	notifications
25	25	assessment_events
26	26	assessment_events
27	27	assessment_events
28	28	application_events
29	29	application_events
30	30	notifications
31	31	assessment_events
32	32	application_events
33	33	notifications
34	34	assessment_events
35	35	assessment_events
36	36	assessment_events
37	37	application_events
38	38	application_events
39	39	application_events
40	40	notifications
41	41	assessment_events
42	42	application_events
43	43	assessment_events
44	44	assessment_events
45	45	application_events
46	46	notifications
47	47	assessment_events
48	48	assessment_events
49	49	assessment_events
50	50	application_events
51	51	application_events
52	52	notifications
53	53	assessment_events
54	54	assessment_events
55	55	assessment_events
56	56	application_events
57	57	application_events
58	58	notifications
59	59	assessment_events
60	60	assessment_events
61	61	assessment_events
62	62	application_events
63	63	application_events
64	64	task_events
65	65	application_events
66	66	notifications
67	67	assessment_events
68	68	assessment_events
69	69	assessment_events
70	70	application_events
71	71	application_events
72	72	notifications
73	73	assessment_events
74	74	assessment_events
75	75	application_events
76	76	notifications
77	77	assessment_events
78	78	assessment_events
79	79	application_events
80	80	notifications
81	81	assessment_events
82	82	assessment_events
83	83	application_events
84	84	notifications
85	85	assessment_events
86	86	application_events
87	87	notifications
88	88	assessment_events
89	89	application_events
90	90	notifications
91	91	assessment_events
92	\N	application_events
93	\N	notifications
94	\N	assessment_events
95	\N	application_events
96	\N	notifications
97	\N	assessment_events
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.idempotency_keys (subject, operation, key, sealed_fingerprint, result_id) FROM stdin;
student-1	submitApplication	first	\\x78f8cc7506ba6c162f05b06cfea5f7d27a8d0c072f1d784d457d51d33be317b548511a2553b44f79de1ff26caf654dbcd8545cc836d08eec9cd56084	12
\.


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.jobs (id, owner_id, wait_id, available_at, fence, attempts_left, failures, rescues, solo_runs, bulk, queue, leased_by, last_error, kind, since, overdue_on) FROM stdin;
4	6	7	2037-01-02 17:16:02.226242+00	0	5	0	0	0	f	engine:timers	\N	\N	instance	\N	\N
152	8	6	2027-01-05 17:16:02.442134+00	0	5	0	0	0	f	workflow-wrap-up	\N	\N	instance	\N	\N
201	10	\N	2027-01-05 17:16:02.581823+00	0	5	0	0	0	f	start-application-assessment	\N	\N	assessment	\N	\N
202	11	\N	2027-01-05 17:16:02.630935+00	0	5	0	0	0	f	start-application-assessment	\N	\N	assessment	\N	\N
251	11	\N	2027-01-05 17:16:02.654582+00	0	5	0	0	0	f	cancel-application-assessment	\N	\N	assessment	\N	\N
\.


--
-- Data for Name: message_subscriptions; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.message_subscriptions (instance_id, wait_id, address, process_id) FROM stdin;
5	7	hyuZEVqVKLZZIWj2jwsLnQf1WqXVvGpduyx-KeapyBo	awaits-message
\.


--
-- Data for Name: messages; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.messages (id, address, message_id, name, variables, expires_at, delivered_to, correlation_key, published_at, actor, camunda_key, checked_at, business_ids) FROM stdin;
\.


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.migrations (id, name, executed_at, allows_older_nodes) FROM stdin;
1	001-jobs	2027-01-05 17:16:01.236794+00	f
2	002-engine	2027-01-05 17:16:01.236794+00	f
3	003-assessments	2027-01-05 17:16:01.236794+00	f
4	004-feed	2027-01-05 17:16:01.236794+00	f
5	005-operations	2027-01-05 17:16:01.236794+00	f
6	006-reassessment-reasons	2027-01-05 17:16:01.236794+00	f
7	007-job-kinds	2027-01-05 17:16:01.236794+00	f
8	008-database-history	2027-01-05 17:16:01.236794+00	f
9	009-deferred-batch-items	2027-01-05 17:16:01.236794+00	f
10	010-trusted-awards	2027-01-05 17:16:01.236794+00	f
11	011-releases	2027-01-05 17:16:01.236794+00	f
12	012-history	2027-01-05 17:16:01.236794+00	f
13	013-tasks	2027-01-05 17:16:01.236794+00	f
14	014-messages-and-camunda	2027-01-05 17:16:01.236794+00	f
15	015-events-and-bindings	2027-01-05 17:16:01.236794+00	f
16	016-delivery	2027-01-05 17:16:01.236794+00	f
17	017-personal-data	2027-01-05 17:16:01.236794+00	f
18	018-receipts	2027-01-05 17:16:01.236794+00	f
19	019-lighter-writes	2027-01-05 17:16:01.236794+00	f
20	020-traces	2027-01-05 17:16:01.236794+00	t
21	021-read-indexes	2027-01-05 17:16:01.236794+00	t
22	022-retries-as-jobs	2027-01-05 17:16:01.236794+00	f
23	023-one-record	2027-01-05 17:16:01.236794+00	f
24	024-facts-and-results	2027-01-05 17:16:01.236794+00	f
25	025-students	2027-01-05 17:16:01.236794+00	f
26	026-reused-answers	2027-01-05 17:16:01.236794+00	f
27	027-accounts	2027-01-05 17:16:01.236794+00	f
28	028-rule-changes	2027-01-05 17:16:01.236794+00	f
29	029-imports	2027-01-05 17:16:01.236794+00	f
30	030-waits-and-timer-problems	2027-01-05 17:16:01.236794+00	t
31	031-maintenance-and-moves	2027-01-05 17:16:01.236794+00	f
32	032-turns	2027-01-05 17:16:01.236794+00	f
33	033-search	2027-01-05 17:16:01.236794+00	f
\.


--
-- Data for Name: news; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.news (id, kind, about_id, location_code, at) FROM stdin;
15728641	APPEAL_REQUESTED	1	\N	2027-01-05 17:16:01.980532+00
\.


--
-- Data for Name: nodes; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.nodes (id, roles, job_types, started_at, heartbeat_at, expires_at) FROM stdin;
\.


--
-- Data for Name: notifications; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.notifications (id, application_id, assessment_id, created_on, read_on, student, kind, message, traceparent) FROM stdin;
2097153	1	1	2027-01-05 17:16:01.832816+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
7340033	1	1	2027-01-05 17:16:01.870544+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
14680065	1	1	2027-01-05 17:16:01.948316+00	\N	student-1	ENROLMENT_CONFIRMED	Your school has confirmed your enrolment.	\N
17825793	1	2	2027-01-05 17:16:01.990526+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	Your school reported that you withdrew, so your application is being assessed again.	\N
22020097	1	2	2027-01-05 17:16:02.003493+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
25165825	2	3	2027-01-05 17:16:02.050258+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
31457281	2	4	2027-01-05 17:16:02.077866+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	The ministry ordered a reassessment, so your application is being assessed again.	\N
34603009	3	5	2027-01-05 17:16:02.102597+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
41943041	3	\N	2027-01-05 17:16:02.119086+00	\N	student-1	APPLICATION_CANCELLED	You cancelled your application.	\N
48234497	4	6	2027-01-05 17:16:02.187593+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
54525953	5	7	2027-01-05 17:16:02.222615+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
60817409	6	8	2027-01-05 17:16:02.257191+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
69206017	7	9	2027-01-05 17:16:02.422736+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
75497473	8	10	2027-01-05 17:16:02.580553+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
79691777	9	11	2027-01-05 17:16:02.629926+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
83886081	9	\N	2027-01-05 17:16:02.644799+00	\N	student-1	APPLICATION_CANCELLED	You cancelled your application.	\N
88080385	10	12	2027-01-05 17:16:02.777693+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
91226113	11	13	2027-01-05 17:16:02.829845+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
94371841	11	\N	2027-01-05 17:16:02.841713+00	\N	student-1	APPLICATION_CANCELLED	You cancelled your application.	\N
97517569	12	14	2027-01-05 17:16:02.885231+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
100663297	14	15	2027-01-05 17:16:02.899581+00	\N	unassessed	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
\.


--
-- Data for Name: offering_changes; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.offering_changes (id, offering_id, location_code, status, name, study_start_date, study_end_date, tuition_cents, reason, requested_on, decided_on, note, batch_id, data, decided_by, decision_reason, terms_before) FROM stdin;
\.


--
-- Data for Name: offerings; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.offerings (id, name, location_code, program_year, study_start_date, study_end_date, tuition_cents, data) FROM stdin;
1	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
2	Welding, autumn	ABCD	unchecked	2026-09-08	2026-12-18	320000	\N
3	Welding, autumn	ABCD	unchecked	2026-09-08	2026-12-18	320000	\N
4	Welding, autumn	ABCD	awaits-message	2026-09-08	2026-12-18	320000	\N
5	Welding, autumn	ABCD	awaits-timer	2026-09-08	2026-12-18	320000	\N
6	Welding, autumn	ABCD	awaits-officer	2026-09-08	2026-12-18	320000	\N
7	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
8	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
9	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
10	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
11	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
12	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
\.


--
-- Data for Name: policies; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.policies (program_year, process_id, answers_schema, offering_schema, school_fields, reads_earlier_awards, version, facts_schema, result_schema, is_open, study_starts_from, study_starts_until, requires_sin, allows_overlap, is_switched_off) FROM stdin;
unchecked	example-assessment	\N	\N	{totalCents}	f	1	\N	\N	t	\N	\N	t	f	f
awaits-message	awaits-message	\N	\N	{totalCents}	f	1	\N	\N	t	\N	\N	t	f	f
awaits-timer	awaits-timer	\N	\N	{totalCents}	f	1	\N	\N	t	\N	\N	t	f	f
awaits-officer	awaits-officer	\N	\N	{totalCents}	f	1	\N	\N	t	\N	\N	t	f	f
example	example-assessment	{"title":"Your circumstances","type":"object","required":["incomeCents"],"properties":{"incomeCents":{"title":"Income last year","description":"Before tax.","type":"integer","minimum":0,"maximum":100000000000},"dependants":{"title":"Dependants","description":"Children or others whom you support.","type":"integer","minimum":0,"maximum":20},"livesWithParents":{"title":"I live with my parents","type":"boolean"}},"additionalProperties":true}	\N	{totalCents}	f	1	\N	{"title":"Your award","type":"object","properties":{"weeks":{"title":"Weeks of study","type":"integer"},"costsCents":{"title":"Costs","type":"integer","x-personal":true},"resourcesCents":{"title":"Resources","type":"integer","x-personal":true},"needCents":{"title":"Need","type":"integer","x-personal":true},"grantCents":{"title":"Grant","type":"integer"},"loanCents":{"title":"Loan","type":"integer"},"totalCents":{"title":"Total","type":"integer","x-main":true}},"required":["totalCents"]}	t	\N	\N	f	f	f
\.


--
-- Data for Name: policy_previews; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.policy_previews (id, program_year, process_id, models, reads_earlier_awards, created_by, created_on, finished_on, cancelled_on, failure, award_count, changed_count, unchanged_count, undecided_count, totals, after_application_id, batch_id, after_student_id, changes) FROM stdin;
\.


--
-- Data for Name: policy_releases; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.policy_releases (program_year, version, created_on, created_by, note, changes, process_id, models, answers_schema, offering_schema, school_fields, facts_schema, result_schema) FROM stdin;
example	1	2027-01-05 17:16:01.639818+00	assessment-queue	\N	["The first release."]	example-assessment	[{"id": "example-assessment", "kind": "process", "digest": "ubO_KhMarTmRINIUhcguzaq17SMFhb92nz82HryCTFA", "release": 1, "version": 1, "resourceId": 2}, {"id": "example-grant-percent", "kind": "decision", "digest": "mBwUt13o3816siof9J1O3FNbttUdhd5swttnMHMW3sY", "release": 1, "version": 1, "resourceId": 3}]	{"title":"Your circumstances","type":"object","required":["incomeCents"],"properties":{"incomeCents":{"title":"Income last year","description":"Before tax.","type":"integer","minimum":0,"maximum":100000000000},"dependants":{"title":"Dependants","description":"Children or others whom you support.","type":"integer","minimum":0,"maximum":20},"livesWithParents":{"title":"I live with my parents","type":"boolean"}},"additionalProperties":true}	\N	{totalCents}	\N	{"title":"Your award","type":"object","properties":{"weeks":{"title":"Weeks of study","type":"integer"},"costsCents":{"title":"Costs","type":"integer","x-personal":true},"resourcesCents":{"title":"Resources","type":"integer","x-personal":true},"needCents":{"title":"Need","type":"integer","x-personal":true},"grantCents":{"title":"Grant","type":"integer"},"loanCents":{"title":"Loan","type":"integer"},"totalCents":{"title":"Total","type":"integer","x-main":true}},"required":["totalCents"]}
unchecked	1	2027-01-05 17:16:02.030694+00	ministry-1	\N	["The first release."]	example-assessment	[{"id": "example-assessment", "kind": "process", "digest": "ubO_KhMarTmRINIUhcguzaq17SMFhb92nz82HryCTFA", "release": 1, "version": 1, "resourceId": 2}, {"id": "example-grant-percent", "kind": "decision", "digest": "mBwUt13o3816siof9J1O3FNbttUdhd5swttnMHMW3sY", "release": 1, "version": 1, "resourceId": 3}]	\N	\N	{totalCents}	\N	\N
awaits-message	1	2027-01-05 17:16:02.174958+00	ministry-1	\N	["The first release."]	awaits-message	[{"id": "awaits-message", "kind": "process", "digest": "x5JBj_oVTnaZwkKNeSWJeWP1rayy45y19xkOw-7coHc", "release": 1, "version": 1, "resourceId": 4}]	\N	\N	{totalCents}	\N	\N
awaits-timer	1	2027-01-05 17:16:02.208401+00	ministry-1	\N	["The first release."]	awaits-timer	[{"id": "awaits-timer", "kind": "process", "digest": "3Ugdypca8le9daHMMuab58CdfDWYFfHrO7X3vTWhOqA", "release": 1, "version": 1, "resourceId": 5}]	\N	\N	{totalCents}	\N	\N
awaits-officer	1	2027-01-05 17:16:02.242792+00	ministry-1	\N	["The first release."]	awaits-officer	[{"id": "awaits-officer", "kind": "process", "digest": "Do2UBaAwW8Nno6ynUphL9trqPH8ZSdbJluAz9Kb_OHg", "release": 1, "version": 1, "resourceId": 6}]	\N	\N	{totalCents}	\N	\N
\.


--
-- Data for Name: preview_items; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.preview_items (preview_id, application_id, assessment_id, outcome, reason, before, after, loaded_inputs) FROM stdin;
\.


--
-- Data for Name: records; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.records (id, at, actor, action, target, note, application_id, party, assessment_id, kind, reason, student_id) FROM stdin;
1	2027-01-05 17:16:01.831007+00	student-1	\N	\N	\N	1	STUDENT	\N	SUBMITTED	\N	\N
2	2027-01-05 17:16:01.938117+00	student-1	\N	\N	\N	1	STUDENT	1	ACCEPTED	\N	\N
3	2027-01-05 17:16:01.94729+00	institution-1	\N	\N	\N	1	SCHOOL	1	CONFIRMED	\N	\N
4	2027-01-05 17:16:01.97382+00	student-1	\N	\N	\N	1	STUDENT	\N	APPEALED	Lost my job	\N
5	2027-01-05 17:16:01.985624+00	institution-1	\N	\N	\N	1	SCHOOL	\N	WITHDRAWN	Withdrew on 2026-10-30.	\N
6	2027-01-05 17:16:02.033428+00	ministry-1	setPolicy	unchecked: example-assessment	\N	\N	MINISTRY	\N	\N	\N	\N
7	2027-01-05 17:16:02.050034+00	student-1	\N	\N	\N	2	STUDENT	\N	SUBMITTED	\N	\N
8	2027-01-05 17:16:02.076831+00	ministry-1	reassessApplication	application 1000000002	A test	2	MINISTRY	\N	\N	\N	\N
9	2027-01-05 17:16:02.089341+00	ministry-1	setPolicy	unchecked: example-assessment	\N	\N	MINISTRY	\N	\N	\N	\N
10	2027-01-05 17:16:02.10243+00	student-1	\N	\N	\N	3	STUDENT	\N	SUBMITTED	\N	\N
11	2027-01-05 17:16:02.116785+00	student-1	\N	\N	\N	3	STUDENT	\N	CANCELLED	You cancelled your application.	\N
12	2027-01-05 17:16:02.170536+00	ministry-1	deployWorkflows	awaits-message v1	\N	\N	MINISTRY	\N	\N	\N	\N
13	2027-01-05 17:16:02.176091+00	ministry-1	setPolicy	awaits-message: awaits-message	\N	\N	MINISTRY	\N	\N	\N	\N
14	2027-01-05 17:16:02.187401+00	student-1	\N	\N	\N	4	STUDENT	\N	SUBMITTED	\N	\N
15	2027-01-05 17:16:02.204125+00	ministry-1	deployWorkflows	awaits-timer v1	\N	\N	MINISTRY	\N	\N	\N	\N
16	2027-01-05 17:16:02.209586+00	ministry-1	setPolicy	awaits-timer: awaits-timer	\N	\N	MINISTRY	\N	\N	\N	\N
17	2027-01-05 17:16:02.222392+00	student-1	\N	\N	\N	5	STUDENT	\N	SUBMITTED	\N	\N
18	2027-01-05 17:16:02.237626+00	ministry-1	deployWorkflows	awaits-officer v1	\N	\N	MINISTRY	\N	\N	\N	\N
19	2027-01-05 17:16:02.243912+00	ministry-1	setPolicy	awaits-officer: awaits-officer	\N	\N	MINISTRY	\N	\N	\N	\N
20	2027-01-05 17:16:02.256976+00	student-1	\N	\N	\N	6	STUDENT	\N	SUBMITTED	\N	\N
21	2027-01-05 17:16:02.420503+00	student-1	\N	\N	\N	7	STUDENT	\N	SUBMITTED	\N	\N
22	2027-01-05 17:16:02.578869+00	student-1	\N	\N	\N	8	STUDENT	\N	SUBMITTED	\N	\N
23	2027-01-05 17:16:02.629707+00	student-1	\N	\N	\N	9	STUDENT	\N	SUBMITTED	\N	\N
24	2027-01-05 17:16:02.643002+00	student-1	\N	\N	\N	9	STUDENT	\N	CANCELLED	You cancelled your application.	\N
25	2027-01-05 17:16:02.775396+00	student-1	\N	\N	\N	10	STUDENT	\N	SUBMITTED	\N	\N
26	2027-01-05 17:16:02.8276+00	student-1	\N	\N	\N	11	STUDENT	\N	SUBMITTED	\N	\N
27	2027-01-05 17:16:02.840533+00	student-1	\N	\N	\N	11	STUDENT	\N	CANCELLED	You cancelled your application.	\N
28	2027-01-05 17:16:02.874436+00	ministry-1	reassessApplications	batch 1	Audit	\N	MINISTRY	\N	\N	\N	\N
29	2027-01-05 17:16:02.884768+00	student-1	\N	\N	\N	12	STUDENT	\N	SUBMITTED	\N	\N
30	2027-01-05 17:16:02.899396+00	unassessed	\N	\N	\N	14	STUDENT	\N	SUBMITTED	\N	\N
\.


--
-- Data for Name: release_models; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.release_models (program_year, resource_id, release) FROM stdin;
example	2	1
example	3	1
unchecked	2	1
unchecked	3	1
awaits-message	4	1
awaits-timer	5	1
awaits-officer	6	1
\.


--
-- Data for Name: scheduler_requests; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.scheduler_requests (scheduler) FROM stdin;
\.


--
-- Data for Name: scheduler_runs; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.scheduler_runs (id, scheduler, cause, node, started_at, duration_ms, handled, error) FROM stdin;
\.


--
-- Data for Name: scholastic_standings; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.scholastic_standings (id, application_id, kind, end_date, reported_by, reported_on, reversed_on, note) FROM stdin;
1	1	WITHDREW	2026-10-30	institution-1	2027-01-05 17:16:01.985537+00	\N	\N
\.


--
-- Data for Name: sequence_marks; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.sequence_marks (name, reached) FROM stdin;
workflow_instances_id_seq	0
\.


--
-- Data for Name: sign_ins; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.sign_ins (subject, name, email, issued_at, student_id, name_terms) FROM stdin;
student-1	\N	\N	0	1	\N
unassessed	\N	\N	0	2	\N
\.


--
-- Data for Name: signals; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.signals (id, name, variables, chain, thrower_id, actor, reached_id, last_id) FROM stdin;
\.


--
-- Data for Name: sins; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.sins (application_id, hash, sealed) FROM stdin;
1	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x86171202d79fcc80f088058179d58fd698a7509d3324b14e7068ee401754928797cdb2845b
12	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x97da0b4b91e812477e95c96ae85d79d23c2b3f01cd85d401c56cc074f0cb078bac0e304955
14	\\xb6176928e9fb8aed468b189343ea7fcbffd4099079eb142afe7258841dc65e3f	\\x79db2e6b4270478c6b57fcd2f1aca17b0b86228fc054c845061f93cdf5dab7bc10e6acee8f
\.


--
-- Data for Name: student_assessments; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.student_assessments (id, application_id, created_on, student_assessment_status_updated_on, student_assessment_status, sequence, ready, bulk, trigger, batch_id, inputs, workflow_instance_key, result, policy_process_id, policy_version, problem_since, problem_message, problem_step, retry_requested, retry_count, requeue_count, requeued_on, loaded_inputs, caused_by_application_id, journal, traceparent, replaces_from) FROM stdin;
1	1	2027-01-05 17:16:01.832726+00	2027-01-05 17:16:01.869221+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 1, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	4294967296	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799169361837,"feel":2,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N	\N
2	1	2027-01-05 17:16:01.990427+00	2027-01-05 17:16:02.002655+00	Completed	2	f	f	SCHOLASTIC_STANDING_CHANGE	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 1, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": {"kind": "WITHDREW", "endDate": "2026-10-30"}}	8589934592	{"weeks": 8, "loanCents": 238000, "needCents": 476000, "costsCents": 656000, "grantCents": 238000, "totalCents": 476000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799169361994,"feel":2,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N	\N
3	2	2027-01-05 17:16:02.05021+00	2027-01-05 17:16:02.057528+00	In progress	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {}, "offering": {"id": 2, "name": "Welding, autumn", "programYear": "unchecked", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	12884901888	\N	\N	\N	2027-01-05 17:16:02.058747+00	Cannot evaluate the script: assertion failed: data.incomeCents must be a whole number of cents from 0 to 100000000000.	check-answers	\N	\N	\N	\N	\N	\N	\N	\N	\N
4	2	2027-01-05 17:16:02.07781+00	2027-01-05 17:16:02.07781+00	Created	2	f	f	MANUAL_REASSESSMENT	\N	{"data": {}, "offering": {"id": 2, "name": "Welding, autumn", "programYear": "unchecked", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
5	3	2027-01-05 17:16:02.102566+00	2027-01-05 17:16:02.139418+00	Cancelled	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {}, "offering": {"id": 3, "name": "Welding, autumn", "programYear": "unchecked", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	17179869184	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
6	4	2027-01-05 17:16:02.187548+00	2027-01-05 17:16:02.195046+00	In progress	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 4, "name": "Welding, autumn", "programYear": "awaits-message", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	21474836480	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
7	5	2027-01-05 17:16:02.222566+00	2027-01-05 17:16:02.226606+00	In progress	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 5, "name": "Welding, autumn", "programYear": "awaits-timer", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	25769803776	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
8	6	2027-01-05 17:16:02.257145+00	2027-01-05 17:16:02.267034+00	In progress	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 6, "name": "Welding, autumn", "programYear": "awaits-officer", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	30064771072	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
9	7	2027-01-05 17:16:02.422676+00	2027-01-05 17:16:02.440797+00	In progress	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 7, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	34359738368	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	8	2027-01-05 17:16:02.580468+00	2027-01-05 17:16:02.581727+00	Queued	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 8, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
11	9	2027-01-05 17:16:02.629874+00	2027-01-05 17:16:02.653073+00	Cancellation queued	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 9, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
12	10	2027-01-05 17:16:02.777617+00	2027-01-05 17:16:02.777617+00	Created	1	t	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 10, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
13	11	2027-01-05 17:16:02.829766+00	2027-01-05 17:16:02.843243+00	Cancellation requested	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 11, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
14	12	2027-01-05 17:16:02.885175+00	2027-01-05 17:16:02.885175+00	Created	1	t	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 12, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
15	14	2027-01-05 17:16:02.89955+00	2027-01-05 17:16:02.89955+00	Created	1	t	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 10, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
\.


--
-- Data for Name: student_number_keys; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.student_number_keys (application_id, key) FROM stdin;
\.


--
-- Data for Name: student_sins; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.student_sins (student_id, hash, sealed) FROM stdin;
1	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x86171202d79fcc80f088058179d58fd698a7509d3324b14e7068ee401754928797cdb2845b
2	\\xb6176928e9fb8aed468b189343ea7fcbffd4099079eb142afe7258841dc65e3f	\\x79db2e6b4270478c6b57fcd2f1aca17b0b86228fc054c845061f93cdf5dab7bc10e6acee8f
\.


--
-- Data for Name: student_years; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.student_years (program_year, places, student_id, facts, facts_set_at) FROM stdin;
\.


--
-- Data for Name: students; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.students (id, created_on, merged_into, erased_on, sin_review, expected_name, facts, facts_set_at) FROM stdin;
1	2027-01-05 17:16:01.774211+00	\N	\N	\N	\N	{}	{}
2	2027-01-05 17:16:02.89754+00	\N	\N	\N	\N	{}	{}
\.


--
-- Data for Name: task_events; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.task_events (id, application_id, task_id, audience, change) FROM stdin;
67108865	6	1	ministry	OPENED
\.


--
-- Data for Name: task_forms; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.task_forms (id, schema) FROM stdin;
\.


--
-- Data for Name: tasks; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.tasks (id, engine_key, assessment_id, application_id, student, location_code, audience, element_id, name, form_id, variables, candidate_groups, assignee, priority, due_on, follow_up_on, opened_on, closed_on, answered_by, answer, reused_task_id) FROM stdin;
1	30064771079	8	6	student-1	ABCD	ministry	reviewed	Do reviewed	\N	{}	{}	\N	50	\N	\N	2027-01-05 17:16:02.26832+00	\N	\N	\N	\N
\.


--
-- Data for Name: timer_starts; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.timer_starts (id, process_id, process_key, element_id, schedule, problem_since, problem_message) FROM stdin;
\.


--
-- Data for Name: workflow_definitions; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.workflow_definitions (key, kind, id, version, resource_id, message_starts, deployment, version_tag, signal_starts) FROM stdin;
1	process	run-assessment	1	1	[]	1	\N	[]
2	process	example-assessment	1	2	[]	1	\N	[]
3	decision	example-grant-percent	1	3	[]	1	\N	[]
4	process	awaits-message	1	4	[]	2	\N	[]
5	process	awaits-timer	1	5	[]	3	\N	[]
6	process	awaits-officer	1	6	[]	4	\N	[]
\.


--
-- Data for Name: workflow_instances; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.workflow_instances (id, process_key, business_id, started_at, updated_at, version, bulk, has_incident, status, correlation_key, document) FROM stdin;
1	1	1	2027-01-05 17:16:01.838417+00	2027-01-05 17:16:01.838417+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2070,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"1","applicationNumber":"1000000001","trigger":"ORIGINAL_ASSESSMENT","policyProcessId":"example-assessment"}}],"streak":{"used":0.0002,"at":1799169361837,"from":7}},"trail":[["associate-workflow-instance","vm-7f127f",1799169361837],["load-assessment-data","vm-7f127f",1799169361837],["workflow-wrap-up","vm-7f127f",1799169361837]]}
2	1	2	2027-01-05 17:16:01.994823+00	2027-01-05 17:16:01.994823+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2160,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"2","applicationNumber":"1000000001","trigger":"SCHOLASTIC_STANDING_CHANGE","policyProcessId":"example-assessment"}}],"streak":{"used":0.0002,"at":1799169361994,"from":7}},"trail":[["associate-workflow-instance","vm-7f127f",1799169361994],["load-assessment-data","vm-7f127f",1799169361994],["workflow-wrap-up","vm-7f127f",1799169361994]]}
3	1	3	2027-01-05 17:16:02.054446+00	2027-01-05 17:16:02.054446+00	1	f	t	active	\N	{"state":{"format":1,"status":"active","nextId":9,"size":1578,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"3","applicationNumber":"1000000002","trigger":"ORIGINAL_ASSESSMENT","data":{},"offering":{"data":{},"id":"2","name":"Welding, autumn","programYear":"unchecked","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment"}},{"id":8,"parent":0,"element":"run-policy"},{"id":6,"parent":8,"process":{"key":2,"id":"example-assessment","version":1},"variables":{"assessmentId":"3","applicationNumber":"1000000002","trigger":"ORIGINAL_ASSESSMENT","data":{},"offering":{"data":{},"id":"2","name":"Welding, autumn","programYear":"unchecked","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment"}},{"id":5,"parent":6,"element":"check-answers","phase":"activate","waits":[{"kind":"incident","errorType":"EXTRACT_VALUE_ERROR","message":"Cannot evaluate the script: assertion failed: data.incomeCents must be a whole number of cents from 0 to 100000000000.","scopeId":5,"processScopeId":6,"id":7,"elementId":"check-answers","process":{"key":2,"id":"example-assessment","version":1}}]}],"streak":{"used":0.0001,"at":1799169362052,"from":5}},"trail":[["associate-workflow-instance","vm-7f127f",1799169362052],["load-assessment-data","vm-7f127f",1799169362052]],"journal":{"startedAt":1799169362052,"feel":2,"models":[["process","example-assessment",1,2]],"path":[0,"assessment-started","check-answers"],"decisions":[],"answers":[]}}
4	1	5	2027-01-05 17:16:02.106101+00	2027-01-05 17:16:02.135996+00	2	f	f	cancelled	\N	{"state":{"format":1,"status":"cancelled","nextId":9,"size":1578,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"5","applicationNumber":"1000000003","trigger":"ORIGINAL_ASSESSMENT","data":{},"offering":{"data":{},"id":"3","name":"Welding, autumn","programYear":"unchecked","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment"}}],"streak":{"used":0.0001,"at":1799169362105,"from":5}},"trail":[["associate-workflow-instance","vm-7f127f",1799169362105],["load-assessment-data","vm-7f127f",1799169362105]]}
5	1	6	2027-01-05 17:16:02.19158+00	2027-01-05 17:16:02.19158+00	1	f	f	active	\N	{"state":{"format":1,"status":"active","nextId":9,"size":1499,"called":[{"key":4,"id":"awaits-message","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"6","applicationNumber":"1000000004","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"4","name":"Welding, autumn","programYear":"awaits-message","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"awaits-message"}},{"id":8,"parent":0,"element":"run-policy"},{"id":6,"parent":8,"process":{"key":4,"id":"awaits-message","version":1},"variables":{"assessmentId":"6","applicationNumber":"1000000004","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"4","name":"Welding, autumn","programYear":"awaits-message","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"awaits-message"}},{"id":5,"parent":6,"element":"checked","waits":[{"kind":"message","name":"checked","correlationKey":"awaits-message","scopeId":5,"processScopeId":6,"id":7,"elementId":"checked","process":{"key":4,"id":"awaits-message","version":1}}]}],"streak":{"used":0.0001,"at":1799169362191,"from":5}},"trail":[["associate-workflow-instance","vm-7f127f",1799169362191],["load-assessment-data","vm-7f127f",1799169362191]],"journal":{"startedAt":1799169362191,"feel":2,"models":[["process","awaits-message",1,4]],"path":[0,"start","checked"],"decisions":[],"answers":[]}}
7	1	8	2027-01-05 17:16:02.263767+00	2027-01-05 17:16:02.263767+00	1	f	f	active	\N	{"state":{"format":1,"status":"active","nextId":9,"size":1686,"called":[{"key":6,"id":"awaits-officer","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"8","applicationNumber":"1000000006","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"6","name":"Welding, autumn","programYear":"awaits-officer","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"awaits-officer"}},{"id":8,"parent":0,"element":"run-policy"},{"id":6,"parent":8,"process":{"key":6,"id":"awaits-officer","version":1},"variables":{"assessmentId":"8","applicationNumber":"1000000006","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"6","name":"Welding, autumn","programYear":"awaits-officer","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"awaits-officer"}},{"id":5,"parent":6,"element":"reviewed","waits":[{"kind":"task","name":"Do reviewed","headers":{},"inputNames":[],"openedAt":1799169362261,"candidateGroups":[],"candidateUsers":[],"priority":50,"scopeId":5,"processScopeId":6,"id":7,"elementId":"reviewed","process":{"key":6,"id":"awaits-officer","version":1}}]}],"streak":{"used":0.0001,"at":1799169362261,"from":5}},"trail":[["associate-workflow-instance","vm-7f127f",1799169362261],["load-assessment-data","vm-7f127f",1799169362261]],"journal":{"startedAt":1799169362261,"feel":2,"models":[["process","awaits-officer",1,6]],"path":[0,"start","reviewed"],"decisions":[],"answers":[]}}
6	1	7	2027-01-05 17:16:02.224664+00	2027-01-05 17:16:02.224664+00	1	f	f	active	\N	{"state":{"format":1,"status":"active","nextId":9,"size":1467,"called":[{"key":5,"id":"awaits-timer","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"7","applicationNumber":"1000000005","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"5","name":"Welding, autumn","programYear":"awaits-timer","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"awaits-timer"}},{"id":8,"parent":0,"element":"run-policy"},{"id":6,"parent":8,"process":{"key":5,"id":"awaits-timer","version":1},"variables":{"assessmentId":"7","applicationNumber":"1000000005","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"5","name":"Welding, autumn","programYear":"awaits-timer","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"awaits-timer"}},{"id":5,"parent":6,"element":"cooled-off","waits":[{"kind":"timer","dueAt":2114529362224,"scopeId":5,"processScopeId":6,"id":7,"elementId":"cooled-off","process":{"key":5,"id":"awaits-timer","version":1}}]}],"streak":{"used":0.0001,"at":1799169362224,"from":5}},"trail":[["associate-workflow-instance","vm-7f127f",1799169362224],["load-assessment-data","vm-7f127f",1799169362224]],"journal":{"startedAt":1799169362224,"feel":2,"models":[["process","awaits-timer",1,5]],"path":[0,"start","cooled-off"],"decisions":[],"answers":[]}}
8	1	9	2027-01-05 17:16:02.428169+00	2027-01-05 17:16:02.428169+00	1	f	f	active	\N	{"state":{"format":1,"status":"active","nextId":7,"size":2070,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"9","applicationNumber":"1000000007","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"7","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}},{"id":5,"parent":0,"element":"workflow-wrap-up","waits":[{"kind":"job","type":"workflow-wrap-up","retries":5,"headers":{},"scopeId":5,"processScopeId":0,"id":6,"elementId":"workflow-wrap-up","process":{"key":1,"id":"run-assessment","version":1}}]}],"streak":{"used":0.0001,"at":1799169362427,"from":5}},"trail":[["associate-workflow-instance","vm-f528b2",1799169362427],["load-assessment-data","vm-f528b2",1799169362427]],"journal":{"startedAt":1799169362427,"feel":2,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}}
\.


--
-- Data for Name: workflow_resources; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.workflow_resources (id, name, checksum, xml, deployed_at) FROM stdin;
1	run-assessment.bpmn	33e9e858661e5b7b6c20caf84e2099e7f0041767496294c6a538ce4a32b06f33	<?xml version="1.0" encoding="UTF-8"?>\n<bpmn:definitions\n    xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL"\n    xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI"\n    xmlns:dc="http://www.omg.org/spec/DD/20100524/DC"\n    xmlns:di="http://www.omg.org/spec/DD/20100524/DI"\n    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"\n    xmlns:zeebe="http://camunda.org/schema/zeebe/1.0"\n    xmlns:modeler="http://camunda.org/schema/modeler/1.0"\n    id="run-assessment-definitions"\n    targetNamespace="http://bpmn.io/schema/bpmn"\n    modeler:executionPlatform="Camunda Cloud"\n    modeler:executionPlatformVersion="8.8.0">\n  <bpmn:process id="run-assessment" name="Run an assessment" isExecutable="true">\n    <bpmn:documentation>Runs one assessment. Start it with the variable assessmentId, a string.</bpmn:documentation>\n    <bpmn:startEvent id="assessment-queued" name="Queued">\n      <bpmn:outgoing>to-associate</bpmn:outgoing>\n    </bpmn:startEvent>\n    <bpmn:serviceTask id="associate-workflow-instance" name="Associate workflow instance">\n      <bpmn:extensionElements>\n        <zeebe:taskDefinition type="associate-workflow-instance" retries="5" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-associate</bpmn:incoming>\n      <bpmn:outgoing>to-load</bpmn:outgoing>\n    </bpmn:serviceTask>\n    <bpmn:serviceTask id="load-assessment-data" name="Load assessment data">\n      <bpmn:extensionElements>\n        <zeebe:taskDefinition type="load-assessment-data" retries="5" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-load</bpmn:incoming>\n      <bpmn:incoming>retry</bpmn:incoming>\n      <bpmn:outgoing>to-policy</bpmn:outgoing>\n    </bpmn:serviceTask>\n    <bpmn:callActivity id="run-policy" name="Run the year's policy">\n      <bpmn:documentation>Only result and a copy of facts come back, so a policy cannot overwrite what it was given.</bpmn:documentation>\n      <bpmn:extensionElements>\n        <zeebe:calledElement processId="=policyProcessId" propagateAllChildVariables="false" />\n        <zeebe:ioMapping>\n          <zeebe:output source="=result" target="result" />\n          <zeebe:output source="=facts" target="factsAfter" />\n        </zeebe:ioMapping>\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-policy</bpmn:incoming>\n      <bpmn:outgoing>to-check</bpmn:outgoing>\n    </bpmn:callActivity>\n    <bpmn:exclusiveGateway id="has-result" name="Result set?" default="result-missing">\n      <bpmn:incoming>to-check</bpmn:incoming>\n      <bpmn:outgoing>result-set</bpmn:outgoing>\n      <bpmn:outgoing>result-missing</bpmn:outgoing>\n    </bpmn:exclusiveGateway>\n    <bpmn:serviceTask id="workflow-wrap-up" name="Save the result">\n      <bpmn:extensionElements>\n        <zeebe:taskDefinition type="workflow-wrap-up" retries="5" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>result-set</bpmn:incoming>\n      <bpmn:outgoing>to-end</bpmn:outgoing>\n    </bpmn:serviceTask>\n    <bpmn:endEvent id="assessment-completed" name="Completed">\n      <bpmn:incoming>to-end</bpmn:incoming>\n    </bpmn:endEvent>\n    <bpmn:scriptTask id="report-missing-result" name="Raise an incident">\n      <bpmn:documentation>Fails once. Resolving the incident runs the input mapping again, which then finds its own earlier value, so the script passes and clears result.</bpmn:documentation>\n      <bpmn:extensionElements>\n        <zeebe:script expression="=assert(null, retried, &#34;The policy set no `result` object.&#34;)" resultVariable="result" />\n        <zeebe:ioMapping>\n          <zeebe:input source="=retried != null" target="retried" />\n        </zeebe:ioMapping>\n      </bpmn:extensionElements>\n      <bpmn:incoming>result-missing</bpmn:incoming>\n      <bpmn:outgoing>retry</bpmn:outgoing>\n    </bpmn:scriptTask>\n    <bpmn:sequenceFlow id="to-associate" sourceRef="assessment-queued" targetRef="associate-workflow-instance" />\n    <bpmn:sequenceFlow id="to-load" sourceRef="associate-workflow-instance" targetRef="load-assessment-data" />\n    <bpmn:sequenceFlow id="to-policy" sourceRef="load-assessment-data" targetRef="run-policy" />\n    <bpmn:sequenceFlow id="to-check" sourceRef="run-policy" targetRef="has-result" />\n    <bpmn:sequenceFlow id="result-set" name="Yes" sourceRef="has-result" targetRef="workflow-wrap-up">\n      <bpmn:conditionExpression xsi:type="bpmn:tFormalExpression">=result instance of context</bpmn:conditionExpression>\n    </bpmn:sequenceFlow>\n    <bpmn:sequenceFlow id="to-end" sourceRef="workflow-wrap-up" targetRef="assessment-completed" />\n    <bpmn:sequenceFlow id="result-missing" name="No" sourceRef="has-result" targetRef="report-missing-result" />\n    <bpmn:sequenceFlow id="retry" name="Retried" sourceRef="report-missing-result" targetRef="load-assessment-data" />\n    <bpmn:textAnnotation id="retry-note">\n      <bpmn:text>A retry runs the latest version of the policy that the year has by then.</bpmn:text>\n    </bpmn:textAnnotation>\n    <bpmn:association id="retry-note-link" associationDirection="None" sourceRef="report-missing-result" targetRef="retry-note" />\n  </bpmn:process>\n  <bpmndi:BPMNDiagram id="diagram">\n    <bpmndi:BPMNPlane id="plane" bpmnElement="run-assessment">\n      <bpmndi:BPMNShape id="assessment-queued_di" bpmnElement="assessment-queued">\n        <dc:Bounds x="162" y="182" width="36" height="36" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="135" y="225" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="associate-workflow-instance_di" bpmnElement="associate-workflow-instance">\n        <dc:Bounds x="250" y="160" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="load-assessment-data_di" bpmnElement="load-assessment-data">\n        <dc:Bounds x="410" y="160" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="run-policy_di" bpmnElement="run-policy">\n        <dc:Bounds x="570" y="160" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="has-result_di" bpmnElement="has-result" isMarkerVisible="true">\n        <dc:Bounds x="735" y="175" width="50" height="50" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="715" y="150" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="workflow-wrap-up_di" bpmnElement="workflow-wrap-up">\n        <dc:Bounds x="860" y="160" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="assessment-completed_di" bpmnElement="assessment-completed">\n        <dc:Bounds x="1012" y="182" width="36" height="36" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="985" y="225" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="report-missing-result_di" bpmnElement="report-missing-result">\n        <dc:Bounds x="570" y="300" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNEdge id="to-associate_di" bpmnElement="to-associate">\n        <di:waypoint x="198" y="200" />\n        <di:waypoint x="250" y="200" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-load_di" bpmnElement="to-load">\n        <di:waypoint x="350" y="200" />\n        <di:waypoint x="410" y="200" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-policy_di" bpmnElement="to-policy">\n        <di:waypoint x="510" y="200" />\n        <di:waypoint x="570" y="200" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-check_di" bpmnElement="to-check">\n        <di:waypoint x="670" y="200" />\n        <di:waypoint x="735" y="200" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="result-set_di" bpmnElement="result-set">\n        <di:waypoint x="785" y="200" />\n        <di:waypoint x="860" y="200" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="805" y="182" width="20" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-end_di" bpmnElement="to-end">\n        <di:waypoint x="960" y="200" />\n        <di:waypoint x="1012" y="200" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="result-missing_di" bpmnElement="result-missing">\n        <di:waypoint x="760" y="225" />\n        <di:waypoint x="760" y="340" />\n        <di:waypoint x="670" y="340" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="768" y="270" width="16" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="retry_di" bpmnElement="retry">\n        <di:waypoint x="570" y="340" />\n        <di:waypoint x="460" y="340" />\n        <di:waypoint x="460" y="240" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="495" y="322" width="40" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNShape id="retry-note_di" bpmnElement="retry-note">\n        <dc:Bounds x="690" y="410" width="220" height="41" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNEdge id="retry-note-link_di" bpmnElement="retry-note-link">\n        <di:waypoint x="650" y="380" />\n        <di:waypoint x="690" y="425" />\n      </bpmndi:BPMNEdge>\n    </bpmndi:BPMNPlane>\n  </bpmndi:BPMNDiagram>\n</bpmn:definitions>\n	2027-01-05 17:16:01.627342+00
2	example-assessment.bpmn	ff0c0605473e32e23fc409cf2964496d0253874cfcde9b7ab85ad927d1e9e92f	<?xml version="1.0" encoding="UTF-8"?>\n<bpmn:definitions\n    xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL"\n    xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI"\n    xmlns:dc="http://www.omg.org/spec/DD/20100524/DC"\n    xmlns:di="http://www.omg.org/spec/DD/20100524/DI"\n    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"\n    xmlns:zeebe="http://camunda.org/schema/zeebe/1.0"\n    xmlns:modeler="http://camunda.org/schema/modeler/1.0"\n    id="example-assessment-definitions"\n    targetNamespace="http://bpmn.io/schema/bpmn"\n    modeler:executionPlatform="Camunda Cloud"\n    modeler:executionPlatformVersion="8.8.0">\n  <bpmn:process id="example-assessment" name="Example assessment (invented rates)" isExecutable="true">\n    <bpmn:documentation>An example policy. Its rates are invented and are no ministry's. All money is in whole cents.</bpmn:documentation>\n    <bpmn:startEvent id="assessment-started" name="Started">\n      <bpmn:outgoing>to-check</bpmn:outgoing>\n    </bpmn:startEvent>\n    <bpmn:scriptTask id="check-answers" name="Check the answers">\n      <bpmn:extensionElements>\n        <zeebe:script expression="={&#10;  incomeCents: assert(&#10;    data.incomeCents,&#10;    data.incomeCents instance of number&#10;      and data.incomeCents &gt;= 0&#10;      and data.incomeCents &lt;= 100000000000&#10;      and floor(data.incomeCents) = data.incomeCents,&#10;    &#34;data.incomeCents must be a whole number of cents from 0 to 100000000000.&#34;&#10;  ),&#10;  dependants: if data.dependants = null then 0 else assert(&#10;    data.dependants,&#10;    data.dependants instance of number&#10;      and data.dependants &gt;= 0&#10;      and data.dependants &lt;= 20&#10;      and floor(data.dependants) = data.dependants,&#10;    &#34;data.dependants must be a whole number from 0 to 20.&#34;&#10;  ),&#10;  livesWithParents: if data.livesWithParents = null then false else assert(&#10;    data.livesWithParents,&#10;    data.livesWithParents instance of boolean,&#10;    &#34;data.livesWithParents must be true or false.&#34;&#10;  )&#10;}" resultVariable="answers" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-check</bpmn:incoming>\n      <bpmn:outgoing>to-need</bpmn:outgoing>\n    </bpmn:scriptTask>\n    <bpmn:scriptTask id="work-out-need" name="Costs less resources">\n      <bpmn:extensionElements>\n        <zeebe:script expression="={&#10;  // Both end dates count, and a started week is a whole week.&#10;  studyDays: (date(offering.studyEndDate) - date(offering.studyStartDate)).days + 1,&#10;  weeks: assert(&#10;    if studyDays &gt; 0 then ceiling(studyDays / 7) else 0,&#10;    studyDays != null and offering.tuitionCents instance of number,&#10;    &#34;offering needs studyStartDate and studyEndDate as YYYY-MM-DD, and tuitionCents as a number.&#34;&#10;  ),&#10;  weeklyCents: (if answers.livesWithParents then 18000 else 42000) + 12000 * answers.dependants,&#10;  costsCents: if weeks &gt; 0 then offering.tuitionCents + weeks * weeklyCents else 0,&#10;  resourcesCents: floor(answers.incomeCents * 15 / 100),&#10;  needCents: if costsCents &gt; resourcesCents then costsCents - resourcesCents else 0&#10;}" resultVariable="need" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-need</bpmn:incoming>\n      <bpmn:outgoing>to-gateway</bpmn:outgoing>\n    </bpmn:scriptTask>\n    <bpmn:exclusiveGateway id="has-need" name="Any need?" default="no-need">\n      <bpmn:incoming>to-gateway</bpmn:incoming>\n      <bpmn:outgoing>some-need</bpmn:outgoing>\n      <bpmn:outgoing>no-need</bpmn:outgoing>\n    </bpmn:exclusiveGateway>\n    <bpmn:businessRuleTask id="choose-grant-share" name="Choose the grant's share">\n      <bpmn:extensionElements>\n        <zeebe:calledDecision decisionId="example-grant-percent" resultVariable="grantPercent" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>some-need</bpmn:incoming>\n      <bpmn:outgoing>to-split</bpmn:outgoing>\n    </bpmn:businessRuleTask>\n    <bpmn:scriptTask id="split-award" name="Split into grant and loan">\n      <bpmn:extensionElements>\n        <zeebe:script expression="={&#10;  weeks: need.weeks,&#10;  costsCents: need.costsCents,&#10;  resourcesCents: need.resourcesCents,&#10;  needCents: need.needCents,&#10;  grantCents: floor(needCents * grantPercent / 100),&#10;  loanCents: needCents - grantCents,&#10;  totalCents: needCents&#10;}" resultVariable="result" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-split</bpmn:incoming>\n      <bpmn:outgoing>to-awarded</bpmn:outgoing>\n    </bpmn:scriptTask>\n    <bpmn:endEvent id="awarded" name="Awarded">\n      <bpmn:incoming>to-awarded</bpmn:incoming>\n    </bpmn:endEvent>\n    <bpmn:scriptTask id="award-nothing" name="Award nothing">\n      <bpmn:extensionElements>\n        <zeebe:script expression="={&#10;  weeks: need.weeks,&#10;  costsCents: need.costsCents,&#10;  resourcesCents: need.resourcesCents,&#10;  needCents: 0,&#10;  grantCents: 0,&#10;  loanCents: 0,&#10;  totalCents: 0,&#10;  declineReason: &#34;Your resources cover your costs, so there is no need for aid.&#34;&#10;}" resultVariable="result" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>no-need</bpmn:incoming>\n      <bpmn:outgoing>to-not-awarded</bpmn:outgoing>\n    </bpmn:scriptTask>\n    <bpmn:endEvent id="not-awarded" name="No award">\n      <bpmn:incoming>to-not-awarded</bpmn:incoming>\n    </bpmn:endEvent>\n    <bpmn:sequenceFlow id="to-check" sourceRef="assessment-started" targetRef="check-answers" />\n    <bpmn:sequenceFlow id="to-need" sourceRef="check-answers" targetRef="work-out-need" />\n    <bpmn:sequenceFlow id="to-gateway" sourceRef="work-out-need" targetRef="has-need" />\n    <bpmn:sequenceFlow id="some-need" name="Yes" sourceRef="has-need" targetRef="choose-grant-share">\n      <bpmn:conditionExpression xsi:type="bpmn:tFormalExpression">=need.needCents &gt; 0</bpmn:conditionExpression>\n    </bpmn:sequenceFlow>\n    <bpmn:sequenceFlow id="to-split" sourceRef="choose-grant-share" targetRef="split-award" />\n    <bpmn:sequenceFlow id="to-awarded" sourceRef="split-award" targetRef="awarded" />\n    <bpmn:sequenceFlow id="no-need" name="No" sourceRef="has-need" targetRef="award-nothing" />\n    <bpmn:sequenceFlow id="to-not-awarded" sourceRef="award-nothing" targetRef="not-awarded" />\n    <bpmn:textAnnotation id="rates-note">\n      <bpmn:text>Invented rates. Costs: tuition, plus $420 a week ($180 with parents) and $120 a week for each dependant. Resources: 15% of income.</bpmn:text>\n    </bpmn:textAnnotation>\n    <bpmn:association id="rates-note-link" associationDirection="None" sourceRef="work-out-need" targetRef="rates-note" />\n  </bpmn:process>\n  <bpmndi:BPMNDiagram id="diagram">\n    <bpmndi:BPMNPlane id="plane" bpmnElement="example-assessment">\n      <bpmndi:BPMNShape id="assessment-started_di" bpmnElement="assessment-started">\n        <dc:Bounds x="162" y="202" width="36" height="36" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="135" y="245" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="check-answers_di" bpmnElement="check-answers">\n        <dc:Bounds x="250" y="180" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="work-out-need_di" bpmnElement="work-out-need">\n        <dc:Bounds x="410" y="180" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="has-need_di" bpmnElement="has-need" isMarkerVisible="true">\n        <dc:Bounds x="575" y="195" width="50" height="50" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="555" y="170" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="choose-grant-share_di" bpmnElement="choose-grant-share">\n        <dc:Bounds x="700" y="180" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="split-award_di" bpmnElement="split-award">\n        <dc:Bounds x="860" y="180" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="awarded_di" bpmnElement="awarded">\n        <dc:Bounds x="1012" y="202" width="36" height="36" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="985" y="245" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="award-nothing_di" bpmnElement="award-nothing">\n        <dc:Bounds x="700" y="310" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="not-awarded_di" bpmnElement="not-awarded">\n        <dc:Bounds x="1012" y="332" width="36" height="36" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="985" y="375" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNEdge id="to-check_di" bpmnElement="to-check">\n        <di:waypoint x="198" y="220" />\n        <di:waypoint x="250" y="220" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-need_di" bpmnElement="to-need">\n        <di:waypoint x="350" y="220" />\n        <di:waypoint x="410" y="220" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-gateway_di" bpmnElement="to-gateway">\n        <di:waypoint x="510" y="220" />\n        <di:waypoint x="575" y="220" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="some-need_di" bpmnElement="some-need">\n        <di:waypoint x="625" y="220" />\n        <di:waypoint x="700" y="220" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="645" y="202" width="20" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-split_di" bpmnElement="to-split">\n        <di:waypoint x="800" y="220" />\n        <di:waypoint x="860" y="220" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-awarded_di" bpmnElement="to-awarded">\n        <di:waypoint x="960" y="220" />\n        <di:waypoint x="1012" y="220" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="no-need_di" bpmnElement="no-need">\n        <di:waypoint x="600" y="245" />\n        <di:waypoint x="600" y="350" />\n        <di:waypoint x="700" y="350" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="608" y="285" width="16" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-not-awarded_di" bpmnElement="to-not-awarded">\n        <di:waypoint x="800" y="350" />\n        <di:waypoint x="1012" y="350" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNShape id="rates-note_di" bpmnElement="rates-note">\n        <dc:Bounds x="480" y="80" width="300" height="55" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNEdge id="rates-note-link_di" bpmnElement="rates-note-link">\n        <di:waypoint x="465" y="180" />\n        <di:waypoint x="485" y="135" />\n      </bpmndi:BPMNEdge>\n    </bpmndi:BPMNPlane>\n  </bpmndi:BPMNDiagram>\n</bpmn:definitions>\n	2027-01-05 17:16:01.627342+00
3	example-assessment.dmn	f8304dc00a892939297c4918625c07e0f272ceb192909410fe4263c7385be4d4	<?xml version="1.0" encoding="UTF-8"?>\n<definitions\n    xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/"\n    xmlns:dmndi="https://www.omg.org/spec/DMN/20191111/DMNDI/"\n    xmlns:dc="http://www.omg.org/spec/DMN/20180521/DC/"\n    xmlns:modeler="http://camunda.org/schema/modeler/1.0"\n    id="example-assessment-decisions"\n    name="Example assessment (invented rates)"\n    namespace="http://camunda.org/schema/1.0/dmn"\n    modeler:executionPlatform="Camunda Cloud"\n    modeler:executionPlatformVersion="8.8.0">\n  <decision id="example-grant-percent" name="Grant's share of the need (invented rates)">\n    <decisionTable id="grant-percent-table">\n      <input id="income" label="Income in cents">\n        <inputExpression id="income-expression" typeRef="number"><text>answers.incomeCents</text></inputExpression>\n      </input>\n      <input id="dependants" label="Dependants">\n        <inputExpression id="dependants-expression" typeRef="number"><text>answers.dependants</text></inputExpression>\n      </input>\n      <output id="grant-percent" label="Grant, in percent" name="grantPercent" typeRef="number" />\n      <rule id="rule-1">\n        <inputEntry id="rule-1-income"><text>&lt; 2000000</text></inputEntry>\n        <inputEntry id="rule-1-dependants"><text>0</text></inputEntry>\n        <outputEntry id="rule-1-percent"><text>50</text></outputEntry>\n      </rule>\n      <rule id="rule-2">\n        <inputEntry id="rule-2-income"><text>&lt; 2000000</text></inputEntry>\n        <inputEntry id="rule-2-dependants"><text>&gt; 0</text></inputEntry>\n        <outputEntry id="rule-2-percent"><text>70</text></outputEntry>\n      </rule>\n      <rule id="rule-3">\n        <inputEntry id="rule-3-income"><text>[2000000..4500000)</text></inputEntry>\n        <inputEntry id="rule-3-dependants"><text>0</text></inputEntry>\n        <outputEntry id="rule-3-percent"><text>25</text></outputEntry>\n      </rule>\n      <rule id="rule-4">\n        <inputEntry id="rule-4-income"><text>[2000000..4500000)</text></inputEntry>\n        <inputEntry id="rule-4-dependants"><text>&gt; 0</text></inputEntry>\n        <outputEntry id="rule-4-percent"><text>45</text></outputEntry>\n      </rule>\n      <rule id="rule-5">\n        <inputEntry id="rule-5-income"><text>&gt;= 4500000</text></inputEntry>\n        <inputEntry id="rule-5-dependants"><text>0</text></inputEntry>\n        <outputEntry id="rule-5-percent"><text>0</text></outputEntry>\n      </rule>\n      <rule id="rule-6">\n        <inputEntry id="rule-6-income"><text>&gt;= 4500000</text></inputEntry>\n        <inputEntry id="rule-6-dependants"><text>&gt; 0</text></inputEntry>\n        <outputEntry id="rule-6-percent"><text>20</text></outputEntry>\n      </rule>\n    </decisionTable>\n  </decision>\n  <dmndi:DMNDI>\n    <dmndi:DMNDiagram id="diagram">\n      <dmndi:DMNShape id="example-grant-percent_di" dmnElementRef="example-grant-percent">\n        <dc:Bounds x="160" y="100" width="180" height="80" />\n      </dmndi:DMNShape>\n    </dmndi:DMNDiagram>\n  </dmndi:DMNDI>\n</definitions>\n	2027-01-05 17:16:01.627342+00
4	awaits-message.bpmn	ac59cd7c331cff3c67421f609b6a7d98a3de82548df71fb204a547da631f23b4	<bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" targetNamespace="http://bpmn.io/schema/bpmn"><bpmn:process id="awaits-message" isExecutable="true"><bpmn:startEvent id="start"></bpmn:startEvent>\n<bpmn:intermediateCatchEvent id="checked"><bpmn:messageEventDefinition messageRef="checked-message"></bpmn:messageEventDefinition></bpmn:intermediateCatchEvent>\n<bpmn:scriptTask id="award"><bpmn:extensionElements><zeebe:script expression="={totalCents: data.incomeCents}" resultVariable="result"></zeebe:script></bpmn:extensionElements></bpmn:scriptTask>\n<bpmn:endEvent id="end"></bpmn:endEvent>\n<bpmn:sequenceFlow id="start--checked" sourceRef="start" targetRef="checked"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="checked--award" sourceRef="checked" targetRef="award"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="award--end" sourceRef="award" targetRef="end"></bpmn:sequenceFlow></bpmn:process>\n<bpmn:message id="checked-message" name="checked"><bpmn:extensionElements><zeebe:subscription correlationKey="=offering.programYear"></zeebe:subscription></bpmn:extensionElements></bpmn:message>\n\n\n\n\n</bpmn:definitions>	2027-01-05 17:16:02.169252+00
5	awaits-timer.bpmn	17ea4e37ddcc39571c5104a627cc8262184852ec12f036f8ff5c85e9d41e94ad	<bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" targetNamespace="http://bpmn.io/schema/bpmn"><bpmn:process id="awaits-timer" isExecutable="true"><bpmn:startEvent id="start"></bpmn:startEvent>\n<bpmn:intermediateCatchEvent id="cooled-off"><bpmn:timerEventDefinition><bpmn:timeDuration xsi:type="bpmn:tFormalExpression">P3650D</bpmn:timeDuration></bpmn:timerEventDefinition></bpmn:intermediateCatchEvent>\n<bpmn:scriptTask id="award"><bpmn:extensionElements><zeebe:script expression="={totalCents: data.incomeCents}" resultVariable="result"></zeebe:script></bpmn:extensionElements></bpmn:scriptTask>\n<bpmn:endEvent id="end"></bpmn:endEvent>\n<bpmn:sequenceFlow id="start--cooled-off" sourceRef="start" targetRef="cooled-off"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="cooled-off--award" sourceRef="cooled-off" targetRef="award"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="award--end" sourceRef="award" targetRef="end"></bpmn:sequenceFlow></bpmn:process>\n\n\n\n\n\n</bpmn:definitions>	2027-01-05 17:16:02.201486+00
6	awaits-officer.bpmn	9e42742b332982f1efff092c40e117eb5ee3ce7ab49020d18145fbb864e321e6	<bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" targetNamespace="http://bpmn.io/schema/bpmn"><bpmn:process id="awaits-officer" isExecutable="true"><bpmn:startEvent id="start"></bpmn:startEvent>\n<bpmn:userTask id="reviewed" name="Do reviewed"><bpmn:extensionElements><zeebe:userTask></zeebe:userTask><zeebe:assignmentDefinition></zeebe:assignmentDefinition><zeebe:taskSchedule></zeebe:taskSchedule><zeebe:priorityDefinition></zeebe:priorityDefinition></bpmn:extensionElements></bpmn:userTask>\n<bpmn:scriptTask id="award"><bpmn:extensionElements><zeebe:script expression="={totalCents: data.incomeCents}" resultVariable="result"></zeebe:script></bpmn:extensionElements></bpmn:scriptTask>\n<bpmn:endEvent id="end"></bpmn:endEvent>\n<bpmn:sequenceFlow id="start--reviewed" sourceRef="start" targetRef="reviewed"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="reviewed--award" sourceRef="reviewed" targetRef="award"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="award--end" sourceRef="award" targetRef="end"></bpmn:sequenceFlow></bpmn:process>\n\n\n\n\n\n</bpmn:definitions>	2027-01-05 17:16:02.236523+00
\.


--
-- Data for Name: workflow_waits; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.workflow_waits (assessment_id, instance_key, wait_key, kind, element_id, name, correlation_key, due_on, since) FROM stdin;
6	21474836480	7	message	checked	checked	awaits-message	\N	2027-01-05 17:16:02.196047+00
7	25769803776	7	timer	cooled-off	\N	\N	2037-01-02 17:16:02.224+00	2027-01-05 17:16:02.227672+00
\.


--
-- Name: amount_paths_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.amount_paths_id_seq', 6, true);


--
-- Name: answer_reads_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.answer_reads_id_seq', 1, false);


--
-- Name: appeals_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.appeals_id_seq', 1, true);


--
-- Name: applications_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.applications_id_seq', 14, true);


--
-- Name: audit_entries_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.audit_entries_id_seq', 30, true);


--
-- Name: batches_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.batches_id_seq', 1, true);


--
-- Name: camunda_answers_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.camunda_answers_id_seq', 1, false);


--
-- Name: deployment_claims_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.deployment_claims_id_seq', 1, false);


--
-- Name: feed_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.feed_id_seq', 97, true);


--
-- Name: jobs_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.jobs_id_seq', 300, true);


--
-- Name: messages_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.messages_id_seq', 1, false);


--
-- Name: migrations_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.migrations_id_seq', 33, true);


--
-- Name: offering_changes_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.offering_changes_id_seq', 1, false);


--
-- Name: offerings_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.offerings_id_seq', 12, true);


--
-- Name: policy_previews_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.policy_previews_id_seq', 1, false);


--
-- Name: scheduler_runs_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.scheduler_runs_id_seq', 1, false);


--
-- Name: scholastic_standings_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.scholastic_standings_id_seq', 1, true);


--
-- Name: signals_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.signals_id_seq', 1, false);


--
-- Name: student_assessments_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.student_assessments_id_seq', 15, true);


--
-- Name: students_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.students_id_seq', 2, true);


--
-- Name: tasks_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.tasks_id_seq', 1, true);


--
-- Name: timer_starts_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.timer_starts_id_seq', 1, false);


--
-- Name: workflow_definitions_key_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.workflow_definitions_key_seq', 6, true);


--
-- Name: workflow_instances_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.workflow_instances_id_seq', 8, true);


--
-- Name: workflow_resources_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.workflow_resources_id_seq', 6, true);


--
-- Name: activity_samples activity_samples_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.activity_samples
    ADD CONSTRAINT activity_samples_pkey PRIMARY KEY (at);


--
-- Name: amount_paths amount_paths_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.amount_paths
    ADD CONSTRAINT amount_paths_pkey PRIMARY KEY (program_year, path);


--
-- Name: answer_reads answer_reads_application_id_reader_kind_period_key; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.answer_reads
    ADD CONSTRAINT answer_reads_application_id_reader_kind_period_key UNIQUE (application_id, reader, kind, period);


--
-- Name: answer_reads answer_reads_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.answer_reads
    ADD CONSTRAINT answer_reads_pkey PRIMARY KEY (id);


--
-- Name: appeals appeals_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.appeals
    ADD CONSTRAINT appeals_pkey PRIMARY KEY (id);


--
-- Name: application_events application_events_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.application_events
    ADD CONSTRAINT application_events_pkey PRIMARY KEY (id);


--
-- Name: applications applications_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.applications
    ADD CONSTRAINT applications_pkey PRIMARY KEY (id);


--
-- Name: assessment_events assessment_events_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.assessment_events
    ADD CONSTRAINT assessment_events_pkey PRIMARY KEY (id);


--
-- Name: records audit_entries_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.records
    ADD CONSTRAINT audit_entries_pkey PRIMARY KEY (id);


--
-- Name: award_changes award_changes_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.award_changes
    ADD CONSTRAINT award_changes_pkey PRIMARY KEY (id);


--
-- Name: batch_inputs batch_inputs_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.batch_inputs
    ADD CONSTRAINT batch_inputs_pkey PRIMARY KEY (batch_id, "position");


--
-- Name: batch_items batch_items_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.batch_items
    ADD CONSTRAINT batch_items_pkey PRIMARY KEY (batch_id, "position");


--
-- Name: batches batches_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);


--
-- Name: camunda_answers camunda_answers_key_key; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.camunda_answers
    ADD CONSTRAINT camunda_answers_key_key UNIQUE (key);


--
-- Name: camunda_answers camunda_answers_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.camunda_answers
    ADD CONSTRAINT camunda_answers_pkey PRIMARY KEY (id);


--
-- Name: camunda_definitions camunda_definitions_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.camunda_definitions
    ADD CONSTRAINT camunda_definitions_pkey PRIMARY KEY (kind, id, version);


--
-- Name: camunda_troubles camunda_troubles_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.camunda_troubles
    ADD CONSTRAINT camunda_troubles_pkey PRIMARY KEY (key);


--
-- Name: cluster cluster_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.cluster
    ADD CONSTRAINT cluster_pkey PRIMARY KEY (only_row);


--
-- Name: data_key data_key_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.data_key
    ADD CONSTRAINT data_key_pkey PRIMARY KEY (only_row);


--
-- Name: deliveries deliveries_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (channel);


--
-- Name: deployment_claims deployment_claims_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.deployment_claims
    ADD CONSTRAINT deployment_claims_pkey PRIMARY KEY (id);


--
-- Name: eras eras_id_key; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.eras
    ADD CONSTRAINT eras_id_key UNIQUE (id);


--
-- Name: eras eras_number_key; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.eras
    ADD CONSTRAINT eras_number_key UNIQUE (number);


--
-- Name: feed feed_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (id);


--
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (subject, operation, key);


--
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);


--
-- Name: message_subscriptions message_subscriptions_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.message_subscriptions
    ADD CONSTRAINT message_subscriptions_pkey PRIMARY KEY (instance_id, wait_id);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (id);


--
-- Name: news news_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.news
    ADD CONSTRAINT news_pkey PRIMARY KEY (id);


--
-- Name: nodes nodes_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);


--
-- Name: notifications notifications_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (id);


--
-- Name: offering_changes offering_changes_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.offering_changes
    ADD CONSTRAINT offering_changes_pkey PRIMARY KEY (id);


--
-- Name: offerings offerings_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.offerings
    ADD CONSTRAINT offerings_pkey PRIMARY KEY (id);


--
-- Name: policies policies_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.policies
    ADD CONSTRAINT policies_pkey PRIMARY KEY (program_year);


--
-- Name: policy_previews policy_previews_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.policy_previews
    ADD CONSTRAINT policy_previews_pkey PRIMARY KEY (id);


--
-- Name: policy_releases policy_releases_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.policy_releases
    ADD CONSTRAINT policy_releases_pkey PRIMARY KEY (program_year, version);


--
-- Name: preview_items preview_items_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.preview_items
    ADD CONSTRAINT preview_items_pkey PRIMARY KEY (preview_id, application_id);


--
-- Name: release_models release_models_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.release_models
    ADD CONSTRAINT release_models_pkey PRIMARY KEY (program_year, resource_id);


--
-- Name: scheduler_requests scheduler_requests_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.scheduler_requests
    ADD CONSTRAINT scheduler_requests_pkey PRIMARY KEY (scheduler);


--
-- Name: scheduler_runs scheduler_runs_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.scheduler_runs
    ADD CONSTRAINT scheduler_runs_pkey PRIMARY KEY (id);


--
-- Name: scholastic_standings scholastic_standings_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.scholastic_standings
    ADD CONSTRAINT scholastic_standings_pkey PRIMARY KEY (id);


--
-- Name: sequence_marks sequence_marks_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.sequence_marks
    ADD CONSTRAINT sequence_marks_pkey PRIMARY KEY (name);


--
-- Name: sign_ins sign_ins_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (subject);


--
-- Name: signals signals_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.signals
    ADD CONSTRAINT signals_pkey PRIMARY KEY (id);


--
-- Name: sins sins_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.sins
    ADD CONSTRAINT sins_pkey PRIMARY KEY (application_id);


--
-- Name: student_assessments student_assessments_application_id_sequence_key; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.student_assessments
    ADD CONSTRAINT student_assessments_application_id_sequence_key UNIQUE (application_id, sequence);


--
-- Name: student_assessments student_assessments_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.student_assessments
    ADD CONSTRAINT student_assessments_pkey PRIMARY KEY (id);


--
-- Name: student_number_keys student_number_keys_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.student_number_keys
    ADD CONSTRAINT student_number_keys_pkey PRIMARY KEY (application_id);


--
-- Name: student_sins student_sins_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.student_sins
    ADD CONSTRAINT student_sins_pkey PRIMARY KEY (student_id);


--
-- Name: student_years student_years_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.student_years
    ADD CONSTRAINT student_years_pkey PRIMARY KEY (student_id, program_year);


--
-- Name: students students_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.students
    ADD CONSTRAINT students_pkey PRIMARY KEY (id);


--
-- Name: task_events task_events_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.task_events
    ADD CONSTRAINT task_events_pkey PRIMARY KEY (id);


--
-- Name: task_forms task_forms_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.task_forms
    ADD CONSTRAINT task_forms_pkey PRIMARY KEY (id);


--
-- Name: tasks tasks_engine_key_key; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.tasks
    ADD CONSTRAINT tasks_engine_key_key UNIQUE (engine_key);


--
-- Name: tasks tasks_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);


--
-- Name: timer_starts timer_starts_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.timer_starts
    ADD CONSTRAINT timer_starts_pkey PRIMARY KEY (id);


--
-- Name: workflow_definitions workflow_definitions_kind_id_version_key; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.workflow_definitions
    ADD CONSTRAINT workflow_definitions_kind_id_version_key UNIQUE (kind, id, version);


--
-- Name: workflow_definitions workflow_definitions_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.workflow_definitions
    ADD CONSTRAINT workflow_definitions_pkey PRIMARY KEY (key);


--
-- Name: workflow_instances workflow_instances_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.workflow_instances
    ADD CONSTRAINT workflow_instances_pkey PRIMARY KEY (id);


--
-- Name: workflow_resources workflow_resources_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.workflow_resources
    ADD CONSTRAINT workflow_resources_pkey PRIMARY KEY (id);


--
-- Name: workflow_waits workflow_waits_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.workflow_waits
    ADD CONSTRAINT workflow_waits_pkey PRIMARY KEY (assessment_id, instance_key, wait_key);


--
-- Name: answer_reads_by_reader; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX answer_reads_by_reader ON aq.answer_reads USING btree (reader, id);


--
-- Name: answer_reads_by_time; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX answer_reads_by_time ON aq.answer_reads USING btree (at);


--
-- Name: appeals_by_application; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX appeals_by_application ON aq.appeals USING btree (application_id);


--
-- Name: appeals_by_status; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX appeals_by_status ON aq.appeals USING btree (status, id);


--
-- Name: application_events_by_application; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX application_events_by_application ON aq.application_events USING btree (application_id);


--
-- Name: applications_by_location; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX applications_by_location ON aq.applications USING btree (location_code, id) WHERE (location_code IS NOT NULL);


--
-- Name: applications_by_offering; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX applications_by_offering ON aq.applications USING btree (offering_id, id) WHERE (offering_id IS NOT NULL);


--
-- Name: applications_by_old_number; Type: INDEX; Schema: aq; Owner: -
--

CREATE UNIQUE INDEX applications_by_old_number ON aq.applications USING btree (old_number) WHERE (old_number IS NOT NULL);


--
-- Name: applications_by_stage; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX applications_by_stage ON aq.applications USING btree (stage, id) WHERE (stage IS NOT NULL);


--
-- Name: applications_by_student; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX applications_by_student ON aq.applications USING btree (student, id) WHERE (student IS NOT NULL);


--
-- Name: applications_erased; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX applications_erased ON aq.applications USING btree (id) WHERE (erased_on IS NOT NULL);


--
-- Name: applications_of_student; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX applications_of_student ON aq.applications USING btree (student_id, id) WHERE (student_id IS NOT NULL);


--
-- Name: assessment_events_by_application; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX assessment_events_by_application ON aq.assessment_events USING btree (application_id);


--
-- Name: assessments_by_status; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX assessments_by_status ON aq.student_assessments USING btree (student_assessment_status, id) WHERE (student_assessment_status <> 'Completed'::aq.assessment_status);


--
-- Name: assessments_ready; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX assessments_ready ON aq.student_assessments USING btree (bulk, created_on) WHERE ready;


--
-- Name: assessments_replacing; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX assessments_replacing ON aq.student_assessments USING btree (id) WHERE ((replaces_from IS NOT NULL) AND ((student_assessment_status <> ALL (ARRAY['Completed'::aq.assessment_status, 'Cancelled'::aq.assessment_status])) IS TRUE));


--
-- Name: assessments_to_retry; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX assessments_to_retry ON aq.student_assessments USING btree (id) WHERE (retry_requested IS NOT NULL);


--
-- Name: assessments_with_problem; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX assessments_with_problem ON aq.student_assessments USING btree (id) WHERE (problem_since IS NOT NULL);


--
-- Name: assessments_without_policy_version; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX assessments_without_policy_version ON aq.student_assessments USING btree (id) WHERE ((policy_process_id IS NOT NULL) AND (policy_version IS NULL));


--
-- Name: audit_by_action; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX audit_by_action ON aq.records USING btree (action, id) WHERE (action IS NOT NULL);


--
-- Name: audit_by_actor; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX audit_by_actor ON aq.records USING btree (actor, id) WHERE (action IS NOT NULL);


--
-- Name: audit_by_time; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX audit_by_time ON aq.records USING btree (at) WHERE (action IS NOT NULL);


--
-- Name: audit_in_order; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX audit_in_order ON aq.records USING btree (id) WHERE (action IS NOT NULL);


--
-- Name: award_changes_application_id_idx; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX award_changes_application_id_idx ON aq.award_changes USING btree (application_id) WHERE (traceparent IS NOT NULL);


--
-- Name: batches_by_creator; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX batches_by_creator ON aq.batches USING btree (created_by, id) WHERE (created_by IS NOT NULL);


--
-- Name: batches_unfinished; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX batches_unfinished ON aq.batches USING btree (worked_on) WHERE (finished_on IS NULL);


--
-- Name: delivered_messages; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX delivered_messages ON aq.messages USING btree (expires_at) WHERE (delivered_to <> '{}'::text[]);


--
-- Name: duplicate_applications; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX duplicate_applications ON aq.applications USING btree (id) WHERE (duplicate_number > 0);


--
-- Name: feed_by_position; Type: INDEX; Schema: aq; Owner: -
--

CREATE UNIQUE INDEX feed_by_position ON aq.feed USING btree ("position") WHERE ("position" IS NOT NULL);


--
-- Name: feed_unsequenced; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX feed_unsequenced ON aq.feed USING btree (id) WHERE ("position" IS NULL);


--
-- Name: instances_by_correlation; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX instances_by_correlation ON aq.workflow_instances USING btree (correlation_key) WHERE (correlation_key IS NOT NULL);


--
-- Name: instances_not_completed; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX instances_not_completed ON aq.workflow_instances USING btree (status, id) WHERE (status <> 'completed'::text);


--
-- Name: instances_with_incident; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX instances_with_incident ON aq.workflow_instances USING btree (id) WHERE has_incident;


--
-- Name: jobs_by_owner; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX jobs_by_owner ON aq.jobs USING btree (owner_id);


--
-- Name: jobs_due; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX jobs_due ON aq.jobs USING btree (queue, bulk, available_at);


--
-- Name: jobs_of_batch_items; Type: INDEX; Schema: aq; Owner: -
--

CREATE UNIQUE INDEX jobs_of_batch_items ON aq.jobs USING btree (owner_id, wait_id) WHERE (kind = 'batch-item'::text);


--
-- Name: jobs_of_mail; Type: INDEX; Schema: aq; Owner: -
--

CREATE UNIQUE INDEX jobs_of_mail ON aq.jobs USING btree (owner_id) WHERE (kind = 'mail'::text);


--
-- Name: messages_by_address; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX messages_by_address ON aq.messages USING btree (address, id);


--
-- Name: notifications_by_student; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX notifications_by_student ON aq.notifications USING btree (student, id);


--
-- Name: offering_changes_by_location; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX offering_changes_by_location ON aq.offering_changes USING btree (location_code, id);


--
-- Name: offerings_by_location; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX offerings_by_location ON aq.offerings USING btree (location_code, id) WHERE (location_code IS NOT NULL);


--
-- Name: one_live_application; Type: INDEX; Schema: aq; Owner: -
--

CREATE UNIQUE INDEX one_live_application ON aq.applications USING btree (student, offering_id, duplicate_number) WHERE (stage <> 'Cancelled'::aq.application_status);


--
-- Name: one_pending_change; Type: INDEX; Schema: aq; Owner: -
--

CREATE UNIQUE INDEX one_pending_change ON aq.offering_changes USING btree (offering_id) WHERE (status = 'Pending'::text);


--
-- Name: one_read_of_message; Type: INDEX; Schema: aq; Owner: -
--

CREATE UNIQUE INDEX one_read_of_message ON aq.answer_reads USING btree (message_id, reader, period) WHERE (message_id IS NOT NULL);


--
-- Name: one_read_of_student; Type: INDEX; Schema: aq; Owner: -
--

CREATE UNIQUE INDEX one_read_of_student ON aq.answer_reads USING btree (student_id, reader, period) WHERE (student_id IS NOT NULL);


--
-- Name: one_running_assessment; Type: INDEX; Schema: aq; Owner: -
--

CREATE UNIQUE INDEX one_running_assessment ON aq.student_assessments USING btree (application_id) WHERE (student_assessment_status = ANY (ARRAY['Queued'::aq.assessment_status, 'In progress'::aq.assessment_status]));


--
-- Name: one_standing_in_force; Type: INDEX; Schema: aq; Owner: -
--

CREATE UNIQUE INDEX one_standing_in_force ON aq.scholastic_standings USING btree (application_id) WHERE (reversed_on IS NULL);


--
-- Name: open_tasks_by_assessment; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX open_tasks_by_assessment ON aq.tasks USING btree (assessment_id) WHERE (closed_on IS NULL);


--
-- Name: open_tasks_by_assignee; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX open_tasks_by_assignee ON aq.tasks USING btree (assignee, rank) WHERE ((closed_on IS NULL) AND (assignee IS NOT NULL));


--
-- Name: open_tasks_by_audience; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX open_tasks_by_audience ON aq.tasks USING btree (audience, rank) WHERE (closed_on IS NULL);


--
-- Name: open_tasks_by_due_date; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX open_tasks_by_due_date ON aq.tasks USING btree (audience, due_rank) WHERE ((closed_on IS NULL) AND (due_rank IS NOT NULL));


--
-- Name: open_tasks_by_element; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX open_tasks_by_element ON aq.tasks USING btree (element_id) WHERE (closed_on IS NULL);


--
-- Name: open_tasks_by_location; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX open_tasks_by_location ON aq.tasks USING btree (location_code, rank) WHERE ((closed_on IS NULL) AND (audience = 'institution'::text));


--
-- Name: open_tasks_by_student; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX open_tasks_by_student ON aq.tasks USING btree (student, rank) WHERE ((closed_on IS NULL) AND (audience = 'student'::text));


--
-- Name: records_by_application; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX records_by_application ON aq.records USING btree (application_id) WHERE (application_id IS NOT NULL);


--
-- Name: records_by_student; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX records_by_student ON aq.records USING btree (student_id) WHERE (student_id IS NOT NULL);


--
-- Name: resources_by_checksum; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX resources_by_checksum ON aq.workflow_resources USING btree (checksum);


--
-- Name: scheduler_runs_by_name; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX scheduler_runs_by_name ON aq.scheduler_runs USING btree (scheduler, id);


--
-- Name: sign_ins_by_name; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX sign_ins_by_name ON aq.sign_ins USING gin (name_terms) WITH (fastupdate=off);


--
-- Name: sign_ins_by_student; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX sign_ins_by_student ON aq.sign_ins USING btree (student_id);


--
-- Name: sins_by_hash; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX sins_by_hash ON aq.sins USING btree (hash);


--
-- Name: standings_by_application; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX standings_by_application ON aq.scholastic_standings USING btree (application_id);


--
-- Name: student_numbers_by_key; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX student_numbers_by_key ON aq.student_number_keys USING btree (key);


--
-- Name: student_sins_by_hash; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX student_sins_by_hash ON aq.student_sins USING btree (hash);


--
-- Name: students_erased; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX students_erased ON aq.students USING btree (id) WHERE (erased_on IS NOT NULL);


--
-- Name: students_merged; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX students_merged ON aq.students USING btree (merged_into) WHERE (merged_into IS NOT NULL);


--
-- Name: students_to_review; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX students_to_review ON aq.students USING btree (id) WHERE (sin_review IS NOT NULL);


--
-- Name: subscriptions_by_address; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX subscriptions_by_address ON aq.message_subscriptions USING btree (address, instance_id);


--
-- Name: task_events_by_application; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX task_events_by_application ON aq.task_events USING btree (application_id);


--
-- Name: tasks_by_application; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX tasks_by_application ON aq.tasks USING btree (application_id);


--
-- Name: undelivered_messages; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX undelivered_messages ON aq.messages USING btree (expires_at) WHERE (delivered_to = '{}'::text[]);


--
-- Name: unmatched_items; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX unmatched_items ON aq.batch_items USING btree (batch_id) WHERE ((application_id IS NULL) AND skipped_by_check);


--
-- Name: workflow_waits_by_element; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX workflow_waits_by_element ON aq.workflow_waits USING btree (element_id);


--
-- Name: records append_only; Type: TRIGGER; Schema: aq; Owner: -
--

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OF id, at, party, application_id, assessment_id, kind, action ON aq.records FOR EACH STATEMENT EXECUTE FUNCTION aq.refuse_change();


--
-- Name: appeals appeals_application_id_fkey; Type: FK CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.appeals
    ADD CONSTRAINT appeals_application_id_fkey FOREIGN KEY (application_id) REFERENCES aq.applications(id);


--
-- Name: appeals appeals_assessment_id_fkey; Type: FK CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.appeals
    ADD CONSTRAINT appeals_assessment_id_fkey FOREIGN KEY (assessment_id) REFERENCES aq.student_assessments(id);


--
-- Name: applications applications_offering_id_fkey; Type: FK CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.applications
    ADD CONSTRAINT applications_offering_id_fkey FOREIGN KEY (offering_id) REFERENCES aq.offerings(id);


--
-- Name: offering_changes offering_changes_batch_id_fkey; Type: FK CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.offering_changes
    ADD CONSTRAINT offering_changes_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES aq.batches(id);


--
-- Name: offering_changes offering_changes_offering_id_fkey; Type: FK CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.offering_changes
    ADD CONSTRAINT offering_changes_offering_id_fkey FOREIGN KEY (offering_id) REFERENCES aq.offerings(id);


--
-- Name: scholastic_standings scholastic_standings_application_id_fkey; Type: FK CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.scholastic_standings
    ADD CONSTRAINT scholastic_standings_application_id_fkey FOREIGN KEY (application_id) REFERENCES aq.applications(id);


--
-- Name: workflow_definitions workflow_definitions_resource_id_fkey; Type: FK CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.workflow_definitions
    ADD CONSTRAINT workflow_definitions_resource_id_fkey FOREIGN KEY (resource_id) REFERENCES aq.workflow_resources(id);


--
-- PostgreSQL database dump complete
--


