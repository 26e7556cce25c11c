// The business writes that every peer makes, on the product's own tables. Each step is one prepared
// statement for one assessment or many. A peer needs no feed, so its events take plain ids, and it
// logs Queued together with In progress instead of taking a step for it.
import pg from 'pg';
import { compilePolicy, EXAMPLE_FILES } from '../support/policy.js';

const EVENT_ID = "nextval('aq.peer_event_ids')";
const LOG = `insert into aq.assessment_events
  (id, application_id, assessment_id, from_status, to_status, actor, node)`;
const LOG_APPLICATION = 'insert into aq.application_events (id, application_id, change, actor)';
const NOTIFY =
  'insert into aq.notifications (id, application_id, assessment_id, student, kind, message)';

const SAVED = `result = saved::jsonb, journal = its_journal,
  policy_process_id = 'example-assessment', policy_version = 1`;
const savedIn = (results, journals) => `
  unnest($1::bigint[], string_to_array(${results}, chr(10)), string_to_array(${journals}, chr(10)))
    as job (assessment, saved, its_journal) where id between assessment and assessment`;
const MOVES = [
  "('Created', 'Queued')",
  "('Queued', 'In progress')",
  "('In progress', 'Completed')",
];
const logging = (moves) => `
  ${LOG} select ${EVENT_ID}, application_id, id, before::aq.assessment_status,
                after::aq.assessment_status, 'peer', 'peer'
  from moved, (values ${moves}) as move (before, after)`;

/** `change` holds any further assignments, and chooses the assessments. */
const completing = (change, moves) => `
  with moved as (
    update aq.student_assessments
    set student_assessment_status = 'Completed', student_assessment_status_updated_on = now() ${change}
    returning id, application_id, sequence, result
  ), recorded as (
    insert into aq.award_changes (id, application_id, before_id, after_id, application_status, kind)
    select ${EVENT_ID}, application_id, earlier.id, moved.id, 'Assessment', 'CHANGED'
    from moved left join lateral (
      select id, result from aq.student_assessments
      where application_id = moved.application_id and sequence < moved.sequence and result is not null
      order by sequence desc limit 1
    ) as earlier on true
    where earlier.result is distinct from moved.result
  ), logged as (${logging(moves)}), offered as (
    update aq.applications
    set application_status = 'Assessment', application_status_updated_on = now(),
        current_processing_assessment_id = current_assessment_id
    from moved
    where applications.id between application_id and application_id and current_assessment_id = moved.id
    returning applications.id, current_assessment_id, offered_assessment_id, student, result
  ), changed as (${LOG_APPLICATION} select ${EVENT_ID}, id, 'Assessment', 'peer' from offered)
  ${NOTIFY} select ${EVENT_ID}, id, current_assessment_id, student, 'ASSESSMENT_READY',
    case when (select result from aq.student_assessments where id = offered_assessment_id) = result
         then 'Your application was assessed again, and nothing changed.'
         else 'Your assessment is ready. Sign in to see your award.' end
  from offered`;

