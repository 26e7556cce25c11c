import { MAX_TOKEN_LENGTH } from '../../dist/imports/table/workbook/parts.js';
import { LIMITS } from '../../dist/input/limits.js';
import * as journal from '../../dist/models/runs/journal.js';
import { MAX_PATTERNS, MAX_STEPS } from '../../dist/models/schemas/compile-schema.js';
import { MAX_ERRORS } from '../../dist/models/schemas/keywords.js';
import * as schema from '../../dist/models/schemas/survey.js';
import { MAX_RESULT_BYTES } from '../../dist/policies/policy-ending.js';
import { MAX_UNFINISHED } from '../../dist/policies/previews/start-preview.js';
import { MAX_AMOUNTS } from '../../dist/policies/year-amounts.js';
import { MAX_GROUPS, MAX_PATHS } from '../../dist/reports/groups.js';

const count = (number) => number.toLocaleString('en');
const size = (bytes) => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} KB` : `${bytes / 2 ** 20} MB`);
// A check that runs this often notices after one or two periods.
const withinTwice = (ms) => `${ms / 1000} to ${ms / 500} seconds`;
const HEADER = ['What', 'Limit', 'Notes'];

export const requestLimits = [
  HEADER,
  [
    'A request',
    `${size(LIMITS.bodyBytes)}, or ${size(LIMITS.staffBodyBytes)} for roles that upload files`,
    'HTTP answers 413. A socket closes with 1009 at 8 MB beyond the limit, or at 64 KB before its token is accepted.',
  ],
  [
    'Operations in one HTTP request',
    count(LIMITS.operationsPerRequest),
    "They share one query's cost and one response's size.",
  ],
  ['JSON in a request', `${LIMITS.jsonDepth} levels, ${count(LIMITS.jsonValues)} values`, ''],
  [
    "A query's text",
    `${size(LIMITS.queryLength)}, ${count(LIMITS.queryTokens)} tokens, ${LIMITS.jsonDepth} levels of brackets`,
    'Send large values as variables.',
  ],
  [
    "A query's fields",
    `${count(LIMITS.queryFields)}, in ${LIMITS.queryDepth} levels, with ${LIMITS.queryAliases} aliases`,
    `A fragment counts each time that it is spread. A query may define ${count(LIMITS.queryFields)} fragments.`,
  ],
  [
    "A query's cost",
    count(LIMITS.queryCost),
    'Most fields cost 1. A paged list multiplies its fields by `first`, and another list by 5.',
  ],
  ['A page of a list', count(LIMITS.pageSize), ''],
  ['Words in a search by name', count(LIMITS.searchWords), ''],
  ['References in one `erasedAmong`', count(LIMITS.erasureReferences), ''],
  [
    'A response, or one event',
    size(LIMITS.responseBytes),
    'A value counts as at least 40 bytes, and a `data` field as at least 128 KB.',
  ],
  [
    'The rate of one subject on one node',
    '[`RATE_LIMIT`](settings.md)',
    `HTTP answers 429 with \`Retry-After\`. A second's worth may come at once. An operation counts as one request for each ${count(LIMITS.costOfOneRequest)} points of cost, and at least as one.`,
  ],
  [
    "One subject's HTTP requests that wait for memory",
    count(LIMITS.waitingRequests),
    'HTTP answers 429.',
  ],
  [
    'Persisted queries on a node',
    `${count(LIMITS.persistedQueries)}, of ${size(LIMITS.persistedQueryLength)} each`,
    'Past that, the client is asked for the text again.',
  ],
  ['An HTTP client that stops sending or reading', withinTwice(LIMITS.stalledMs), 'It is dropped.'],
  [
    'Operations under way on a socket',
    count(LIMITS.subscriptionsPerSocket),
    'Subscriptions, queries and mutations count alike.',
  ],
  [
    'Unsent data on a socket',
    size(LIMITS.socketBufferBytes),
    'The socket pauses until the client catches up, and misses nothing.',
  ],
  [
    'A socket that neither reads nor answers pings',
    withinTwice(LIMITS.socketPingMs),
    'It is dropped. Resume from the last cursor.',
  ],
  [
    "One subject's sockets and subscriptions",
    `${size(LIMITS.lastingShareBytes)}, or an eighth of the heap if that is less`,
    'A socket counts as 16 KB, and a subscription as 8 KB plus its request. An excess socket closes with 4400. All subjects share a third of the heap.',
  ],
  [
    "A token's subject, and each location",
    `${LIMITS.claimLength} characters`,
    'The code is `UNAUTHENTICATED`.',
  ],
];

export const dataLimits = [
  HEADER,
  [
    "Answers, facts, an offering's `data`, a schema",
    `${size(LIMITS.answersBytes)} and ${LIMITS.answersDepth} levels each`,
    'Answers must also fit with their approved appeals applied.',
  ],
  [
    'A note or other text',
    `${count(LIMITS.textLength)} characters`,
    'A name, code or idempotency key may have 255.',
  ],
  ['Appeals on one application', count(LIMITS.appealsPerApplication), ''],
  ['Edits of one application', count(LIMITS.editsPerApplication), 'Cancel it and apply again.'],
  [
    "A student's live applications in a year",
    count(LIMITS.applicationsPerYear),
    'This applies only under [yearly limits](awards.md#yearly-limits).',
  ],
  [
    'A study period',
    `${LIMITS.studyPeriodMonths} months, starting within ${LIMITS.startWithinMonths} months`,
    'The code is `BAD_USER_INPUT`.',
  ],
  ['A result', size(MAX_RESULT_BYTES), 'The assessment gets a problem.'],
  [
    'A schema, with its references written out',
    `${count(schema.MAX_SUBSCHEMAS)} parts, ${schema.MAX_DEPTH} levels, ${count(MAX_PATTERNS)} different patterns`,
    `The code is \`BAD_USER_INPUT\`. A \`oneOf\` or \`anyOf\` may have ${count(schema.MAX_ALTERNATIVES)} alternatives, and a condition ${count(schema.MAX_SUBSCHEMAS_IN_TEST)} parts. A list of choices is one part.`,
  ],
  [
    'One check against a schema',
    `${count(MAX_STEPS)} steps, ${count(MAX_ERRORS)} faults`,
    "Each value takes about a step for each rule on it. A pattern takes its size times the text's length.",
  ],
  ["A deployment's models", size(LIMITS.deploymentBytes), ''],
  ['Unfinished previews', count(MAX_UNFINISHED), ''],
  [
    'What an explanation keeps',
    `${count(journal.MAX_PATH)} elements, ${count(journal.MAX_DECISIONS)} decisions, ${count(journal.MAX_ANSWER_BYTES)} bytes of outside answers`,
    'Past the first two, repeats are left out. The assessment goes on.',
  ],
  [
    'A report',
    `${MAX_PATHS} paths in \`groupBy\`, ${count(MAX_GROUPS)} groups, ${MAX_AMOUNTS} amounts`,
    '',
  ],
  [
    'A batch or an import',
    `${count(LIMITS.batchItems)} items`,
    `The file may have ${count(LIMITS.tableLines)} lines that are not blank, and ${count(LIMITS.tableCells)} cells. To fit a request once encoded, it must be under ${size(LIMITS.staffBodyBytes * 0.75)}.`,
  ],
  [
    'A workbook',
    `${LIMITS.workbookSheets} sheets, ${size(LIMITS.workbookBytes)} unzipped, ${count(LIMITS.tableCharacters)} characters`,
    `One cell may have ${size(MAX_TOKEN_LENGTH)}. Pictures and the rows of hidden sheets do not count.`,
  ],
];
