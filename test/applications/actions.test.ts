import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { ROLES } from '../../src/auth/caller.js';
import { mintToken } from '../../src/auth/local-tokens.js';
import { operationNamed } from '../resolvers/documents.js';
import { built } from '../support/built.js';
import { TestClient } from '../support/client.js';
import { day } from '../support/days.js';
import { eventually } from '../support/eventually.js';
import { receiveTask, scriptTask, straight, userTask } from '../support/models.js';
import { SIN, startWithSteps } from '../support/steps.js';
import { SECRET } from '../support/system.js';

const catalog = await built('applications/catalog.js');
const { applyNewTerms } = await built('applications/actions/apply-new-terms.js');
const { withdrawByFile } = await built('applications/actions/withdraw-by-file.js');

const FOLDER = '../../src/applications/actions';
const modules = await Promise.all(
  readdirSync(new URL(FOLDER, import.meta.url)).map((file) =>
    built(`applications/actions/${file.replace(/ts$/, 'js')}`),
  ),
);
const onlyInBatches = [applyNewTerms, withdrawByFile];
/** Every action that has a mutation of its own, found by its file so that none can be left out. */
const ACTIONS = modules
  .flatMap(Object.values)
  .filter((value) => value.who && !onlyInBatches.includes(value));

/** For each required argument but the id, a value that is good in any state. */
const ARGUMENTS = {
  data: { ticket: 'other', income: 2 },
  facts: { seen: true },
  kind: 'DID_NOT_COMPLETE',
  note: 'Case 7',
  reason: 'Why',
};

const policy = (id: string, first) =>
  straight(
    id,
    first,
    scriptTask('award', '={totalCents: 1 / data.income, declineReason: data.decline}', 'result'),
  );
const POLICIES = [
  policy('waits', receiveTask('wait', 'release', '=data.ticket')),
  straight('fails', scriptTask('award', '=null', 'result')),
  ...['student', 'institution', 'ministry'].map((groups) =>
    policy(groups, userTask('ask', { groups })),
  ),
];

const LIVE = 'reassessApplication setFacts revealSin';
const EARLY = `${LIVE} editApplication cancelApplication`;
const RUNNING = `${EARLY} cancelAssessment`;
const AWARDED = `${EARLY} requestAppeal`;
const ACCEPTED = `${AWARDED} confirmEnrolment declineEnrolment`;
const CONFIRMED = `${LIVE} requestAppeal voidAward`;

/** A policy and the steps that lead to a state, and the actions that are open in it to those who may take them. */
const STATES = {
  waits: RUNNING,
  'waits dropAssessment': `${EARLY} eraseStudent`,
  'waits held': `${RUNNING} releaseApplication`,
  'waits held cancel': 'revealSin eraseStudent',
  fails: `${RUNNING} retryAssessment`,
  student: `${RUNNING} completeTask`,
  institution: `${RUNNING} completeTask claimTask`,
  ministry: `${RUNNING} completeTask claimTask`,
  'ministry claim': `${RUNNING} releaseTask`,
  'waits assess': `${AWARDED} acceptAssessment`,
  'waits assess close': `${AWARDED} acceptAssessment eraseStudent`,
  'waits declined assess': `${AWARDED} eraseStudent`,
  'waits assess reassess': `${RUNNING} requestAppeal`,
  'waits assess reassess dropAssessment': `${AWARDED} acceptAssessment`,
  'waits assess appeal': `${AWARDED} acceptAssessment approveAppeal declineAppeal`,
  'waits assess accept': ACCEPTED,
  'waits assess accept turnAway': 'revealSin eraseStudent',
  'waits assess accept overlap': `${ACCEPTED} allowOverlap`,
  'waits assess accept confirm': `${CONFIRMED} reportScholasticStanding`,
  'waits assess accept confirm appeal approve assess': `${CONFIRMED} reportScholasticStanding reverseAppeal`,
  'waits assess accept confirm withdraw assess': `${CONFIRMED} reverseScholasticStanding`,
  'waits assess accept confirm void': 'revealSin eraseStudent',
  'waits assess cancel': 'revealSin eraseStudent',
  'waits assess accept close erase': 'revealSin cancelApplication',
  'waits assess appeal approve assess accept confirm withdraw assess close erase':
    'revealSin voidAward',
};

