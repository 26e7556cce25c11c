/** What is wrong with one field. The path is like `children.0.age`, and the message follows its name. */
export interface Fault {
  path: string;
  message: string;
}

export interface RefusedArgument {
  faults?: Fault[];
  /** The argument that was refused, such as `input.sin`, and what is wrong with it. */
  argument?: string;
  fault?: string;
}

interface Details extends RefusedArgument {
  code?: string;
  /** The other arguments that are at fault. */
  alsoRefused?: RefusedArgument[];
  /** What an earlier request with the same idempotency key made. */
  existingId?: string;
  /** The other years that a change of one year's policy would change. */
  alsoChanges?: string[];
  /** A page that helps. */
  link?: { href: string; text: string };
}

/** A request that was understood and not carried out. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly details: Details = {},
  ) {
    super(message);
  }
}
