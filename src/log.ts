import { type DestinationStream, type LevelWithSilent, type Logger, pino } from 'pino';

export type Log = Logger;

interface LoggedError {
  type: string;
  code?: string | number;
  message: string;
  stack?: string;
  cause?: LoggedError;
}

const STARTS_AS_SQL =
  /^[\s(]*(--|\/\*|(select|insert|update|delete|with|merge|values|call|set|notify)\s)/i;
const DATA_EXCEPTION = /^22[0-9A-Z]{3}$/;
const CAUSES_KEPT = 3;

/** JSON lines. Pass an error as `err` or `error`, and it is logged without personal data. */
export function createLog(level: LevelWithSilent, destination?: DestinationStream): Log {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      hooks: {
        // Given no message, pino would use the error's own, uncleaned.
        logMethod(args, write) {
          if (args.length === 1 && typeof args[0] === 'object') write.call(this, args[0], 'Event');
          else write.apply(this, args);
        },
      },
    },
    destination,
  );
}

/** Keeps a fixed set of fields, since drivers attach rows and parameters to their errors. */
function describeError(error: unknown, causesLeft = CAUSES_KEPT): LoggedError {
  const { name, code, message, stack, cause } = Object(error) as Error & { code?: string | number };
  if (typeof message !== 'string') {
    return { type: typeof error, message: typeof error === 'string' ? withoutSql(error) : '' };
  }
  return {
    type: (error as object).constructor?.name ?? name,
    code,
    // PostgreSQL quotes the offending value in this class of errors.
    message: DATA_EXCEPTION.test(String(code)) ? 'data exception' : withoutSql(message),
    stack: stack
      ?.replaceAll(message, '')
      .match(/^ {4}at .*$/gm)
      ?.join('\n'),
    cause: cause && causesLeft > 0 ? describeError(cause, causesLeft - 1) : undefined,
  };
}

/** knex writes "<statement with its values> - <reason>". */
function withoutSql(message: string): string {
  const end = message.lastIndexOf(' - ');
  return end >= 0 && STARTS_AS_SQL.test(message) ? message.slice(end + 3) : message;
}
