import type { GroupFragment } from '../api/operations.generated.js';

/** Each stage takes in the later ones. */
export const STAGES = ['Committed', 'Accepted', 'Confirmed'];

/** One amount's sum at each stage. The groups must have their status in their keys. */
export function centsByStage(groups: GroupFragment[], path: string): number[] {
  const accepted = groups.filter(
    ({ key }) => key.status === 'ENROLMENT' || key.status === 'COMPLETED',
  );
  const confirmed = groups.filter(({ key }) => key.status === 'COMPLETED');
  return [groups, accepted, confirmed].map((some) => sumOf(some, path));
}

export function sumOf(groups: GroupFragment[], path: string): number {
  return groups.reduce((sum, { amounts }) => sum + Number(amounts[path] ?? 0), 0);
}
