import type { Role } from '../../../src/auth/caller.js';
import type { Person } from './people.js';
import type { Scene } from './step.js';

export interface Action {
  /** What must exist for a step to be taken at all. */
  on: 'term' | 'change' | 'student' | 'person' | 'application' | 'appeal' | 'standing';
  /** Its name in the `actions` of its appeal, if it is on one, and else of its application. */
  listedAs?: string;
  who: Role[];
  /** Whether the state allows it. If not, it is refused with `refusal`, or else INVALID_STATE. */
  when: (scene: Scene) => unknown;
  refusal?: string | ((scene: Scene) => string);
  /** Whom it is done to, if not just the step's student. Nobody is staff to themselves. */
  concerns?: (scene: Scene) => (Person | undefined)[];
  /** Whether the model cannot tell what would come of it, so that it is not taken. */
  isUnforeseeable?: (scene: Scene) => unknown;
  /** What sets this step apart from others of the action, so that the plan tries each sort. */
  variant?: (scene: Scene) => unknown[];
  /** Whether it sets facts, and so must reassess just the applications whose facts it changes. */
  setsFacts?: true;
  /** Whether it must start no assessment at all. */
  assessesNothing?: (scene: Scene) => boolean;
  /** Whether it has been done already, so that asking again must change nothing. */
  isRepeat?: (scene: Scene) => unknown;
  /** How often it is taken, beside the others. Those that others build on need more than the usual 1. */
  weight?: number;
  /** Sends its mutation. */
  send: (scene: Scene, mutate: Mutate) => Promise<unknown>;
  /** Changes the model. If it makes a record it returns that, which then gets the answer's `id`. */
  apply?: (scene: Scene) => unknown;
}

type Mutate = (name: string, values: object, options?: MutateOptions) => Promise<Answer>;
type MutateOptions = { select?: string };
type Answer = { id: string; errorCount?: number };

export const CASEWORKERS: Role[] = ['ministry', 'officer'];
export const note = 'Checked';
