import { type Action, CASEWORKERS, note } from './action.js';
import { type Application, isAssessable, isHeld, isLive, isOpen, yearOf } from './application.js';
import { SIGN_INS } from './cast.js';
import { setFacts, setStudentFacts } from './facts.js';
import type { Model } from './model.js';
import { answersToName, type Person } from './people.js';
import type { Scene } from './step.js';

/** What comes of it if the step's student gives this SIN. */
export function sinFate({ model, person, student }: Scene, sin: string | undefined) {
  if (!sin) return 'none';
  if (person?.sin) return person.sin === sin ? 'the same' : 'not the first';
  const expected = model.people.expectedWith(sin);
  if (expected) return answersToName(student, expected) ? 'expected' : 'under another name';
  return model.people.ownersOf(sin).length > 0 ? 'taken' : 'free';
}

const hasAward = ({ model }: Scene, person?: Person) =>
  model.applicationsOf(person).some(({ award }) => award);

const couldBePaidTwice = ({ years }: Model, application: Application) =>
  application.award?.isDeclined === false && years[yearOf(application)].isOpen;

/** Nobody decides about someone who has their own SIN. */
const withSameSin = ({ people }: Model, person?: Person) =>
  people.all.filter((each) => each === person || (each.sin && each.sin === person?.sin));

/** The other student of a merge. With none, the step's is merged with facts that wait for their SIN. */
const partnerIn = ({ model, person, choose }: Scene) =>
  choose([undefined, ...model.people.all.filter((each) => each !== person && each.subjects[0])]);

/** The one who is not held stays, or else the older. */
function pairToMerge(scene: Scene) {
  const { model, person } = scene;
  const isExpected = ({ sin, subjects }: Person) => sin === person.sin && subjects.length === 0;
  const partner = partnerIn(scene) ?? model.people.all.find(isExpected);
  const pair = model.people.all.filter((each) => each === person || each === partner);
  // The named student comes before the facts that wait, even if it is the younger.
  if (partner?.subjects.length === 0) pair.sort((a) => (a === person ? -1 : 1));
  return pair.sort((a, b) => Number(a.isHeld) - Number(b.isHeld));
}

const giveFacts = ({ yearOfFacts, facts }: Scene, person: Person) =>
  setStudentFacts(person, yearOfFacts, facts);

const factsToSend = ({ yearOfFacts, facts }: Scene) => ({ programYear: yearOfFacts, facts, note });

/** The ministry gives a name only for a SIN that is nobody's, and sometimes forgets it. */
const nameToSend = ({ model, sin, student, choose }: Scene) =>
  model.people.ownersOf(sin).length === 0 && choose([true, true, true, false])
    ? SIGN_INS[student].name
    : undefined;

