import { Authorized, Mutation, Query } from 'type-graphql';
import type { Action } from '../applications/action.js';
import type { Request } from '../applications/idempotency.js';
import { takeAction, type Taker } from '../applications/run-action.js';
import type { Role } from '../auth/caller.js';
import type { Cause } from '../auth/cause.js';
import type { Context } from './context.js';

const ROLE_NAMES: Partial<Record<Role, string>> = { student: 'the owning student' };

/** Declares an action's mutation, with its name, its guard and its description taken from the action. */
export function ActionMutation(
  { name, who, description }: Pick<Action, 'name' | 'who' | 'description'>,
  returns: Parameters<typeof Query>[0],
  { nullable = false } = {},
): MethodDecorator {
  const callers = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    who.map((role) => ROLE_NAMES[role] ?? role),
  );
  const text = `${callers.charAt(0).toUpperCase()}${callers.slice(1)}: ${description}`;
  return (...method) => {
    Authorized(...who)(...method);
    Mutation(returns, { name, nullable, description: text })(...method);
  };
}

type Asked<Input> = (undefined extends Input ? { input?: Input } : { input: Input }) & {
  id: number;
  /** From `NoteArg`. */
  cause?: Cause;
  /** From `IdempotencyKeyArg`. */
  request?: Request;
};

/** Takes an action for the caller, in a transaction of its own. */
export function take<Input, Part, Result>(
  context: Context,
  action: Action<Input, Part, Result>,
  { id, input, cause, request }: Asked<NoInfer<Input>>,
): Promise<Result> {
  const taker = {
    ...takerOf(context, cause),
    dataKey: context.dataKey,
    idempotencyKey: request?.idempotencyKey,
  };
  return context.database.transaction((tx) =>
    takeAction(tx, action, taker, { id, input: input as Input }),
  );
}

export function takerOf({ caller }: Context, cause?: Cause): Taker {
  return { caller, note: cause?.reason };
}
