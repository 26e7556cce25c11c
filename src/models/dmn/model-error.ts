/** A BPMN or DMN file that is refused, with where and why. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(
    readonly file: string,
    readonly elementId: string | undefined,
    override readonly cause: string,
  ) {
    super(`${file}: ${elementId === undefined ? '' : `element "${elementId}": `}${cause}`);
  }
}
