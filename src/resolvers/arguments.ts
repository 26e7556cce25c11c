import type { GraphQLScalarType } from 'graphql';
import { createParameterDecorator, ID } from 'type-graphql';
import type { Request } from '../applications/idempotency.js';
import type { Cause } from '../auth/cause.js';
import { badInput } from '../input/checks.js';
import type { Context } from './context.js';

/** Refuses anything but digits. An id too large to be one of ours becomes 0, which matches no row. */
export function parseId(field: string, text: string): number {
  if (!/^\d+$/.test(text)) throw badInput(field, 'is not an id');
  return Number.isSafeInteger(Number(text)) ? Number(text) : 0;
}

export function parseOptionalId(
  field: string,
  text: string | null | undefined,
): number | undefined {
  return typeof text === 'string' ? parseId(field, text) : undefined;
}

/** Declares a GraphQL argument whose value is converted before it reaches the resolver. */
function converted<Given>(
  name: string,
  typeFunc: () => GraphQLScalarType | StringConstructor,
  options: { description: string; nullable?: boolean },
  convert: (given: Given, context: Context) => unknown,
): ParameterDecorator {
  return createParameterDecorator<Context>(
    ({ args, context }) => convert(args[name] as Given, context),
    { arg: { name, typeFunc, options } },
  ) as ParameterDecorator;
}

export function IdArg(name: string, description: string): ParameterDecorator {
  return converted(
    name,
    () => ID,
    { description },
    (text: string) => parseId(name, text),
  );
}

export function OptionalIdArg(name: string, description: string): ParameterDecorator {
  const options = { description, nullable: true };
  return converted(
    name,
    () => ID,
    options,
    (text?: string | null) => parseOptionalId(name, text),
  );
}

/** Declares the argument `note`, and gives the resolver a `Cause` made of the note and the caller. */
export function NoteArg({ nullable = false } = {}): ParameterDecorator {
  const causeOf = (reason: Cause['reason'], { caller }: Context): Cause => ({
    actor: caller.subject,
    reason,
  });
  return converted(
    'note',
    () => String,
    { description: 'Why; for the ministry only.', nullable },
    causeOf,
  );
}

/** Declares the argument `idempotencyKey`, and gives the resolver a `Request` that carries it. */
export function IdempotencyKeyArg(): ParameterDecorator {
  const description =
    'Asking again with the same key gives the same answer; with other content, a CONFLICT.';
  const requestOf = (
    idempotencyKey: Request['idempotencyKey'],
    { caller, dataKey }: Context,
  ): Request => ({
    caller,
    dataKey,
    idempotencyKey,
  });
  return converted('idempotencyKey', () => String, { description, nullable: true }, requestOf);
}
