/** A generator that waits for its next value cannot be returned; this tells it to stop waiting. */
export function abortable<Value>(
  controller: AbortController,
  values: AsyncGenerator<Value, void>,
): AsyncIterableIterator<Value> {
  const iterator: AsyncIterableIterator<Value> = {
    next: () => values.next(),
    return: () => {
      controller.abort();
      return values.return();
    },
    [Symbol.asyncIterator]: () => iterator,
  };
  return iterator;
}
