import { numberOf } from '../../dist/entities/application-number.js';
import { median, timeEach } from './statistics.js';

const APPLICATION = 'id number status offering { name } currentAssessment { status result }';
const ASSESSMENT = 'id status result application { number }';
const applications = (filter) =>
  `{ applications(filter: { ${filter} }) { nodes { ${APPLICATION} } } }`;
const assessments = (filter) =>
  `{ assessments(filter: { ${filter} }) { nodes { ${ASSESSMENT} } } }`;

/** Every list and search, by name: who asks, and what. */
const READS = {
  application: ['ministry', `{ application(id: "4321") { ${APPLICATION} } }`],
  applicationByNumber: [
    'ministry',
    `{ applicationByNumber(number: "${numberOf(4321)}") { ${APPLICATION} } }`,
  ],
  'assessment, with history': [
    'ministry',
    '{ assessment(id: "4321") { status history { to at } } }',
  ],
  applications: ['ministry', applications('')],
  'applications by status': ['ministry', applications('status: ASSESSMENT')],
  'applications by a rare status': ['ministry', applications('status: ENROLMENT')],
  'applications by offering': ['ministry', applications('offeringId: "1"')],
  "a school's applications": ['institution', applications('')],
  "a student's applications": ['student', applications('')],
  assessments: ['ministry', assessments('')],
  'assessments by status': ['ministry', assessments('status: COMPLETED')],
  'assessments by a rare status': ['ministry', assessments('status: QUEUED')],
  'assessments by offering': ['ministry', assessments('offeringId: "1"')],
  'assessments by batch': ['ministry', assessments('batchId: "1"')],
  'assessments with a problem': ['ministry', assessments('hasProblem: true')],
  "a school's assessments": ['institution', assessments('')],
  "a student's assessments": ['student', assessments('')],
  notifications: ['student', '{ notifications(first: 2) { nodes { kind message } } }'],
  problems: ['ministry', '{ problems { nodes { message } } }'],
  offerings: ['student', '{ offerings { nodes { name } } }'],
  appeals: ['ministry', '{ appeals(status: PENDING) { nodes { id } } }'],
  "a batch's items": ['ministry', '{ batch(id: "1") { items { nodes { number outcome } } } }'],
  overview: ['ministry', '{ overview { backlog problemCount oldestWaitingSince } }'],
  activity: ['ministry', '{ activity { at completed } }'],
  queues: ['ministry', '{ queues { name waiting } }'],
  'nodes and schedulers': ['ministry', '{ nodes { id } schedulers { runs { handled } } }'],
  feedCursor: ['student', '{ feedCursor }'],
};

/** The median milliseconds of each. */
export async function timeReads(product) {
  const times = new Map();
  for (const [name, [role, query]] of Object.entries(READS)) {
    const caller = await product.as(role, role === 'student' ? 'student-4321' : role);
    times.set(name, median((await timeEach(120, () => caller.ask(query))).slice(60)));
  }
  return times;
}
