const KB = 1024;
const MB = 1024 * KB;

/** Every stated limit. docs/limits.md explains them to users. */
export const LIMITS = {
  /** One HTTP body or socket message. */
  bodyBytes: 1 * MB,
  /** The same for the roles that send files: a full deployment, even if JSON escapes every other byte. */
  staffBodyBytes: 48 * MB,
  /** Leaves room for the deepest answers inside a request's variables. */
  jsonDepth: 64,
  /** Parsed JSON takes far more memory than its text, so the number of values has its own limit. */
  jsonValues: 500_000,
  queryLength: 1 * MB,
  queryTokens: 10_000,
  queryDepth: 15,
  queryCost: 100_000,
  queryAliases: 100,
  /** Fields in a document once its fragments are spread. */
  queryFields: 1000,
  /** In a request that lists several. */
  operationsPerRequest: 50,
  /** How many queries a node knows by their hash, and the longest of them. */
  persistedQueries: 1000,
  persistedQueryLength: 16 * KB,
  /** Counted while the operation runs. */
  responseBytes: 64 * MB,
  /** Towards the rate, an operation counts as one request for each this many points of cost. */
  costOfOneRequest: 1000,
  /** An operation whose request and answer come to more is large. A subject runs one at a time. */
  smallOperationBytes: 2 * MB,
  /** Once a subject's small operations hold this much, its next ones wait. */
  smallShareBytes: 8 * MB,
  /** What one subject's open sockets and subscriptions may hold. */
  lastingShareBytes: 128 * MB,
  /** One subject's HTTP requests that wait for room. */
  waitingRequests: 2000,
  /** An HTTP client that stops sending its request, or reading its answer, is then dropped. */
  stalledMs: 30_000,
  subscriptionsPerSocket: 100,
  /** Unsent bytes above which nothing more is read from a socket. */
  socketBufferBytes: 1 * MB,
  /** A socket that neither answers nor reads between two pings is dropped. */
  socketPingMs: 15_000,
  /** A token's subject, and each of its locations. */
  claimLength: 255,
  answersBytes: 256 * KB,
  answersDepth: 32,
  textLength: 2000,
  pageSize: 200,
  /** In a search by name. Each is a scan of part of an index. */
  searchWords: 20,
  /** In one call of `erasedAmong`. */
  erasureReferences: 500,
  appealsPerApplication: 50,
  /** Each adds an assessment, and reading an application reads them all. */
  editsPerApplication: 200,
  /** In a year with shared limits, where each is given the awards of those ahead of it. */
  applicationsPerYear: 20,
  studyPeriodMonths: 18,
  /** How far from now a study period may start. */
  startWithinMonths: 24,
  batchItems: 100_000,
  /** What an imported file may hold, with its titles, notes and the columns that are ignored. */
  tableLines: 500_000,
  tableCells: 5_000_000,
  tableCharacters: 64_000_000,
  workbookSheets: 100,
  /** The parts that are read, once they are unzipped. */
  workbookBytes: 200 * MB,
  deploymentBytes: 20 * MB,
} as const;

/** Node fires a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;
