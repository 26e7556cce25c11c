import { rowByItself, type Reader } from '../applications/reads/reader.js';
import type { Unread } from '../entities/portions.js';
import { responseTooLarge, type AnswerMeter, type Metered } from './response-size.js';

/** The oversized rows that one response has read one by one. */
interface Reading {
  last: Promise<unknown>;
  kept: Map<Unread<unknown>, Promise<unknown>>;
  keptBytes: number;
}

const readings = new WeakMap<AnswerMeter, Reading>();

/**
 * Reads a row that did not fit in its portion. A response reads such rows one at a time, each once
 * the node has memory for it. If the rows that it keeps would exceed the limit on a response, the
 * next is refused before it is read.
 */
export function readInTurn<Row>(
  { meter, read }: Metered & { read: Reader },
  unread: Unread<Row>,
  isKept: boolean,
): Promise<Row | undefined> {
  const reading: Reading = readings.get(meter) ?? {
    last: Promise.resolve(),
    kept: new Map(),
    keptBytes: 0,
  };
  readings.set(meter, reading);
  const row =
    reading.kept.get(unread) ??
    reading.last.then(async () => {
      if (isKept) reading.keptBytes += unread.bytes;
      if (reading.keptBytes > meter.limit) throw responseTooLarge();
      await meter.proceed(Math.max(meter.countedBytes, reading.keptBytes) + unread.bytes, 1);
      return read.load(rowByItself, unread);
    });
  const ignore = (): void => undefined;
  if (!reading.kept.has(unread)) reading.last = row.then(ignore, ignore);
  if (isKept) reading.kept.set(unread, row);
  return row as Promise<Row | undefined>;
}
