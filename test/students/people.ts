import type { TestClient } from '../support/client.js';
import { day } from '../support/days.js';
import { eventually } from '../support/eventually.js';
import {
  assign,
  bpmn,
  chain,
  end,
  flow,
  gateway,
  receiveTask,
  scriptTask,
  start,
} from '../support/models.js';
import * as operations from '../support/operations.generated.js';
import { startWithSteps } from '../support/steps.js';
import type { startSystem } from '../support/system.js';

export const LIMIT = 2_800;
export const YEAR = 'this-year';
export const NEXT_YEAR = 'next-year';
export const THIRD_SIN = '193456787';

const TERMS = {
  autumn: { studyStartDate: day('09-08'), studyEndDate: day('12-18') },
  winter: { studyStartDate: day('01-05', 1), studyEndDate: day('04-20', 1) },
  summer: { studyStartDate: day('05-05', 1), studyEndDate: day('08-20', 1) },
};

/**
 * Gives what is wanted, up to what is left of a yearly limit, and nothing for a high income. Its result
 * shows the facts that it read. It waits for `data.ticket`, fails without the fact `data.needs`, and sets
 * the facts in `data.learn`.
 */
export const grant = bpmn(
  'grant',
  chain(start(), gateway('exclusive', 'has-ticket')),
  chain(
    receiveTask('wait', 'release', '=data.ticket'),
    scriptTask(
      'award',
      `={totalCents: if get or else(facts.income, 0) > 100000 then 0
           else max(0, min(get or else(data.wanted, ${LIMIT}), ${LIMIT} - sum(append(earlierAwards.result.totalCents, 0)))),
         read: assert(facts, data.needs = null or get value(facts, data.needs) != null)}`,
      'result',
    ),
    assign('learn', { facts: '=context merge([facts, get or else(data.learn, {})])' }),
    end(),
  ),
  flow('has-ticket', 'wait', '=data.ticket != null'),
  flow('has-ticket', 'award', '=data.ticket = null'),
);

export const FACTS_SCHEMA = {
  type: 'object',
  properties: {
    income: { type: 'integer', 'x-scope': 'year' },
    disabled: { type: 'boolean', 'x-scope': 'student' },
    load: { type: 'integer', 'x-scope': 'application' },
    debts: { type: 'array', items: { type: 'integer' } },
  },
};

const STUDENT = `id handle subjects name hasSin sinReview factsByScope { name value scope programYear }
  applications { id } sameSin { handle } overlaps { applications { id } }`;

interface Wish {
  term?: keyof typeof TERMS;
  programYear?: string;
  offeringId?: string;
  sin?: string;
  data?: object;
}

/** Calls a mutation of the ministry's. An argument's type is given after its name, as in `'id: ID!'`. */
function mutate(by: TestClient, name: string, given: Record<string, unknown>, fields: string) {
  const typed = Object.entries({ ...given, 'note: String!': 'Case 7' });
  const nameOf = (declaration: string) => declaration.split(':')[0];
  const declarations = typed.map(([declaration]) => `$${declaration}`);
  const uses = typed.map(([declaration]) => `${nameOf(declaration)}: $${nameOf(declaration)}`);
  return by
    .request(
      `mutation (${declarations}) { answer: ${name}(${uses}) ${fields && `{ ${fields} }`} }`,
      Object.fromEntries(typed.map(([declaration, value]) => [nameOf(declaration), value])),
    )
    .then(({ answer }) => answer);
}

