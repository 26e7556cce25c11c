import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../../errors/errors.js';
import { LIMITS } from '../../input/limits.js';

const TURN_MS = 10;

export function tooLarge(limit: number, unit: string): Refusal {
  return new Refusal(
    'LIMIT_EXCEEDED',
    `The file has more than ${limit.toLocaleString('en-CA')} ${unit}. Split it into smaller files.`,
  );
}

export function refuseTooManyRecords(count: number): void {
  if (count > LIMITS.batchItems) throw tooLarge(LIMITS.batchItems, 'records');
}

/** Pauses every few milliseconds, so that other requests are served while a large file is read. */
export async function forEachInTurns<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
): Promise<void> {
  let turnEnds = performance.now() + TURN_MS;
  for (const item of items) {
    visit(item);
    if (performance.now() < turnEnds) continue;
    await setImmediate();
    turnEnds = performance.now() + TURN_MS;
  }
}

/** Gathers a text's lines or rows, up to the limit. */
export async function collect<Item>(items: Iterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  await forEachInTurns(items, (item) => {
    if (all.push(item) > LIMITS.tableLines) throw tooLarge(LIMITS.tableLines, 'lines');
  });
  return all;
}

/** Limits what a workbook expands into, which may be thousands of times its zipped size. */
export class WorkbookSize {
  private lines = 0;
  private cells = 0;
  private characters = 0;

  add({ lines = 0, cells = 0, characters = 0 }): void {
    this.lines += lines;
    this.cells += cells;
    this.characters += characters;
    if (this.lines > LIMITS.tableLines) throw tooLarge(LIMITS.tableLines, 'lines');
    if (this.cells > LIMITS.tableCells) throw tooLarge(LIMITS.tableCells, 'cells');
    if (this.characters > LIMITS.tableCharacters)
      throw tooLarge(LIMITS.tableCharacters, 'characters');
  }
}
