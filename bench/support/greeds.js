import { applicationInput, SUBMIT } from './product.js';
import { range } from './workload.js';

const times = (count, make) => range(count).map(make).join(' ');
const PAGES = `{ ${times(15, (n) => `a${n}: applications(first: 200) { nodes { id assessments { history { to } } } }`)} }`;
const nested = (id) =>
  `{ application(id: ${id}) { assessments { application { assessments { history { to at } } } } } }`;
const LONG_ALIASES = times(90, (n) => `${'a'.repeat(1000)}${n}: id`);
const UPLOAD = `mutation ($content: String!) {
  uploadWithdrawals(content: $content, dryRun: true) { __typename }
}`;
let queries = 0;

/** Ways to be greedy: who asks, how many requests are kept under way, and each request. */
export const GREEDS = {
  'wide pages': { role: 'institution', atOnce: 200, request: () => ({ query: PAGES }) },
  'wide pages, on sockets': {
    role: 'institution',
    atOnce: 200,
    onSockets: true,
    request: () => ({ query: PAGES }),
  },
  'lists within lists': { role: 'student', atOnce: 20, request: (id) => ({ query: nested(id) }) },
  'uploads of 46 MB': {
    role: 'institution',
    atOnce: 6,
    isSameEachTime: true,
    request: () => ({ query: UPLOAD, variables: { content: `${'x'.repeat(459)}\n`.repeat(1e5) } }),
  },
  'answers never read': {
    role: 'institution',
    atOnce: 60,
    neverReads: true,
    request: () => ({ query: `{ applications(first: 200) { nodes { ${LONG_ALIASES} } } }` }),
  },
  'queries slow to check': {
    role: 'student',
    atOnce: 50,
    request: () => ({ query: `query Q${++queries} { ${'viewer { subject } '.repeat(499)} }` }),
  },
  submissions: {
    role: 'student',
    atOnce: 1000,
    request: () => ({ query: SUBMIT, variables: { input: applicationInput(1) } }),
  },
};
