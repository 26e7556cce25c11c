import type { Role } from '../../../src/auth/caller.js';
import { csv } from '../../support/steps.js';
import { SIGN_INS, TERMS } from './cast.js';
import { type Application, isAssessable, isLive, isOpen, standingOf } from './model.js';
import type { Scene } from './step.js';

export interface Action {
  /** What must exist for a step to be taken at all. */
  on: 'term' | 'student' | 'application' | 'appeal' | 'standing';
  /** Its name in the `actions` of its appeal, if it is on one, and else of its application. */
  listedAs?: string;
  who: Role[];
  /** Whether the state allows it. If not, it is refused with `refusal`, or else INVALID_STATE. */
  when: (scene: Scene) => unknown;
  refusal?: string;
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
type MutateOptions = { select?: string; by?: string };
type Answer = { id: string; errorCount?: number };

const CASEWORKERS: Role[] = ['ministry', 'officer'];
const STANDING_KINDS = ['WITHDREW', 'WITHDREW', 'COMPLETED_EARLY', 'DID_NOT_COMPLETE'];
const note = 'Checked';

const takesStanding = (application: Application) =>
  application.status === 'COMPLETED' && !application.isErased && !standingOf(application);

function added<Item>(list: Item[], item: Item) {
  list.push(item);
  return item;
}

/** A file lists the step's application, and the confirmed ones of the same term. */
const listedInFile = ({ model, application, term }: Scene) =>
  model
    .liveIn(term)
    .filter((each) => each !== application && !isOpen(each))
    .concat(application);

/** Every action that the model knows. A new one needs an entry here, and nothing else. */
export const ACTIONS: Record<string, Action> = {
  submit: {
    weight: 8,
    on: 'student',
    who: ['student'],
    when: ({ model, student, term }) =>
      !model.submittedBy(student).some((each) => each.term === term && isLive(each)),
    refusal: 'CONFLICT',
    send: ({ offeringId, figures: data, student }, mutate) =>
      mutate(
        'submitApplication',
        { input: { offeringId, data, sin: SIGN_INS[student].sin } },
        { select: '{ id number }' },
      ),
    apply: ({ model, student, term, figures }) => model.submit(student, term, figures),
  },
  edit: {
    on: 'application',
    listedAs: 'EDIT',
    who: ['student'],
    when: ({ application }) => isOpen(application),
    send: ({ application: { id }, figures: data }, mutate) =>
      mutate('editApplication', { id, data }),
    apply: ({ model, application, figures }) => model.edit(application, figures),
  },
  cancel: {
    on: 'application',
    listedAs: 'CANCEL',
    who: ['student', ...CASEWORKERS],
    when: ({ application }) => isOpen(application),
    isRepeat: ({ application }) => !isLive(application),
    send: ({ application: { id } }, mutate) => mutate('cancelApplication', { id }),
    apply: ({ model, application }) => model.cancel(application),
  },
  accept: {
    weight: 3,
    on: 'application',
    listedAs: 'ACCEPT',
    who: ['student'],
    when: ({ application: { status, award } }) => status === 'ASSESSMENT' && !award!.isDeclined,
    send: ({ applicationId }, mutate) => mutate('acceptAssessment', { applicationId }),
    apply: ({ application }) => (application.status = 'ENROLMENT'),
  },
  confirm: {
    weight: 3,
    on: 'application',
    listedAs: 'CONFIRM_ENROLMENT',
    who: ['institution'],
    when: ({ application }) => application.status === 'ENROLMENT' && !application.isErased,
    send: ({ applicationId }, mutate) => mutate('confirmEnrolment', { applicationId }),
    apply: ({ application }) => (application.status = 'COMPLETED'),
  },
  appeal: {
    weight: 2,
    on: 'application',
    listedAs: 'APPEAL',
    who: ['student'],
    when: ({ application }) => application.award,
    send: ({ applicationId, figures: data }, mutate) =>
      mutate('requestAppeal', { applicationId, data, reason: 'Things changed' }),
    apply: ({ application, figures: answers }) =>
      added(application.appeals, { status: 'PENDING', answers }),
  },
  approveAppeal: {
    on: 'appeal',
    listedAs: 'APPROVE',
    who: CASEWORKERS,
    when: ({ appeal }) => appeal.status === 'PENDING',
    isRepeat: ({ appeal }) => appeal.status === 'APPROVED',
    send: ({ appeal: { id } }, mutate) => mutate('approveAppeal', { id }),
    apply: ({ model, application, appeal }) => model.approve(application, appeal),
  },
  declineAppeal: {
    on: 'appeal',
    listedAs: 'DECLINE',
    who: CASEWORKERS,
    when: ({ appeal }) => appeal.status === 'PENDING',
    isRepeat: ({ appeal }) => appeal.status === 'DECLINED',
    send: ({ appeal: { id } }, mutate) => mutate('declineAppeal', { id, note }),
    apply: ({ appeal }) => (appeal.status = 'DECLINED'),
  },
  reverseAppeal: {
    on: 'appeal',
    listedAs: 'REVERSE',
    who: CASEWORKERS,
    when: ({ application, appeal }) => appeal.status === 'APPROVED' && isAssessable(application),
    isRepeat: ({ appeal }) => appeal.status === 'REVERSED',
    send: ({ appeal: { id } }, mutate) => mutate('reverseAppeal', { id, note }),
    apply: ({ appeal }) => (appeal.status = 'REVERSED'),
  },
  reportStanding: {
    weight: 2,
    on: 'application',
    listedAs: 'REPORT_STANDING',
    who: ['institution'],
    when: ({ application }) => takesStanding(application),
    send({ applicationId, term, choose }, mutate) {
      const kind = choose(STANDING_KINDS);
      const endDate = kind === 'DID_NOT_COMPLETE' ? null : TERMS[term].leavingDate;
      return mutate('reportScholasticStanding', { applicationId, kind, endDate });
    },
    apply: ({ application, choose }) =>
      added(application.standings, { kind: choose(STANDING_KINDS), isReversed: false }),
  },
  reverseStanding: {
    weight: 0.5,
    on: 'standing',
    listedAs: 'REVERSE_STANDING',
    who: CASEWORKERS,
    when: ({ application, standing }) => !standing.isReversed && isAssessable(application),
    isRepeat: ({ standing }) => standing.isReversed,
    send: ({ standing: { id } }, mutate) => mutate('reverseScholasticStanding', { id, note }),
    apply: ({ standing }) => (standing.isReversed = true),
  },
  uploadWithdrawals: {
    on: 'application',
    who: ['institution'],
    when: ({ application }) => application.status === 'COMPLETED',
    refusal: 'FILE_HAS_ERRORS',
    async send(scene, mutate) {
      const { leavingDate } = TERMS[scene.term];
      const lineOf = ({ student, number }) => [SIGN_INS[student].sin, number, leavingDate];
      const content = csv(...listedInFile(scene).map(lineOf));
      const receipt = await mutate('uploadWithdrawals', { content }, { select: '{ errorCount }' });
      if (receipt.errorCount) throw Object.assign(new Error(), { code: 'FILE_HAS_ERRORS' });
    },
    apply(scene) {
      for (const { standings } of listedInFile(scene).filter(takesStanding)) {
        // A file does not bring back a withdrawal that the ministry has reversed.
        if (standings.some(({ kind }) => kind === 'WITHDREW')) continue;
        standings.push({ kind: 'WITHDREW', isReversed: false });
      }
    },
  },
  reassess: {
    on: 'application',
    listedAs: 'REASSESS',
    who: CASEWORKERS,
    when: ({ application }) => isAssessable(application),
    send: ({ applicationId }, mutate) => mutate('reassessApplication', { applicationId, note }),
  },
  reassessAll: {
    on: 'term',
    who: CASEWORKERS,
    when: ({ model }) => model.applications.length > 0,
    refusal: 'BAD_USER_INPUT',
    send: ({ model }, mutate) =>
      mutate('reassessApplications', {
        numbers: model.applications.map((each) => each.number),
        note,
      }),
  },
  setFacts: {
    on: 'application',
    listedAs: 'SET_FACTS',
    who: CASEWORKERS,
    when: ({ application }) => isAssessable(application),
    send: ({ applicationId, figures: facts }, mutate) =>
      mutate('setFacts', { applicationId, facts, note }),
    apply: ({ application, figures }) => void Object.assign(application.facts, figures),
  },
  release: {
    on: 'application',
    listedAs: 'RELEASE',
    who: CASEWORKERS,
    when: ({ application }) => application.isHeld && isAssessable(application),
    isRepeat: ({ application }) => !application.isHeld || application.isErased,
    send: ({ application: { id } }, mutate) => mutate('releaseApplication', { id, note }),
    apply: ({ application }) => (application.isHeld = false),
  },
  changeOffering: {
    weight: 0.5,
    on: 'term',
    who: ['institution'],
    when: () => true,
    async send({ model, term, offeringId }, mutate) {
      const input = { tuitionCents: model.tuitionCents[term] - 10_000 };
      const { id } = await mutate('requestOfferingChange', { offeringId, input, reason: 'Fees' });
      await mutate('approveOfferingChange', { id }, { by: 'ministry' });
    },
    apply: ({ model, term }) => model.changeTuition(term, model.tuitionCents[term] - 10_000),
  },
  erase: {
    on: 'student',
    who: ['ministry'],
    // A held application has an assessment that has not ended.
    when: ({ model, student }) =>
      !model.submittedBy(student).some((each) => each.isHeld && isLive(each)),
    isRepeat: ({ model, student }) => model.submittedBy(student).length === 0,
    send: ({ student }, mutate) => mutate('eraseStudent', { student, note }, { select: '' }),
    apply: ({ model, student }) => model.erase(student),
  },
};
