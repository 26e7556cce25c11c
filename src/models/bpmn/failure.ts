/** Why a token cannot go on. It becomes an incident of this Zeebe error type. */
export class Failure extends Error {
  constructor(
    readonly errorType: string,
    message: string,
  ) {
    super(message);
  }
}

/** The whole instance is over a limit, so the step stops with one incident rather than one for each token. */
export class Overrun extends Failure {
  constructor(message: string) {
    super('LIMIT_EXCEEDED', message);
  }
}

/** The command names a wait or a scope that is not open. Nothing has changed. */
export class UnknownWait extends Error {}