/** The actions on SINs, holds, facts and whole persons. */
export const PERSON_ACTIONS: Record<string, Action> = {
  setSin: {
    on: 'student',
    who: ['student'],
    when: ({ person }) => !person?.sin,
    refusal: 'CONFLICT',
    isRepeat: ({ person, sin }) => person?.sin === sin,
    variant: (scene) => [sinFate(scene, scene.sin), hasAward(scene, scene.person)],
    send: ({ sin }, mutate) => mutate('setSin', { sin }),
    apply: ({ model, student, sin }) => model.arrive(student, sin),
  },
  correctSin: {
    weight: 0.5,
    on: 'person',
    who: CASEWORKERS,
    concerns: ({ model, person }) => withSameSin(model, person),
    when: () => true,
    isRepeat: ({ person, sin }) => person.sin === sin,
    variant: ({ model: { people }, person, sin }) => [
      person.isHeld,
      people.ownersOf(sin).length > 0,
      !people.expectedWith(sin),
    ],
    send: ({ student, sin }, mutate) => mutate('correctSin', { student, sin, note }),
    apply: ({ model, person, sin }) => model.correctSin(person, sin),
  },
  merge: {
    on: 'person',
    who: CASEWORKERS,
    concerns: (scene) => [scene.person, partnerIn(scene)],
    when(scene) {
      const [staying, leaving] = pairToMerge(scene);
      return staying.sin && staying.sin === leaving?.sin;
    },
    refusal: (scene) => (partnerIn(scene) ? 'INVALID_STATE' : 'BAD_USER_INPUT'),
    isRepeat: (scene) => pairToMerge(scene).length === 1 && !scene.person.isHeld,
    variant: (scene) =>
      pairToMerge(scene).map((each) => [each.isHeld, !each.subjects[0], hasAward(scene, each)]),
    send(scene, mutate) {
      const subjects = [scene.student, ...(partnerIn(scene)?.subjects ?? [])];
      return mutate('mergeStudents', { subjects, note });
    },
    apply(scene) {
      const [staying, leaving] = pairToMerge(scene);
      scene.model.merge(staying, leaving);
    },
  },
  releaseStudent: {
    weight: 0.5,
    on: 'person',
    who: CASEWORKERS,
    concerns: ({ model, person }) => (person.isHeld ? withSameSin(model, person) : [person]),
    when: () => true,
    isRepeat: ({ person }) => !person.isHeld,
    variant: (scene) => [hasAward(scene, scene.person)],
    send: ({ student }, mutate) => mutate('releaseStudent', { student, note }),
    apply: ({ person }) => (person.isHeld = false),
  },
  releaseApplication: {
    weight: 0.5,
    on: 'application',
    listedAs: 'RELEASE',
    who: CASEWORKERS,
    concerns: ({ model, application }) =>
      isHeld(application) ? withSameSin(model, application.person) : [application.person],
    when: ({ application }) => isLive(application),
    isRepeat: ({ application }) => isLive(application) && !isHeld(application),
    send: ({ application: { id } }, mutate) => mutate('releaseApplication', { id, note }),
    apply: ({ application }) => (application.person!.isHeld = false),
  },
  setFacts: {
    weight: 2,
    on: 'application',
    listedAs: 'SET_FACTS',
    who: CASEWORKERS,
    setsFacts: true,
    when: ({ application }) => isAssessable(application),
    variant: ({ application, scope }) => (isAssessable(application) ? [scope] : []),
    send: ({ applicationId, facts, scope }, mutate) =>
      mutate('setFacts', { applicationId, facts, scope, note }),
    apply: ({ application, facts, scope }) => setFacts(application, facts, scope),
  },
  setFactsBySubject: {
    weight: 0.5,
    on: 'student',
    who: CASEWORKERS,
    setsFacts: true,
    when: () => true,
    // An officer who has never applied is refused too.
    concerns: ({ person, student }) => [person ?? { subjects: [student] }],
    variant: (scene) => [!scene.person, hasAward(scene, scene.person)],
    send: (scene, mutate) =>
      mutate('setStudentFacts', { subject: scene.student, ...factsToSend(scene) }),
    apply: (scene) => giveFacts(scene, scene.model.people.findOrAdd(scene.student)),
  },
  setFactsBySin: {
    on: 'student',
    who: CASEWORKERS,
    setsFacts: true,
    concerns({ model, sin }) {
      const owners = model.people.ownersOf(sin);
      return owners.length === 1 ? owners : [];
    },
    when: (scene) => scene.model.people.ownersOf(scene.sin).length === 1 || nameToSend(scene),
    refusal: ({ model, sin }) => (model.people.ownersOf(sin)[1] ? 'CONFLICT' : 'BAD_USER_INPUT'),
    variant: (scene) => scene.model.people.ownersOf(scene.sin).map((one) => hasAward(scene, one)),
    send: (scene, mutate) =>
      mutate('setStudentFacts', { sin: scene.sin, name: nameToSend(scene), ...factsToSend(scene) }),
    apply(scene) {
      const { people } = scene.model;
      const [owner] = people.ownersOf(scene.sin);
      giveFacts(scene, owner ?? people.add({ sin: scene.sin, expectedName: nameToSend(scene) }));
    },
  },
  erase: {
    on: 'person',
    who: ['ministry'],
    when: ({ model, person }) =>
      !model.applicationsOf(person).some((each) => isHeld(each) || couldBePaidTwice(model, each)),
    // A held application has an assessment that has not ended, but a confirmed one may not.
    isUnforeseeable({ model, person }) {
      const held = model.applicationsOf(person).filter(isHeld);
      return held.length > 0 && !held.some(isOpen);
    },
    variant: (scene) => [scene.person.subjects.length, hasAward(scene, scene.person)],
    send: ({ student }, mutate) => mutate('eraseStudent', { student, note }, { select: '' }),
    apply: ({ model, person }) => model.erase(person),
  },
};
