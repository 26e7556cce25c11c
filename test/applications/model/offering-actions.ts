import { type Action, CASEWORKERS, note } from './action.js';
import type { Scene } from './step.js';

const YEAR_SETTINGS = [
  { isOpen: true, requiresSin: true, allowsOverlap: false },
  { isOpen: true, requiresSin: false },
  { isOpen: true, allowsOverlap: true },
  { isOpen: false },
];

/** A change gives either a lower tuition or only another name. */
const newTuition = ({ model, term, choose }: Scene) =>
  choose([model.tuitionCents[term] - 10_000, undefined]);

/** The actions on offerings and years. */
export const OFFERING_ACTIONS: Record<string, Action> = {
  requestChange: {
    on: 'term',
    who: ['institution'],
    when: ({ change }) => change?.status !== 'PENDING',
    refusal: 'CONFLICT',
    send(scene, mutate) {
      const input = {
        name: `After change ${scene.change?.id ?? 0}`,
        tuitionCents: newTuition(scene),
      };
      const { offeringId } = scene;
      return mutate('requestOfferingChange', { offeringId, input, reason: 'Fees' });
    },
    apply: (scene) =>
      (scene.model.changes[scene.term] = { status: 'PENDING', tuitionCents: newTuition(scene) }),
  },
  approveChange: {
    weight: 0.7,
    on: 'change',
    who: CASEWORKERS,
    concerns: ({ model, term, change }) =>
      change.status === 'PENDING' && change.tuitionCents
        ? model.liveIn(term).map(({ person }) => person)
        : [],
    when: ({ model, term, year, change }) =>
      change.status === 'PENDING' &&
      (year.isOpen ||
        !change.tuitionCents ||
        model.liveIn(term).every(({ status }) => status === 'COMPLETED')),
    isRepeat: ({ change }) => change.status === 'APPROVED',
    assessesNothing: ({ change }) => !change.tuitionCents,
    variant: ({ model, term, change }) => [!change.tuitionCents, model.liveIn(term).length > 0],
    send: ({ change: { id } }, mutate) => mutate('approveOfferingChange', { id }),
    apply({ model, term, change }) {
      change.status = 'APPROVED';
      if (change.tuitionCents) model.changeTuition(term, change.tuitionCents);
    },
  },
  withdrawChange: {
    weight: 0.3,
    on: 'change',
    who: ['institution'],
    when: ({ change }) => change.status === 'PENDING',
    isRepeat: ({ change }) => change.status === 'WITHDRAWN',
    assessesNothing: () => true,
    send: ({ change: { id } }, mutate) => mutate('withdrawOfferingChange', { id }),
    apply: ({ change }) => (change.status = 'WITHDRAWN'),
  },
  setProgramYear: {
    on: 'term',
    who: ['ministry'],
    when: () => true,
    assessesNothing: () => true,
    send: ({ programYear, choose }, mutate) =>
      mutate(
        'setProgramYear',
        { programYear, input: choose(YEAR_SETTINGS), note },
        { select: '{ __typename }' },
      ),
    apply: ({ year, choose }) => void Object.assign(year, choose(YEAR_SETTINGS)),
  },
};
