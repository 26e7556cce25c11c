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
import { OFFERING_ACTIONS } from './offering-actions.js';
import { PERSON_ACTIONS, sinFate } from './person-actions.js';
import type { Scene } from './step.js';

const awaitsConfirmation = (application: Application) =>
  shownStatus(application) === 'ENROLMENT' && !isErased(application);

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
  ...OFFERING_ACTIONS,
  submit: {
    weight: 8,
    on: 'student',
    who: ['student'],
    when: (scene) =>
      scene.year.isOpen &&
      !scene.model.liveIn(scene.term).some(({ person }) => person && person === scene.person) &&
      sinFate(scene, scene.sinToSubmit) !== 'not the first',
    refusal: ({ year }) => (year.isOpen ? 'CONFLICT' : 'INVALID_STATE'),
    variant: (scene) => [
      scene.year.isOpen,
      sinFate(scene, scene.sinToSubmit),
      Object.keys(scene.application?.facts ?? {}).length > 0,
    ],
    send(scene, mutate) {
      const input = { offeringId: scene.offeringId, data: scene.figures, sin: scene.sinToSubmit };
      return mutate('submitApplication', { input }, { select: '{ id number }' });
    },
    apply(scene) {
      const { model, student, term, figures } = scene;
      model.arrive(student, scene.sinToSubmit);
      return model.submit(student, term, figures);
    },
  },
  edit: {
    weight: 1.5,
    on: 'application',
    listedAs: 'EDIT',
    who: ['student'],
    when: ({ application }) => isOpen(application) && !isErased(application),
    // Where it goes in its year would depend on which assessment ends first after the hold.
    isUnforeseeable: ({ application }) => isHeld(application) && application.award,
    variant: ({ model, application }) => model.order.behind(application).map(isAccepted),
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
    weight: 5,
    on: 'application',
    listedAs: 'ACCEPT',
    who: ['student'],
    when: (scene) => !obstacleToAccepting(scene),
    refusal: (scene) => (obstacleToAccepting(scene) === 'overlap' ? 'CONFLICT' : 'INVALID_STATE'),
    variant: (scene) =>
      scene.application.status === 'ASSESSMENT'
        ? [obstacleToAccepting(scene), ...acceptedBeside(scene)]
        : [],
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
    when: ({ application }) => awaitsConfirmation(application),
    send: ({ applicationId }, mutate) => mutate('confirmEnrolment', { applicationId }),
    apply: ({ application }) => (application.status = 'COMPLETED'),
  },
  declineEnrolment: {
    weight: 0.5,
    on: 'application',
    listedAs: 'DECLINE_ENROLMENT',
    who: ['institution'],
    when: ({ application }) => awaitsConfirmation(application),
    send: ({ applicationId }, mutate) =>
      mutate('declineEnrolment', { applicationId, reason: 'Not enrolled' }),
    apply: ({ model, application }) => model.cancel(application, 'ENROLMENT_DECLINED'),
  },
  voidAward: {
    weight: 0.5,
    on: 'application',
    listedAs: 'VOID',
    who: CASEWORKERS,
    when: ({ application }) => application.status === 'COMPLETED',
    isRepeat: ({ application }) => !isLive(application),
    send: ({ applicationId }, mutate) =>
      mutate('voidAward', { applicationId, reason: 'Never came' }),
    apply: ({ model, application }) => model.cancel(application, 'VOID'),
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
    send({ applicationId, term, standingKind: kind }, mutate) {
      const endDate = kind === 'DID_NOT_COMPLETE' ? null : TERMS[term].leavingDate;
      return mutate('reportScholasticStanding', { applicationId, kind, endDate });
    },
    apply: ({ application, standingKind: kind }) =>
      added(application.standings, { kind, isReversed: false }),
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
};
