export type RefusalCode =
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'BAD_USER_INPUT'
  | 'INVALID_STATE'
  | 'CONFLICT'
  | 'STALE_CURSOR'
  | 'LIMIT_EXCEEDED'
  | 'UNAVAILABLE';

/** An error that is meant for the caller. It is the only kind whose message leaves the service. */
export class Refusal extends Error {
  /** Further data for programs, beside the code. It is sent to the caller too. */
  readonly details: object | undefined;

  constructor(
    readonly code: RefusalCode,
    message: string,
    options?: ErrorOptions & { details?: object },
  ) {
    super(message, options);
    this.details = options?.details;
  }
}

/** What is wrong with one field. Its path is the names and indexes that lead to it, joined by dots. */
export interface Fault {
  path: string;
  message: string;
}

const FAULTS_IN_MESSAGE = 20;

/** A refusal that names every field at fault, so that a form can mark them all at once. */
export class FieldsRefusal extends Refusal {
  constructor(
    argument: string,
    readonly faults: Fault[],
  ) {
    const sentences = faults
      .slice(0, FAULTS_IN_MESSAGE)
      .map(({ path, message }) => `${path ? `${argument}.${path}` : argument} ${message}.`);
    if (faults.length > sentences.length)
      sentences.push(`And ${faults.length - sentences.length} more.`);
    super('BAD_USER_INPUT', sentences.join(' '), { details: { argument, faults } });
  }
}

export function invalid(message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message);
}

/** Something that the person at the terminal must put right. Printed as one line, with no stack. */
export class UsageError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The message of an error, or a text that describes one, cut and cleaned so that PostgreSQL can store it. */
export function storableMessage(error: unknown, maxLength: number): string {
  return messageOf(error).slice(0, maxLength).replaceAll('\0', '');
}

/** The code of an error from Node, PostgreSQL or gRPC, or of a Refusal. */
export function codeOf(error: unknown): unknown {
  return (error as { code?: unknown } | null | undefined)?.code;
}

/** Whether PostgreSQL refused a value. Such an error quotes the value, which may be personal data. */
export function isDataException(error: unknown): boolean {
  return /^22[0-9A-Z]{3}$/.test(String(codeOf(error)));
}

/** What `work` gives, or the refusal that it throws. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