/** Each role alone, and the student with every role at once. */
const CALLERS = [...ROLES.map((role) => [role]), [...ROLES]];

const LISTS = {
  application: catalog.APPLICATION_ACTIONS,
  appeal: catalog.APPEAL_ACTIONS,
  assessment: catalog.ASSESSMENT_ACTIONS,
  task: catalog.TASK_ACTIONS,
};

test.each(Object.entries(STATES))(
  '%s: each action is listed and succeeds only for its roles, and only if it is open',
  async (path, open) => {
    const system = await startWithSteps();
    const { ministry, school, sql } = system;
    const [year, ...steps] = path.split(' ');
    const offeringId = await system.offeringUnder(
      POLICIES.find(({ name }) => name.startsWith(year))!,
    );
    if (steps.includes('held'))
      await system.submit({ offeringId, sin: SIN, data: { ticket: 'first' } });
    let students = 0;

    async function clientFor(roles, student: string) {
      const subject = roles.includes('student') ? student : `${roles[0]}-1`;
      return new TestClient(
        system.node.url,
        await mintToken(SECRET, { subject, roles, locations: ['ABCD'] }),
      );
    }

    const setOpen = (isOpen: boolean) =>
      ministry.request(`mutation {
        setProgramYear(programYear: "${year}", input: { isOpen: ${isOpen} }, note: "Why") { isOpen } }`);

    /** The ids of a new application in the state, and of its newest part of each kind. */
    async function reach() {
      if (steps.includes('close')) await setOpen(true);
      const student = `person-${++students}`;
      const owner = await clientFor(['student'], student);
      const data = {
        ticket: student,
        income: 1,
        decline: steps.includes('declined') ? 'No' : null,
      };
      const { id } = await system.submit(
        { offeringId, data, sin: steps.includes('held') ? SIN : null },
        owner,
      );
      const parts = async () => {
        const newest = (table: string) =>
          `(select coalesce(max(id), 0) from aq.${table} where application_id = $1)`;
        const [ids] = await sql(
          `select ${newest('appeals')} as appeal, ${newest('scholastic_standings')} as standing,
                ${newest('student_assessments')} as assessment, ${newest('tasks')} as task`,
          [id],
        );
        return { ...ids, application: id, student };
      };
      const by = (client, mutation: string) => client.request(`mutation { ${mutation} { id } }`);
      const take = {
        held: () => undefined,
        declined: () => undefined,
        assess: () => system.release(student).then(() => system.finished(id)),
        reassess: () => system.reassess(id),
        accept: () => by(owner, `acceptAssessment(applicationId: ${id})`),
        async overlap() {
          await sql('update aq.policies set allows_overlap = true');
          const other = await system.finished(
            (await system.submit({ offeringId: system.offeringId }, owner)).id,
          );
          await by(owner, `acceptAssessment(applicationId: ${other.id})`);
          await sql('update aq.policies set allows_overlap = false');
        },
        confirm: () => by(school, `confirmEnrolment(applicationId: ${id})`),
        turnAway: () => by(school, `declineEnrolment(applicationId: ${id}, reason: "Why")`),
        void: () => by(ministry, `voidAward(applicationId: ${id}, reason: "Why")`),
        close: () => setOpen(false),
        withdraw: () => system.report(id, 'WITHDREW', day('10-30')),
        appeal: () =>
          by(owner, `requestAppeal(applicationId: ${id}, data: { more: 1 }, reason: "Why")`),
        approve: async () => system.approve((await parts()).appeal),
        claim: async () =>
          by(
            await system.as('officer', { subject: 'colleague' }),
            `claimTask(id: ${(await parts()).task})`,
          ),
        erase: () =>
          ministry.request(`mutation { eraseStudent(student: "${student}", note: "Case 7") }`),
        cancel: () => by(owner, `cancelApplication(id: ${id})`).then(() => system.finished(id)),
        async dropAssessment() {
          await by(ministry, `cancelAssessment(id: ${(await parts()).assessment}, note: "Why")`);
          await system.finished(id);
        },
      };
      if (year === 'fails') await system.waitFor(id, ({ problem }) => problem);
      else if (year !== 'waits') await eventually(async () => (await parts()).task !== '0');
      for (const step of steps) {
        await take[step]();
        // A message is kept for a minute, and would release the next assessment too.
        await sql('delete from aq.messages');
      }
      return parts();
    }

    /** An action that is applied leaves a record, or for a school's claim, an event of its task. */
    async function traces({ application }) {
      const [row] = await sql(
        `select (select count(*) from aq.records where application_id = $1)
            + (select count(*) from aq.task_events where application_id = $1 and change <> 'WITHDRAWN') as count`,
        [application],
      );
      return row.count;
    }

    async function isApplied(client: TestClient, action, ids) {
      const { field } = operationNamed(action.name);
      const args = field.args.filter(
        ({ type, defaultValue }) => String(type).endsWith('!') && defaultValue === undefined,
      );
      const id = ids[action.on?.noun ?? 'application'];
      const variables = { ...ARGUMENTS, id, applicationId: id, student: ids.student };
      const before = await traces(ids);
      const { errors } = await client.send(
        `mutation (${args.map(({ name, type }) => `$${name}: ${type}`)}) {
        ${action.name}(${args.map(({ name }) => `${name}: $${name}`)}) ${/^(Int|String)/.test(String(field.type)) ? '' : '{ id }'} }`,
        Object.fromEntries(args.map(({ name }) => [name, variables[name]])),
      );
      if (errors)
        expect(`${errors[0].extensions.code}: ${errors[0].message}`).toMatch(
          /^(FORBIDDEN|INVALID_STATE|NOT_FOUND|CONFLICT):/,
        );
      const hasWritten = (await traces(ids)) !== before;
      expect([action.name, Boolean(errors) && hasWritten]).toEqual([action.name, false]);
      return hasWritten;
    }

    async function listedTo(client: TestClient, ids) {
      const names = [];
      for (const [noun, actions] of Object.entries(LISTS)) {
        const { data } = await client.send(`{ ${noun}(id: ${ids[noun]}) { actions } }`);
        names.push(...(data?.[noun]?.actions ?? []).map((listed) => actions[listed].name));
      }
      return names.sort();
    }

    let ids = await reach();
    for (const roles of CALLERS) {
      // An erased application is no longer anyone's own.
      if (steps.includes('erase') && roles.includes('student')) continue;
      const role = roles[0];
      const isOpen = ({ name, who, on }) =>
        open.split(' ').includes(name) &&
        who.includes(role) &&
        (on?.noun !== 'task' || year === role.replace('officer', 'ministry'));
      const acting = ACTIONS.filter(isOpen);
      const listed = await listedTo(await clientFor(roles, ids.student), ids);
      const applied = [];
      for (const action of ACTIONS) {
        if (!(await isApplied(await clientFor(roles, ids.student), action, ids))) continue;
        applied.push(action.name);
        if (action.name !== 'revealSin') ids = await reach();
      }
      const listable = Object.values(LISTS).flatMap(Object.values);
      const namesOf = (actions) => actions.map(({ name }) => name).sort();
      expect({ roles, applied: applied.sort(), listed }).toEqual({
        roles,
        applied: namesOf(acting),
        listed: namesOf(acting.filter((action) => listable.includes(action))),
      });
    }
  },
);

test('every action is open in some state of the matrix', () => {
  const open = Object.values(STATES).join(' ').split(' ');
  expect([...new Set(open)].sort()).toEqual(ACTIONS.map(({ name }) => name).sort());
});
