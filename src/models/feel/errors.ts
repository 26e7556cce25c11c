/** An evaluation that cannot give a value: a failed assertion, a broken hit policy or a limit. */
export class FeelError extends Error {
  override readonly name = 'FeelError';
}

/** An expression that is refused before it runs. `position` is a 0-based offset into its source. */
export class FeelSyntaxError extends Error {
  override readonly name = 'FeelSyntaxError';

  constructor(
    readonly position: number,
    override readonly cause: string,
  ) {
    super(`${cause} at character ${position + 1}`);
  }
}
