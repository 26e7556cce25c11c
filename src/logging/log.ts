import { pino, type DestinationStream, type LevelWithSilent, type Logger } from 'pino';
import { isDataException } from '../errors/errors.js';
import { LogOutput } from './log-output.js';

export type Log = Logger;

interface LoggedError {
  type: string;
  code?: string | number;
  message: string;
  stack?: string;
  cause?: LoggedError;
}

type Thrown = Partial<Error> & { code?: string | number; detail?: string; hint?: string };

const STACK_FRAME = /^ {4}at .*:\d+:\d+\)?$/gm;
const STARTS_AS_SQL =
  /^[\s(]*(--|\/\*|(select|insert|update|delete|with|merge|values|call|set|notify)\s)/i;
const CAUSES_KEPT = 3;

let standardOutput: LogOutput | undefined;

/** JSON lines. Pass an error as `err` or `error`, and it is logged without personal data. */
export function createLog(level: LevelWithSilent, destination?: DestinationStream): Log {
  const log: Log = pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      hooks: {
        // Without a message, pino would log the error's own, which has not been cleaned of personal data.
        logMethod(args, write) {
          if (args.length === 1 && typeof args[0] === 'object') write.call(this, args[0], 'Event');
          else write.apply(this, args);
        },
      },
    },
    destination ??
      (standardOutput ??= new LogOutput((count) => log.warn({ count }, 'log lines were dropped'))),
  );
  return log;
}

/** Keeps a fixed set of fields, since drivers attach rows and parameters to their errors. */
function describeError(error: unknown, causesLeft = CAUSES_KEPT): LoggedError {
  const thrown = (typeof error === 'string' ? { message: error } : Object(error)) as Thrown;
  const { code, stack, cause } = thrown;
  return {
    type: error?.constructor?.name ?? typeof error,
    code,
    message: cleanMessage(thrown),
    stack: String(stack).match(STACK_FRAME)?.join('\n'),
    cause: cause && causesLeft > 0 ? describeError(cause, causesLeft - 1) : undefined,
  };
}

/** knex writes "<statement with its values> - <reason>", and MikroORM adds the detail and hint. */
function cleanMessage(thrown: Thrown): string {
  if (isDataException(thrown)) return 'data exception';
  const { message, detail, hint } = thrown;
  const text = String(message ?? '')
    .replaceAll(`\n - detail: ${detail}`, '')
    .replaceAll(`\n - hint: ${hint}`, '');
  const end = text.lastIndexOf(' - ');
  return end >= 0 && STARTS_AS_SQL.test(text) ? text.slice(end + 3) : text;
}
