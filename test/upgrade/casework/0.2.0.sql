-- The ministry read: {"applications":{"nodes":[{"id":"23","history":[{"at":"2027-01-04T20:39:04.744Z","kind":"SUBMITTED","party":"STUDENT","actor":"erased-8e55c0d6-79de-48e5-826c-613a9d6a72f0","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.748Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"38"},{"at":"2027-01-04T20:39:04.756Z","kind":"ACCEPTED","party":"STUDENT","actor":"erased-8e55c0d6-79de-48e5-826c-613a9d6a72f0","reason":null,"note":null,"assessmentId":"38"},{"at":"2027-01-04T20:39:04.758Z","kind":"CONFIRMED","party":"SCHOOL","actor":"institution-1","reason":null,"note":null,"assessmentId":"38"}]},{"id":"22","history":[{"at":"2027-01-04T20:39:04.728Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.741Z","kind":"ASSESSMENT_CANCELLED","party":"MINISTRY","actor":"ministry-1","reason":null,"note":"Hopeless","assessmentId":"37"}]},{"id":"21","history":[{"at":"2027-01-04T20:39:04.701Z","kind":"SUBMITTED","party":"STUDENT","actor":"twin","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.707Z","kind":"RELEASED","party":"MINISTRY","actor":"ministry-1","reason":null,"note":"Twins","assessmentId":null},{"at":"2027-01-04T20:39:04.713Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"36"}]},{"id":"20","history":[{"at":"2027-01-04T20:39:04.636Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.641Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"33"},{"at":"2027-01-04T20:39:04.651Z","kind":"APPEALED","party":"STUDENT","actor":"student-1","reason":"I lost my job","note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.655Z","kind":"APPEAL_CLOSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.657Z","kind":"EDITED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":"34"},{"at":"2027-01-04T20:39:04.659Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"34"},{"at":"2027-01-04T20:39:04.669Z","kind":"FACTS_SET","party":"MINISTRY","actor":"ministry-1","reason":null,"note":"Tip","assessmentId":null},{"at":"2027-01-04T20:39:04.672Z","kind":"REASSESSED","party":"SERVICE","actor":"ministry-1","reason":"The ministry has new information, so your application is being assessed again.","note":"Tip","assessmentId":"35"},{"at":"2027-01-04T20:39:04.681Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"35"},{"at":"2027-01-04T20:39:04.698Z","kind":"CANCELLED","party":"MINISTRY","actor":"ministry-1","reason":"The ministry cancelled your application. The reason: Not a resident.","note":"Fraud","assessmentId":null}]},{"id":"19","history":[{"at":"2027-01-04T20:39:04.604Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null}]},{"id":"18","history":[{"at":"2027-01-04T20:39:04.574Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.588Z","kind":"REASSESSED","party":"SERVICE","actor":"ministry-1","reason":"The ministry ordered a reassessment, so your application is being assessed again.","note":"for the ministry alone","assessmentId":"31"}]},{"id":"17","history":[{"at":"2027-01-04T20:39:04.535Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.543Z","kind":"TASK_ANSWERED","party":"STUDENT","actor":"student-1","reason":"Do ask-student","note":null,"assessmentId":"29"}]},{"id":"16","history":[{"at":"2027-01-04T20:39:04.500Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.508Z","kind":"TASK_ANSWERED","party":"STUDENT","actor":"student-1","reason":"Do ask-student","note":null,"assessmentId":"28"},{"at":"2027-01-04T20:39:04.515Z","kind":"TASK_ANSWERED","party":"SCHOOL","actor":"institution-1","reason":"Do ask-institution","note":null,"assessmentId":"28"},{"at":"2027-01-04T20:39:04.520Z","kind":"TASK_ANSWERED","party":"MINISTRY","actor":"ministry-1","reason":"Do ask-ministry","note":null,"assessmentId":"28"},{"at":"2027-01-04T20:39:04.522Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"28"}]},{"id":"15","history":[{"at":"2027-01-04T20:39:04.476Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.486Z","kind":"TASK_ANSWERED","party":"STUDENT","actor":"student-1","reason":"Do ask-student","note":null,"assessmentId":"27"},{"at":"2027-01-04T20:39:04.491Z","kind":"TASK_ANSWERED","party":"SCHOOL","actor":"institution-1","reason":"Do ask-institution","note":null,"assessmentId":"27"}]},{"id":"14","history":[{"at":"2027-01-04T20:39:04.446Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.457Z","kind":"TASK_ANSWERED","party":"STUDENT","actor":"student-1","reason":"Do ask-student","note":null,"assessmentId":"26"},{"at":"2027-01-04T20:39:04.466Z","kind":"TASK_ANSWERED","party":"SCHOOL","actor":"institution-1","reason":"Do ask-institution","note":null,"assessmentId":"26"}]},{"id":"13","history":[{"at":"2027-01-04T20:39:04.419Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null}]},{"id":"12","history":[{"at":"2027-01-04T20:39:04.234Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.239Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"21"},{"at":"2027-01-04T20:39:04.250Z","kind":"FACTS_SET","party":"MINISTRY","actor":"ministry-1","reason":null,"note":"for the ministry alone","assessmentId":null},{"at":"2027-01-04T20:39:04.253Z","kind":"REASSESSED","party":"SERVICE","actor":"ministry-1","reason":"The ministry has new information, so your application is being assessed again.","note":"for the ministry alone","assessmentId":"22"},{"at":"2027-01-04T20:39:04.255Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"22"},{"at":"2027-01-04T20:39:04.269Z","kind":"EDITED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":"23"},{"at":"2027-01-04T20:39:04.272Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"23"},{"at":"2027-01-04T20:39:04.334Z","kind":"REASSESSED","party":"SERVICE","actor":"ministry-1","reason":"The ministry ordered a reassessment, so your application is being assessed again.","note":"for the ministry alone","assessmentId":"24"},{"at":"2027-01-04T20:39:04.338Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"24"}]},{"id":"11","history":[{"at":"2027-01-04T20:39:04.186Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.190Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"18"},{"at":"2027-01-04T20:39:04.199Z","kind":"APPEALED","party":"STUDENT","actor":"student-1","reason":"I lost my job","note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.204Z","kind":"APPEAL_APPROVED","party":"MINISTRY","actor":"ministry-1","reason":null,"note":"for the ministry alone","assessmentId":"19"},{"at":"2027-01-04T20:39:04.208Z","kind":"REASSESSED","party":"SERVICE","actor":"ministry-1","reason":"Your appeal was approved, so your application is being assessed again.","note":"for the ministry alone","assessmentId":"19"},{"at":"2027-01-04T20:39:04.211Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"19"},{"at":"2027-01-04T20:39:04.214Z","kind":"APPEAL_REVERSED","party":"MINISTRY","actor":"ministry-1","reason":null,"note":"for the ministry alone","assessmentId":null},{"at":"2027-01-04T20:39:04.215Z","kind":"REASSESSED","party":"SERVICE","actor":"ministry-1","reason":"The ministry reversed its approval of your appeal, so your application is being assessed again.","note":"for the ministry alone","assessmentId":"20"},{"at":"2027-01-04T20:39:04.217Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"20"}]},{"id":"10","history":[{"at":"2027-01-04T20:39:04.160Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.169Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"17"}]},{"id":"9","history":[{"at":"2027-01-04T20:39:04.129Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.133Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"16"},{"at":"2027-01-04T20:39:04.145Z","kind":"APPEALED","party":"STUDENT","actor":"student-1","reason":"I lost my job","note":null,"assessmentId":null},{"at":"2027-01-04T20:39:04.154Z","kind":"APPEAL_DECLINED","party":"MINISTRY","actor":"ministry-1","reason":"Too late","note":"for the ministry alone","assessmentId":null}]},{"id":"8","history":[{"at":"2027-01-04T20:39:03.992Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:03.995Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"15"},{"at":"2027-01-04T20:39:04.006Z","kind":"ACCEPTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":"15"},{"at":"2027-01-04T20:39:04.007Z","kind":"CONFIRMED","party":"SCHOOL","actor":"institution-1","reason":null,"note":null,"assessmentId":"15"}]},{"id":"7","history":[{"at":"2027-01-04T20:39:03.985Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null}]},{"id":"6","history":[{"at":"2027-01-04T20:39:03.924Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:03.934Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"11"},{"at":"2027-01-04T20:39:03.944Z","kind":"REASSESSED","party":"SERVICE","actor":"student-1","reason":"The award of your application 1000000004 changed. Limits are shared across the year, so this application is being assessed again.","note":null,"assessmentId":"13"},{"at":"2027-01-04T20:39:03.966Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"13"}]},{"id":"5","history":[{"at":"2027-01-04T20:39:03.906Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:03.914Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"10"},{"at":"2027-01-04T20:39:03.944Z","kind":"REASSESSED","party":"SERVICE","actor":"student-1","reason":"The award of your application 1000000004 changed. Limits are shared across the year, so this application is being assessed again.","note":null,"assessmentId":"12"},{"at":"2027-01-04T20:39:03.955Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"12"}]},{"id":"4","history":[{"at":"2027-01-04T20:39:03.881Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:03.893Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"9"},{"at":"2027-01-04T20:39:03.943Z","kind":"CANCELLED","party":"STUDENT","actor":"student-1","reason":"You cancelled your application.","note":null,"assessmentId":null}]},{"id":"3","history":[{"at":"2027-01-04T20:39:03.684Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:03.691Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"8"},{"at":"2027-01-04T20:39:03.713Z","kind":"CANCELLED","party":"MINISTRY","actor":"ministry-1","reason":"Your school changed the terms of your offering, so your application was cancelled. You can apply again on the new terms.","note":null,"assessmentId":null}]},{"id":"2","history":[{"at":"2027-01-04T20:39:03.531Z","kind":"SUBMITTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:03.543Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"2"},{"at":"2027-01-04T20:39:03.559Z","kind":"ACCEPTED","party":"STUDENT","actor":"student-1","reason":null,"note":null,"assessmentId":"2"},{"at":"2027-01-04T20:39:03.564Z","kind":"CONFIRMED","party":"SCHOOL","actor":"institution-1","reason":null,"note":null,"assessmentId":"2"},{"at":"2027-01-04T20:39:03.576Z","kind":"APPEALED","party":"STUDENT","actor":"student-1","reason":"I lost my job","note":null,"assessmentId":null},{"at":"2027-01-04T20:39:03.588Z","kind":"APPEAL_APPROVED","party":"MINISTRY","actor":"ministry-1","reason":null,"note":"for the ministry alone","assessmentId":"3"},{"at":"2027-01-04T20:39:03.592Z","kind":"REASSESSED","party":"SERVICE","actor":"ministry-1","reason":"Your appeal was approved, so your application is being assessed again.","note":"for the ministry alone","assessmentId":"3"},{"at":"2027-01-04T20:39:03.598Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"3"},{"at":"2027-01-04T20:39:03.606Z","kind":"STANDING_REPORTED","party":"SCHOOL","actor":"institution-1","reason":"Transferred on 2026-10-01.","note":null,"assessmentId":null},{"at":"2027-01-04T20:39:03.609Z","kind":"REASSESSED","party":"SERVICE","actor":"institution-1","reason":"Your school reported that you transferred, so your application is being assessed again.","note":null,"assessmentId":"4"},{"at":"2027-01-04T20:39:03.614Z","kind":"STANDING_REVERSED","party":"MINISTRY","actor":"ministry-1","reason":null,"note":"for the ministry alone","assessmentId":null},{"at":"2027-01-04T20:39:03.617Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"4"},{"at":"2027-01-04T20:39:03.620Z","kind":"REASSESSED","party":"SERVICE","actor":"ministry-1","reason":"The ministry reversed your school's report on your standing, so your application is being assessed again.","note":"for the ministry alone","assessmentId":"5"},{"at":"2027-01-04T20:39:03.624Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"5"},{"at":"2027-01-04T20:39:03.630Z","kind":"REASSESSED","party":"SERVICE","actor":"ministry-1","reason":"The ministry ordered a reassessment, so your application is being assessed again.","note":"for the ministry alone","assessmentId":"6"},{"at":"2027-01-04T20:39:03.637Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"6"},{"at":"2027-01-04T20:39:03.655Z","kind":"WITHDRAWN","party":"SCHOOL","actor":"institution-1","reason":"Withdrew on 2026-10-30.","note":null,"assessmentId":null},{"at":"2027-01-04T20:39:03.657Z","kind":"REASSESSED","party":"SERVICE","actor":"institution-1","reason":"Your school reported that you withdrew, so your application is being assessed again.","note":null,"assessmentId":"7"},{"at":"2027-01-04T20:39:03.662Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"7"}]},{"id":"1","history":[{"at":"2027-01-04T20:39:03.431Z","kind":"SUBMITTED","party":"STUDENT","actor":"classmate-1","reason":null,"note":null,"assessmentId":null},{"at":"2027-01-04T20:39:03.491Z","kind":"ASSESSED","party":"SERVICE","actor":null,"reason":null,"note":null,"assessmentId":"1"}]}]},"auditEntries":{"nodes":[{"id":"36","at":"2027-01-04T20:39:04.762Z","actor":"ministry-1","action":"eraseStudent","target":"1 application","note":"Case 7","application":null},{"id":"35","at":"2027-01-04T20:39:04.740Z","actor":"ministry-1","action":"cancelAssessment","target":"assessment 37","note":"Hopeless","application":{"id":"22"}},{"id":"34","at":"2027-01-04T20:39:04.720Z","actor":"ministry-1","action":"setPolicy","target":"unchecked: example-assessment","note":null,"application":null},{"id":"33","at":"2027-01-04T20:39:04.707Z","actor":"ministry-1","action":"releaseApplication","target":"application 1000000021","note":"Twins","application":{"id":"21"}},{"id":"32","at":"2027-01-04T20:39:04.697Z","actor":"ministry-1","action":"cancelApplication","target":"application 1000000020","note":"Fraud","application":{"id":"20"}},{"id":"31","at":"2027-01-04T20:39:04.669Z","actor":"ministry-1","action":"setFacts","target":"application 1000000020","note":"Tip","application":{"id":"20"}},{"id":"30","at":"2027-01-04T20:39:04.597Z","actor":"ministry-1","action":"setPolicy","target":"held: held","note":null,"application":null},{"id":"29","at":"2027-01-04T20:39:04.594Z","actor":"ministry-1","action":"deployWorkflows","target":"held v1","note":null,"application":null},{"id":"28","at":"2027-01-04T20:39:04.586Z","actor":"ministry-1","action":"reassessApplication","target":"application 1000000018","note":"for the ministry alone","application":{"id":"18"}},{"id":"27","at":"2027-01-04T20:39:04.567Z","actor":"ministry-1","action":"setPolicy","target":"unchecked: example-assessment","note":null,"application":null},{"id":"26","at":"2027-01-04T20:39:04.564Z","actor":"ministry-1","action":"publishMessage","target":"other","note":null,"application":null},{"id":"25","at":"2027-01-04T20:39:04.555Z","actor":"ministry-1","action":"publishMessage","target":"release","note":null,"application":null},{"id":"24","at":"2027-01-04T20:39:04.408Z","actor":"ministry-1","action":"setPolicy","target":"asking: asking","note":null,"application":null},{"id":"23","at":"2027-01-04T20:39:04.401Z","actor":"ministry-1","action":"deployWorkflows","target":"asking v1","note":null,"application":null},{"id":"22","at":"2027-01-04T20:39:04.394Z","actor":"ministry-1","action":"deployWorkflows","target":"income.form.json","note":null,"application":null},{"id":"21","at":"2027-01-04T20:39:04.351Z","actor":"ministry-1","action":"previewPolicy","target":"preview 2","note":null,"application":null},{"id":"20","at":"2027-01-04T20:39:04.331Z","actor":"ministry-1","action":"reassessPreviewed","target":"batch 5","note":"for the ministry alone","application":null},{"id":"19","at":"2027-01-04T20:39:04.327Z","actor":"ministry-1","action":"deployWorkflows","target":"rates.dmn","note":null,"application":null},{"id":"18","at":"2027-01-04T20:39:04.296Z","actor":"ministry-1","action":"previewPolicy","target":"preview 1","note":null,"application":null},{"id":"17","at":"2027-01-04T20:39:04.250Z","actor":"ministry-1","action":"setFacts","target":"application 1000000012","note":"for the ministry alone","application":{"id":"12"}},{"id":"16","at":"2027-01-04T20:39:04.230Z","actor":"ministry-1","action":"setPolicy","target":"wrapper: wrapper","note":"for the ministry alone","application":null},{"id":"15","at":"2027-01-04T20:39:04.230Z","actor":"ministry-1","action":"deployWorkflows","target":"rates.dmn","note":"for the ministry alone","application":null},{"id":"14","at":"2027-01-04T20:39:04.221Z","actor":"ministry-1","action":"setPolicy","target":"wrapper: wrapper","note":null,"application":null},{"id":"13","at":"2027-01-04T20:39:04.221Z","actor":"ministry-1","action":"deployWorkflows","target":"wrapper v1, grant v1","note":null,"application":null},{"id":"12","at":"2027-01-04T20:39:04.214Z","actor":"ministry-1","action":"reverseAppeal","target":"appeal 3","note":"for the ministry alone","application":{"id":"11"}},{"id":"11","at":"2027-01-04T20:39:04.204Z","actor":"ministry-1","action":"approveAppeal","target":"appeal 3","note":"for the ministry alone","application":{"id":"11"}},{"id":"10","at":"2027-01-04T20:39:04.181Z","actor":"ministry-1","action":"declineOfferingChange","target":"offering change 3","note":"for the ministry alone","application":null},{"id":"9","at":"2027-01-04T20:39:04.154Z","actor":"ministry-1","action":"declineAppeal","target":"appeal 2","note":"for the ministry alone","application":{"id":"9"}},{"id":"8","at":"2027-01-04T20:39:04.034Z","actor":"ministry-1","action":"cancelBatch","target":"batch 4","note":"for the ministry alone","application":null},{"id":"7","at":"2027-01-04T20:39:03.868Z","actor":"ministry-1","action":"setPolicy","target":"first-only: first-only","note":null,"application":null},{"id":"6","at":"2027-01-04T20:39:03.837Z","actor":"ministry-1","action":"setPolicy","target":"first-only: first-only","note":null,"application":null},{"id":"5","at":"2027-01-04T20:39:03.832Z","actor":"ministry-1","action":"deployWorkflows","target":"first-only v1","note":null,"application":null},{"id":"4","at":"2027-01-04T20:39:03.708Z","actor":"ministry-1","action":"approveOfferingChange","target":"offering change 1","note":"for the ministry alone","application":null},{"id":"3","at":"2027-01-04T20:39:03.626Z","actor":"ministry-1","action":"reassessApplications","target":"batch 1","note":"for the ministry alone","application":null},{"id":"2","at":"2027-01-04T20:39:03.614Z","actor":"ministry-1","action":"reverseScholasticStanding","target":"standing 1","note":"for the ministry alone","application":{"id":"2"}},{"id":"1","at":"2027-01-04T20:39:03.588Z","actor":"ministry-1","action":"approveAppeal","target":"appeal 1","note":"for the ministry alone","application":{"id":"2"}}]}}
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
        this_timeline text := left(pg_walfile_name(pg_current_wal_lsn()), 8);
        this_lsn pg_lsn := coalesce(pg_last_wal_replay_lsn(), pg_current_wal_flush_lsn());
      begin
        perform pg_advisory_xact_lock(hashtextextended('aq:feed', 0));
        select *, xmin <> written_by or file <> pg_relation_filepath(tableoid) as is_restored,
               server_started_at = pg_postmaster_start_time() as is_same_server
        into latest from aq.eras order by number desc limit 1;
        select number into known_number from aq.eras where id = known;
        is_intact := known is null or known_number is not null and seen_lsn <= coalesce(
          (select first_lsn from aq.eras where number = known_number + 1),
          case when latest.is_same_server then seen_lsn else this_lsn end);
        -- A copy of the files looks like a restart. Only a caller who saw more can tell them apart.
        is_break := coalesce(latest.is_restored or latest.timeline <> this_timeline, false)
          or not is_intact and not (latest.follows_break and latest.is_same_server);

        era := latest.id;
        if is_break or latest.is_same_server is not true then
          update aq.eras set last_position = (select coalesce(max(position), 0) from aq.feed)
          where last_position is null;
          era := right(gen_random_uuid()::text, 12);
          insert into aq.eras (id, number, follows_break, server_started_at, timeline, first_lsn, file, written_by)
          values (era, latest.number + 1, is_break, pg_postmaster_start_time(), this_timeline, this_lsn,
                  pg_relation_filepath('aq.eras'), pg_current_xact_id()::xid);
          if is_break then perform aq.skip_lost_ids(latest.began_at); end if;
        end if;
        is_unbroken := is_intact
          and not exists (select from aq.eras where number > known_number and follows_break);
      end $$;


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
          and xmin = written_by and file = pg_relation_filepath(tableoid);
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
        select setval(seqrelid, least(seqmax, coalesce(pg_sequence_last_value(seqrelid), 0) + 1000000
                                + greatest(0, extract(epoch from now() - since))::bigint))
        from pg_sequence join pg_class on pg_class.oid = seqrelid
        where relnamespace = 'aq'::regnamespace and seqtypid = 'bigint'::regtype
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
-- Name: answer_reads; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.answer_reads (
    id bigint NOT NULL,
    application_id bigint NOT NULL,
    period bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    reader text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL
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
    same_sin_as bigint,
    offered_assessment_id bigint,
    was_accepted boolean DEFAULT false NOT NULL,
    current_was_cancelled boolean DEFAULT false NOT NULL,
    duplicate_number integer DEFAULT 0 NOT NULL,
    dropped_answers text[] DEFAULT '{}'::text[] NOT NULL,
    student_number text,
    erased_on timestamp with time zone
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
-- Name: audit_entries; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.audit_entries (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    target text,
    note text,
    application_id bigint
);


--
-- Name: audit_entries_id_seq; Type: SEQUENCE; Schema: aq; Owner: -
--

ALTER TABLE aq.audit_entries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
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
    traceparent text DEFAULT NULLIF(current_setting('aq.traceparent'::text, true), ''::text)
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
    skip_reason text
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
    file_name text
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
-- Name: deferred_batch_items; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.deferred_batch_items (
    batch_id bigint NOT NULL,
    "position" integer NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL,
    retry_at timestamp with time zone DEFAULT now() NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    is_problem boolean DEFAULT false NOT NULL,
    cause text NOT NULL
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
    last_error text
);


--
-- Name: eras; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.eras (
    id text NOT NULL,
    number integer NOT NULL,
    began_at timestamp with time zone DEFAULT now() NOT NULL,
    last_position bigint,
    follows_break boolean DEFAULT false NOT NULL,
    server_started_at timestamp with time zone,
    timeline text,
    first_lsn pg_lsn,
    file text,
    written_by xid
);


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
    checked_at timestamp with time zone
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
    CONSTRAINT job_kind CHECK (((kind = 'instance'::text) = (wait_id IS NOT NULL)))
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
    CONSTRAINT offering_changes_status_check CHECK ((status = ANY (ARRAY['Pending'::text, 'Approved'::text, 'Declined'::text]))),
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
    version integer DEFAULT 0 NOT NULL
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
    after_student text DEFAULT ''::text NOT NULL,
    after_application_id bigint DEFAULT 0 NOT NULL,
    batch_id bigint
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
    school_fields text[] NOT NULL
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
-- Name: student_years; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.student_years (
    student text NOT NULL COLLATE pg_catalog."C",
    program_year text NOT NULL,
    places bigint[] DEFAULT '{}'::bigint[] NOT NULL
);


--
-- Name: students; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.students (
    subject text NOT NULL COLLATE pg_catalog."C",
    name text,
    email text,
    issued_at double precision DEFAULT 0 NOT NULL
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
    schedule jsonb NOT NULL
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
-- Name: unsent_mail; Type: TABLE; Schema: aq; Owner: -
--

CREATE TABLE aq.unsent_mail (
    application_id bigint NOT NULL,
    notification_id bigint NOT NULL,
    since timestamp with time zone NOT NULL,
    due_on timestamp with time zone NOT NULL,
    failures integer DEFAULT 0 NOT NULL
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
2027-01-04 20:39:00+00	8	29	199.69899999999998	21.993
\.


--
-- Data for Name: answer_reads; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.answer_reads (id, application_id, period, at, reader, kind) FROM stdin;
1	2	5996983	2027-01-04 20:39:03.601122+00	ministry-1	APPEAL
2	11	5996983	2027-01-04 20:39:04.210844+00	ministry-1	APPEAL
3	1	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
4	2	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
5	3	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
6	4	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
7	5	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
8	6	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
9	7	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
10	8	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
11	9	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
12	10	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
13	11	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
14	12	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
15	13	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
16	14	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
17	15	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
18	16	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
19	17	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
20	18	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
21	19	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
22	20	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
23	21	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
24	22	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
25	23	5996983	2027-01-04 20:39:04.784178+00	ministry-1	HISTORY
\.


--
-- Data for Name: appeals; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.appeals (id, application_id, status, data, reason, requested_on, decided_on, note, assessment_id, retired_answers, reversed_on, decided_by, decision_reason) FROM stdin;
1	2	Approved	{"remark": "not for the school", "incomeCents": 1200000}	I lost my job	2027-01-04 20:39:03.576753+00	2027-01-04 20:39:03.588152+00	for the ministry alone	3	[]	\N	ministry-1	\N
2	9	Declined	{"remark": "not for the school", "incomeCents": 1200000}	I lost my job	2027-01-04 20:39:04.14537+00	2027-01-04 20:39:04.154004+00	for the ministry alone	\N	[]	\N	ministry-1	Too late
3	11	Reversed	{"remark": "not for the school", "incomeCents": 1200000}	I lost my job	2027-01-04 20:39:04.199297+00	2027-01-04 20:39:04.204159+00	for the ministry alone	19	[]	2027-01-04 20:39:04.214045+00	ministry-1	\N
4	20	Closed	{"incomeCents": 5}	I lost my job	2027-01-04 20:39:04.651458+00	2027-01-04 20:39:04.655314+00	\N	\N	[]	\N	\N	\N
\.


--
-- Data for Name: application_events; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.application_events (id, application_id, at, change, actor) FROM stdin;
1048577	1	2027-01-04 20:39:03.471463+00	Submitted	classmate-1
6291457	1	2027-01-04 20:39:03.493597+00	In progress	associate-workflow-instance
7340033	1	2027-01-04 20:39:03.493725+00	Assessment	workflow-wrap-up
10485761	2	2027-01-04 20:39:03.532783+00	Submitted	student-1
15728641	2	2027-01-04 20:39:03.544306+00	In progress	associate-workflow-instance
16777217	2	2027-01-04 20:39:03.544341+00	Assessment	workflow-wrap-up
19922945	2	2027-01-04 20:39:03.559898+00	Enrolment	student-1
22020097	2	2027-01-04 20:39:03.564299+00	Completed	institution-1
58720257	3	2027-01-04 20:39:03.687406+00	Submitted	student-1
63963137	3	2027-01-04 20:39:03.694016+00	In progress	associate-workflow-instance
65011713	3	2027-01-04 20:39:03.694144+00	Assessment	workflow-wrap-up
70254593	3	2027-01-04 20:39:03.713171+00	Cancelled	ministry-1
75497473	4	2027-01-04 20:39:03.88452+00	Submitted	student-1
80740353	4	2027-01-04 20:39:03.891953+00	In progress	associate-workflow-instance
82837505	4	2027-01-04 20:39:03.894612+00	Assessment	workflow-wrap-up
85983233	5	2027-01-04 20:39:03.90776+00	Submitted	student-1
91226113	5	2027-01-04 20:39:03.913955+00	In progress	associate-workflow-instance
93323265	5	2027-01-04 20:39:03.915063+00	Assessment	workflow-wrap-up
96468993	6	2027-01-04 20:39:03.925551+00	Submitted	student-1
101711873	6	2027-01-04 20:39:03.932782+00	In progress	associate-workflow-instance
103809025	6	2027-01-04 20:39:03.934749+00	Assessment	workflow-wrap-up
106954753	4	2027-01-04 20:39:03.943727+00	Cancelled	student-1
111149057	5	2027-01-04 20:39:03.944818+00	In progress	student-1
111149058	6	2027-01-04 20:39:03.944822+00	In progress	student-1
117440513	5	2027-01-04 20:39:03.957407+00	Assessment	workflow-wrap-up
122683393	6	2027-01-04 20:39:03.96721+00	Assessment	workflow-wrap-up
124780545	7	2027-01-04 20:39:03.985628+00	Submitted	student-1
127926273	7	2027-01-04 20:39:03.986814+00	Problem raised	student-1
128974849	8	2027-01-04 20:39:03.993559+00	Submitted	student-1
134217729	8	2027-01-04 20:39:03.997413+00	In progress	associate-workflow-instance
135266305	8	2027-01-04 20:39:03.997452+00	Assessment	workflow-wrap-up
138412033	8	2027-01-04 20:39:04.006393+00	Enrolment	student-1
140509185	8	2027-01-04 20:39:04.007984+00	Completed	institution-1
144703489	9	2027-01-04 20:39:04.13006+00	Submitted	student-1
149946369	9	2027-01-04 20:39:04.136564+00	In progress	associate-workflow-instance
150994945	9	2027-01-04 20:39:04.136603+00	Assessment	workflow-wrap-up
157286401	10	2027-01-04 20:39:04.162758+00	Submitted	student-1
162529281	10	2027-01-04 20:39:04.169786+00	In progress	associate-workflow-instance
163577857	10	2027-01-04 20:39:04.169901+00	Assessment	workflow-wrap-up
168820737	11	2027-01-04 20:39:04.187404+00	Submitted	student-1
174063617	11	2027-01-04 20:39:04.191402+00	In progress	associate-workflow-instance
175112193	11	2027-01-04 20:39:04.19144+00	Assessment	workflow-wrap-up
181403649	11	2027-01-04 20:39:04.208568+00	In progress	ministry-1
185597953	11	2027-01-04 20:39:04.212347+00	Assessment	workflow-wrap-up
188743681	11	2027-01-04 20:39:04.215579+00	In progress	ministry-1
192937985	11	2027-01-04 20:39:04.219851+00	Assessment	workflow-wrap-up
195035137	12	2027-01-04 20:39:04.23529+00	Submitted	student-1
200278017	12	2027-01-04 20:39:04.241288+00	In progress	associate-workflow-instance
201326593	12	2027-01-04 20:39:04.241327+00	Assessment	workflow-wrap-up
205520897	12	2027-01-04 20:39:04.253409+00	In progress	ministry-1
209715201	12	2027-01-04 20:39:04.256804+00	Assessment	workflow-wrap-up
212860929	12	2027-01-04 20:39:04.269712+00	In progress	student-1
217055233	12	2027-01-04 20:39:04.273435+00	Assessment	workflow-wrap-up
221249537	12	2027-01-04 20:39:04.334605+00	In progress	ministry-1
226492417	12	2027-01-04 20:39:04.340647+00	Assessment	workflow-wrap-up
229638145	13	2027-01-04 20:39:04.420995+00	Submitted	student-1
234881025	13	2027-01-04 20:39:04.426435+00	In progress	associate-workflow-instance
235929601	13	2027-01-04 20:39:04.427648+00	Task opened	workflow
239075329	14	2027-01-04 20:39:04.446984+00	Submitted	student-1
244318209	14	2027-01-04 20:39:04.45057+00	In progress	associate-workflow-instance
245366785	14	2027-01-04 20:39:04.450741+00	Task opened	workflow
248512513	14	2027-01-04 20:39:04.457574+00	Task closed	student-1
250609665	14	2027-01-04 20:39:04.459283+00	Task opened	workflow
252706817	14	2027-01-04 20:39:04.466805+00	Task closed	institution-1
254803969	14	2027-01-04 20:39:04.467734+00	Task opened	workflow
256901121	15	2027-01-04 20:39:04.4771+00	Submitted	student-1
262144001	15	2027-01-04 20:39:04.481224+00	In progress	associate-workflow-instance
263192577	15	2027-01-04 20:39:04.481391+00	Task opened	workflow
266338305	15	2027-01-04 20:39:04.486242+00	Task closed	student-1
268435457	15	2027-01-04 20:39:04.486908+00	Task opened	workflow
270532609	15	2027-01-04 20:39:04.491055+00	Task closed	institution-1
272629761	15	2027-01-04 20:39:04.491918+00	Task opened	workflow
274726913	16	2027-01-04 20:39:04.500628+00	Submitted	student-1
279969793	16	2027-01-04 20:39:04.504139+00	In progress	associate-workflow-instance
281018369	16	2027-01-04 20:39:04.504278+00	Task opened	workflow
284164097	16	2027-01-04 20:39:04.508876+00	Task closed	student-1
286261249	16	2027-01-04 20:39:04.51043+00	Task opened	workflow
288358401	16	2027-01-04 20:39:04.515258+00	Task closed	institution-1
290455553	16	2027-01-04 20:39:04.516087+00	Task opened	workflow
292552705	16	2027-01-04 20:39:04.520553+00	Task closed	ministry-1
295698433	16	2027-01-04 20:39:04.523525+00	Assessment	workflow-wrap-up
298844161	17	2027-01-04 20:39:04.536143+00	Submitted	student-1
304087041	17	2027-01-04 20:39:04.539653+00	In progress	associate-workflow-instance
305135617	17	2027-01-04 20:39:04.539812+00	Task opened	workflow
308281345	17	2027-01-04 20:39:04.543782+00	Task closed	student-1
310378497	17	2027-01-04 20:39:04.544651+00	Task opened	workflow
313524225	18	2027-01-04 20:39:04.574911+00	Submitted	student-1
318767105	18	2027-01-04 20:39:04.578285+00	In progress	associate-workflow-instance
319815681	18	2027-01-04 20:39:04.578865+00	Problem raised	run-assessment
322961409	19	2027-01-04 20:39:04.604497+00	Submitted	student-1
328204289	19	2027-01-04 20:39:04.608596+00	In progress	associate-workflow-instance
329252865	20	2027-01-04 20:39:04.637574+00	Submitted	student-1
334495745	20	2027-01-04 20:39:04.643906+00	In progress	associate-workflow-instance
335544321	20	2027-01-04 20:39:04.643948+00	Assessment	workflow-wrap-up
340787201	20	2027-01-04 20:39:04.657302+00	In progress	student-1
344981505	20	2027-01-04 20:39:04.66062+00	Assessment	workflow-wrap-up
349175809	20	2027-01-04 20:39:04.672929+00	In progress	ministry-1
353370113	20	2027-01-04 20:39:04.683378+00	Assessment	workflow-wrap-up
355467265	20	2027-01-04 20:39:04.698379+00	Cancelled	ministry-1
358612993	21	2027-01-04 20:39:04.703185+00	Submitted	twin
361758721	21	2027-01-04 20:39:04.704027+00	Problem raised	twin
378535937	22	2027-01-04 20:39:04.741568+00	Problem cleared	ministry-1
391118849	22	2027-01-04 20:39:04.749832+00	Problem raised	cancel-application-assessment
362807297	21	2027-01-04 20:39:04.709355+00	Problem cleared	ministry-1
365953025	21	2027-01-04 20:39:04.714697+00	In progress	associate-workflow-instance
367001601	21	2027-01-04 20:39:04.714745+00	Assessment	workflow-wrap-up
392167425	23	2027-01-04 20:39:04.756186+00	Enrolment	erased-8e55c0d6-79de-48e5-826c-613a9d6a72f0
394264577	23	2027-01-04 20:39:04.758258+00	Completed	institution-1
370147329	22	2027-01-04 20:39:04.728785+00	Submitted	student-1
375390209	22	2027-01-04 20:39:04.733127+00	In progress	associate-workflow-instance
376438785	22	2027-01-04 20:39:04.733804+00	Problem raised	run-assessment
380633089	23	2027-01-04 20:39:04.745218+00	Submitted	erased-8e55c0d6-79de-48e5-826c-613a9d6a72f0
386924545	23	2027-01-04 20:39:04.749584+00	In progress	associate-workflow-instance
387973121	23	2027-01-04 20:39:04.749614+00	Assessment	workflow-wrap-up
\.


--
-- Data for Name: applications; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.applications (id, offering_id, current_assessment_id, current_processing_assessment_id, submitted_on, application_status_updated_on, application_status, assessment_count, student, location_code, answers, appealed_answers, standing, facts, facts_revision, same_sin_as, offered_assessment_id, was_accepted, current_was_cancelled, duplicate_number, dropped_answers, student_number, erased_on) FROM stdin;
1	1	1	1	2027-01-04 20:39:03.431161+00	2027-01-04 20:39:03.493705+00	Assessment	1	classmate-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	\N	\N
3	2	8	8	2027-01-04 20:39:03.684038+00	2027-01-04 20:39:03.713118+00	Cancelled	1	student-1	ABCD	{"remark": "not for the school", "incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	S-1	\N
2	1	7	7	2027-01-04 20:39:03.53175+00	2027-01-04 20:39:03.564245+00	Completed	6	student-1	ABCD	{"remark": "not for the school", "incomeCents": 1200000}	{"remark": "not for the school", "incomeCents": 1200000}	{"kind": "WITHDREW", "endDate": "2026-10-30"}	{}	0	\N	6	f	f	0	{}	S-1	\N
5	5	12	12	2027-01-04 20:39:03.906962+00	2027-01-04 20:39:03.957378+00	Assessment	2	student-1	ABCD	{"remark": "not for the school", "incomeCents": 1200000}	{}	\N	{}	0	\N	10	f	f	0	{}	S-1	\N
7	8	14	\N	2027-01-04 20:39:03.985031+00	2027-01-04 20:39:03.985031+00	Submitted	1	student-1	ABCD	{"remark": "not for the school", "incomeCents": 1200000}	{}	\N	{}	0	1	\N	f	f	0	{}	S-1	\N
4	4	9	9	2027-01-04 20:39:03.881813+00	2027-01-04 20:39:03.94367+00	Cancelled	1	student-1	ABCD	{"remark": "not for the school", "incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	S-1	\N
8	9	15	15	2027-01-04 20:39:03.992896+00	2027-01-04 20:39:04.007952+00	Completed	1	student-1	ABCD	{"remark": "not for the school", "incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	S-1	\N
10	11	17	17	2027-01-04 20:39:04.160498+00	2027-01-04 20:39:04.169883+00	Assessment	1	student-1	ABCD	{"remark": "not for the school", "incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	S-1	\N
6	6	13	13	2027-01-04 20:39:03.924227+00	2027-01-04 20:39:03.967186+00	Assessment	2	student-1	ABCD	{"remark": "not for the school", "incomeCents": 1200000}	{}	\N	{}	0	\N	11	f	f	0	{}	S-1	\N
9	10	16	16	2027-01-04 20:39:04.129343+00	2027-01-04 20:39:04.136588+00	Assessment	1	student-1	ABCD	{"remark": "not for the school", "incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	S-1	\N
13	15	25	25	2027-01-04 20:39:04.419845+00	2027-01-04 20:39:04.426401+00	In progress	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	\N	\N
16	18	28	28	2027-01-04 20:39:04.500078+00	2027-01-04 20:39:04.523486+00	Assessment	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	\N	\N
15	17	27	27	2027-01-04 20:39:04.476542+00	2027-01-04 20:39:04.481189+00	In progress	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	\N	\N
14	16	26	26	2027-01-04 20:39:04.446465+00	2027-01-04 20:39:04.450538+00	In progress	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	\N	\N
11	12	20	20	2027-01-04 20:39:04.186694+00	2027-01-04 20:39:04.21983+00	Assessment	3	student-1	ABCD	{"remark": "not for the school", "incomeCents": 1200000}	{}	\N	{}	0	\N	19	f	f	0	{}	S-1	\N
12	13	24	24	2027-01-04 20:39:04.234687+00	2027-01-04 20:39:04.340619+00	Assessment	4	student-1	ABCD	{"income": 30000}	{}	\N	{"finding": "for the ministry alone"}	1	\N	23	f	f	0	{}	\N	\N
21	1	36	36	2027-01-04 20:39:04.701539+00	2027-01-04 20:39:04.714728+00	Assessment	1	twin	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	\N	\N
17	19	29	29	2027-01-04 20:39:04.535625+00	2027-01-04 20:39:04.539618+00	In progress	1	student-1	ABCD	{"incomeCents": 1200000}	{}	\N	{}	0	\N	\N	f	f	0	{}	\N	\N
20	22	35	35	2027-01-04 20:39:04.636904+00	2027-01-04 20:39:04.698328+00	Cancelled	3	student-1	ABCD	{"incomeCents": 7}	{}	\N	{"seen": true}	1	\N	34	f	f	0	{}	S-1	\N
18	20	31	30	2027-01-04 20:39:04.574379+00	2027-01-04 20:39:04.578262+00	In progress	2	student-1	ABCD	{}	{}	\N	{}	0	\N	\N	f	f	0	{}	\N	\N
22	23	37	37	2027-01-04 20:39:04.728187+00	2027-01-04 20:39:04.733096+00	In progress	1	student-1	ABCD	{}	{}	\N	{}	0	\N	\N	f	f	0	{}	\N	\N
19	21	32	32	2027-01-04 20:39:04.60406+00	2027-01-04 20:39:04.608561+00	In progress	1	student-1	ABCD	{"ticket": "held", "incomeCents": 1}	{}	\N	{}	0	\N	\N	f	f	0	{}	\N	\N
23	1	38	38	2027-01-04 20:39:04.744562+00	2027-01-04 20:39:04.758199+00	Completed	1	erased-8e55c0d6-79de-48e5-826c-613a9d6a72f0	ABCD	{}	{}	\N	{}	0	\N	\N	f	f	0	{}	\N	2027-01-04 20:39:04.762846+00
\.


--
-- Data for Name: assessment_events; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.assessment_events (id, application_id, assessment_id, at, from_status, to_status, actor, node, reason) FROM stdin;
3145729	1	1	2027-01-04 20:39:03.473343+00	\N	Created	classmate-1	vm-448aba	\N
4194305	1	1	2027-01-04 20:39:03.475848+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
5242881	1	1	2027-01-04 20:39:03.483391+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
5242882	1	1	2027-01-04 20:39:03.491273+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
12582913	2	2	2027-01-04 20:39:03.532964+00	\N	Created	student-1	vm-448aba	\N
13631489	2	2	2027-01-04 20:39:03.537547+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
14680065	2	2	2027-01-04 20:39:03.540525+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
14680066	2	2	2027-01-04 20:39:03.543052+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
28311553	2	3	2027-01-04 20:39:03.592798+00	\N	Created	ministry-1	vm-448aba	for the ministry alone
29360129	2	3	2027-01-04 20:39:03.594258+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
30408705	2	3	2027-01-04 20:39:03.594944+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
30408706	2	3	2027-01-04 20:39:03.598059+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
33554433	2	4	2027-01-04 20:39:03.609712+00	\N	Created	institution-1	vm-448aba	\N
34603009	2	4	2027-01-04 20:39:03.611754+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
35651585	2	4	2027-01-04 20:39:03.613499+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
35651586	2	4	2027-01-04 20:39:03.617494+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
39845889	2	5	2027-01-04 20:39:03.62086+00	\N	Created	ministry-1	vm-448aba	for the ministry alone
40894465	2	5	2027-01-04 20:39:03.621568+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
41943041	2	5	2027-01-04 20:39:03.622594+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
41943042	2	5	2027-01-04 20:39:03.624233+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
46137345	2	6	2027-01-04 20:39:03.630259+00	\N	Created	ministry-1	vm-448aba	for the ministry alone
48234497	2	6	2027-01-04 20:39:03.631636+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
49283073	2	6	2027-01-04 20:39:03.634636+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
49283074	2	6	2027-01-04 20:39:03.63749+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
52428801	2	7	2027-01-04 20:39:03.65798+00	\N	Created	institution-1	vm-448aba	\N
54525953	2	7	2027-01-04 20:39:03.660127+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
55574529	2	7	2027-01-04 20:39:03.661155+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
55574530	2	7	2027-01-04 20:39:03.662816+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
60817409	3	8	2027-01-04 20:39:03.687665+00	\N	Created	student-1	vm-448aba	\N
61865985	3	8	2027-01-04 20:39:03.688534+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
62914561	3	8	2027-01-04 20:39:03.689015+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
62914562	3	8	2027-01-04 20:39:03.691833+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
77594625	4	9	2027-01-04 20:39:03.88475+00	\N	Created	student-1	vm-448aba	\N
78643201	4	9	2027-01-04 20:39:03.885478+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
79691777	4	9	2027-01-04 20:39:03.89115+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
81788929	4	9	2027-01-04 20:39:03.893443+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
88080385	5	10	2027-01-04 20:39:03.907896+00	\N	Created	student-1	vm-448aba	\N
89128961	5	10	2027-01-04 20:39:03.908523+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
90177537	5	10	2027-01-04 20:39:03.91328+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
92274689	5	10	2027-01-04 20:39:03.914258+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
98566145	6	11	2027-01-04 20:39:03.925697+00	\N	Created	student-1	vm-448aba	\N
99614721	6	11	2027-01-04 20:39:03.927611+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
100663297	6	11	2027-01-04 20:39:03.932334+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
102760449	6	11	2027-01-04 20:39:03.934001+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
112197633	5	12	2027-01-04 20:39:03.944751+00	\N	Created	student-1	vm-448aba	\N
112197634	6	13	2027-01-04 20:39:03.94477+00	\N	Created	student-1	vm-448aba	\N
113246209	5	12	2027-01-04 20:39:03.945474+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
113246210	6	13	2027-01-04 20:39:03.945573+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
114294785	5	12	2027-01-04 20:39:03.953355+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
114294786	6	13	2027-01-04 20:39:03.953412+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
115343361	5	12	2027-01-04 20:39:03.955898+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
116391937	6	13	2027-01-04 20:39:03.956037+00	In progress	Queued	workflow-wrap-up	vm-448aba	An earlier award of the student changed while it was worked out.
120586241	6	13	2027-01-04 20:39:03.9659+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
121634817	6	13	2027-01-04 20:39:03.966694+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
126877697	7	14	2027-01-04 20:39:03.985769+00	\N	Created	student-1	vm-448aba	\N
131072001	8	15	2027-01-04 20:39:03.993725+00	\N	Created	student-1	vm-448aba	\N
132120577	8	15	2027-01-04 20:39:03.994304+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
133169153	8	15	2027-01-04 20:39:03.994863+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
133169154	8	15	2027-01-04 20:39:03.995883+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
146800641	9	16	2027-01-04 20:39:04.130207+00	\N	Created	student-1	vm-448aba	\N
147849217	9	16	2027-01-04 20:39:04.130796+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
148897793	9	16	2027-01-04 20:39:04.132432+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
148897794	9	16	2027-01-04 20:39:04.133924+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
159383553	10	17	2027-01-04 20:39:04.163874+00	\N	Created	student-1	vm-448aba	\N
160432129	10	17	2027-01-04 20:39:04.165395+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
161480705	10	17	2027-01-04 20:39:04.166422+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
161480706	10	17	2027-01-04 20:39:04.169009+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
170917889	11	18	2027-01-04 20:39:04.187551+00	\N	Created	student-1	vm-448aba	\N
171966465	11	18	2027-01-04 20:39:04.188059+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
173015041	11	18	2027-01-04 20:39:04.189509+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
173015042	11	18	2027-01-04 20:39:04.190591+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
182452225	11	19	2027-01-04 20:39:04.208529+00	\N	Created	ministry-1	vm-448aba	for the ministry alone
231735297	13	25	2027-01-04 20:39:04.421151+00	\N	Created	student-1	vm-448aba	\N
183500801	11	19	2027-01-04 20:39:04.20953+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
184549377	11	19	2027-01-04 20:39:04.210475+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
184549378	11	19	2027-01-04 20:39:04.211646+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
189792257	11	20	2027-01-04 20:39:04.215532+00	\N	Created	ministry-1	vm-448aba	for the ministry alone
190840833	11	20	2027-01-04 20:39:04.216008+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
191889409	11	20	2027-01-04 20:39:04.216501+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
191889410	11	20	2027-01-04 20:39:04.217917+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
197132289	12	21	2027-01-04 20:39:04.235404+00	\N	Created	student-1	vm-448aba	\N
198180865	12	21	2027-01-04 20:39:04.236082+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
199229441	12	21	2027-01-04 20:39:04.236775+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
199229442	12	21	2027-01-04 20:39:04.239171+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
213909505	12	23	2027-01-04 20:39:04.269506+00	\N	Created	student-1	vm-448aba	\N
214958081	12	23	2027-01-04 20:39:04.270145+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
216006657	12	23	2027-01-04 20:39:04.2708+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
216006658	12	23	2027-01-04 20:39:04.272203+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
206569473	12	22	2027-01-04 20:39:04.253331+00	\N	Created	ministry-1	vm-448aba	for the ministry alone
207618049	12	22	2027-01-04 20:39:04.2541+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
208666625	12	22	2027-01-04 20:39:04.254765+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
208666626	12	22	2027-01-04 20:39:04.255726+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
222298113	12	24	2027-01-04 20:39:04.33449+00	\N	Created	ministry-1	vm-448aba	for the ministry alone
224395265	12	24	2027-01-04 20:39:04.335558+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
225443841	12	24	2027-01-04 20:39:04.336388+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
225443842	12	24	2027-01-04 20:39:04.338179+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
294649857	16	28	2027-01-04 20:39:04.522749+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
300941313	17	29	2027-01-04 20:39:04.536269+00	\N	Created	student-1	vm-448aba	\N
301989889	17	29	2027-01-04 20:39:04.536756+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
303038465	17	29	2027-01-04 20:39:04.538907+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
315621377	18	30	2027-01-04 20:39:04.575041+00	\N	Created	student-1	vm-448aba	\N
316669953	18	30	2027-01-04 20:39:04.575544+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
317718529	18	30	2027-01-04 20:39:04.577744+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
321912833	18	31	2027-01-04 20:39:04.588964+00	\N	Created	ministry-1	vm-448aba	for the ministry alone
325058561	19	32	2027-01-04 20:39:04.604586+00	\N	Created	student-1	vm-448aba	\N
326107137	19	32	2027-01-04 20:39:04.605018+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
327155713	19	32	2027-01-04 20:39:04.607196+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
331350017	20	33	2027-01-04 20:39:04.637739+00	\N	Created	student-1	vm-448aba	\N
332398593	20	33	2027-01-04 20:39:04.63831+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
333447169	20	33	2027-01-04 20:39:04.639617+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
333447170	20	33	2027-01-04 20:39:04.64195+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
341835777	20	34	2027-01-04 20:39:04.657241+00	\N	Created	student-1	vm-448aba	\N
342884353	20	34	2027-01-04 20:39:04.65786+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
343932929	20	34	2027-01-04 20:39:04.658387+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
343932930	20	34	2027-01-04 20:39:04.659249+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
372244481	22	37	2027-01-04 20:39:04.728981+00	\N	Created	student-1	vm-448aba	\N
373293057	22	37	2027-01-04 20:39:04.730013+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
374341633	22	37	2027-01-04 20:39:04.732684+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
382730241	23	38	2027-01-04 20:39:04.745322+00	\N	Created	erased-8e55c0d6-79de-48e5-826c-613a9d6a72f0	vm-448aba	\N
383778817	23	38	2027-01-04 20:39:04.745943+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
385875969	23	38	2027-01-04 20:39:04.747287+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
385875970	23	38	2027-01-04 20:39:04.748508+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
232783873	13	25	2027-01-04 20:39:04.421866+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
233832449	13	25	2027-01-04 20:39:04.424884+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
241172481	14	26	2027-01-04 20:39:04.447103+00	\N	Created	student-1	vm-448aba	\N
242221057	14	26	2027-01-04 20:39:04.44759+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
243269633	14	26	2027-01-04 20:39:04.450106+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
258998273	15	27	2027-01-04 20:39:04.477252+00	\N	Created	student-1	vm-448aba	\N
260046849	15	27	2027-01-04 20:39:04.477766+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
261095425	15	27	2027-01-04 20:39:04.480393+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
276824065	16	28	2027-01-04 20:39:04.500756+00	\N	Created	student-1	vm-448aba	\N
277872641	16	28	2027-01-04 20:39:04.501226+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
278921217	16	28	2027-01-04 20:39:04.503653+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
350224385	20	35	2027-01-04 20:39:04.672664+00	\N	Created	ministry-1	vm-448aba	Tip
351272961	20	35	2027-01-04 20:39:04.675479+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
352321537	20	35	2027-01-04 20:39:04.679332+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
352321538	20	35	2027-01-04 20:39:04.681631+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
360710145	21	36	2027-01-04 20:39:04.703353+00	\N	Created	twin	vm-448aba	\N
363855873	21	36	2027-01-04 20:39:04.711065+00	Created	Queued	assessment-workflow-execution-queue	vm-448aba	\N
364904449	21	36	2027-01-04 20:39:04.711648+00	Queued	In progress	associate-workflow-instance	vm-448aba	\N
364904450	21	36	2027-01-04 20:39:04.713488+00	In progress	Completed	workflow-wrap-up	vm-448aba	\N
377487361	22	37	2027-01-04 20:39:04.741268+00	In progress	Cancellation requested	ministry-1	vm-448aba	Hopeless
379584513	22	37	2027-01-04 20:39:04.742632+00	Cancellation requested	Cancellation queued	assessment-workflow-execution-queue	vm-448aba	\N
384827393	22	37	2027-01-04 20:39:04.747207+00	Cancellation queued	Cancelled	cancel-application-assessment	vm-448aba	\N
\.


--
-- Data for Name: audit_entries; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.audit_entries (id, at, actor, action, target, note, application_id) FROM stdin;
1	2027-01-04 20:39:03.588152+00	ministry-1	approveAppeal	appeal 1	for the ministry alone	2
2	2027-01-04 20:39:03.614973+00	ministry-1	reverseScholasticStanding	standing 1	for the ministry alone	2
3	2027-01-04 20:39:03.626116+00	ministry-1	reassessApplications	batch 1	for the ministry alone	\N
4	2027-01-04 20:39:03.708657+00	ministry-1	approveOfferingChange	offering change 1	for the ministry alone	\N
5	2027-01-04 20:39:03.832043+00	ministry-1	deployWorkflows	first-only v1	\N	\N
6	2027-01-04 20:39:03.837685+00	ministry-1	setPolicy	first-only: first-only	\N	\N
7	2027-01-04 20:39:03.868056+00	ministry-1	setPolicy	first-only: first-only	\N	\N
8	2027-01-04 20:39:04.03487+00	ministry-1	cancelBatch	batch 4	for the ministry alone	\N
9	2027-01-04 20:39:04.154004+00	ministry-1	declineAppeal	appeal 2	for the ministry alone	9
10	2027-01-04 20:39:04.181614+00	ministry-1	declineOfferingChange	offering change 3	for the ministry alone	\N
11	2027-01-04 20:39:04.204159+00	ministry-1	approveAppeal	appeal 3	for the ministry alone	11
12	2027-01-04 20:39:04.214045+00	ministry-1	reverseAppeal	appeal 3	for the ministry alone	11
13	2027-01-04 20:39:04.221843+00	ministry-1	deployWorkflows	wrapper v1, grant v1	\N	\N
14	2027-01-04 20:39:04.221843+00	ministry-1	setPolicy	wrapper: wrapper	\N	\N
15	2027-01-04 20:39:04.230574+00	ministry-1	deployWorkflows	rates.dmn	for the ministry alone	\N
16	2027-01-04 20:39:04.230574+00	ministry-1	setPolicy	wrapper: wrapper	for the ministry alone	\N
17	2027-01-04 20:39:04.250703+00	ministry-1	setFacts	application 1000000012	for the ministry alone	12
18	2027-01-04 20:39:04.296398+00	ministry-1	previewPolicy	preview 1	\N	\N
19	2027-01-04 20:39:04.327302+00	ministry-1	deployWorkflows	rates.dmn	\N	\N
20	2027-01-04 20:39:04.331391+00	ministry-1	reassessPreviewed	batch 5	for the ministry alone	\N
21	2027-01-04 20:39:04.351599+00	ministry-1	previewPolicy	preview 2	\N	\N
22	2027-01-04 20:39:04.394051+00	ministry-1	deployWorkflows	income.form.json	\N	\N
23	2027-01-04 20:39:04.401604+00	ministry-1	deployWorkflows	asking v1	\N	\N
24	2027-01-04 20:39:04.408051+00	ministry-1	setPolicy	asking: asking	\N	\N
25	2027-01-04 20:39:04.555652+00	ministry-1	publishMessage	release	\N	\N
26	2027-01-04 20:39:04.56415+00	ministry-1	publishMessage	other	\N	\N
27	2027-01-04 20:39:04.567371+00	ministry-1	setPolicy	unchecked: example-assessment	\N	\N
28	2027-01-04 20:39:04.586368+00	ministry-1	reassessApplication	application 1000000018	for the ministry alone	18
29	2027-01-04 20:39:04.594616+00	ministry-1	deployWorkflows	held v1	\N	\N
30	2027-01-04 20:39:04.597517+00	ministry-1	setPolicy	held: held	\N	\N
31	2027-01-04 20:39:04.669389+00	ministry-1	setFacts	application 1000000020	Tip	20
32	2027-01-04 20:39:04.697466+00	ministry-1	cancelApplication	application 1000000020	Fraud	20
33	2027-01-04 20:39:04.707867+00	ministry-1	releaseApplication	application 1000000021	Twins	21
34	2027-01-04 20:39:04.720988+00	ministry-1	setPolicy	unchecked: example-assessment	\N	\N
35	2027-01-04 20:39:04.740661+00	ministry-1	cancelAssessment	assessment 37	Hopeless	22
36	2027-01-04 20:39:04.762846+00	ministry-1	eraseStudent	1 application	Case 7	\N
\.


--
-- Data for Name: award_changes; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.award_changes (id, application_id, before_id, after_id, at, application_status, kind, traceparent) FROM stdin;
9437185	1	\N	1	2027-01-04 20:39:03.493943+00	Assessment	CHANGED	\N
18874369	2	\N	2	2027-01-04 20:39:03.544412+00	Assessment	CHANGED	\N
20971521	2	2	2	2027-01-04 20:39:03.560205+00	Enrolment	ACCEPTED	\N
23068673	2	2	2	2027-01-04 20:39:03.564342+00	Completed	CONFIRMED	\N
37748737	2	3	4	2027-01-04 20:39:03.618277+00	Completed	CHANGED	\N
44040193	2	4	5	2027-01-04 20:39:03.626809+00	Completed	CHANGED	\N
57671681	2	6	7	2027-01-04 20:39:03.665823+00	Completed	CHANGED	\N
67108865	3	\N	8	2027-01-04 20:39:03.694223+00	Assessment	CHANGED	\N
71303169	3	8	\N	2027-01-04 20:39:03.713449+00	Cancelled	CHANGED	\N
84934657	4	\N	9	2027-01-04 20:39:03.894694+00	Assessment	CHANGED	\N
95420417	5	\N	10	2027-01-04 20:39:03.915142+00	Assessment	CHANGED	\N
105906177	6	\N	11	2027-01-04 20:39:03.934831+00	Assessment	CHANGED	\N
108003329	4	9	\N	2027-01-04 20:39:03.943773+00	Cancelled	CHANGED	\N
119537665	5	10	12	2027-01-04 20:39:03.957471+00	Assessment	CHANGED	\N
137363457	8	\N	15	2027-01-04 20:39:03.997521+00	Assessment	CHANGED	\N
139460609	8	15	15	2027-01-04 20:39:04.006438+00	Enrolment	ACCEPTED	\N
141557761	8	15	15	2027-01-04 20:39:04.008008+00	Completed	CONFIRMED	\N
153092097	9	\N	16	2027-01-04 20:39:04.136672+00	Assessment	CHANGED	\N
165675009	10	\N	17	2027-01-04 20:39:04.170055+00	Assessment	CHANGED	\N
177209345	11	\N	18	2027-01-04 20:39:04.191512+00	Assessment	CHANGED	\N
203423745	12	\N	21	2027-01-04 20:39:04.241395+00	Assessment	CHANGED	\N
219152385	12	22	23	2027-01-04 20:39:04.273503+00	Assessment	CHANGED	\N
228589569	12	23	24	2027-01-04 20:39:04.340709+00	Assessment	CHANGED	\N
297795585	16	\N	28	2027-01-04 20:39:04.523595+00	Assessment	CHANGED	\N
337641473	20	\N	33	2027-01-04 20:39:04.64402+00	Assessment	CHANGED	\N
347078657	20	33	34	2027-01-04 20:39:04.660685+00	Assessment	CHANGED	\N
356515841	20	35	\N	2027-01-04 20:39:04.698687+00	Cancelled	CHANGED	\N
369098753	21	\N	36	2027-01-04 20:39:04.714828+00	Assessment	CHANGED	\N
390070273	23	\N	38	2027-01-04 20:39:04.749675+00	Assessment	CHANGED	\N
393216001	23	38	38	2027-01-04 20:39:04.756567+00	Enrolment	ACCEPTED	\N
395313153	23	38	38	2027-01-04 20:39:04.7583+00	Completed	CONFIRMED	\N
\.


--
-- Data for Name: batch_items; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.batch_items (batch_id, application_id, "position", line, number, detail, skip_reason) FROM stdin;
1	2	1	1	1000000002	\N	\N
2	2	1	2	1000000002	2026-10-30	\N
2	2	2	3	1000000002	\N	It repeats line 2.
3	3	1	1	1000000003	CANCEL	\N
4	8	1	2	1000000008	2026-10-30	The ministry cancelled the batch.
5	12	1	1	1000000012	\N	\N
\.


--
-- Data for Name: batches; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.batches (id, kind, created_by, created_on, note, item_count, done_count, skipped_count, assessments_after, assessments_up_to, worked_on, finished_on, locations, reached_count, cancelled_on, file_name) FROM stdin;
1	REASSESSMENT	ministry-1	2027-01-04 20:39:03.626116+00	for the ministry alone	1	1	0	5	6	2027-01-04 20:39:03.627705+00	2027-01-04 20:39:03.627705+00	\N	1	\N	\N
2	WITHDRAWAL	institution-1	2027-01-04 20:39:03.651705+00	\N	2	2	1	6	7	2027-01-04 20:39:03.655356+00	2027-01-04 20:39:03.655356+00	{ABCD}	2	\N	first.csv
3	OFFERING_CHANGE	ministry-1	2027-01-04 20:39:03.708657+00	for the ministry alone	1	1	0	8	8	2027-01-04 20:39:03.714133+00	2027-01-04 20:39:03.714133+00	\N	1	\N	\N
4	WITHDRAWAL	institution-1	2027-01-04 20:39:04.018009+00	\N	1	1	1	15	0	2027-01-04 20:39:04.018009+00	2027-01-04 20:39:04.03487+00	{ABCD}	1	2027-01-04 20:39:04.03487+00	\N
5	REASSESSMENT	ministry-1	2027-01-04 20:39:04.331391+00	for the ministry alone	1	1	0	23	24	2027-01-04 20:39:04.333744+00	2027-01-04 20:39:04.333744+00	\N	1	\N	\N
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
-- Data for Name: deferred_batch_items; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.deferred_batch_items (batch_id, "position", since, retry_at, failures, is_problem, cause) FROM stdin;
\.


--
-- Data for Name: deliveries; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.deliveries (channel, "position", event_id, pinned_id, holder, held_until, delivered_on, failing_since, last_error) FROM stdin;
\.


--
-- Data for Name: eras; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.eras (id, number, began_at, last_position, follows_break, server_started_at, timeline, first_lsn, file, written_by) FROM stdin;
	0	2027-01-04 20:39:03.075541+00	0	f	\N	\N	\N	\N	\N
46b53611987f	1	2027-01-04 20:39:03.306839+00	\N	f	2027-01-04 20:39:02.967931+00	00000001	0/1F51158	base/17040/16751	753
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
7	7	application_events
8	8	notifications
9	9	award_changes
10	10	application_events
11	11	notifications
12	12	assessment_events
13	13	assessment_events
14	14	assessment_events
15	15	application_events
16	16	application_events
17	17	notifications
18	18	award_changes
19	19	application_events
20	20	award_changes
21	21	application_events
22	22	award_changes
23	23	notifications
24	24	news
25	25	news
26	26	notifications
27	27	assessment_events
28	28	assessment_events
29	29	assessment_events
30	30	notifications
31	31	notifications
32	32	assessment_events
33	33	assessment_events
34	34	assessment_events
35	35	notifications
36	36	award_changes
37	37	notifications
38	38	assessment_events
39	39	assessment_events
40	40	assessment_events
41	41	notifications
42	42	award_changes
43	43	notifications
44	44	assessment_events
45	45	news
46	46	assessment_events
47	47	assessment_events
48	48	notifications
49	49	notifications
50	50	assessment_events
51	51	news
52	52	assessment_events
53	53	assessment_events
54	54	notifications
55	55	award_changes
56	56	application_events
57	57	notifications
58	58	assessment_events
59	59	assessment_events
60	60	assessment_events
61	61	application_events
62	62	application_events
63	63	notifications
64	64	award_changes
65	65	news
66	66	news
67	67	application_events
68	68	award_changes
69	69	notifications
70	70	news
71	71	news
72	72	application_events
73	73	notifications
74	74	assessment_events
75	75	assessment_events
76	76	assessment_events
77	77	application_events
78	78	assessment_events
79	79	application_events
80	80	notifications
81	81	award_changes
82	82	application_events
83	83	notifications
84	84	assessment_events
85	85	assessment_events
86	86	assessment_events
87	87	application_events
88	88	assessment_events
89	89	application_events
90	90	notifications
91	91	award_changes
92	92	application_events
93	93	notifications
94	94	assessment_events
95	95	assessment_events
96	96	assessment_events
97	97	application_events
98	98	assessment_events
99	99	application_events
100	100	notifications
101	101	award_changes
102	102	application_events
103	103	award_changes
104	104	notifications
105	105	notifications
106	106	application_events
107	107	assessment_events
108	108	assessment_events
109	109	assessment_events
110	110	assessment_events
111	111	assessment_events
112	112	application_events
113	113	notifications
114	114	award_changes
115	115	assessment_events
116	116	assessment_events
117	117	application_events
118	118	notifications
159	159	news
160	160	news
161	161	application_events
162	162	notifications
163	163	assessment_events
164	164	assessment_events
165	165	assessment_events
166	166	application_events
167	167	application_events
168	168	notifications
169	169	award_changes
170	170	news
171	171	news
172	172	notifications
173	173	application_events
174	174	assessment_events
175	175	assessment_events
176	176	assessment_events
177	177	application_events
178	178	notifications
179	179	notifications
180	180	application_events
181	181	assessment_events
182	182	assessment_events
183	183	assessment_events
184	184	application_events
185	185	notifications
186	186	application_events
187	187	notifications
188	188	assessment_events
189	189	assessment_events
190	190	assessment_events
191	191	application_events
192	192	application_events
193	193	notifications
194	194	award_changes
202	202	notifications
203	203	application_events
204	204	assessment_events
205	205	assessment_events
206	206	assessment_events
207	207	application_events
208	208	notifications
209	209	award_changes
119	119	application_events
120	120	notifications
121	121	assessment_events
122	122	application_events
123	123	application_events
124	124	notifications
125	125	assessment_events
126	126	assessment_events
127	127	assessment_events
128	128	application_events
129	129	application_events
130	130	notifications
131	131	award_changes
137	137	news
138	138	application_events
139	139	notifications
140	140	assessment_events
141	141	assessment_events
142	142	assessment_events
143	143	application_events
144	144	application_events
145	145	notifications
146	146	award_changes
132	132	application_events
133	133	award_changes
134	134	application_events
135	135	award_changes
136	136	notifications
147	147	news
148	148	news
149	149	notifications
150	150	application_events
151	151	notifications
152	152	assessment_events
153	153	assessment_events
154	154	assessment_events
155	155	application_events
156	156	application_events
157	157	notifications
158	158	award_changes
195	195	notifications
196	196	application_events
197	197	assessment_events
198	198	assessment_events
199	199	assessment_events
200	200	application_events
201	201	notifications
210	210	notifications
211	211	application_events
212	212	assessment_events
213	213	news
214	214	assessment_events
215	215	assessment_events
216	216	application_events
217	217	notifications
218	218	award_changes
219	219	application_events
220	220	notifications
221	221	assessment_events
222	222	assessment_events
223	223	assessment_events
224	224	application_events
225	225	application_events
226	226	task_events
227	227	notifications
228	228	application_events
229	229	notifications
230	230	assessment_events
231	231	assessment_events
232	232	assessment_events
233	233	application_events
234	234	application_events
235	235	task_events
236	236	notifications
237	237	application_events
238	238	task_events
239	239	application_events
240	240	task_events
241	241	application_events
242	242	task_events
243	243	application_events
244	244	task_events
245	245	application_events
246	246	notifications
247	247	assessment_events
248	248	assessment_events
249	249	assessment_events
250	250	application_events
251	251	application_events
294	294	application_events
295	295	task_events
296	296	application_events
297	297	task_events
298	298	task_events
346	346	application_events
347	347	assessment_events
348	348	assessment_events
349	349	application_events
350	350	application_events
351	351	notifications
352	352	award_changes
373	373	application_events
374	\N	application_events
375	\N	award_changes
376	\N	application_events
377	\N	award_changes
378	\N	notifications
252	252	task_events
253	253	notifications
254	254	application_events
255	255	task_events
256	256	application_events
257	257	task_events
258	258	application_events
259	259	task_events
260	260	application_events
261	261	task_events
262	262	application_events
263	263	notifications
264	264	assessment_events
265	265	assessment_events
266	266	assessment_events
267	267	application_events
268	268	application_events
269	269	task_events
270	270	notifications
271	271	application_events
272	272	task_events
273	273	application_events
274	274	task_events
275	275	application_events
276	276	task_events
277	277	application_events
278	278	task_events
279	279	application_events
280	280	task_events
281	281	assessment_events
282	282	application_events
283	283	notifications
284	284	award_changes
285	285	application_events
286	286	notifications
287	287	assessment_events
288	288	assessment_events
289	289	assessment_events
290	290	application_events
291	291	application_events
292	292	task_events
293	293	notifications
299	299	application_events
300	300	notifications
301	301	assessment_events
302	302	assessment_events
303	303	assessment_events
304	304	application_events
305	305	application_events
306	306	notifications
307	307	assessment_events
308	308	application_events
309	309	notifications
310	310	assessment_events
311	311	assessment_events
312	312	assessment_events
313	313	application_events
314	314	application_events
315	315	notifications
316	316	assessment_events
317	317	assessment_events
318	318	assessment_events
319	319	application_events
320	320	application_events
321	321	notifications
322	322	award_changes
323	323	news
324	324	notifications
325	325	application_events
326	326	assessment_events
327	327	assessment_events
328	328	assessment_events
329	329	application_events
330	330	notifications
331	331	award_changes
332	332	notifications
333	333	application_events
334	334	assessment_events
335	335	assessment_events
336	336	assessment_events
337	337	application_events
338	338	notifications
339	339	application_events
340	340	award_changes
341	341	notifications
342	342	application_events
343	343	notifications
344	344	assessment_events
345	345	application_events
353	353	application_events
354	354	notifications
355	355	assessment_events
356	356	assessment_events
357	357	assessment_events
358	358	application_events
359	359	application_events
360	360	assessment_events
361	361	application_events
362	362	assessment_events
363	363	application_events
364	364	notifications
365	365	assessment_events
366	366	assessment_events
367	367	assessment_events
368	368	assessment_events
369	369	application_events
370	370	application_events
371	371	notifications
372	372	award_changes
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.idempotency_keys (subject, operation, key, sealed_fingerprint, result_id) FROM stdin;
\.


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.jobs (id, owner_id, wait_id, available_at, fence, attempts_left, failures, rescues, solo_runs, bulk, queue, leased_by, last_error, kind) FROM stdin;
\.


--
-- Data for Name: message_subscriptions; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.message_subscriptions (instance_id, wait_id, address, process_id) FROM stdin;
31	7	u-uvkVNVoPK1g99EUE7sh63JzfLe4ZvpMY4wpOBBusQ	held
\.


--
-- Data for Name: messages; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.messages (id, address, message_id, name, variables, expires_at, delivered_to, correlation_key, published_at, actor, camunda_key, checked_at) FROM stdin;
1	u-uvkVNVoPK1g99EUE7sh63JzfLe4ZvpMY4wpOBBusQ	\N	release	{}	2027-01-04 20:39:04.554532+00	{}	held	2027-01-04 20:39:04.554532+00	\N	\N	\N
2	zjAuMrXjjIjRM5ui6y_Q-CKxVJMfup3I48tQPKnOGjI	\N	other	{}	2027-01-04 20:39:04.563739+00	{}	none	2027-01-04 20:39:04.563739+00	\N	\N	\N
\.


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.migrations (id, name, executed_at, allows_older_nodes) FROM stdin;
1	001-jobs	2027-01-04 20:39:03.075541+00	f
2	002-engine	2027-01-04 20:39:03.075541+00	f
3	003-assessments	2027-01-04 20:39:03.075541+00	f
4	004-feed	2027-01-04 20:39:03.075541+00	f
5	005-operations	2027-01-04 20:39:03.075541+00	f
6	006-reassessment-reasons	2027-01-04 20:39:03.075541+00	f
7	007-job-kinds	2027-01-04 20:39:03.075541+00	f
8	008-database-history	2027-01-04 20:39:03.075541+00	f
9	009-deferred-batch-items	2027-01-04 20:39:03.075541+00	f
10	010-trusted-awards	2027-01-04 20:39:03.075541+00	f
11	011-releases	2027-01-04 20:39:03.075541+00	f
12	012-history	2027-01-04 20:39:03.075541+00	f
13	013-tasks	2027-01-04 20:39:03.075541+00	f
14	014-messages-and-camunda	2027-01-04 20:39:03.075541+00	f
15	015-events-and-bindings	2027-01-04 20:39:03.075541+00	f
16	016-delivery	2027-01-04 20:39:03.075541+00	f
17	017-personal-data	2027-01-04 20:39:03.075541+00	f
18	018-receipts	2027-01-04 20:39:03.075541+00	f
19	019-lighter-writes	2027-01-04 20:39:03.075541+00	f
20	020-traces	2027-01-04 20:39:03.075541+00	t
21	021-read-indexes	2027-01-04 20:39:03.075541+00	t
\.


--
-- Data for Name: news; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.news (id, kind, about_id, location_code, at) FROM stdin;
25165825	APPEAL_REQUESTED	1	\N	2027-01-04 20:39:03.580217+00
26214401	APPEAL_DECIDED	1	\N	2027-01-04 20:39:03.590146+00
47185921	BATCH_FINISHED	1	\N	2027-01-04 20:39:03.630704+00
53477377	BATCH_FINISHED	2	\N	2027-01-04 20:39:03.658506+00
53477378	BATCH_FINISHED	2	ABCD	2027-01-04 20:39:03.658511+00
68157441	OFFERING_CHANGE_REQUESTED	1	\N	2027-01-04 20:39:03.705782+00
68157442	OFFERING_CHANGE_REQUESTED	1	ABCD	2027-01-04 20:39:03.705788+00
69206017	OFFERING_CHANGE_DECIDED	1	\N	2027-01-04 20:39:03.709881+00
69206018	OFFERING_CHANGE_DECIDED	1	ABCD	2027-01-04 20:39:03.709885+00
73400321	BATCH_FINISHED	3	\N	2027-01-04 20:39:03.718527+00
74448897	OFFERING_CHANGE_REQUESTED	2	\N	2027-01-04 20:39:03.828195+00
74448898	OFFERING_CHANGE_REQUESTED	2	ABCD	2027-01-04 20:39:03.8282+00
143654913	BATCH_FINISHED	4	\N	2027-01-04 20:39:04.123947+00
143654914	BATCH_FINISHED	4	ABCD	2027-01-04 20:39:04.123953+00
154140673	APPEAL_REQUESTED	2	\N	2027-01-04 20:39:04.149786+00
155189249	APPEAL_DECIDED	2	\N	2027-01-04 20:39:04.155148+00
166723585	OFFERING_CHANGE_REQUESTED	3	\N	2027-01-04 20:39:04.179638+00
166723586	OFFERING_CHANGE_REQUESTED	3	ABCD	2027-01-04 20:39:04.179643+00
167772161	OFFERING_CHANGE_DECIDED	3	\N	2027-01-04 20:39:04.182447+00
167772162	OFFERING_CHANGE_DECIDED	3	ABCD	2027-01-04 20:39:04.18245+00
178257921	APPEAL_REQUESTED	3	\N	2027-01-04 20:39:04.200168+00
179306497	APPEAL_DECIDED	3	\N	2027-01-04 20:39:04.207617+00
223346689	BATCH_FINISHED	5	\N	2027-01-04 20:39:04.335038+00
338690049	APPEAL_REQUESTED	4	\N	2027-01-04 20:39:04.653089+00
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
2097153	1	1	2027-01-04 20:39:03.473393+00	\N	classmate-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
8388609	1	1	2027-01-04 20:39:03.49383+00	\N	classmate-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
11534337	2	2	2027-01-04 20:39:03.532993+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
17825793	2	2	2027-01-04 20:39:03.54438+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
24117249	2	2	2027-01-04 20:39:03.564374+00	\N	student-1	ENROLMENT_CONFIRMED	Your school has confirmed your enrolment.	\N
27262977	2	3	2027-01-04 20:39:03.592849+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	Your appeal was approved, so your application is being assessed again.	\N
31457281	2	3	2027-01-04 20:39:03.600633+00	\N	student-1	ASSESSMENT_READY	Your application was assessed again, and nothing changed.	\N
32505857	2	4	2027-01-04 20:39:03.609936+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	Your school reported that you transferred, so your application is being assessed again.	\N
36700161	2	4	2027-01-04 20:39:03.618162+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
38797313	2	5	2027-01-04 20:39:03.620918+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	The ministry reversed your school's report on your standing, so your application is being assessed again.	\N
42991617	2	5	2027-01-04 20:39:03.626618+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
45088769	2	6	2027-01-04 20:39:03.6303+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	The ministry ordered a reassessment, so your application is being assessed again.	\N
50331649	2	6	2027-01-04 20:39:03.638539+00	\N	student-1	ASSESSMENT_READY	Your application was assessed again, and nothing changed.	\N
51380225	2	7	2027-01-04 20:39:03.658059+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	Your school reported that you withdrew, so your application is being assessed again.	\N
56623105	2	7	2027-01-04 20:39:03.665782+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
59768833	3	8	2027-01-04 20:39:03.687694+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
66060289	3	8	2027-01-04 20:39:03.694191+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
72351745	3	\N	2027-01-04 20:39:03.713547+00	\N	student-1	APPLICATION_CANCELLED	Your school changed the terms of your offering, so your application was cancelled. You can apply again on the new terms.	\N
76546049	4	9	2027-01-04 20:39:03.884777+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
83886081	4	9	2027-01-04 20:39:03.894661+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
87031809	5	10	2027-01-04 20:39:03.907918+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
94371841	5	10	2027-01-04 20:39:03.915112+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready, and gives no award. Open your application to see why.	\N
97517569	6	11	2027-01-04 20:39:03.925717+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
104857601	6	11	2027-01-04 20:39:03.9348+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready, and gives no award. Open your application to see why.	\N
109051905	4	\N	2027-01-04 20:39:03.943873+00	\N	student-1	APPLICATION_CANCELLED	You cancelled your application.	\N
110100481	5	12	2027-01-04 20:39:03.944797+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	The award of your application 1000000004 changed. Limits are shared across the year, so this application is being assessed again.	\N
110100482	6	13	2027-01-04 20:39:03.944804+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	The award of your application 1000000004 changed. Limits are shared across the year, so this application is being assessed again.	\N
118489089	5	12	2027-01-04 20:39:03.95744+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
123731969	6	13	2027-01-04 20:39:03.96724+00	\N	student-1	ASSESSMENT_READY	Your application was assessed again, and nothing changed.	\N
125829121	7	14	2027-01-04 20:39:03.985789+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
130023425	8	15	2027-01-04 20:39:03.993749+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
136314881	8	15	2027-01-04 20:39:03.997492+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
142606337	8	15	2027-01-04 20:39:04.008084+00	\N	student-1	ENROLMENT_CONFIRMED	Your school has confirmed your enrolment.	\N
145752065	9	16	2027-01-04 20:39:04.130229+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
152043521	9	16	2027-01-04 20:39:04.136643+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
156237825	9	\N	2027-01-04 20:39:04.155273+00	\N	student-1	APPEAL_DECLINED	Your appeal was declined, so it does not change your award. The reason: Too late	\N
158334977	10	17	2027-01-04 20:39:04.163915+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
164626433	10	17	2027-01-04 20:39:04.169949+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
169869313	11	18	2027-01-04 20:39:04.187576+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
176160769	11	18	2027-01-04 20:39:04.191481+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
180355073	11	19	2027-01-04 20:39:04.208551+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	Your appeal was approved, so your application is being assessed again.	\N
186646529	11	19	2027-01-04 20:39:04.212383+00	\N	student-1	ASSESSMENT_READY	Your application was assessed again, and nothing changed.	\N
187695105	11	20	2027-01-04 20:39:04.215562+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	The ministry reversed its approval of your appeal, so your application is being assessed again.	\N
193986561	11	20	2027-01-04 20:39:04.219878+00	\N	student-1	ASSESSMENT_READY	Your application was assessed again, and nothing changed.	\N
196083713	12	21	2027-01-04 20:39:04.235421+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
202375169	12	21	2027-01-04 20:39:04.241365+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
204472321	12	22	2027-01-04 20:39:04.253379+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	The ministry has new information, so your application is being assessed again.	\N
210763777	12	22	2027-01-04 20:39:04.256843+00	\N	student-1	ASSESSMENT_READY	Your application was assessed again, and nothing changed.	\N
211812353	12	23	2027-01-04 20:39:04.269552+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	You changed your answers, so your application is being assessed again.	\N
218103809	12	23	2027-01-04 20:39:04.273472+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
220200961	12	24	2027-01-04 20:39:04.334537+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	The ministry ordered a reassessment, so your application is being assessed again.	\N
227540993	12	24	2027-01-04 20:39:04.340681+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
296747009	16	28	2027-01-04 20:39:04.523562+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
299892737	17	29	2027-01-04 20:39:04.536291+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
307232769	17	29	2027-01-04 20:39:04.540101+00	\N	student-1	TASK_OPENED	Your application is waiting for your answer: Do ask-student	\N
314572801	18	30	2027-01-04 20:39:04.57506+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
320864257	18	31	2027-01-04 20:39:04.588994+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	The ministry ordered a reassessment, so your application is being assessed again.	\N
324009985	19	32	2027-01-04 20:39:04.604604+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
330301441	20	33	2027-01-04 20:39:04.637768+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
336592897	20	33	2027-01-04 20:39:04.643989+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
339738625	20	34	2027-01-04 20:39:04.65728+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	You changed your answers, so your application is being assessed again.	\N
346030081	20	34	2027-01-04 20:39:04.660656+00	\N	student-1	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
371195905	22	37	2027-01-04 20:39:04.729001+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
230686721	13	25	2027-01-04 20:39:04.421178+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
238026753	13	25	2027-01-04 20:39:04.42887+00	\N	student-1	TASK_OPENED	Your application is waiting for your answer: Do ask-student	\N
240123905	14	26	2027-01-04 20:39:04.447123+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
247463937	14	26	2027-01-04 20:39:04.451496+00	\N	student-1	TASK_OPENED	Your application is waiting for your answer: Do ask-student	\N
257949697	15	27	2027-01-04 20:39:04.477286+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
265289729	15	27	2027-01-04 20:39:04.482028+00	\N	student-1	TASK_OPENED	Your application is waiting for your answer: Do ask-student	\N
275775489	16	28	2027-01-04 20:39:04.500776+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
283115521	16	28	2027-01-04 20:39:04.504675+00	\N	student-1	TASK_OPENED	Your application is waiting for your answer: Do ask-student	\N
348127233	20	35	2027-01-04 20:39:04.672838+00	\N	student-1	ASSESSMENT_BECAME_CURRENT	The ministry has new information, so your application is being assessed again.	\N
354418689	20	35	2027-01-04 20:39:04.683498+00	\N	student-1	ASSESSMENT_READY	Your application was assessed again, and nothing changed.	\N
357564417	20	\N	2027-01-04 20:39:04.69894+00	\N	student-1	APPLICATION_CANCELLED	The ministry cancelled your application. The reason: Not a resident.	\N
359661569	21	36	2027-01-04 20:39:04.703376+00	\N	twin	ASSESSMENT_BECAME_CURRENT	We have your application and will assess it.	\N
368050177	21	36	2027-01-04 20:39:04.714794+00	\N	twin	ASSESSMENT_READY	Your assessment is ready. Open your application to see your award.	\N
\.


--
-- Data for Name: offering_changes; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.offering_changes (id, offering_id, location_code, status, name, study_start_date, study_end_date, tuition_cents, reason, requested_on, decided_on, note, batch_id, data, decided_by, decision_reason, terms_before) FROM stdin;
1	2	ABCD	Approved	Welding, autumn	2026-09-08	2027-01-15	320000	A longer term	2027-01-04 20:39:03.703694+00	2027-01-04 20:39:03.708657+00	for the ministry alone	3	{"booksCents": 1}	ministry-1	\N	{"data": {"booksCents": 1}, "name": "Welding, autumn", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}
2	1	ABCD	Pending	Welding, autumn	2026-09-08	2026-12-18	320000	A longer term	2027-01-04 20:39:03.827352+00	\N	\N	\N	{"booksCents": 1}	\N	\N	{"data": null, "name": "Welding, autumn", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}
3	11	ABCD	Declined	Welding, autumn	2026-09-08	2027-01-15	320000	A longer term	2027-01-04 20:39:04.178007+00	2027-01-04 20:39:04.181614+00	for the ministry alone	\N	{"booksCents": 1}	ministry-1	Too late	{"data": {"booksCents": 1}, "name": "Welding, autumn", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}
\.


--
-- Data for Name: offerings; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.offerings (id, name, location_code, program_year, study_start_date, study_end_date, tuition_cents, data) FROM stdin;
1	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
2	Welding, autumn	ABCD	example	2026-09-08	2027-01-15	320000	{"booksCents": 1}
3	Welding, autumn	ABCD	first-only	2026-09-08	2026-12-18	320000	\N
4	Welding, autumn	ABCD	first-only	2026-09-08	2026-12-18	320000	{"booksCents": 1}
5	Welding, autumn	ABCD	first-only	2026-09-08	2026-12-18	320000	{"booksCents": 1}
6	Welding, autumn	ABCD	first-only	2026-09-08	2026-12-18	320000	{"booksCents": 1}
7	Welding, autumn	ABCD	example	2024-09-08	2024-12-18	320000	\N
8	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
9	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
10	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
11	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	{"booksCents": 1}
12	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
13	Welding, autumn	ABCD	wrapper	2026-09-08	2026-12-18	320000	\N
14	Welding, autumn	ABCD	asking	2026-09-08	2026-12-18	320000	\N
15	Welding, autumn	ABCD	asking	2026-09-08	2026-12-18	320000	\N
16	Welding, autumn	ABCD	asking	2026-09-08	2026-12-18	320000	\N
17	Welding, autumn	ABCD	asking	2026-09-08	2026-12-18	320000	\N
18	Welding, autumn	ABCD	asking	2026-09-08	2026-12-18	320000	\N
19	Welding, autumn	ABCD	asking	2026-09-08	2026-12-18	320000	\N
20	Welding, autumn	ABCD	unchecked	2026-09-08	2026-12-18	320000	\N
21	Welding, autumn	ABCD	held	2026-09-08	2026-12-18	320000	\N
22	Welding, autumn	ABCD	example	2026-09-08	2026-12-18	320000	\N
23	Welding, autumn	ABCD	unchecked	2026-09-08	2026-12-18	320000	\N
\.


--
-- Data for Name: policies; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.policies (program_year, process_id, answers_schema, offering_schema, school_fields, reads_earlier_awards, version) FROM stdin;
example	example-assessment	{"title":"Your circumstances","type":"object","required":["incomeCents"],"properties":{"incomeCents":{"title":"Income last year","description":"Before tax.","type":"integer","minimum":0,"maximum":100000000000},"dependants":{"title":"Dependants","description":"Children or others whom you support.","type":"integer","minimum":0,"maximum":20},"livesWithParents":{"title":"I live with my parents","type":"boolean"}},"additionalProperties":true}	\N	{totalCents}	f	1
first-only	first-only	\N	{"type":"object","additionalProperties":true}	{totalCents}	t	2
wrapper	wrapper	{"type":"object","additionalProperties":true}	{"type":"object","additionalProperties":true}	{totalCents}	f	3
asking	asking	\N	\N	{totalCents}	f	1
held	held	\N	\N	{totalCents}	f	1
unchecked	example-assessment	\N	\N	{totalCents}	f	1
\.


--
-- Data for Name: policy_previews; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.policy_previews (id, program_year, process_id, models, reads_earlier_awards, created_by, created_on, finished_on, cancelled_on, failure, award_count, changed_count, unchanged_count, undecided_count, totals, after_student, after_application_id, batch_id) FROM stdin;
1	wrapper	wrapper	[{"id": "wrapper", "kind": "process", "digest": "j3UxDcM0p35-_Wr2FPixs8CQFF_X8VCLJ6bjJxYhGq8", "version": 1, "resourceId": 5}, {"id": "grant", "kind": "process", "digest": "QAdcXMMe2vKtDAdgxeKJuUHqdsQG99FwT31FIyFr65A", "version": 1, "resourceId": 6}, {"id": "rates", "kind": "decision", "digest": "pe3l0e4xcKrS6GAbj_5L-lUBRsyejWuY2Z_w9pm8ln8", "version": 0, "resourceId": 9}]	f	ministry-1	2027-01-04 20:39:04.296398+00	2027-01-04 20:39:04.308711+00	\N	\N	1	1	0	0	{"totalCents": ["32000", "35200"]}		0	5
2	wrapper	wrapper	[{"id": "wrapper", "kind": "process", "digest": "j3UxDcM0p35-_Wr2FPixs8CQFF_X8VCLJ6bjJxYhGq8", "version": 1, "resourceId": 5}, {"id": "grant", "kind": "process", "digest": "QAdcXMMe2vKtDAdgxeKJuUHqdsQG99FwT31FIyFr65A", "version": 1, "resourceId": 6}, {"id": "rates", "kind": "decision", "digest": "AigqNvWWJ4nBNiZzuGB8pKy78ktsjPAioL0OtC32cis", "version": 0, "resourceId": 11}]	f	ministry-1	2027-01-04 20:39:04.351599+00	2027-01-04 20:39:04.359046+00	\N	\N	1	1	0	0	{"totalCents": ["35200", "64000"]}		0	\N
\.


--
-- Data for Name: policy_releases; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.policy_releases (program_year, version, created_on, created_by, note, changes, process_id, models, answers_schema, offering_schema, school_fields) FROM stdin;
example	1	2027-01-04 20:39:03.358438+00	assessment-queue	\N	["The first release."]	example-assessment	[{"id": "example-assessment", "kind": "process", "digest": "ubO_KhMarTmRINIUhcguzaq17SMFhb92nz82HryCTFA", "release": 1, "version": 1, "resourceId": 2}, {"id": "example-grant-percent", "kind": "decision", "digest": "mBwUt13o3816siof9J1O3FNbttUdhd5swttnMHMW3sY", "release": 1, "version": 1, "resourceId": 3}]	{"title":"Your circumstances","type":"object","required":["incomeCents"],"properties":{"incomeCents":{"title":"Income last year","description":"Before tax.","type":"integer","minimum":0,"maximum":100000000000},"dependants":{"title":"Dependants","description":"Children or others whom you support.","type":"integer","minimum":0,"maximum":20},"livesWithParents":{"title":"I live with my parents","type":"boolean"}},"additionalProperties":true}	\N	{totalCents}
first-only	1	2027-01-04 20:39:03.837685+00	ministry-1	\N	["The first release."]	first-only	[{"id": "first-only", "kind": "process", "digest": "mD8GF_SSIXctZmDTlRP3oEr2M_wApUOpEyyEDWxaxCg", "release": 1, "version": 1, "resourceId": 4}]	\N	\N	{totalCents}
first-only	2	2027-01-04 20:39:03.868056+00	ministry-1	\N	["The schema of offerings' data changed."]	first-only	[{"id": "first-only", "kind": "process", "digest": "mD8GF_SSIXctZmDTlRP3oEr2M_wApUOpEyyEDWxaxCg", "release": 1, "version": 1, "resourceId": 4}]	\N	{"type":"object","additionalProperties":true}	{totalCents}
wrapper	1	2027-01-04 20:39:04.221843+00	ministry-1	\N	["The first release."]	wrapper	[{"id": "wrapper", "kind": "process", "digest": "j3UxDcM0p35-_Wr2FPixs8CQFF_X8VCLJ6bjJxYhGq8", "release": 1, "version": 1, "resourceId": 5}, {"id": "grant", "kind": "process", "digest": "QAdcXMMe2vKtDAdgxeKJuUHqdsQG99FwT31FIyFr65A", "release": 1, "version": 1, "resourceId": 6}, {"id": "rates", "kind": "decision", "digest": "bMzrJktfTJWy4fl4bnJCZBZyYYz9HtiY9w0PmzTzZ9Q", "release": 1, "version": 1, "resourceId": 7}]	\N	\N	{totalCents}
wrapper	2	2027-01-04 20:39:04.230574+00	ministry-1	for the ministry alone	["The decision rates changed.", "The schema of answers changed.", "The schema of offerings' data changed."]	wrapper	[{"id": "wrapper", "kind": "process", "digest": "j3UxDcM0p35-_Wr2FPixs8CQFF_X8VCLJ6bjJxYhGq8", "release": 1, "version": 1, "resourceId": 5}, {"id": "grant", "kind": "process", "digest": "QAdcXMMe2vKtDAdgxeKJuUHqdsQG99FwT31FIyFr65A", "release": 1, "version": 1, "resourceId": 6}, {"id": "rates", "kind": "decision", "digest": "yAkKCO4CC-0Isze3FQP5Mo_a_97PRdDkNZFBhtZWBEo", "release": 2, "version": 2, "resourceId": 8}]	{"type":"object","additionalProperties":true}	{"type":"object","additionalProperties":true}	{totalCents}
wrapper	3	2027-01-04 20:39:04.327302+00	ministry-1	\N	["The decision rates changed."]	wrapper	[{"id": "wrapper", "kind": "process", "digest": "j3UxDcM0p35-_Wr2FPixs8CQFF_X8VCLJ6bjJxYhGq8", "release": 1, "version": 1, "resourceId": 5}, {"id": "grant", "kind": "process", "digest": "QAdcXMMe2vKtDAdgxeKJuUHqdsQG99FwT31FIyFr65A", "release": 1, "version": 1, "resourceId": 6}, {"id": "rates", "kind": "decision", "digest": "pe3l0e4xcKrS6GAbj_5L-lUBRsyejWuY2Z_w9pm8ln8", "release": 3, "version": 3, "resourceId": 10}]	{"type":"object","additionalProperties":true}	{"type":"object","additionalProperties":true}	{totalCents}
asking	1	2027-01-04 20:39:04.408051+00	ministry-1	\N	["The first release."]	asking	[{"id": "asking", "kind": "process", "digest": "Wb9eunH_pDNsSz-87vi06sUXeUb2ftEgw5mufcs0VR0", "release": 1, "version": 1, "resourceId": 13}, {"id": "income", "kind": "form", "digest": "fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE", "release": 1, "version": 1, "resourceId": 12}]	\N	\N	{totalCents}
unchecked	1	2027-01-04 20:39:04.567371+00	ministry-1	\N	["The first release."]	example-assessment	[{"id": "example-assessment", "kind": "process", "digest": "ubO_KhMarTmRINIUhcguzaq17SMFhb92nz82HryCTFA", "release": 1, "version": 1, "resourceId": 2}, {"id": "example-grant-percent", "kind": "decision", "digest": "mBwUt13o3816siof9J1O3FNbttUdhd5swttnMHMW3sY", "release": 1, "version": 1, "resourceId": 3}]	\N	\N	{totalCents}
held	1	2027-01-04 20:39:04.597517+00	ministry-1	\N	["The first release."]	held	[{"id": "held", "kind": "process", "digest": "uO4GG1h6ooLYeOZ3EAVytAVC86jwJERzQj2qVqoQzdo", "release": 1, "version": 1, "resourceId": 14}]	\N	\N	{totalCents}
\.


--
-- Data for Name: preview_items; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.preview_items (preview_id, application_id, assessment_id, outcome, reason, before, after, loaded_inputs) FROM stdin;
1	12	23	CHANGED	\N	{"totalCents": 32000}	{"totalCents": 35200}	\N
2	12	24	CHANGED	\N	{"totalCents": 35200}	{"totalCents": 64000}	\N
\.


--
-- Data for Name: release_models; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.release_models (program_year, resource_id, release) FROM stdin;
example	2	1
example	3	1
first-only	4	1
wrapper	7	1
wrapper	5	1
wrapper	6	1
wrapper	8	2
wrapper	10	3
asking	13	1
asking	12	1
unchecked	2	1
unchecked	3	1
held	14	1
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
1	assessment-workflow-execution-queue	tick	vm-448aba	2027-01-04 20:39:04.617+00	2	0	\N
\.


--
-- Data for Name: scholastic_standings; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.scholastic_standings (id, application_id, kind, end_date, reported_by, reported_on, reversed_on, note) FROM stdin;
1	2	TRANSFERRED	2026-10-01	institution-1	2027-01-04 20:39:03.606183+00	2027-01-04 20:39:03.614973+00	for the ministry alone
2	2	WITHDREW	2026-10-30	institution-1	2027-01-04 20:39:03.655356+00	\N	\N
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
1	\\xb6176928e9fb8aed468b189343ea7fcbffd4099079eb142afe7258841dc65e3f	\\x239808253b929c0abccda0d332237a1699ef98026e47b2260ca17bc018673c120e1fc617cc
2	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\xe473c9f2bbc5929dae47c702ccd9b87bb81c7f852c2c7e09e65c0f9032573f96622ff2a2e4
3	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x3cfa7d541dad7ce9befaa2029c36e6a8a98aaec609a75740c8fb61a3bb41c12f0168343db9
4	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x5df24e2afe8c222f3a6150b599d5bcf4439d25fa3de1cf66b5b1d7ba34e5f60b4cdf26a2ce
5	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x3d06a4810a63878d8af47bd24534d5f492933c5ba7b9e1127f8791854cdf8490159447d737
6	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x996d948f4f27727d95e980b27d06ce78bca39f091ed513c1c265fbc4c09af75d1ec8a3ffed
7	\\xb6176928e9fb8aed468b189343ea7fcbffd4099079eb142afe7258841dc65e3f	\\x6f739bf1b01f7ee3b8139d9522eee3e372485f8b5a3581916987f3383623518c7991388295
8	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x6b28d442ceaa5202595fc9015abb1be8ef2d8898548e587a2e60ef2af8a569fe97bc709c26
9	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x2b1ec10f31d7fb47e4a75b26b088590b9b9d220f724673caeda803322f1e49769cf1aa193a
10	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x4a38cfd9a37c15bbedea2bea6012c8b6d49930a86a43c174add51114f60d85a828fcfc0613
11	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\xd8b1290091b02bbcee6134db01d7c394e2a3d894c702988a8ca7bacb40a49ecba98e788ba1
20	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x9c5da495c908e425cee14918919d3a4bc5649ec230400de346675eaa975c53a4d4ca27cfa2
21	\\x42c514b2ecdf68fa591a78387549695cfa780db58e6d814f7fe6c5b38f24659e	\\x23ab6aeaf6d4ddd0d06b3b9c46d7c8c31ba9d1c7e066c8414513462f5921821c7ef3eb0216
\.


--
-- Data for Name: student_assessments; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.student_assessments (id, application_id, created_on, student_assessment_status_updated_on, student_assessment_status, sequence, ready, bulk, trigger, batch_id, inputs, workflow_instance_key, result, policy_process_id, policy_version, problem_since, problem_message, problem_step, retry_requested, retry_count, requeue_count, requeued_on, loaded_inputs, caused_by_application_id, journal, traceparent) FROM stdin;
1	1	2027-01-04 20:39:03.473343+00	2027-01-04 20:39:03.491273+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 1, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	4294967296	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095143482,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
2	2	2027-01-04 20:39:03.532964+00	2027-01-04 20:39:03.543052+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 1, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	8589934592	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095143540,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
3	2	2027-01-04 20:39:03.592798+00	2027-01-04 20:39:03.598059+00	Completed	2	f	f	STUDENT_APPEAL	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 1, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	12884901888	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095143594,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
4	2	2027-01-04 20:39:03.609712+00	2027-01-04 20:39:03.617494+00	Completed	3	f	f	SCHOLASTIC_STANDING_CHANGE	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 1, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": {"kind": "TRANSFERRED", "endDate": "2026-10-01"}}	17179869184	{"weeks": 4, "loanCents": 154000, "needCents": 308000, "costsCents": 488000, "grantCents": 154000, "totalCents": 308000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095143613,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
5	2	2027-01-04 20:39:03.62086+00	2027-01-04 20:39:03.624233+00	Completed	4	f	f	SCHOLASTIC_STANDING_REVERSAL	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 1, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	21474836480	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095143622,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
6	2	2027-01-04 20:39:03.630259+00	2027-01-04 20:39:03.63749+00	Completed	5	f	t	MANUAL_REASSESSMENT	1	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 1, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	25769803776	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095143634,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
7	2	2027-01-04 20:39:03.65798+00	2027-01-04 20:39:03.662816+00	Completed	6	f	t	SCHOLASTIC_STANDING_CHANGE	2	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 1, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": {"kind": "WITHDREW", "endDate": "2026-10-30"}}	30064771072	{"weeks": 8, "loanCents": 238000, "needCents": 476000, "costsCents": 656000, "grantCents": 238000, "totalCents": 476000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095143661,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
8	3	2027-01-04 20:39:03.687665+00	2027-01-04 20:39:03.691833+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 2, "data": {"booksCents": 1}, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	34359738368	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095143688,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
11	6	2027-01-04 20:39:03.925697+00	2027-01-04 20:39:03.934001+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 6, "data": {"booksCents": 1}, "name": "Welding, autumn", "programYear": "first-only", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	47244640256	{"totalCents": 0, "declineReason": "no need, which the school may not know"}	first-only	1	\N	\N	\N	\N	\N	\N	\N	{"facts": {}, "earlierAwards": [{"number": "1000000004", "result": {"totalCents": 1}, "offering": {"id": "4", "data": {"booksCents": 1}, "name": "Welding, autumn", "programYear": "first-only", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}}, {"number": "1000000005", "result": {"totalCents": 0, "declineReason": "no need, which the school may not know"}, "offering": {"id": "5", "data": {"booksCents": 1}, "name": "Welding, autumn", "programYear": "first-only", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}}]}	\N	{"startedAt":1799095143927,"models":[["process","first-only",1,4]],"path":[0,"start","award","end"],"decisions":[],"answers":[]}	\N
15	8	2027-01-04 20:39:03.993725+00	2027-01-04 20:39:03.995883+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 9, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	64424509440	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095143994,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
16	9	2027-01-04 20:39:04.130207+00	2027-01-04 20:39:04.133924+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 10, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	68719476736	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095144132,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
9	4	2027-01-04 20:39:03.88475+00	2027-01-04 20:39:03.893443+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 4, "data": {"booksCents": 1}, "name": "Welding, autumn", "programYear": "first-only", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	38654705664	{"totalCents": 1}	first-only	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095143885,"models":[["process","first-only",1,4]],"path":[0,"start","award","end"],"decisions":[],"answers":[]}	\N
10	5	2027-01-04 20:39:03.907896+00	2027-01-04 20:39:03.914258+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 5, "data": {"booksCents": 1}, "name": "Welding, autumn", "programYear": "first-only", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	42949672960	{"totalCents": 0, "declineReason": "no need, which the school may not know"}	first-only	1	\N	\N	\N	\N	\N	\N	\N	{"facts": {}, "earlierAwards": [{"number": "1000000004", "result": {"totalCents": 1}, "offering": {"id": "4", "data": {"booksCents": 1}, "name": "Welding, autumn", "programYear": "first-only", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}}]}	\N	{"startedAt":1799095143908,"models":[["process","first-only",1,4]],"path":[0,"start","award","end"],"decisions":[],"answers":[]}	\N
18	11	2027-01-04 20:39:04.187551+00	2027-01-04 20:39:04.190591+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 12, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	77309411328	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095144189,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
19	11	2027-01-04 20:39:04.208529+00	2027-01-04 20:39:04.211646+00	Completed	2	f	f	STUDENT_APPEAL	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 12, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	81604378624	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095144210,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
20	11	2027-01-04 20:39:04.215532+00	2027-01-04 20:39:04.217917+00	Completed	3	f	f	MANUAL_REASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 12, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	85899345920	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095144216,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
21	12	2027-01-04 20:39:04.235404+00	2027-01-04 20:39:04.239171+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"income": 1}, "offering": {"id": 13, "name": "Welding, autumn", "programYear": "wrapper", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	90194313216	{"totalCents": 160000}	wrapper	2	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095144236,"models":[["process","wrapper",1,5],["process","grant",1,6],["decision","rates",2,8]],"path":[0,"start","call-grant",1,"start","read-income","find-percent","award","end",0,"end"],"decisions":[[2,"find-percent","low"]],"answers":[]}	\N
23	12	2027-01-04 20:39:04.269506+00	2027-01-04 20:39:04.272203+00	Completed	3	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"income": 30000}, "offering": {"id": 13, "name": "Welding, autumn", "programYear": "wrapper", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null, "factsRevision": 1}	98784247808	{"totalCents": 32000}	wrapper	2	\N	\N	\N	\N	\N	\N	\N	{"facts": {"finding": "for the ministry alone"}, "earlierAwards": []}	\N	{"startedAt":1799095144270,"models":[["process","wrapper",1,5],["process","grant",1,6],["decision","rates",2,8]],"path":[0,"start","call-grant",1,"start","read-income","find-percent","award","end",0,"end"],"decisions":[[2,"find-percent","high"]],"answers":[]}	\N
12	5	2027-01-04 20:39:03.944751+00	2027-01-04 20:39:03.955898+00	Completed	2	f	f	RELATED_APPLICATION_CHANGED	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 5, "data": {"booksCents": 1}, "name": "Welding, autumn", "programYear": "first-only", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	51539607552	{"totalCents": 1}	first-only	1	\N	\N	\N	\N	\N	\N	\N	\N	4	{"startedAt":1799095143946,"models":[["process","first-only",1,4]],"path":[0,"start","award","end"],"decisions":[],"answers":[]}	\N
13	6	2027-01-04 20:39:03.94477+00	2027-01-04 20:39:03.966694+00	Completed	2	f	f	RELATED_APPLICATION_CHANGED	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 6, "data": {"booksCents": 1}, "name": "Welding, autumn", "programYear": "first-only", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	60129542144	{"totalCents": 0, "declineReason": "no need, which the school may not know"}	first-only	1	\N	\N	\N	\N	\N	\N	\N	{"facts": {}, "earlierAwards": [{"number": "1000000005", "result": {"totalCents": 1}, "offering": {"id": "5", "data": {"booksCents": 1}, "name": "Welding, autumn", "programYear": "first-only", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}}]}	4	{"startedAt":1799095143962,"models":[["process","first-only",1,4]],"path":[0,"start","award","end"],"decisions":[],"answers":[]}	\N
14	7	2027-01-04 20:39:03.985769+00	2027-01-04 20:39:03.985769+00	Created	1	t	f	ORIGINAL_ASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 8, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	\N	\N	\N	\N	2027-01-04 20:39:03.986704+00	Application 1000000001 has the same SIN in this year, under another sign-in. Release this application, or cancel it.	same-sin	\N	\N	\N	\N	\N	\N	\N	\N
17	10	2027-01-04 20:39:04.163874+00	2027-01-04 20:39:04.169009+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 11, "data": {"booksCents": 1}, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	73014444032	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095144166,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
22	12	2027-01-04 20:39:04.253331+00	2027-01-04 20:39:04.255726+00	Completed	2	f	f	MANUAL_REASSESSMENT	\N	{"data": {"income": 1}, "offering": {"id": 13, "name": "Welding, autumn", "programYear": "wrapper", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null, "factsRevision": 1}	94489280512	{"totalCents": 160000}	wrapper	2	\N	\N	\N	\N	\N	\N	\N	{"facts": {"finding": "for the ministry alone"}, "earlierAwards": []}	\N	{"startedAt":1799095144254,"models":[["process","wrapper",1,5],["process","grant",1,6],["decision","rates",2,8]],"path":[0,"start","call-grant",1,"start","read-income","find-percent","award","end",0,"end"],"decisions":[[2,"find-percent","low"]],"answers":[]}	\N
24	12	2027-01-04 20:39:04.33449+00	2027-01-04 20:39:04.338179+00	Completed	4	f	t	MANUAL_REASSESSMENT	5	{"data": {"income": 30000}, "offering": {"id": 13, "name": "Welding, autumn", "programYear": "wrapper", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null, "factsRevision": 1}	103079215104	{"totalCents": 35200}	wrapper	3	\N	\N	\N	\N	\N	\N	\N	{"facts": {"finding": "for the ministry alone"}, "earlierAwards": []}	\N	{"startedAt":1799095144336,"models":[["process","wrapper",1,5],["process","grant",1,6],["decision","rates",3,10]],"path":[0,"start","call-grant",1,"start","read-income","find-percent","award","end",0,"end"],"decisions":[[2,"find-percent","high"]],"answers":[]}	\N
25	13	2027-01-04 20:39:04.421151+00	2027-01-04 20:39:04.424884+00	In progress	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 15, "name": "Welding, autumn", "programYear": "asking", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	107374182400	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
26	14	2027-01-04 20:39:04.447103+00	2027-01-04 20:39:04.450106+00	In progress	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 16, "name": "Welding, autumn", "programYear": "asking", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	111669149696	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
27	15	2027-01-04 20:39:04.477252+00	2027-01-04 20:39:04.480393+00	In progress	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 17, "name": "Welding, autumn", "programYear": "asking", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	115964116992	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
37	22	2027-01-04 20:39:04.728981+00	2027-01-04 20:39:04.747207+00	Cancelled	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {}, "offering": {"id": 23, "name": "Welding, autumn", "programYear": "unchecked", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	154618822656	\N	\N	\N	2027-01-04 20:39:04.749788+00	The current assessment was cancelled. Reassess the application, or cancel it.	cancel-application-assessment	\N	\N	\N	\N	\N	\N	\N	\N
38	23	2027-01-04 20:39:04.745322+00	2027-01-04 20:39:04.748508+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {}, "offering": {"id": 1, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	158913789952	{"totalCents": 770000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
28	16	2027-01-04 20:39:04.500756+00	2027-01-04 20:39:04.522749+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 18, "name": "Welding, autumn", "programYear": "asking", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	120259084288	{"totalCents": 1}	asking	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095144502,"models":[["process","asking",1,13],["form","income",1,12]],"path":[0,"start","ask-student","ask-institution","ask-ministry","award","end"],"decisions":[],"answers":[{"kind":"task","processId":"asking","elementId":"ask-student","question":"task  JWQ_csK-F3Z4laED","at":1799095144508,"variables":{"income":1},"name":"Do ask-student","by":"student-1"},{"kind":"task","processId":"asking","elementId":"ask-institution","question":"task  RhaiEPW7nFrZwEYz","at":1799095144515,"variables":{"income":1},"name":"Do ask-institution","by":"institution-1"},{"kind":"task","processId":"asking","elementId":"ask-ministry","question":"task  sW2L60M6DnI3TbwE","at":1799095144520,"variables":{"income":1},"name":"Do ask-ministry","by":"ministry-1"}],"answerBytes":564}	\N
29	17	2027-01-04 20:39:04.536269+00	2027-01-04 20:39:04.538907+00	In progress	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 19, "name": "Welding, autumn", "programYear": "asking", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	124554051584	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
30	18	2027-01-04 20:39:04.575041+00	2027-01-04 20:39:04.577744+00	In progress	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {}, "offering": {"id": 20, "name": "Welding, autumn", "programYear": "unchecked", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	128849018880	\N	\N	\N	2027-01-04 20:39:04.578827+00	Cannot evaluate the script: assertion failed: data.incomeCents must be a whole number of cents from 0 to 100000000000.	check-answers	\N	\N	\N	\N	\N	\N	\N	\N
31	18	2027-01-04 20:39:04.588964+00	2027-01-04 20:39:04.588964+00	Created	2	f	f	MANUAL_REASSESSMENT	\N	{"data": {}, "offering": {"id": 20, "name": "Welding, autumn", "programYear": "unchecked", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
32	19	2027-01-04 20:39:04.604586+00	2027-01-04 20:39:04.607196+00	In progress	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"ticket": "held", "incomeCents": 1}, "offering": {"id": 21, "name": "Welding, autumn", "programYear": "held", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	133143986176	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
33	20	2027-01-04 20:39:04.637739+00	2027-01-04 20:39:04.64195+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"remark": "not for the school", "incomeCents": 1200000}, "offering": {"id": 22, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	137438953472	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095144638,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
34	20	2027-01-04 20:39:04.657241+00	2027-01-04 20:39:04.659249+00	Completed	2	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 7}, "offering": {"id": 22, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	141733920768	{"weeks": 15, "loanCents": 475000, "needCents": 949999, "costsCents": 950000, "grantCents": 474999, "totalCents": 949999, "resourcesCents": 1}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095144658,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
35	20	2027-01-04 20:39:04.672664+00	2027-01-04 20:39:04.681631+00	Completed	3	f	f	MANUAL_REASSESSMENT	\N	{"data": {"incomeCents": 7}, "offering": {"id": 22, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null, "factsRevision": 1}	146028888064	{"weeks": 15, "loanCents": 475000, "needCents": 949999, "costsCents": 950000, "grantCents": 474999, "totalCents": 949999, "resourcesCents": 1}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	{"facts": {"seen": true}, "earlierAwards": []}	\N	{"startedAt":1799095144678,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
36	21	2027-01-04 20:39:04.703353+00	2027-01-04 20:39:04.713488+00	Completed	1	f	f	ORIGINAL_ASSESSMENT	\N	{"data": {"incomeCents": 1200000}, "offering": {"id": 1, "name": "Welding, autumn", "programYear": "example", "locationCode": "ABCD", "studyEndDate": "2026-12-18", "tuitionCents": 320000, "studyStartDate": "2026-09-08"}, "standing": null}	150323855360	{"weeks": 15, "loanCents": 385000, "needCents": 770000, "costsCents": 950000, "grantCents": 385000, "totalCents": 770000, "resourcesCents": 180000}	example-assessment	1	\N	\N	\N	\N	\N	\N	\N	\N	\N	{"startedAt":1799095144711,"models":[["process","example-assessment",1,2],["decision","example-grant-percent",1,3]],"path":[0,"assessment-started","check-answers","work-out-need","has-need","some-need","choose-grant-share","split-award","awarded"],"decisions":[[1,"choose-grant-share","rule-1"]],"answers":[]}	\N
\.


--
-- Data for Name: student_years; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.student_years (student, program_year, places) FROM stdin;
student-1	first-only	{5,6}
\.


--
-- Data for Name: students; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.students (subject, name, email, issued_at) FROM stdin;
classmate-1	\N	\N	0
student-1	Ana Roy	\N	1799095143
twin	\N	\N	0
\.


--
-- Data for Name: task_events; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.task_events (id, application_id, task_id, audience, change) FROM stdin;
236978177	13	1	student	OPENED
246415361	14	2	student	OPENED
249561089	14	2	student	ANSWERED
251658241	14	3	institution	OPENED
253755393	14	3	institution	ANSWERED
255852545	14	4	ministry	OPENED
264241153	15	5	student	OPENED
267386881	15	5	student	ANSWERED
269484033	15	6	institution	OPENED
271581185	15	6	institution	ANSWERED
273678337	15	7	ministry	OPENED
282066945	16	8	student	OPENED
285212673	16	8	student	ANSWERED
287309825	16	9	institution	OPENED
289406977	16	9	institution	ANSWERED
291504129	16	10	ministry	OPENED
293601281	16	10	ministry	ANSWERED
306184193	17	11	student	OPENED
309329921	17	11	student	ANSWERED
311427073	17	12	institution	OPENED
312475649	17	12	institution	CLAIMED
\.


--
-- Data for Name: task_forms; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.task_forms (id, schema) FROM stdin;
fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"type":"object","properties":{"income":{"type":"integer","minimum":0}},"required":["income"],"additionalProperties":true}
\.


--
-- Data for Name: tasks; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.tasks (id, engine_key, assessment_id, application_id, student, location_code, audience, element_id, name, form_id, variables, candidate_groups, assignee, priority, due_on, follow_up_on, opened_on, closed_on, answered_by, answer) FROM stdin;
1	107374182407	25	13	student-1	ABCD	student	ask-student	Do ask-student	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{student}	\N	50	2027-01-05 20:39:04.423+00	2027-01-04 20:39:04.423+00	2027-01-04 20:39:04.427397+00	\N	\N	\N
2	111669149703	26	14	student-1	ABCD	student	ask-student	Do ask-student	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{student}	\N	50	2027-01-05 20:39:04.448+00	2027-01-04 20:39:04.448+00	2027-01-04 20:39:04.450688+00	2027-01-04 20:39:04.457513+00	student-1	{"income":1}
3	111669149706	26	14	student-1	ABCD	institution	ask-institution	Do ask-institution	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{institution}	\N	50	2027-01-05 20:39:04.457+00	2027-01-04 20:39:04.457+00	2027-01-04 20:39:04.459165+00	2027-01-04 20:39:04.466742+00	institution-1	{"income":1}
4	111669149708	26	14	student-1	ABCD	ministry	ask-ministry	Do ask-ministry	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{ministry}	\N	50	2027-01-05 20:39:04.466+00	2027-01-04 20:39:04.466+00	2027-01-04 20:39:04.467677+00	\N	\N	\N
5	115964116999	27	15	student-1	ABCD	student	ask-student	Do ask-student	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{student}	\N	50	2027-01-05 20:39:04.478+00	2027-01-04 20:39:04.478+00	2027-01-04 20:39:04.48134+00	2027-01-04 20:39:04.486197+00	student-1	{"income":1}
6	115964117002	27	15	student-1	ABCD	institution	ask-institution	Do ask-institution	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{institution}	\N	50	2027-01-05 20:39:04.486+00	2027-01-04 20:39:04.486+00	2027-01-04 20:39:04.486865+00	2027-01-04 20:39:04.491012+00	institution-1	{"income":1}
7	115964117004	27	15	student-1	ABCD	ministry	ask-ministry	Do ask-ministry	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{ministry}	\N	50	2027-01-05 20:39:04.49+00	2027-01-04 20:39:04.49+00	2027-01-04 20:39:04.491874+00	\N	\N	\N
8	120259084295	28	16	student-1	ABCD	student	ask-student	Do ask-student	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{student}	\N	50	2027-01-05 20:39:04.502+00	2027-01-04 20:39:04.502+00	2027-01-04 20:39:04.504234+00	2027-01-04 20:39:04.508808+00	student-1	{"income":1}
9	120259084298	28	16	student-1	ABCD	institution	ask-institution	Do ask-institution	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{institution}	\N	50	2027-01-05 20:39:04.508+00	2027-01-04 20:39:04.508+00	2027-01-04 20:39:04.510371+00	2027-01-04 20:39:04.515185+00	institution-1	{"income":1}
10	120259084300	28	16	student-1	ABCD	ministry	ask-ministry	Do ask-ministry	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{ministry}	\N	50	2027-01-05 20:39:04.515+00	2027-01-04 20:39:04.515+00	2027-01-04 20:39:04.516035+00	2027-01-04 20:39:04.520449+00	ministry-1	{"income":1}
11	124554051591	29	17	student-1	ABCD	student	ask-student	Do ask-student	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{student}	\N	50	2027-01-05 20:39:04.537+00	2027-01-04 20:39:04.537+00	2027-01-04 20:39:04.53976+00	2027-01-04 20:39:04.54372+00	student-1	{"income":1}
12	124554051594	29	17	student-1	ABCD	institution	ask-institution	Do ask-institution	fnocul3zxFoHeN6t2-rQ-yLQnF0kH1rkdBOvUvUD_rE	{"hint":1}	{institution}	institution-1	50	2027-01-05 20:39:04.543+00	2027-01-04 20:39:04.543+00	2027-01-04 20:39:04.544593+00	\N	\N	\N
\.


--
-- Data for Name: timer_starts; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.timer_starts (id, process_id, process_key, element_id, schedule) FROM stdin;
\.


--
-- Data for Name: unsent_mail; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.unsent_mail (application_id, notification_id, since, due_on, failures) FROM stdin;
\.


--
-- Data for Name: workflow_definitions; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.workflow_definitions (key, kind, id, version, resource_id, message_starts, deployment, version_tag, signal_starts) FROM stdin;
1	process	run-assessment	1	1	[]	1	\N	[]
2	process	example-assessment	1	2	[]	1	\N	[]
3	decision	example-grant-percent	1	3	[]	1	\N	[]
4	process	first-only	1	4	[]	2	\N	[]
5	process	wrapper	1	5	[]	3	\N	[]
6	process	grant	1	6	[]	3	\N	[]
7	decision	rates	1	7	[]	3	\N	[]
8	decision	rates	2	8	[]	4	\N	[]
9	decision	rates	3	10	[]	5	\N	[]
10	form	income	1	12	[]	6	\N	[]
11	process	asking	1	13	[]	7	\N	[]
12	process	held	1	14	[]	8	\N	[]
\.


--
-- Data for Name: workflow_instances; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.workflow_instances (id, process_key, business_id, started_at, updated_at, version, bulk, has_incident, status, correlation_key, document) FROM stdin;
1	1	1	2027-01-04 20:39:03.483391+00	2027-01-04 20:39:03.483391+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2070,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"1","applicationNumber":"1000000001","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"1","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143482,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143482],["load-assessment-data","vm-448aba",1799095143482],["workflow-wrap-up","vm-448aba",1799095143482]]}
2	1	2	2027-01-04 20:39:03.540525+00	2027-01-04 20:39:03.540525+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2130,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"2","applicationNumber":"1000000002","trigger":"ORIGINAL_ASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"1","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143540,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143540],["load-assessment-data","vm-448aba",1799095143540],["workflow-wrap-up","vm-448aba",1799095143540]]}
3	1	3	2027-01-04 20:39:03.594944+00	2027-01-04 20:39:03.594944+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2120,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"3","applicationNumber":"1000000002","trigger":"STUDENT_APPEAL","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"1","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143594,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143594],["load-assessment-data","vm-448aba",1799095143594],["workflow-wrap-up","vm-448aba",1799095143594]]}
4	1	4	2027-01-04 20:39:03.613499+00	2027-01-04 20:39:03.613499+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2226,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"4","applicationNumber":"1000000002","trigger":"SCHOLASTIC_STANDING_CHANGE","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"1","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-10-01","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":{"kind":"TRANSFERRED","endDate":"2026-10-01"},"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":4,"costsCents":488000,"resourcesCents":180000,"needCents":308000,"grantCents":154000,"loanCents":154000,"totalCents":308000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143613,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143613],["load-assessment-data","vm-448aba",1799095143613],["workflow-wrap-up","vm-448aba",1799095143613]]}
5	1	5	2027-01-04 20:39:03.622594+00	2027-01-04 20:39:03.622594+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2148,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"5","applicationNumber":"1000000002","trigger":"SCHOLASTIC_STANDING_REVERSAL","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"1","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143622,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143622],["load-assessment-data","vm-448aba",1799095143622],["workflow-wrap-up","vm-448aba",1799095143622]]}
6	1	6	2027-01-04 20:39:03.634636+00	2027-01-04 20:39:03.634636+00	1	t	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2130,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"6","applicationNumber":"1000000002","trigger":"MANUAL_REASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"1","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143634,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143634],["load-assessment-data","vm-448aba",1799095143634],["workflow-wrap-up","vm-448aba",1799095143634]]}
7	1	7	2027-01-04 20:39:03.661155+00	2027-01-04 20:39:03.661155+00	1	t	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2220,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"7","applicationNumber":"1000000002","trigger":"SCHOLASTIC_STANDING_CHANGE","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"1","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-10-30","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":{"kind":"WITHDREW","endDate":"2026-10-30"},"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":8,"costsCents":656000,"resourcesCents":180000,"needCents":476000,"grantCents":238000,"loanCents":238000,"totalCents":476000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143661,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143661],["load-assessment-data","vm-448aba",1799095143661],["workflow-wrap-up","vm-448aba",1799095143661]]}
8	1	8	2027-01-04 20:39:03.689015+00	2027-01-04 20:39:03.689015+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2172,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"8","applicationNumber":"1000000003","trigger":"ORIGINAL_ASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{"booksCents":1},"id":"2","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143688,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143688],["load-assessment-data","vm-448aba",1799095143688],["workflow-wrap-up","vm-448aba",1799095143688]]}
11	1	11	2027-01-04 20:39:03.928065+00	2027-01-04 20:39:03.928065+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2977,"called":[{"key":4,"id":"first-only","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"11","applicationNumber":"1000000006","trigger":"ORIGINAL_ASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{"booksCents":1},"id":"6","name":"Welding, autumn","programYear":"first-only","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[{"number":"1000000004","offering":{"data":{"booksCents":1},"id":"4","name":"Welding, autumn","programYear":"first-only","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"result":{"totalCents":1}},{"number":"1000000005","offering":{"data":{"booksCents":1},"id":"5","name":"Welding, autumn","programYear":"first-only","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"result":{"totalCents":0,"declineReason":"no need, which the school may not know"}}],"policyProcessId":"first-only","result":{"totalCents":0,"declineReason":"no need, which the school may not know"},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143927,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143927],["load-assessment-data","vm-448aba",1799095143927],["workflow-wrap-up","vm-448aba",1799095143927]]}
15	1	15	2027-01-04 20:39:03.994863+00	2027-01-04 20:39:03.994863+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2133,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"15","applicationNumber":"1000000008","trigger":"ORIGINAL_ASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"9","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143994,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143994],["load-assessment-data","vm-448aba",1799095143994],["workflow-wrap-up","vm-448aba",1799095143994]]}
16	1	16	2027-01-04 20:39:04.132432+00	2027-01-04 20:39:04.132432+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2135,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"16","applicationNumber":"1000000009","trigger":"ORIGINAL_ASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"10","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095144132,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144132],["load-assessment-data","vm-448aba",1799095144132],["workflow-wrap-up","vm-448aba",1799095144132]]}
9	1	9	2027-01-04 20:39:03.885951+00	2027-01-04 20:39:03.885951+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":1678,"called":[{"key":4,"id":"first-only","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"9","applicationNumber":"1000000004","trigger":"ORIGINAL_ASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{"booksCents":1},"id":"4","name":"Welding, autumn","programYear":"first-only","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"first-only","result":{"totalCents":1},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143885,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143885],["load-assessment-data","vm-448aba",1799095143885],["workflow-wrap-up","vm-448aba",1799095143885]]}
10	1	10	2027-01-04 20:39:03.909126+00	2027-01-04 20:39:03.909126+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2329,"called":[{"key":4,"id":"first-only","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"10","applicationNumber":"1000000005","trigger":"ORIGINAL_ASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{"booksCents":1},"id":"5","name":"Welding, autumn","programYear":"first-only","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[{"number":"1000000004","offering":{"data":{"booksCents":1},"id":"4","name":"Welding, autumn","programYear":"first-only","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"result":{"totalCents":1}}],"policyProcessId":"first-only","result":{"totalCents":0,"declineReason":"no need, which the school may not know"},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143908,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143908],["load-assessment-data","vm-448aba",1799095143908],["workflow-wrap-up","vm-448aba",1799095143908]]}
18	1	18	2027-01-04 20:39:04.189509+00	2027-01-04 20:39:04.189509+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2135,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"18","applicationNumber":"1000000011","trigger":"ORIGINAL_ASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"12","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095144189,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144189],["load-assessment-data","vm-448aba",1799095144189],["workflow-wrap-up","vm-448aba",1799095144189]]}
19	1	19	2027-01-04 20:39:04.210475+00	2027-01-04 20:39:04.210475+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2125,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"19","applicationNumber":"1000000011","trigger":"STUDENT_APPEAL","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"12","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095144210,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144210],["load-assessment-data","vm-448aba",1799095144210],["workflow-wrap-up","vm-448aba",1799095144210]]}
20	1	20	2027-01-04 20:39:04.216501+00	2027-01-04 20:39:04.216501+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2135,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"20","applicationNumber":"1000000011","trigger":"MANUAL_REASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"12","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095144216,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144216],["load-assessment-data","vm-448aba",1799095144216],["workflow-wrap-up","vm-448aba",1799095144216]]}
21	1	21	2027-01-04 20:39:04.236775+00	2027-01-04 20:39:04.236775+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":1967,"called":[{"key":5,"id":"wrapper","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"21","applicationNumber":"1000000012","trigger":"ORIGINAL_ASSESSMENT","data":{"income":1},"offering":{"data":{},"id":"13","name":"Welding, autumn","programYear":"wrapper","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"wrapper","result":{"totalCents":160000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095144236,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144236],["load-assessment-data","vm-448aba",1799095144236],["workflow-wrap-up","vm-448aba",1799095144236]]}
12	1	12	2027-01-04 20:39:03.946153+00	2027-01-04 20:39:03.946153+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":1697,"called":[{"key":4,"id":"first-only","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"12","applicationNumber":"1000000005","trigger":"RELATED_APPLICATION_CHANGED","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{"booksCents":1},"id":"5","name":"Welding, autumn","programYear":"first-only","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"first-only","result":{"totalCents":1},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143946,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143946],["load-assessment-data","vm-448aba",1799095143946],["workflow-wrap-up","vm-448aba",1799095143946]]}
13	1	13	2027-01-04 20:39:03.946153+00	2027-01-04 20:39:03.946153+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2459,"called":[{"key":4,"id":"first-only","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"13","applicationNumber":"1000000006","trigger":"RELATED_APPLICATION_CHANGED","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{"booksCents":1},"id":"6","name":"Welding, autumn","programYear":"first-only","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[{"number":"1000000005","offering":{"data":{"booksCents":1},"id":"5","name":"Welding, autumn","programYear":"first-only","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"result":{"totalCents":0,"declineReason":"no need, which the school may not know"}}],"policyProcessId":"first-only","result":{"totalCents":0,"declineReason":"no need, which the school may not know"},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143946,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143946],["load-assessment-data","vm-448aba",1799095143946],["workflow-wrap-up","vm-448aba",1799095143946]]}
14	1	13	2027-01-04 20:39:03.962538+00	2027-01-04 20:39:03.962538+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2345,"called":[{"key":4,"id":"first-only","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"13","applicationNumber":"1000000006","trigger":"RELATED_APPLICATION_CHANGED","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{"booksCents":1},"id":"6","name":"Welding, autumn","programYear":"first-only","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[{"number":"1000000005","offering":{"data":{"booksCents":1},"id":"5","name":"Welding, autumn","programYear":"first-only","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"result":{"totalCents":1}}],"policyProcessId":"first-only","result":{"totalCents":0,"declineReason":"no need, which the school may not know"},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095143962,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095143962],["load-assessment-data","vm-448aba",1799095143962],["workflow-wrap-up","vm-448aba",1799095143962]]}
17	1	17	2027-01-04 20:39:04.166422+00	2027-01-04 20:39:04.166422+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2177,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"17","applicationNumber":"1000000010","trigger":"ORIGINAL_ASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{"booksCents":1},"id":"11","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095144166,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144166],["load-assessment-data","vm-448aba",1799095144166],["workflow-wrap-up","vm-448aba",1799095144166]]}
22	1	22	2027-01-04 20:39:04.254765+00	2027-01-04 20:39:04.254765+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2107,"called":[{"key":5,"id":"wrapper","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"22","applicationNumber":"1000000012","trigger":"MANUAL_REASSESSMENT","data":{"income":1},"offering":{"data":{},"id":"13","name":"Welding, autumn","programYear":"wrapper","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{"finding":"for the ministry alone"},"earlierAwards":[],"policyProcessId":"wrapper","result":{"totalCents":160000},"factsAfter":{"finding":"for the ministry alone"}}}],"streak":{"used":0.0002,"at":1799095144254,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144254],["load-assessment-data","vm-448aba",1799095144254],["workflow-wrap-up","vm-448aba",1799095144254]]}
24	1	24	2027-01-04 20:39:04.336388+00	2027-01-04 20:39:04.336388+00	1	t	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2107,"called":[{"key":5,"id":"wrapper","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"24","applicationNumber":"1000000012","trigger":"MANUAL_REASSESSMENT","data":{"income":30000},"offering":{"data":{},"id":"13","name":"Welding, autumn","programYear":"wrapper","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{"finding":"for the ministry alone"},"earlierAwards":[],"policyProcessId":"wrapper","result":{"totalCents":35200},"factsAfter":{"finding":"for the ministry alone"}}}],"streak":{"used":0.0002,"at":1799095144336,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144336],["load-assessment-data","vm-448aba",1799095144336],["workflow-wrap-up","vm-448aba",1799095144336]]}
23	1	23	2027-01-04 20:39:04.2708+00	2027-01-04 20:39:04.2708+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2107,"called":[{"key":5,"id":"wrapper","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"23","applicationNumber":"1000000012","trigger":"ORIGINAL_ASSESSMENT","data":{"income":30000},"offering":{"data":{},"id":"13","name":"Welding, autumn","programYear":"wrapper","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{"finding":"for the ministry alone"},"earlierAwards":[],"policyProcessId":"wrapper","result":{"totalCents":32000},"factsAfter":{"finding":"for the ministry alone"}}}],"streak":{"used":0.0002,"at":1799095144270,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144270],["load-assessment-data","vm-448aba",1799095144270],["workflow-wrap-up","vm-448aba",1799095144270]]}
25	1	25	2027-01-04 20:39:04.423212+00	2027-01-04 20:39:04.423212+00	1	f	f	active	\N	{"state":{"format":1,"status":"active","nextId":9,"size":1888,"called":[{"key":11,"id":"asking","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"25","applicationNumber":"1000000013","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"15","name":"Welding, autumn","programYear":"asking","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"asking"}},{"id":8,"parent":0,"element":"run-policy"},{"id":6,"parent":8,"process":{"key":11,"id":"asking","version":1},"variables":{"assessmentId":"25","applicationNumber":"1000000013","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"15","name":"Welding, autumn","programYear":"asking","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"asking"}},{"id":5,"parent":6,"element":"ask-student","variables":{"hint":1},"waits":[{"kind":"task","name":"Do ask-student","headers":{},"inputNames":["hint"],"openedAt":1799095144423,"candidateGroups":["student"],"candidateUsers":[],"dueAt":1799181544423,"followUpAt":1799095144423,"priority":50,"form":{"key":10,"id":"income","version":1},"schema":{"type":"object","properties":{"income":{"type":"integer","minimum":0}},"required":["income"],"additionalProperties":true},"scopeId":5,"processScopeId":6,"id":7,"elementId":"ask-student","process":{"key":11,"id":"asking","version":1}}]}],"streak":{"used":0.0001,"at":1799095144423,"from":5}},"trail":[["associate-workflow-instance","vm-448aba",1799095144423],["load-assessment-data","vm-448aba",1799095144423]],"journal":{"startedAt":1799095144423,"models":[["process","asking",1,13],["form","income",1,12]],"path":[0,"start","ask-student"],"decisions":[],"answers":[]}}
27	1	27	2027-01-04 20:39:04.478339+00	2027-01-04 20:39:04.490685+00	3	f	f	active	\N	{"state":{"format":1,"status":"active","nextId":13,"size":3201,"called":[{"key":11,"id":"asking","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"27","applicationNumber":"1000000015","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"17","name":"Welding, autumn","programYear":"asking","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"asking"}},{"id":8,"parent":0,"element":"run-policy"},{"id":6,"parent":8,"process":{"key":11,"id":"asking","version":1},"variables":{"assessmentId":"27","applicationNumber":"1000000015","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"17","name":"Welding, autumn","programYear":"asking","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"asking","income":1}},{"id":11,"parent":6,"element":"ask-ministry","variables":{"hint":1},"waits":[{"kind":"task","name":"Do ask-ministry","headers":{},"inputNames":["hint"],"openedAt":1799095144490,"candidateGroups":["ministry"],"candidateUsers":[],"dueAt":1799181544490,"followUpAt":1799095144490,"priority":50,"form":{"key":10,"id":"income","version":1},"schema":{"type":"object","properties":{"income":{"type":"integer","minimum":0}},"required":["income"],"additionalProperties":true},"scopeId":11,"processScopeId":6,"id":12,"elementId":"ask-ministry","process":{"key":11,"id":"asking","version":1}}]}],"streak":{"used":0.00030000000000000003,"at":1799095144490,"from":11}},"trail":[["associate-workflow-instance","vm-448aba",1799095144478],["load-assessment-data","vm-448aba",1799095144478],["ask-student","vm-448aba",1799095144486],["ask-institution","vm-448aba",1799095144490]],"journal":{"startedAt":1799095144478,"models":[["process","asking",1,13],["form","income",1,12]],"path":[0,"start","ask-student","ask-institution","ask-ministry"],"decisions":[],"answers":[{"kind":"task","processId":"asking","elementId":"ask-student","question":"task  JWQ_csK-F3Z4laED","at":1799095144486,"variables":{"income":1},"name":"Do ask-student","by":"student-1"},{"kind":"task","processId":"asking","elementId":"ask-institution","question":"task  RhaiEPW7nFrZwEYz","at":1799095144490,"variables":{"income":1},"name":"Do ask-institution","by":"institution-1"}],"answerBytes":378}}
26	1	26	2027-01-04 20:39:04.448121+00	2027-01-04 20:39:04.466348+00	3	f	f	active	\N	{"state":{"format":1,"status":"active","nextId":13,"size":3201,"called":[{"key":11,"id":"asking","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"26","applicationNumber":"1000000014","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"16","name":"Welding, autumn","programYear":"asking","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"asking"}},{"id":8,"parent":0,"element":"run-policy"},{"id":6,"parent":8,"process":{"key":11,"id":"asking","version":1},"variables":{"assessmentId":"26","applicationNumber":"1000000014","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"16","name":"Welding, autumn","programYear":"asking","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"asking","income":1}},{"id":11,"parent":6,"element":"ask-ministry","variables":{"hint":1},"waits":[{"kind":"task","name":"Do ask-ministry","headers":{},"inputNames":["hint"],"openedAt":1799095144466,"candidateGroups":["ministry"],"candidateUsers":[],"dueAt":1799181544466,"followUpAt":1799095144466,"priority":50,"form":{"key":10,"id":"income","version":1},"schema":{"type":"object","properties":{"income":{"type":"integer","minimum":0}},"required":["income"],"additionalProperties":true},"scopeId":11,"processScopeId":6,"id":12,"elementId":"ask-ministry","process":{"key":11,"id":"asking","version":1}}]}],"streak":{"used":0.00030000000000000003,"at":1799095144466,"from":11}},"trail":[["associate-workflow-instance","vm-448aba",1799095144448],["load-assessment-data","vm-448aba",1799095144448],["ask-student","vm-448aba",1799095144457],["ask-institution","vm-448aba",1799095144466]],"journal":{"startedAt":1799095144448,"models":[["process","asking",1,13],["form","income",1,12]],"path":[0,"start","ask-student","ask-institution","ask-ministry"],"decisions":[],"answers":[{"kind":"task","processId":"asking","elementId":"ask-student","question":"task  JWQ_csK-F3Z4laED","at":1799095144457,"variables":{"income":1},"name":"Do ask-student","by":"student-1"},{"kind":"task","processId":"asking","elementId":"ask-institution","question":"task  RhaiEPW7nFrZwEYz","at":1799095144466,"variables":{"income":1},"name":"Do ask-institution","by":"institution-1"}],"answerBytes":378}}
28	1	28	2027-01-04 20:39:04.502285+00	2027-01-04 20:39:04.521699+00	5	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":15,"size":3527,"called":[{"key":11,"id":"asking","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"28","applicationNumber":"1000000016","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"18","name":"Welding, autumn","programYear":"asking","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"asking","result":{"totalCents":1},"factsAfter":{}}}],"streak":{"used":0.0005,"at":1799095144521,"from":15}},"trail":[["associate-workflow-instance","vm-448aba",1799095144502],["load-assessment-data","vm-448aba",1799095144502],["ask-student","vm-448aba",1799095144508],["ask-institution","vm-448aba",1799095144515],["ask-ministry","vm-448aba",1799095144520],["workflow-wrap-up","vm-448aba",1799095144521]]}
29	1	29	2027-01-04 20:39:04.537569+00	2027-01-04 20:39:04.543343+00	2	f	f	active	\N	{"state":{"format":1,"status":"active","nextId":11,"size":2549,"called":[{"key":11,"id":"asking","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"29","applicationNumber":"1000000017","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"19","name":"Welding, autumn","programYear":"asking","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"asking"}},{"id":8,"parent":0,"element":"run-policy"},{"id":6,"parent":8,"process":{"key":11,"id":"asking","version":1},"variables":{"assessmentId":"29","applicationNumber":"1000000017","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"19","name":"Welding, autumn","programYear":"asking","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"asking","income":1}},{"id":9,"parent":6,"element":"ask-institution","variables":{"hint":1},"waits":[{"kind":"task","name":"Do ask-institution","headers":{},"inputNames":["hint"],"openedAt":1799095144543,"candidateGroups":["institution"],"candidateUsers":[],"dueAt":1799181544543,"followUpAt":1799095144543,"priority":50,"form":{"key":10,"id":"income","version":1},"schema":{"type":"object","properties":{"income":{"type":"integer","minimum":0}},"required":["income"],"additionalProperties":true},"scopeId":9,"processScopeId":6,"id":10,"elementId":"ask-institution","process":{"key":11,"id":"asking","version":1}}]}],"streak":{"used":0.0002,"at":1799095144543,"from":9}},"trail":[["associate-workflow-instance","vm-448aba",1799095144537],["load-assessment-data","vm-448aba",1799095144537],["ask-student","vm-448aba",1799095144543]],"journal":{"startedAt":1799095144537,"models":[["process","asking",1,13],["form","income",1,12]],"path":[0,"start","ask-student","ask-institution"],"decisions":[],"answers":[{"kind":"task","processId":"asking","elementId":"ask-student","question":"task  JWQ_csK-F3Z4laED","at":1799095144543,"variables":{"income":1},"name":"Do ask-student","by":"student-1"}],"answerBytes":183}}
30	1	30	2027-01-04 20:39:04.576866+00	2027-01-04 20:39:04.576866+00	1	f	t	active	\N	{"state":{"format":1,"status":"active","nextId":9,"size":1583,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"30","applicationNumber":"1000000018","trigger":"ORIGINAL_ASSESSMENT","data":{},"offering":{"data":{},"id":"20","name":"Welding, autumn","programYear":"unchecked","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment"}},{"id":8,"parent":0,"element":"run-policy"},{"id":6,"parent":8,"process":{"key":2,"id":"example-assessment","version":1},"variables":{"assessmentId":"30","applicationNumber":"1000000018","trigger":"ORIGINAL_ASSESSMENT","data":{},"offering":{"data":{},"id":"20","name":"Welding, autumn","programYear":"unchecked","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment"}},{"id":5,"parent":6,"element":"check-answers","phase":"activate","waits":[{"kind":"incident","errorType":"EXTRACT_VALUE_ERROR","message":"Cannot evaluate the script: assertion failed: data.incomeCents must be a whole number of cents from 0 to 100000000000.","scopeId":5,"processScopeId":6,"id":7,"elementId":"check-answers","process":{"key":2,"id":"example-assessment","version":1}}]}],"streak":{"used":0.0001,"at":1799095144576,"from":5}},"trail":[["associate-workflow-instance","vm-448aba",1799095144576],["load-assessment-data","vm-448aba",1799095144576]],"journal":{"startedAt":1799095144576,"models":[["process","example-assessment",1,2]],"path":[0,"assessment-started","check-answers"],"decisions":[],"answers":[]}}
31	1	32	2027-01-04 20:39:04.606022+00	2027-01-04 20:39:04.606022+00	1	f	f	active	\N	{"state":{"format":1,"status":"active","nextId":9,"size":1473,"called":[{"key":12,"id":"held","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"32","applicationNumber":"1000000019","trigger":"ORIGINAL_ASSESSMENT","data":{"ticket":"held","incomeCents":1},"offering":{"data":{},"id":"21","name":"Welding, autumn","programYear":"held","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"held"}},{"id":8,"parent":0,"element":"run-policy"},{"id":6,"parent":8,"process":{"key":12,"id":"held","version":1},"variables":{"assessmentId":"32","applicationNumber":"1000000019","trigger":"ORIGINAL_ASSESSMENT","data":{"ticket":"held","incomeCents":1},"offering":{"data":{},"id":"21","name":"Welding, autumn","programYear":"held","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"held"}},{"id":5,"parent":6,"element":"wait","waits":[{"kind":"message","name":"release","correlationKey":"held","scopeId":5,"processScopeId":6,"id":7,"elementId":"wait","process":{"key":12,"id":"held","version":1}}]}],"streak":{"used":0.0001,"at":1799095144605,"from":5}},"trail":[["associate-workflow-instance","vm-448aba",1799095144605],["load-assessment-data","vm-448aba",1799095144605]],"journal":{"startedAt":1799095144605,"models":[["process","held",1,14]],"path":[0,"start","wait"],"decisions":[],"answers":[]}}
32	1	33	2027-01-04 20:39:04.639617+00	2027-01-04 20:39:04.639617+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2135,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"33","applicationNumber":"1000000020","trigger":"ORIGINAL_ASSESSMENT","data":{"remark":"not for the school","incomeCents":1200000},"offering":{"data":{},"id":"22","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095144638,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144638],["load-assessment-data","vm-448aba",1799095144638],["workflow-wrap-up","vm-448aba",1799095144638]]}
33	1	34	2027-01-04 20:39:04.658387+00	2027-01-04 20:39:04.658387+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2075,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"34","applicationNumber":"1000000020","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":7},"offering":{"data":{},"id":"22","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":1,"needCents":949999,"grantCents":474999,"loanCents":475000,"totalCents":949999},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095144658,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144658],["load-assessment-data","vm-448aba",1799095144658],["workflow-wrap-up","vm-448aba",1799095144658]]}
34	1	35	2027-01-04 20:39:04.679332+00	2027-01-04 20:39:04.679332+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2114,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"35","applicationNumber":"1000000020","trigger":"MANUAL_REASSESSMENT","data":{"incomeCents":7},"offering":{"data":{},"id":"22","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{"seen":true},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":1,"needCents":949999,"grantCents":474999,"loanCents":475000,"totalCents":949999},"factsAfter":{"seen":true}}}],"streak":{"used":0.0002,"at":1799095144678,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144678],["load-assessment-data","vm-448aba",1799095144678],["workflow-wrap-up","vm-448aba",1799095144678]]}
36	1	37	2027-01-04 20:39:04.730397+00	2027-01-04 20:39:04.744821+00	2	f	f	cancelled	\N	{"state":{"format":1,"status":"cancelled","nextId":9,"size":1583,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"37","applicationNumber":"1000000022","trigger":"ORIGINAL_ASSESSMENT","data":{},"offering":{"data":{},"id":"23","name":"Welding, autumn","programYear":"unchecked","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment"}}],"streak":{"used":0.0001,"at":1799095144730,"from":5}},"trail":[["associate-workflow-instance","vm-448aba",1799095144730],["load-assessment-data","vm-448aba",1799095144730]]}
35	1	36	2027-01-04 20:39:04.711648+00	2027-01-04 20:39:04.711648+00	1	f	f	completed	\N	{"state":{"format":1,"status":"completed","nextId":7,"size":2073,"called":[{"key":2,"id":"example-assessment","version":1}],"scopes":[{"id":0,"process":{"key":1,"id":"run-assessment","version":1},"variables":{"assessmentId":"36","applicationNumber":"1000000021","trigger":"ORIGINAL_ASSESSMENT","data":{"incomeCents":1200000},"offering":{"data":{},"id":"1","name":"Welding, autumn","programYear":"example","locationCode":"ABCD","studyEndDate":"2026-12-18","tuitionCents":320000,"studyStartDate":"2026-09-08"},"standing":null,"facts":{},"earlierAwards":[],"policyProcessId":"example-assessment","result":{"weeks":15,"costsCents":950000,"resourcesCents":180000,"needCents":770000,"grantCents":385000,"loanCents":385000,"totalCents":770000},"factsAfter":{}}}],"streak":{"used":0.0002,"at":1799095144711,"from":7}},"trail":[["associate-workflow-instance","vm-448aba",1799095144711],["load-assessment-data","vm-448aba",1799095144711],["workflow-wrap-up","vm-448aba",1799095144711]]}
\.


--
-- Data for Name: workflow_resources; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.workflow_resources (id, name, checksum, xml, deployed_at) FROM stdin;
1	run-assessment.bpmn	33e9e858661e5b7b6c20caf84e2099e7f0041767496294c6a538ce4a32b06f33	<?xml version="1.0" encoding="UTF-8"?>\n<bpmn:definitions\n    xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL"\n    xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI"\n    xmlns:dc="http://www.omg.org/spec/DD/20100524/DC"\n    xmlns:di="http://www.omg.org/spec/DD/20100524/DI"\n    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"\n    xmlns:zeebe="http://camunda.org/schema/zeebe/1.0"\n    xmlns:modeler="http://camunda.org/schema/modeler/1.0"\n    id="run-assessment-definitions"\n    targetNamespace="http://bpmn.io/schema/bpmn"\n    modeler:executionPlatform="Camunda Cloud"\n    modeler:executionPlatformVersion="8.8.0">\n  <bpmn:process id="run-assessment" name="Run an assessment" isExecutable="true">\n    <bpmn:documentation>Runs one assessment. Start it with the variable assessmentId, a string.</bpmn:documentation>\n    <bpmn:startEvent id="assessment-queued" name="Queued">\n      <bpmn:outgoing>to-associate</bpmn:outgoing>\n    </bpmn:startEvent>\n    <bpmn:serviceTask id="associate-workflow-instance" name="Associate workflow instance">\n      <bpmn:extensionElements>\n        <zeebe:taskDefinition type="associate-workflow-instance" retries="5" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-associate</bpmn:incoming>\n      <bpmn:outgoing>to-load</bpmn:outgoing>\n    </bpmn:serviceTask>\n    <bpmn:serviceTask id="load-assessment-data" name="Load assessment data">\n      <bpmn:extensionElements>\n        <zeebe:taskDefinition type="load-assessment-data" retries="5" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-load</bpmn:incoming>\n      <bpmn:incoming>retry</bpmn:incoming>\n      <bpmn:outgoing>to-policy</bpmn:outgoing>\n    </bpmn:serviceTask>\n    <bpmn:callActivity id="run-policy" name="Run the year's policy">\n      <bpmn:documentation>Only result and a copy of facts come back, so a policy cannot overwrite what it was given.</bpmn:documentation>\n      <bpmn:extensionElements>\n        <zeebe:calledElement processId="=policyProcessId" propagateAllChildVariables="false" />\n        <zeebe:ioMapping>\n          <zeebe:output source="=result" target="result" />\n          <zeebe:output source="=facts" target="factsAfter" />\n        </zeebe:ioMapping>\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-policy</bpmn:incoming>\n      <bpmn:outgoing>to-check</bpmn:outgoing>\n    </bpmn:callActivity>\n    <bpmn:exclusiveGateway id="has-result" name="Result set?" default="result-missing">\n      <bpmn:incoming>to-check</bpmn:incoming>\n      <bpmn:outgoing>result-set</bpmn:outgoing>\n      <bpmn:outgoing>result-missing</bpmn:outgoing>\n    </bpmn:exclusiveGateway>\n    <bpmn:serviceTask id="workflow-wrap-up" name="Save the result">\n      <bpmn:extensionElements>\n        <zeebe:taskDefinition type="workflow-wrap-up" retries="5" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>result-set</bpmn:incoming>\n      <bpmn:outgoing>to-end</bpmn:outgoing>\n    </bpmn:serviceTask>\n    <bpmn:endEvent id="assessment-completed" name="Completed">\n      <bpmn:incoming>to-end</bpmn:incoming>\n    </bpmn:endEvent>\n    <bpmn:scriptTask id="report-missing-result" name="Raise an incident">\n      <bpmn:documentation>Fails once. Resolving the incident runs the input mapping again, which then finds its own earlier value, so the script passes and clears result.</bpmn:documentation>\n      <bpmn:extensionElements>\n        <zeebe:script expression="=assert(null, retried, &#34;The policy set no `result` object.&#34;)" resultVariable="result" />\n        <zeebe:ioMapping>\n          <zeebe:input source="=retried != null" target="retried" />\n        </zeebe:ioMapping>\n      </bpmn:extensionElements>\n      <bpmn:incoming>result-missing</bpmn:incoming>\n      <bpmn:outgoing>retry</bpmn:outgoing>\n    </bpmn:scriptTask>\n    <bpmn:sequenceFlow id="to-associate" sourceRef="assessment-queued" targetRef="associate-workflow-instance" />\n    <bpmn:sequenceFlow id="to-load" sourceRef="associate-workflow-instance" targetRef="load-assessment-data" />\n    <bpmn:sequenceFlow id="to-policy" sourceRef="load-assessment-data" targetRef="run-policy" />\n    <bpmn:sequenceFlow id="to-check" sourceRef="run-policy" targetRef="has-result" />\n    <bpmn:sequenceFlow id="result-set" name="Yes" sourceRef="has-result" targetRef="workflow-wrap-up">\n      <bpmn:conditionExpression xsi:type="bpmn:tFormalExpression">=result instance of context</bpmn:conditionExpression>\n    </bpmn:sequenceFlow>\n    <bpmn:sequenceFlow id="to-end" sourceRef="workflow-wrap-up" targetRef="assessment-completed" />\n    <bpmn:sequenceFlow id="result-missing" name="No" sourceRef="has-result" targetRef="report-missing-result" />\n    <bpmn:sequenceFlow id="retry" name="Retried" sourceRef="report-missing-result" targetRef="load-assessment-data" />\n    <bpmn:textAnnotation id="retry-note">\n      <bpmn:text>A retry runs the latest version of the policy that the year has by then.</bpmn:text>\n    </bpmn:textAnnotation>\n    <bpmn:association id="retry-note-link" associationDirection="None" sourceRef="report-missing-result" targetRef="retry-note" />\n  </bpmn:process>\n  <bpmndi:BPMNDiagram id="diagram">\n    <bpmndi:BPMNPlane id="plane" bpmnElement="run-assessment">\n      <bpmndi:BPMNShape id="assessment-queued_di" bpmnElement="assessment-queued">\n        <dc:Bounds x="162" y="182" width="36" height="36" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="135" y="225" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="associate-workflow-instance_di" bpmnElement="associate-workflow-instance">\n        <dc:Bounds x="250" y="160" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="load-assessment-data_di" bpmnElement="load-assessment-data">\n        <dc:Bounds x="410" y="160" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="run-policy_di" bpmnElement="run-policy">\n        <dc:Bounds x="570" y="160" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="has-result_di" bpmnElement="has-result" isMarkerVisible="true">\n        <dc:Bounds x="735" y="175" width="50" height="50" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="715" y="150" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="workflow-wrap-up_di" bpmnElement="workflow-wrap-up">\n        <dc:Bounds x="860" y="160" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="assessment-completed_di" bpmnElement="assessment-completed">\n        <dc:Bounds x="1012" y="182" width="36" height="36" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="985" y="225" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="report-missing-result_di" bpmnElement="report-missing-result">\n        <dc:Bounds x="570" y="300" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNEdge id="to-associate_di" bpmnElement="to-associate">\n        <di:waypoint x="198" y="200" />\n        <di:waypoint x="250" y="200" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-load_di" bpmnElement="to-load">\n        <di:waypoint x="350" y="200" />\n        <di:waypoint x="410" y="200" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-policy_di" bpmnElement="to-policy">\n        <di:waypoint x="510" y="200" />\n        <di:waypoint x="570" y="200" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-check_di" bpmnElement="to-check">\n        <di:waypoint x="670" y="200" />\n        <di:waypoint x="735" y="200" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="result-set_di" bpmnElement="result-set">\n        <di:waypoint x="785" y="200" />\n        <di:waypoint x="860" y="200" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="805" y="182" width="20" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-end_di" bpmnElement="to-end">\n        <di:waypoint x="960" y="200" />\n        <di:waypoint x="1012" y="200" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="result-missing_di" bpmnElement="result-missing">\n        <di:waypoint x="760" y="225" />\n        <di:waypoint x="760" y="340" />\n        <di:waypoint x="670" y="340" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="768" y="270" width="16" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="retry_di" bpmnElement="retry">\n        <di:waypoint x="570" y="340" />\n        <di:waypoint x="460" y="340" />\n        <di:waypoint x="460" y="240" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="495" y="322" width="40" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNShape id="retry-note_di" bpmnElement="retry-note">\n        <dc:Bounds x="690" y="410" width="220" height="41" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNEdge id="retry-note-link_di" bpmnElement="retry-note-link">\n        <di:waypoint x="650" y="380" />\n        <di:waypoint x="690" y="425" />\n      </bpmndi:BPMNEdge>\n    </bpmndi:BPMNPlane>\n  </bpmndi:BPMNDiagram>\n</bpmn:definitions>\n	2027-01-04 20:39:03.350091+00
2	example-assessment.bpmn	ff0c0605473e32e23fc409cf2964496d0253874cfcde9b7ab85ad927d1e9e92f	<?xml version="1.0" encoding="UTF-8"?>\n<bpmn:definitions\n    xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL"\n    xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI"\n    xmlns:dc="http://www.omg.org/spec/DD/20100524/DC"\n    xmlns:di="http://www.omg.org/spec/DD/20100524/DI"\n    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"\n    xmlns:zeebe="http://camunda.org/schema/zeebe/1.0"\n    xmlns:modeler="http://camunda.org/schema/modeler/1.0"\n    id="example-assessment-definitions"\n    targetNamespace="http://bpmn.io/schema/bpmn"\n    modeler:executionPlatform="Camunda Cloud"\n    modeler:executionPlatformVersion="8.8.0">\n  <bpmn:process id="example-assessment" name="Example assessment (invented rates)" isExecutable="true">\n    <bpmn:documentation>An example policy. Its rates are invented and are no ministry's. All money is in whole cents.</bpmn:documentation>\n    <bpmn:startEvent id="assessment-started" name="Started">\n      <bpmn:outgoing>to-check</bpmn:outgoing>\n    </bpmn:startEvent>\n    <bpmn:scriptTask id="check-answers" name="Check the answers">\n      <bpmn:extensionElements>\n        <zeebe:script expression="={&#10;  incomeCents: assert(&#10;    data.incomeCents,&#10;    data.incomeCents instance of number&#10;      and data.incomeCents &gt;= 0&#10;      and data.incomeCents &lt;= 100000000000&#10;      and floor(data.incomeCents) = data.incomeCents,&#10;    &#34;data.incomeCents must be a whole number of cents from 0 to 100000000000.&#34;&#10;  ),&#10;  dependants: if data.dependants = null then 0 else assert(&#10;    data.dependants,&#10;    data.dependants instance of number&#10;      and data.dependants &gt;= 0&#10;      and data.dependants &lt;= 20&#10;      and floor(data.dependants) = data.dependants,&#10;    &#34;data.dependants must be a whole number from 0 to 20.&#34;&#10;  ),&#10;  livesWithParents: if data.livesWithParents = null then false else assert(&#10;    data.livesWithParents,&#10;    data.livesWithParents instance of boolean,&#10;    &#34;data.livesWithParents must be true or false.&#34;&#10;  )&#10;}" resultVariable="answers" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-check</bpmn:incoming>\n      <bpmn:outgoing>to-need</bpmn:outgoing>\n    </bpmn:scriptTask>\n    <bpmn:scriptTask id="work-out-need" name="Costs less resources">\n      <bpmn:extensionElements>\n        <zeebe:script expression="={&#10;  // Both end dates count, and a started week is a whole week.&#10;  studyDays: (date(offering.studyEndDate) - date(offering.studyStartDate)).days + 1,&#10;  weeks: assert(&#10;    if studyDays &gt; 0 then ceiling(studyDays / 7) else 0,&#10;    studyDays != null and offering.tuitionCents instance of number,&#10;    &#34;offering needs studyStartDate and studyEndDate as YYYY-MM-DD, and tuitionCents as a number.&#34;&#10;  ),&#10;  weeklyCents: (if answers.livesWithParents then 18000 else 42000) + 12000 * answers.dependants,&#10;  costsCents: if weeks &gt; 0 then offering.tuitionCents + weeks * weeklyCents else 0,&#10;  resourcesCents: floor(answers.incomeCents * 15 / 100),&#10;  needCents: if costsCents &gt; resourcesCents then costsCents - resourcesCents else 0&#10;}" resultVariable="need" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-need</bpmn:incoming>\n      <bpmn:outgoing>to-gateway</bpmn:outgoing>\n    </bpmn:scriptTask>\n    <bpmn:exclusiveGateway id="has-need" name="Any need?" default="no-need">\n      <bpmn:incoming>to-gateway</bpmn:incoming>\n      <bpmn:outgoing>some-need</bpmn:outgoing>\n      <bpmn:outgoing>no-need</bpmn:outgoing>\n    </bpmn:exclusiveGateway>\n    <bpmn:businessRuleTask id="choose-grant-share" name="Choose the grant's share">\n      <bpmn:extensionElements>\n        <zeebe:calledDecision decisionId="example-grant-percent" resultVariable="grantPercent" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>some-need</bpmn:incoming>\n      <bpmn:outgoing>to-split</bpmn:outgoing>\n    </bpmn:businessRuleTask>\n    <bpmn:scriptTask id="split-award" name="Split into grant and loan">\n      <bpmn:extensionElements>\n        <zeebe:script expression="={&#10;  weeks: need.weeks,&#10;  costsCents: need.costsCents,&#10;  resourcesCents: need.resourcesCents,&#10;  needCents: need.needCents,&#10;  grantCents: floor(needCents * grantPercent / 100),&#10;  loanCents: needCents - grantCents,&#10;  totalCents: needCents&#10;}" resultVariable="result" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>to-split</bpmn:incoming>\n      <bpmn:outgoing>to-awarded</bpmn:outgoing>\n    </bpmn:scriptTask>\n    <bpmn:endEvent id="awarded" name="Awarded">\n      <bpmn:incoming>to-awarded</bpmn:incoming>\n    </bpmn:endEvent>\n    <bpmn:scriptTask id="award-nothing" name="Award nothing">\n      <bpmn:extensionElements>\n        <zeebe:script expression="={&#10;  weeks: need.weeks,&#10;  costsCents: need.costsCents,&#10;  resourcesCents: need.resourcesCents,&#10;  needCents: 0,&#10;  grantCents: 0,&#10;  loanCents: 0,&#10;  totalCents: 0,&#10;  declineReason: &#34;Your resources cover your costs, so there is no need for aid.&#34;&#10;}" resultVariable="result" />\n      </bpmn:extensionElements>\n      <bpmn:incoming>no-need</bpmn:incoming>\n      <bpmn:outgoing>to-not-awarded</bpmn:outgoing>\n    </bpmn:scriptTask>\n    <bpmn:endEvent id="not-awarded" name="No award">\n      <bpmn:incoming>to-not-awarded</bpmn:incoming>\n    </bpmn:endEvent>\n    <bpmn:sequenceFlow id="to-check" sourceRef="assessment-started" targetRef="check-answers" />\n    <bpmn:sequenceFlow id="to-need" sourceRef="check-answers" targetRef="work-out-need" />\n    <bpmn:sequenceFlow id="to-gateway" sourceRef="work-out-need" targetRef="has-need" />\n    <bpmn:sequenceFlow id="some-need" name="Yes" sourceRef="has-need" targetRef="choose-grant-share">\n      <bpmn:conditionExpression xsi:type="bpmn:tFormalExpression">=need.needCents &gt; 0</bpmn:conditionExpression>\n    </bpmn:sequenceFlow>\n    <bpmn:sequenceFlow id="to-split" sourceRef="choose-grant-share" targetRef="split-award" />\n    <bpmn:sequenceFlow id="to-awarded" sourceRef="split-award" targetRef="awarded" />\n    <bpmn:sequenceFlow id="no-need" name="No" sourceRef="has-need" targetRef="award-nothing" />\n    <bpmn:sequenceFlow id="to-not-awarded" sourceRef="award-nothing" targetRef="not-awarded" />\n    <bpmn:textAnnotation id="rates-note">\n      <bpmn:text>Invented rates. Costs: tuition, plus $420 a week ($180 with parents) and $120 a week for each dependant. Resources: 15% of income.</bpmn:text>\n    </bpmn:textAnnotation>\n    <bpmn:association id="rates-note-link" associationDirection="None" sourceRef="work-out-need" targetRef="rates-note" />\n  </bpmn:process>\n  <bpmndi:BPMNDiagram id="diagram">\n    <bpmndi:BPMNPlane id="plane" bpmnElement="example-assessment">\n      <bpmndi:BPMNShape id="assessment-started_di" bpmnElement="assessment-started">\n        <dc:Bounds x="162" y="202" width="36" height="36" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="135" y="245" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="check-answers_di" bpmnElement="check-answers">\n        <dc:Bounds x="250" y="180" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="work-out-need_di" bpmnElement="work-out-need">\n        <dc:Bounds x="410" y="180" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="has-need_di" bpmnElement="has-need" isMarkerVisible="true">\n        <dc:Bounds x="575" y="195" width="50" height="50" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="555" y="170" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="choose-grant-share_di" bpmnElement="choose-grant-share">\n        <dc:Bounds x="700" y="180" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="split-award_di" bpmnElement="split-award">\n        <dc:Bounds x="860" y="180" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="awarded_di" bpmnElement="awarded">\n        <dc:Bounds x="1012" y="202" width="36" height="36" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="985" y="245" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="award-nothing_di" bpmnElement="award-nothing">\n        <dc:Bounds x="700" y="310" width="100" height="80" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNShape id="not-awarded_di" bpmnElement="not-awarded">\n        <dc:Bounds x="1012" y="332" width="36" height="36" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="985" y="375" width="90" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNEdge id="to-check_di" bpmnElement="to-check">\n        <di:waypoint x="198" y="220" />\n        <di:waypoint x="250" y="220" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-need_di" bpmnElement="to-need">\n        <di:waypoint x="350" y="220" />\n        <di:waypoint x="410" y="220" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-gateway_di" bpmnElement="to-gateway">\n        <di:waypoint x="510" y="220" />\n        <di:waypoint x="575" y="220" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="some-need_di" bpmnElement="some-need">\n        <di:waypoint x="625" y="220" />\n        <di:waypoint x="700" y="220" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="645" y="202" width="20" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-split_di" bpmnElement="to-split">\n        <di:waypoint x="800" y="220" />\n        <di:waypoint x="860" y="220" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-awarded_di" bpmnElement="to-awarded">\n        <di:waypoint x="960" y="220" />\n        <di:waypoint x="1012" y="220" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="no-need_di" bpmnElement="no-need">\n        <di:waypoint x="600" y="245" />\n        <di:waypoint x="600" y="350" />\n        <di:waypoint x="700" y="350" />\n        <bpmndi:BPMNLabel>\n          <dc:Bounds x="608" y="285" width="16" height="14" />\n        </bpmndi:BPMNLabel>\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNEdge id="to-not-awarded_di" bpmnElement="to-not-awarded">\n        <di:waypoint x="800" y="350" />\n        <di:waypoint x="1012" y="350" />\n      </bpmndi:BPMNEdge>\n      <bpmndi:BPMNShape id="rates-note_di" bpmnElement="rates-note">\n        <dc:Bounds x="480" y="80" width="300" height="55" />\n      </bpmndi:BPMNShape>\n      <bpmndi:BPMNEdge id="rates-note-link_di" bpmnElement="rates-note-link">\n        <di:waypoint x="465" y="180" />\n        <di:waypoint x="485" y="135" />\n      </bpmndi:BPMNEdge>\n    </bpmndi:BPMNPlane>\n  </bpmndi:BPMNDiagram>\n</bpmn:definitions>\n	2027-01-04 20:39:03.350091+00
3	example-assessment.dmn	f8304dc00a892939297c4918625c07e0f272ceb192909410fe4263c7385be4d4	<?xml version="1.0" encoding="UTF-8"?>\n<definitions\n    xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/"\n    xmlns:dmndi="https://www.omg.org/spec/DMN/20191111/DMNDI/"\n    xmlns:dc="http://www.omg.org/spec/DMN/20180521/DC/"\n    xmlns:modeler="http://camunda.org/schema/modeler/1.0"\n    id="example-assessment-decisions"\n    name="Example assessment (invented rates)"\n    namespace="http://camunda.org/schema/1.0/dmn"\n    modeler:executionPlatform="Camunda Cloud"\n    modeler:executionPlatformVersion="8.8.0">\n  <decision id="example-grant-percent" name="Grant's share of the need (invented rates)">\n    <decisionTable id="grant-percent-table">\n      <input id="income" label="Income in cents">\n        <inputExpression id="income-expression" typeRef="number"><text>answers.incomeCents</text></inputExpression>\n      </input>\n      <input id="dependants" label="Dependants">\n        <inputExpression id="dependants-expression" typeRef="number"><text>answers.dependants</text></inputExpression>\n      </input>\n      <output id="grant-percent" label="Grant, in percent" name="grantPercent" typeRef="number" />\n      <rule id="rule-1">\n        <inputEntry id="rule-1-income"><text>&lt; 2000000</text></inputEntry>\n        <inputEntry id="rule-1-dependants"><text>0</text></inputEntry>\n        <outputEntry id="rule-1-percent"><text>50</text></outputEntry>\n      </rule>\n      <rule id="rule-2">\n        <inputEntry id="rule-2-income"><text>&lt; 2000000</text></inputEntry>\n        <inputEntry id="rule-2-dependants"><text>&gt; 0</text></inputEntry>\n        <outputEntry id="rule-2-percent"><text>70</text></outputEntry>\n      </rule>\n      <rule id="rule-3">\n        <inputEntry id="rule-3-income"><text>[2000000..4500000)</text></inputEntry>\n        <inputEntry id="rule-3-dependants"><text>0</text></inputEntry>\n        <outputEntry id="rule-3-percent"><text>25</text></outputEntry>\n      </rule>\n      <rule id="rule-4">\n        <inputEntry id="rule-4-income"><text>[2000000..4500000)</text></inputEntry>\n        <inputEntry id="rule-4-dependants"><text>&gt; 0</text></inputEntry>\n        <outputEntry id="rule-4-percent"><text>45</text></outputEntry>\n      </rule>\n      <rule id="rule-5">\n        <inputEntry id="rule-5-income"><text>&gt;= 4500000</text></inputEntry>\n        <inputEntry id="rule-5-dependants"><text>0</text></inputEntry>\n        <outputEntry id="rule-5-percent"><text>0</text></outputEntry>\n      </rule>\n      <rule id="rule-6">\n        <inputEntry id="rule-6-income"><text>&gt;= 4500000</text></inputEntry>\n        <inputEntry id="rule-6-dependants"><text>&gt; 0</text></inputEntry>\n        <outputEntry id="rule-6-percent"><text>20</text></outputEntry>\n      </rule>\n    </decisionTable>\n  </decision>\n  <dmndi:DMNDI>\n    <dmndi:DMNDiagram id="diagram">\n      <dmndi:DMNShape id="example-grant-percent_di" dmnElementRef="example-grant-percent">\n        <dc:Bounds x="160" y="100" width="180" height="80" />\n      </dmndi:DMNShape>\n    </dmndi:DMNDiagram>\n  </dmndi:DMNDI>\n</definitions>\n	2027-01-04 20:39:03.350091+00
4	first-only.bpmn	b3037372ccc5838d6f7a350a31a9444991f67dc88817f8c6b02bec404e133b3a	<bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" targetNamespace="http://bpmn.io/schema/bpmn"><bpmn:process id="first-only" isExecutable="true"><bpmn:startEvent id="start"></bpmn:startEvent>\n<bpmn:scriptTask id="award"><bpmn:extensionElements><zeebe:script expression="=if count(earlierAwards) = 0 then {totalCents: 1} else {totalCents: 0, declineReason: &#34;no need, which the school may not know&#34;}" resultVariable="result"></zeebe:script></bpmn:extensionElements></bpmn:scriptTask>\n<bpmn:endEvent id="end"></bpmn:endEvent>\n<bpmn:sequenceFlow id="start--award" sourceRef="start" targetRef="award"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="award--end" sourceRef="award" targetRef="end"></bpmn:sequenceFlow></bpmn:process>\n\n\n\n</bpmn:definitions>	2027-01-04 20:39:03.832043+00
5	wrapper.bpmn	2ada2094a469763452f274b81c88a0f82f5704b1136a973bc2eefe4c12812e7e	<bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" targetNamespace="http://bpmn.io/schema/bpmn"><bpmn:process id="wrapper" isExecutable="true"><bpmn:startEvent id="start"></bpmn:startEvent>\n<bpmn:callActivity id="call-grant"><bpmn:extensionElements><zeebe:calledElement processId="grant" propagateAllChildVariables="true"></zeebe:calledElement></bpmn:extensionElements></bpmn:callActivity>\n<bpmn:endEvent id="end"></bpmn:endEvent>\n<bpmn:sequenceFlow id="start--call-grant" sourceRef="start" targetRef="call-grant"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="call-grant--end" sourceRef="call-grant" targetRef="end"></bpmn:sequenceFlow></bpmn:process>\n\n\n\n</bpmn:definitions>	2027-01-04 20:39:04.221843+00
6	grant.bpmn	d1bc3d1dc3ec03612ee2780c89d000fd403fc5c8f27df19ad7e418a79eab8ff2	<bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" targetNamespace="http://bpmn.io/schema/bpmn"><bpmn:process id="grant" isExecutable="true"><bpmn:startEvent id="start"></bpmn:startEvent>\n<bpmn:scriptTask id="read-income"><bpmn:extensionElements><zeebe:script expression="=data.income" resultVariable="income"></zeebe:script></bpmn:extensionElements></bpmn:scriptTask>\n<bpmn:businessRuleTask id="find-percent"><bpmn:extensionElements><zeebe:calledDecision decisionId="rates" resultVariable="percent"></zeebe:calledDecision></bpmn:extensionElements></bpmn:businessRuleTask>\n<bpmn:scriptTask id="award"><bpmn:extensionElements><zeebe:script expression="={totalCents: offering.tuitionCents * percent / 100}" resultVariable="result"></zeebe:script></bpmn:extensionElements></bpmn:scriptTask>\n<bpmn:endEvent id="end"></bpmn:endEvent>\n<bpmn:sequenceFlow id="start--read-income" sourceRef="start" targetRef="read-income"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="read-income--find-percent" sourceRef="read-income" targetRef="find-percent"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="find-percent--award" sourceRef="find-percent" targetRef="award"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="award--end" sourceRef="award" targetRef="end"></bpmn:sequenceFlow></bpmn:process>\n\n\n\n\n\n\n\n</bpmn:definitions>	2027-01-04 20:39:04.221843+00
7	rates.dmn	5eb1e91594346d691eddfe891a32b149ebdcc05e77d9456c0f35e3c3dc16c782	<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="rates-file" name="Rates" namespace="test"><decision id="rates" name="Rates"><decisionTable><input label="Income"><inputExpression><text>income</text></inputExpression></input><output name="percent"></output><rule id="low"><inputEntry><text>&lt; 25000</text></inputEntry><outputEntry><text>60</text></outputEntry></rule><rule id="high"><inputEntry><text>&gt;= 25000</text></inputEntry><outputEntry><text>10</text></outputEntry></rule></decisionTable></decision></definitions>	2027-01-04 20:39:04.221843+00
8	rates.dmn	edf313c1e1339099625716c135d10df74a4837633e4113bf156fad189c04836b	<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="rates-file" name="Rates" namespace="test"><decision id="rates" name="Rates"><decisionTable><input label="Income"><inputExpression><text>income</text></inputExpression></input><output name="percent"></output><rule id="low"><inputEntry><text>&lt; 25000</text></inputEntry><outputEntry><text>50</text></outputEntry></rule><rule id="high"><inputEntry><text>&gt;= 25000</text></inputEntry><outputEntry><text>10</text></outputEntry></rule></decisionTable></decision></definitions>	2027-01-04 20:39:04.230574+00
9	rates.dmn	e6c20086fdaa227784e0d64cf54b581836ef6b0beea040044de77b50f2a4dc2e	<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="rates-file" name="Rates" namespace="test"><decision id="rates" name="Rates"><decisionTable><input label="Income"><inputExpression><text>income</text></inputExpression></input><output name="percent"></output><rule id="low"><inputEntry><text>&lt; 25000</text></inputEntry><outputEntry><text>50</text></outputEntry></rule><rule id="high"><inputEntry><text>&gt;= 25000</text></inputEntry><outputEntry><text>11</text></outputEntry></rule></decisionTable></decision></definitions>	2027-01-04 20:39:04.296398+00
10	rates.dmn	e6c20086fdaa227784e0d64cf54b581836ef6b0beea040044de77b50f2a4dc2e	<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="rates-file" name="Rates" namespace="test"><decision id="rates" name="Rates"><decisionTable><input label="Income"><inputExpression><text>income</text></inputExpression></input><output name="percent"></output><rule id="low"><inputEntry><text>&lt; 25000</text></inputEntry><outputEntry><text>50</text></outputEntry></rule><rule id="high"><inputEntry><text>&gt;= 25000</text></inputEntry><outputEntry><text>11</text></outputEntry></rule></decisionTable></decision></definitions>	2027-01-04 20:39:04.327302+00
11	rates.dmn	cccba74417f59cce979df22343225dbd56d4a84f18ac56a456b048c4368fdc13	<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="rates-file" name="Rates" namespace="test"><decision id="rates" name="Rates"><decisionTable><input label="Income"><inputExpression><text>income</text></inputExpression></input><output name="percent"></output><rule id="low"><inputEntry><text>&lt; 25000</text></inputEntry><outputEntry><text>50</text></outputEntry></rule><rule id="high"><inputEntry><text>&gt;= 25000</text></inputEntry><outputEntry><text>20</text></outputEntry></rule></decisionTable></decision></definitions>	2027-01-04 20:39:04.351599+00
12	income.form.json	ecd049d01fc8f3cb64d4f46a0d15524ca608abcdb2565c8a2eb6d523f73b926f	{"type":"object","properties":{"income":{"type":"integer","minimum":0}},"required":["income"],"additionalProperties":true}	2027-01-04 20:39:04.394051+00
13	asking.bpmn	797c8c160beaf34673e0e401fffea0d4899a718d1b3448b5deff2d02346d538c	<bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" targetNamespace="http://bpmn.io/schema/bpmn"><bpmn:process id="asking" isExecutable="true"><bpmn:startEvent id="start"></bpmn:startEvent>\n<bpmn:userTask id="ask-student" name="Do ask-student"><bpmn:extensionElements><zeebe:userTask></zeebe:userTask><zeebe:assignmentDefinition candidateGroups="student"></zeebe:assignmentDefinition><zeebe:taskSchedule followUpDate="=now()" dueDate="=now() + duration(&#34;P1D&#34;)"></zeebe:taskSchedule><zeebe:priorityDefinition></zeebe:priorityDefinition><zeebe:formDefinition formId="income"></zeebe:formDefinition><zeebe:ioMapping><zeebe:input source="=1" target="hint"></zeebe:input></zeebe:ioMapping></bpmn:extensionElements></bpmn:userTask>\n<bpmn:userTask id="ask-institution" name="Do ask-institution"><bpmn:extensionElements><zeebe:userTask></zeebe:userTask><zeebe:assignmentDefinition candidateGroups="institution"></zeebe:assignmentDefinition><zeebe:taskSchedule followUpDate="=now()" dueDate="=now() + duration(&#34;P1D&#34;)"></zeebe:taskSchedule><zeebe:priorityDefinition></zeebe:priorityDefinition><zeebe:formDefinition formId="income"></zeebe:formDefinition><zeebe:ioMapping><zeebe:input source="=1" target="hint"></zeebe:input></zeebe:ioMapping></bpmn:extensionElements></bpmn:userTask>\n<bpmn:userTask id="ask-ministry" name="Do ask-ministry"><bpmn:extensionElements><zeebe:userTask></zeebe:userTask><zeebe:assignmentDefinition candidateGroups="ministry"></zeebe:assignmentDefinition><zeebe:taskSchedule followUpDate="=now()" dueDate="=now() + duration(&#34;P1D&#34;)"></zeebe:taskSchedule><zeebe:priorityDefinition></zeebe:priorityDefinition><zeebe:formDefinition formId="income"></zeebe:formDefinition><zeebe:ioMapping><zeebe:input source="=1" target="hint"></zeebe:input></zeebe:ioMapping></bpmn:extensionElements></bpmn:userTask>\n<bpmn:scriptTask id="award"><bpmn:extensionElements><zeebe:script expression="={totalCents: income}" resultVariable="result"></zeebe:script></bpmn:extensionElements></bpmn:scriptTask>\n<bpmn:endEvent id="end"></bpmn:endEvent>\n<bpmn:sequenceFlow id="start--ask-student" sourceRef="start" targetRef="ask-student"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="ask-student--ask-institution" sourceRef="ask-student" targetRef="ask-institution"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="ask-institution--ask-ministry" sourceRef="ask-institution" targetRef="ask-ministry"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="ask-ministry--award" sourceRef="ask-ministry" targetRef="award"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="award--end" sourceRef="award" targetRef="end"></bpmn:sequenceFlow></bpmn:process>\n\n\n\n\n\n\n\n\n\n</bpmn:definitions>	2027-01-04 20:39:04.401604+00
14	held.bpmn	5451dc851b3ea3fee674f6df67161f4e2de3be1cc96e0d757989c63e830c1568	<bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" targetNamespace="http://bpmn.io/schema/bpmn"><bpmn:process id="held" isExecutable="true"><bpmn:startEvent id="start"></bpmn:startEvent>\n<bpmn:receiveTask id="wait" messageRef="wait-message"></bpmn:receiveTask>\n<bpmn:scriptTask id="award"><bpmn:extensionElements><zeebe:script expression="={incomeCents: data.incomeCents}" resultVariable="result"></zeebe:script></bpmn:extensionElements></bpmn:scriptTask>\n<bpmn:endEvent id="end"></bpmn:endEvent>\n<bpmn:sequenceFlow id="start--wait" sourceRef="start" targetRef="wait"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="wait--award" sourceRef="wait" targetRef="award"></bpmn:sequenceFlow>\n<bpmn:sequenceFlow id="award--end" sourceRef="award" targetRef="end"></bpmn:sequenceFlow></bpmn:process>\n<bpmn:message id="wait-message" name="release"><bpmn:extensionElements><zeebe:subscription correlationKey="=data.ticket"></zeebe:subscription></bpmn:extensionElements></bpmn:message>\n\n\n\n\n</bpmn:definitions>	2027-01-04 20:39:04.594616+00
\.


--
-- Data for Name: workflow_waits; Type: TABLE DATA; Schema: aq; Owner: -
--

COPY aq.workflow_waits (assessment_id, instance_key, wait_key, kind, element_id, name, correlation_key, due_on, since) FROM stdin;
32	133143986176	7	message	wait	release	held	\N	2027-01-04 20:39:04.609056+00
\.


--
-- Name: answer_reads_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.answer_reads_id_seq', 25, true);


--
-- Name: appeals_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.appeals_id_seq', 4, true);


--
-- Name: applications_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.applications_id_seq', 23, true);


--
-- Name: audit_entries_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.audit_entries_id_seq', 36, true);


--
-- Name: batches_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.batches_id_seq', 5, true);


--
-- Name: camunda_answers_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.camunda_answers_id_seq', 1, false);


--
-- Name: feed_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.feed_id_seq', 378, true);


--
-- Name: jobs_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.jobs_id_seq', 250, true);


--
-- Name: messages_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.messages_id_seq', 2, true);


--
-- Name: migrations_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.migrations_id_seq', 21, true);


--
-- Name: offering_changes_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.offering_changes_id_seq', 3, true);


--
-- Name: offerings_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.offerings_id_seq', 23, true);


--
-- Name: policy_previews_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.policy_previews_id_seq', 2, true);


--
-- Name: scheduler_runs_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.scheduler_runs_id_seq', 1, true);


--
-- Name: scholastic_standings_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.scholastic_standings_id_seq', 2, true);


--
-- Name: signals_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.signals_id_seq', 1, false);


--
-- Name: student_assessments_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.student_assessments_id_seq', 38, true);


--
-- Name: tasks_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.tasks_id_seq', 12, true);


--
-- Name: timer_starts_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.timer_starts_id_seq', 1, false);


--
-- Name: workflow_definitions_key_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.workflow_definitions_key_seq', 12, true);


--
-- Name: workflow_instances_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.workflow_instances_id_seq', 37, true);


--
-- Name: workflow_resources_id_seq; Type: SEQUENCE SET; Schema: aq; Owner: -
--

SELECT pg_catalog.setval('aq.workflow_resources_id_seq', 14, true);


--
-- Name: activity_samples activity_samples_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.activity_samples
    ADD CONSTRAINT activity_samples_pkey PRIMARY KEY (at);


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
-- Name: audit_entries audit_entries_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.audit_entries
    ADD CONSTRAINT audit_entries_pkey PRIMARY KEY (id);


--
-- Name: award_changes award_changes_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.award_changes
    ADD CONSTRAINT award_changes_pkey PRIMARY KEY (id);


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
-- Name: deferred_batch_items deferred_batch_items_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.deferred_batch_items
    ADD CONSTRAINT deferred_batch_items_pkey PRIMARY KEY (batch_id, "position");


--
-- Name: deliveries deliveries_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (channel);


--
-- Name: eras eras_number_key; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.eras
    ADD CONSTRAINT eras_number_key UNIQUE (number);


--
-- Name: eras eras_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.eras
    ADD CONSTRAINT eras_pkey PRIMARY KEY (id);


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
-- Name: student_years student_years_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.student_years
    ADD CONSTRAINT student_years_pkey PRIMARY KEY (student, program_year);


--
-- Name: students students_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.students
    ADD CONSTRAINT students_pkey PRIMARY KEY (subject);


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
-- Name: unsent_mail unsent_mail_pkey; Type: CONSTRAINT; Schema: aq; Owner: -
--

ALTER TABLE ONLY aq.unsent_mail
    ADD CONSTRAINT unsent_mail_pkey PRIMARY KEY (application_id);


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
-- Name: applications_by_stage; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX applications_by_stage ON aq.applications USING btree (stage, id) WHERE (stage IS NOT NULL);


--
-- Name: applications_by_student; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX applications_by_student ON aq.applications USING btree (student, id) WHERE (student IS NOT NULL);


--
-- Name: applications_by_student_number; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX applications_by_student_number ON aq.applications USING btree (student_number) WHERE (student_number IS NOT NULL);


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

CREATE INDEX audit_by_action ON aq.audit_entries USING btree (action, id);


--
-- Name: audit_by_actor; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX audit_by_actor ON aq.audit_entries USING btree (actor, id);


--
-- Name: audit_by_application; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX audit_by_application ON aq.audit_entries USING btree (application_id, id) WHERE (application_id IS NOT NULL);


--
-- Name: audit_by_time; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX audit_by_time ON aq.audit_entries USING btree (at);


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
-- Name: deferred_items_due; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX deferred_items_due ON aq.deferred_batch_items USING btree (retry_at);


--
-- Name: deferred_items_with_problem; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX deferred_items_with_problem ON aq.deferred_batch_items USING btree (batch_id, "position") WHERE is_problem;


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
-- Name: resources_by_checksum; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX resources_by_checksum ON aq.workflow_resources USING btree (checksum);


--
-- Name: scheduler_runs_by_name; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX scheduler_runs_by_name ON aq.scheduler_runs USING btree (scheduler, id);


--
-- Name: sins_by_hash; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX sins_by_hash ON aq.sins USING btree (hash);


--
-- Name: standings_by_application; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX standings_by_application ON aq.scholastic_standings USING btree (application_id);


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
-- Name: unsent_mail_by_due_date; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX unsent_mail_by_due_date ON aq.unsent_mail USING btree (due_on);


--
-- Name: workflow_waits_by_element; Type: INDEX; Schema: aq; Owner: -
--

CREATE INDEX workflow_waits_by_element ON aq.workflow_waits USING btree (element_id);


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


