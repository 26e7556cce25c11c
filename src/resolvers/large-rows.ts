import { rowByItself, type Reader } from '../applications/reads/reader.js';
import type { Unread } from '../entities/portions.js';
import { responseTooLarge, type AnswerMeter, type Metered } from './response-size.js';

/** The rows that one answer has read by themselves. */
interface Reading {
  last: Promise<unknown>;
  kept: Map<Unread<unknown>, Promise<unknown>>;
  keptBytes: number;
}

const readings = new WeakMap<AnswerMeter, Reading>();

/**
 * Reads a row that did not fit in its portion. An answer reads one at a time, each when the node has
 * room for it. Those that it keeps may come to the size of a response, and the next is refused unread.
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