const STATEMENTS = {
  submit: `
    with known as (
      select id from aq.students where id = (select student_id from aq.sign_ins where subject = $2::text)
      for no key update
    ), added as (
      insert into aq.students (facts) select '{}' where not exists (select from known) returning id
    ), signed_in as (
      insert into aq.sign_ins (subject, student_id) select $2, id from added
    ), submitted as (
      insert into aq.applications (offering_id, location_code, student, student_id, answers, facts)
      select offerings.id, location_code, $2, person.id, $3,
             coalesce((select facts from (select * from aq.applications where student_id = person.id offset 0) as own
                       where offering_id = $1 order by id desc limit 1), '{}')
      from aq.offerings, (select id from known union all select id from added) as person
      where offerings.id = $1
        and not exists (select from aq.applications
                        where student = $2 and offering_id = $1 and stage <> 'Cancelled')
      for key share of offerings on conflict do nothing returning id
    ), recorded as (
      insert into aq.records (at, actor, party, application_id, kind)
      select clock_timestamp(), $2, 'STUDENT', id, 'SUBMITTED' from submitted
    ), logged as (${LOG_APPLICATION} select ${EVENT_ID}, id, 'Submitted', 'peer' from submitted)
    select id from submitted`,
  create: `
    with pointed as (
      update aq.applications
      set assessment_count = assessment_count + 1,
          current_assessment_id = nextval('aq.student_assessments_id_seq'),
          current_was_cancelled = false,
          offered_assessment_id = coalesce(
            (select id from aq.student_assessments
             where id = applications.current_assessment_id and result is not null),
            offered_assessment_id),
          was_accepted = case application_status
            when 'Enrolment' then true when 'Assessment' then false else was_accepted end,
          application_status = case application_status
            when 'Assessment' then 'In progress' else application_status end,
          application_status_updated_on = now()
      where id = any($1) returning *
    ), created as (
      insert into aq.student_assessments (id, application_id, sequence, trigger, bulk, ready, inputs)
      overriding system value
      select current_assessment_id, id, assessment_count, 'MANUAL_REASSESSMENT', false, false,
             jsonb_build_object('data', answers, 'standing', null, 'offering', (
               select jsonb_build_object(
                 'id', id, 'name', name, 'locationCode', location_code, 'programYear', program_year,
                 'studyStartDate', study_start_date, 'studyEndDate', study_end_date,
                 'tuitionCents', tuition_cents)
               from aq.offerings where id = offering_id))
      from pointed
    ), logged as (
      ${LOG} select ${EVENT_ID}, id, current_assessment_id, null, 'Created', 'peer', 'peer' from pointed
    ), reopened as (
      ${LOG_APPLICATION} select ${EVENT_ID}, id, 'In progress', 'peer' from pointed
      where assessment_count > 1
    ), notified as (
      ${NOTIFY} select ${EVENT_ID}, id, current_assessment_id, student, 'ASSESSMENT_BECAME_CURRENT',
        'The ministry ordered a reassessment, so your application is being assessed again.'
      from pointed
    )
    select current_assessment_id::text as id, id::text as application from pointed order by 1`,
  begin: `
    with moved as (
      update aq.student_assessments
      set student_assessment_status = 'In progress', student_assessment_status_updated_on = now()
      where id = any($1) and student_assessment_status::text = 'Created'
      returning id, application_id, inputs
    ), pointed as (
      update aq.applications
      set current_processing_assessment_id = assessment,
          application_status = case application_status
            when 'Submitted' then 'In progress' else application_status end
      from unnest($1::bigint[], $2::bigint[]) as job (assessment, application)
      where id between application and application
    ), logged as (${logging(MOVES.slice(0, 2))})
    select id, inputs from moved`,
  save: `update aq.student_assessments set ${SAVED} from ${savedIn('$2', '$3')}`,
  complete: completing(
    `where id = any($1) and student_assessment_status::text = 'In progress'`,
    MOVES.slice(2),
  ),
  read: 'select id, inputs from aq.student_assessments where id = any($1)',
  merged: completing(
    `, ${SAVED} from ${savedIn('$2', '$3')} and student_assessment_status::text = 'Created'`,
    MOVES,
  ),
};

export async function openBusiness(url) {
  const pool = new pg.Pool({
    connectionString: url,
    max: 10,
    // The planner settings that the product uses for the same tables.
    options: '-c plan_cache_mode=force_generic_plan -c enable_seqscan=off -c enable_bitmapscan=off',
  });
  await pool.query(`
    create sequence if not exists aq.peer_event_ids start ${2 ** 50};
    -- A peer saves the result one step before it sets Completed.
    alter table aq.student_assessments drop constraint if exists result_when_completed`);
  const runPolicy = await compilePolicy(EXAMPLE_FILES, { withJournal: true });
  const run = async (name, values, on = pool) =>
    (await on.query({ name, text: STATEMENTS[name], values })).rows;
  const idsOf = (rows) => rows.map(({ id }) => id);

  function outcomesOf(rows) {
    const runs = rows.map(({ inputs }) => runPolicy('example-assessment', inputs));
    const lines = (part) => runs.map((one) => JSON.stringify(one[part])).join('\n');
    return [idsOf(rows), lines('result'), lines('journal')];
  }

  const business = {
    pool,
    submit: async ({ offeringId, data, student = 'watchful' }, on) =>
      (await run('submit', [offeringId, student, JSON.stringify(data)], on))[0].id,
    create: (applicationIds, on) => run('create', [applicationIds], on),
    begin: (jobs) => run('begin', [idsOf(jobs), jobs.map(({ application }) => application)]),
    save: async (begun) => void (await run('save', outcomesOf(begun))),
    async complete(jobs) {
      await run('complete', [idsOf(jobs)]);
      business.onCompleted?.();
    },
    /** The three durable steps. */
    async assess(jobs) {
      await business.save(await business.begin(jobs));
      await business.complete(jobs);
    },
    /** The same with one read and one write, as when the product runs its steps inline. */
    async assessMerged(jobs) {
      await run('merged', outcomesOf(await run('read', [idsOf(jobs)])));
      business.onCompleted?.();
    },
  };
  return business;
}
