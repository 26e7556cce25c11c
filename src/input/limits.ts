const KB = 1024;
const MB = 1024 * KB;

/** Every stated limit. docs/limits.md explains them to users. */
export const LIMITS = {
  /** One HTTP body or socket message. */
  bodyBytes: 1 * MB,
  /**
   * The body limit for the roles that send files. It fits a full deployment, even one with many JSON escapes.
   */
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
  /** The operations in one batched HTTP request. */
  operationsPerRequest: 50,
  /** How many queries a node knows by their hash, and the longest of them. */
  persistedQueries: 1000,
  persistedQueryLength: 16 * KB,
  /** The size of a response, which is counted while the operation runs. */
  responseBytes: 64 * MB,
  /** For the rate limit, an operation counts as one request for every this many points of cost. */
  costOfOneRequest: 1000,
  /**
   * An operation whose request and response exceed this is large. A subject runs one large
   * operation at a time.
   */
  smallOperationBytes: 2 * MB,
  /** Once a subject's small operations have reserved this much memory, its next ones wait. */
  smallShareBytes: 8 * MB,
  /** The memory that one subject's open sockets and subscriptions may reserve. */
  lastingShareBytes: 128 * MB,
  /** How many of one subject's HTTP requests may wait for memory. */
  waitingRequests: 2000,
  /** An HTTP client that stops sending its request, or reading its response, is dropped after this long. */
  stalledMs: 30_000,
  subscriptionsPerSocket: 100,
  /** Unsent bytes above which nothing more is read from a socket. */
  socketBufferBytes: 1 * MB,
  /** A socket that neither answers nor reads between two pings is dropped. */
  socketPingMs: 15_000,
  /** The length of a token's subject, and of each of its locations. */
  claimLength: 255,
  answersBytes: 256 * KB,
  answersDepth: 32,
  textLength: 2000,
  pageSize: 200,
  /** The words in a search by name. Each word costs a scan of part of an index. */
  searchWords: 20,
  /** The references in one call of `erasedAmong`. */
  erasureReferences: 500,
  appealsPerApplication: 50,
  /** Each edit adds an assessment, and reading an application reads all of its assessments. */
  editsPerApplication: 200,
  /** One student's applications in a year with yearly limits, where each is given the earlier awards. */
  applicationsPerYear: 20,
  studyPeriodMonths: 18,
  /** How far from now a study period may start. */
  startWithinMonths: 24,
  batchItems: 100_000,
  /** The size of an imported file, including its titles, its notes and the columns that are ignored. */
  tableLines: 500_000,
  tableCells: 5_000_000,
  tableCharacters: 64_000_000,
  workbookSheets: 100,
  /** The unzipped size of those parts of a workbook that are read. */
  workbookBytes: 200 * MB,
  deploymentBytes: 20 * MB,
} as const;

/** Node fires a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;
