/** A generator ignores `return()` while it awaits its next value, so this aborts that wait first. */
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
