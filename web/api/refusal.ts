/** What is wrong with one field. The path is like `children.0.age`, and the message follows its name. */
export interface Fault {
  path: string;
  message: string;
}

interface Details {
  code?: string;
  faults?: Fault[];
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
