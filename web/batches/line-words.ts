import type { BatchKind } from '../api/operations.generated.js';
import { day, words } from '../ui/format.js';

export function placeOf({ line, sheet }: { line: number; sheet: string | null }): string {
  return sheet ? `${sheet}, row ${line}` : String(line);
}

export function withdrawalDetail(detail: string): string {
  return `Last day ${day(detail)}`;
}

/** Two kinds keep a date or a code as a line's detail. The others keep words. */
export function detailOf(kind: BatchKind, detail: string): string {
  if (kind === 'WITHDRAWAL') return withdrawalDetail(detail);
  return kind === 'OFFERING_CHANGE' ? words(detail) : detail;
}
