import { csv } from '../../support/steps.js';
import { type Action, CASEWORKERS, note } from './action.js';
import {
  type Application,
  hasLeftEarly,
  isAccepted,
  isAssessable,
  isErased,
  isHeld,
  isLive,
  isOpen,
  shownStatus,
  standingOf,
} from './application.js';
import { TERMS } from './cast.js';
import { PERSON_ACTIONS, sinFate } from './person-actions.js';
import type { Scene } from './step.js';

const STANDING_KINDS = ['WITHDREW', 'WITHDREW', 'COMPLETED_EARLY', 'DID_NOT_COMPLETE'];
const YEAR_SETTINGS = [
  { requiresSin: true, allowsOverlap: false },
  { requiresSin: false },
  { allowsOverlap: true },
];

const takesStanding = (application: Application) =>
  application.status === 'COMPLETED' && !isErased(application) && !standingOf(application);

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

/** One student in three applies without a SIN. */
const sinToSubmit = ({ sin, choose }: Scene) => choose([sin, sin, undefined]);

/** What keeps an award from being accepted. */
function obstacleToAccepting({ model, application, year }: Scene) {
  if (shownStatus(application) !== 'ASSESSMENT' || isErased(application)) return 'status';
  if (application.award!.isDeclined) return 'declined';
  if (year.requiresSin && !application.person!.sin) return 'no SIN';
  return model.overlapsOf(application).length > 0 ? 'overlap' : undefined;
}

/** The student's other accepted awards, which may or may not be in the way. */
const acceptedBeside = ({ model, application, term }: Scene) =>
  model
    .applicationsOf(application.person)
    .filter((other) => other !== application && isAccepted(other))
    .map((other) => [term, other.term, hasLeftEarly(other), other.student === application.student]);

/** Every action that the model knows. A new one needs an entry here, and nothing else. */
export const ACTIONS: Record<string, Action> = {
  ...PERSON_ACTIONS,
  submit: {
    weight: 8,
    on: 'student',
    who: ['student'],
    when: (scene) =>
      !scene.model.liveIn(scene.term).some(({ person }) => person && person === scene.person) &&
      sinFate(scene, sinToSubmit(scene)) !== 'not the first',
    refusal: 'CONFLICT',
    variant: (scene) => [
      sinFate(scene, sinToSubmit(scene)),
      Object.keys(scene.application?.facts ?? {}).length > 0,
    ],
    send(scene, mutate) {
      const input = { offeringId: scene.offeringId, data: scene.figures, sin: sinToSubmit(scene) };
      return mutate('submitApplication', { input }, { select: '{ id number }' });
    },
    apply(scene) {
      const { model, student, term, figures } = scene;
      model.arrive(student, sinToSubmit(scene));
      return model.submit(student, term, figures);
    },
  },
  edit: {
    on: 'application',
    listedAs: 'EDIT',
    who: ['student'],
    when: ({ application }) => isOpen(application) && !isErased(application),
    // Where it goes in its year would depend on which assessment ends first after the hold.
    isUnforeseeable: ({ application }) => isHeld(application) && application.award,
    variant: ({ model, application }) => [model.line.behind(application).some(isAccepted)],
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
    when: (scene) => !obstacleToAccepting(scene),
    refusal: (scene) => (obstacleToAccepting(scene) === 'overlap' ? 'CONFLICT' : 'INVALID_STATE'),
    variant: (scene) => [obstacleToAccepting(scene), ...acceptedBeside(scene)],
    send: ({ applicationId }, mutate) => mutate('acceptAssessment', { applicationId }),
    apply: ({ application }) => (application.status = 'ENROLMENT'),
  },
  allowOverlap: {
    on: 'application',
    listedAs: 'ALLOW_OVERLAP',
    who: CASEWORKERS,
    when: ({ model, application }) =>
      isAccepted(application) && model.overlapsOf(application).length > 0,
    send: ({ applicationId }, mutate) => mutate('allowOverlap', { applicationId, note }),
    apply: ({ model, application }) =>
      void application.mayOverlap.push(...model.overlapsOf(application)),
  },
  confirm: {
    weight: 3,
    on: 'application',
    listedAs: 'CONFIRM_ENROLMENT',
    who: ['institution'],
    when: ({ application }) => shownStatus(application) === 'ENROLMENT' && !isErased(application),
    send: ({ applicationId }, mutate) => mutate('confirmEnrolment', { applicationId }),
    apply: ({ application }) => (application.status = 'COMPLETED'),
  },
  appeal: {
    weight: 2,
    on: 'application',
    listedAs: 'APPEAL',
    who: ['student'],
    when: ({ application }) => application.award && !isErased(application),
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
      const lineOf = ({ person, number }) => [person?.sin ?? '', number, leavingDate];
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
  setProgramYear: {
    weight: 0.5,
    on: 'term',
    who: ['ministry'],
    when: () => true,
    send: ({ programYear, choose }, mutate) =>
      mutate(
        'setProgramYear',
        { programYear, input: choose(YEAR_SETTINGS), note },
        { select: '{ __typename }' },
      ),
    apply: ({ year, choose }) => void Object.assign(year, choose(YEAR_SETTINGS)),
  },
};
