import { expect } from '@jest/globals';
import type { ApplicationStateFragment } from '../support/operations.generated.js';

export const WHOLE_LIFE = ['CREATED', 'QUEUED', 'IN_PROGRESS', 'COMPLETED'];

export function expectRanOnce({ assessments, problem }: ApplicationStateFragment) {
  expect(problem).toBeNull();
  expect(assessments.map(({ history }) => history.map(({ to }) => to))).toEqual([WHOLE_LIFE]);
}