/** Short steps for what students and the ministry do. */
export function stepsOn(system: Awaited<ReturnType<typeof startSystem>>) {
  const { ministry, school, sql } = system;

  const offering = ({ term = 'autumn', programYear = YEAR }: Wish = {}) =>
    system.createOffering({ ...TERMS[term], programYear });
  async function apply(by: TestClient, wish: Wish = {}) {
    const { sin, data = {}, offeringId = await offering(wish) } = wish;
    return system.submit({ offeringId, sin, data }, by);
  }
  const accept = (by: TestClient, id: string) => by.request(operations.AcceptDocument, { id });
  const awarded = async (by: TestClient, wish?: Wish) =>
    system.finished((await apply(by, wish)).id);
  async function accepted(by: TestClient, wish?: Wish) {
    const application = await awarded(by, wish);
    await accept(by, application.id);
    return application;
  }
  const confirm = (id: string) => school.request(operations.ConfirmDocument, { id });

  const setYear = (programYear: string, input: object) =>
    mutate(
      ministry,
      'setProgramYear',
      { 'programYear: String!': programYear, 'input: ProgramYearInput!': input },
      'programYear',
    );

  /** Settles once every assessment has ended, but for those that are held. */
  const idle = () =>
    eventually(async () => {
      const busy = await sql(
        `select from aq.student_assessments where student_assessment_status not in ('Completed', 'Cancelled')
           and not (problem_step is not distinct from 'same-sin' and student_assessment_status = 'Created')`,
      );
      return busy.length === 0;
    });
  async function settled(...applications: { id: string }[]) {
    await idle();
    return Promise.all(applications.map(({ id }) => system.read(id)));
  }

  return {
    ...{ offering, apply, awarded, accept, accepted, confirm, idle, settled },
    signIn: (subject: string, name?: string, on = system.node) =>
      system.as('student', { subject, name }, on),
    async confirmed(by: TestClient, wish?: Wish) {
      const application = await accepted(by, wish);
      await confirm(application.id);
      return application;
    },
    cancel: (by: TestClient, id: string) =>
      by.request(operations.CancelApplicationDocument, { id }),
    edit: (by: TestClient, id: string, data: object) =>
      by.request(operations.EditDocument, { id, data }),
    release: (correlationKey: string) =>
      ministry.request(operations.PublishMessageDocument, {
        input: { name: 'release', correlationKey, timeToLiveSeconds: 60 },
      }),
    setSin: async (by: TestClient, sin: string) =>
      (await by.request(`mutation { setSin(sin: "${sin}") { id hasSin sinReview } }`)).setSin,

    totals: async (...applications: { id: string }[]) =>
      (await settled(...applications)).map(({ award }) => award?.totalCents),
    /** The facts on which each one's award was worked out. */
    factsRead: async (...applications: { id: string }[]) =>
      (await settled(...applications)).map(({ award }) => award?.read),
    person: async (subject: string, by = ministry) =>
      (await by.request(`{ student(subject: "${subject}") { ${STUDENT} } }`)).student,
    async toReview(by = ministry) {
      const { studentsToReview } = await by.request(
        '{ studentsToReview { nodes { handle sinReview } } }',
      );
      return studentsToReview.nodes.map(({ handle, sinReview }) => [handle, sinReview]);
    },

    setYear,
    setSchema: (name: 'factsSchema' | 'answersSchema', schema: object) =>
      ministry.request(
        `mutation ($schema: JSONObject) { setPolicy(programYear: "${YEAR}", processId: "grant", ${name}: $schema) { version } }`,
        { schema },
      ),
    setFacts: (id: string, facts: object, scope?: string, by = ministry) =>
      mutate(
        by,
        'setFacts',
        { 'applicationId: ID!': id, 'facts: JSONObject!': facts, 'scope: FactScope': scope },
        'facts factsByScope { name scope }',
      ),
    setStudentFacts: (whose: Record<string, string>, facts: object, by = ministry) =>
      mutate(
        by,
        'setStudentFacts',
        {
          ...Object.fromEntries(Object.entries(whose).map(([name, is]) => [`${name}: String`, is])),
          'facts: JSONObject!': facts,
        },
        STUDENT,
      ),
    merge: (subjects: string[], by = ministry) =>
      mutate(by, 'mergeStudents', { 'subjects: [String!]!': subjects }, STUDENT),
    correctSin: (student: string, sin: string, by = ministry) =>
      mutate(by, 'correctSin', { 'student: String!': student, 'sin: String!': sin }, STUDENT),
    releaseStudent: (student: string, by = ministry) =>
      mutate(by, 'releaseStudent', { 'student: String!': student }, STUDENT),
    releaseApplication: (id: string, by = ministry) =>
      mutate(by, 'releaseApplication', { 'id: ID!': id }, 'id'),
    allowOverlap: (id: string, by = ministry) =>
      mutate(by, 'allowOverlap', { 'applicationId: ID!': id }, 'id'),
    exportStudent: (student: string, by = ministry) =>
      mutate(by, 'exportStudent', { 'student: String!': student }, ''),
    /** Nobody with a live award can be erased until then. */
    closeYear: () => setYear(YEAR, { isOpen: false }),
    erase: (student: string, by = ministry) =>
      mutate(by, 'eraseStudent', { 'student: String!': student }, ''),
    repeatErasures: (list: string) =>
      mutate(
        ministry,
        'repeatErasures',
        { 'list: String!': list },
        'erasedCount refusals { line message }',
      ),
  };
}

/** Puts two program years under `grant`. */
export async function underGrant<Started extends Parameters<typeof stepsOn>[0]>(system: Started) {
  await system.ministry.request(operations.DeployDocument, { resources: [grant] });
  for (const programYear of [YEAR, NEXT_YEAR])
    await system.ministry.request(operations.SetPolicyDocument, {
      programYear,
      processId: 'grant',
    });
  return { ...system, ...stepsOn(system) };
}

/** A system with the checks on accepting that a ministry gets by default. */
export async function startWithPeople(environment = {}) {
  return underGrant(await startWithSteps(environment, { checksAcceptance: true }));
}
