import { expect } from '@jest/globals';
import type { ApplicationStateFragment } from '../support/operations.generated.js';
import { FULL_RUN } from '../support/stages.js';

export function expectRanOnce({ assessments, problem }: ApplicationStateFragment) {
  expect(problem).toBeNull();
  expect(assessments.map(({ history }) => history.map(({ to }) => to))).toEqual([FULL_RUN]);
}
