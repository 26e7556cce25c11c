// The guarantees, written out again from their wording. Nothing here comes from the service.
import { ledgersAgree } from './check-ledger.js';
import { withinLimits } from './check-limits.js';
import { oneSetOfAwards } from './check-people.js';
import { tasksHold } from './check-tasks.js';

const MAY_FOLLOW = {
  CREATED: [null],
  QUEUED: ['CREATED'],
  IN_PROGRESS: ['QUEUED'],
  COMPLETED: ['IN_PROGRESS'],
  CANCELLATION_REQUESTED: ['CREATED', 'QUEUED', 'IN_PROGRESS'],
  CANCELLATION_QUEUED: ['CANCELLATION_REQUESTED'],
  CANCELLED: ['CANCELLATION_QUEUED'],
};
// The example policy counts this much of an income below $20,000 as the student's resources.
const RESOURCES_PERCENT = 15;

const isFinal = (status) => status === 'COMPLETED' || status === 'CANCELLED';

function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(item[key])) groups.set(item[key], []);
    groups.get(item[key]).push(item);
  }
  return groups;
}

function* nothingLost({ told, byId }) {
  for (const { id } of told.filter(({ metNotFound }) => metNotFound))
    yield `a request about application ${id} was answered NOT_FOUND`;
  for (const { assessments, askedToCancel, incomeCents } of told) {
    for (const id of assessments) {
      const { status, problem, resourcesCents } = byId.get(id) ?? {};
      if (!status) yield `assessment ${id} was acknowledged and is not stored`;
      // The policy cannot fail and a fault uses no attempt, so a problem is no excuse here.
      else if (!isFinal(status)) yield `assessment ${id} is still ${status} (problem: ${problem})`;
      else if (status === 'CANCELLED' && !askedToCancel.includes(id))
        yield `assessment ${id} was cancelled unasked`;
      else if (
        status === 'COMPLETED' &&
        incomeCents !== undefined &&
        resourcesCents * 100 !== incomeCents * RESOURCES_PERCENT
      ) {
        yield `assessment ${id} has a result that is not its own`;
      }
    }
  }
}

function* inOrder({ told, byId, eventsByApplication, redone }) {
  for (const { assessments } of told.filter(({ id }) => !redone.has(id))) {
    for (const [index, id] of assessments.entries()) {
      const sequence = byId.get(id)?.sequence ?? index + 1;
      if (sequence !== index + 1)
        yield `assessment ${id} was acknowledged as number ${index + 1} and stored as ${sequence}`;
    }
  }
  for (const events of eventsByApplication.values()) {
    const queue = new Set();
    for (const { assessmentId: id, to } of events) {
      if (to === 'CREATED') queue.add(id);
      const [first] = queue;
      const runs = to === 'QUEUED' || to === 'IN_PROGRESS' || to === 'COMPLETED';
      if (runs && queue.has(id) && first !== id)
        yield `assessment ${id} became ${to} before ${first} had ended`;
      if (isFinal(to)) queue.delete(id);
    }
  }
}

function* once({ told, stored, redone }) {
  const acknowledged = new Set(told.flatMap((story) => story.assessments));
  const eventsOf = groupBy(stored.events, 'assessmentId');
  const hasAward = new Set();
  for (const assessment of stored.assessments) {
    const { id, applicationId, status, instances, announced, awarded, isLimited } = assessment;
    const events = eventsOf.get(id) ?? [];
    // Under a yearly limit, a run on stale earlier awards is dropped and started again.
    const isRestart = ({ from, to }) => isLimited && from === 'IN_PROGRESS' && to === 'QUEUED';
    const completions = Number(status === 'COMPLETED');
    if (completions) hasAward.add(applicationId);
    // Clients repeat each request until it is answered, so anything more is a double.
    if (!acknowledged.has(id) && !redone.has(applicationId) && !isLimited)
      yield `assessment ${id} is stored and no client was told of it`;
    if (instances > 1 + events.filter(isRestart).length || instances < completions)
      yield `assessment ${id} has ${instances} workflow instances`;
    // One that is called off may tell the student that the award before it stands.
    if (announced !== 1 || awarded > Number(hasAward.has(applicationId)))
      yield `assessment ${id} sent ${announced} and ${awarded} of its two notifications`;
    let last = null;
    for (const { from, to } of events) {
      if (from !== last || !(MAY_FOLLOW[to].includes(last) || isRestart({ from, to })))
        yield `assessment ${id} went from ${last} to ${to}`;
      last = to;
    }
    if (last !== status) yield `assessment ${id} is ${status} and its history ends at ${last}`;
  }
}

function* cancelWins({ told, stored }) {
  const cancelled = new Set(told.flatMap((story) => story.cancelled));
  for (const { assessmentId: id, to } of stored.events) {
    if (to === 'COMPLETED' && cancelled.has(id))
      yield `assessment ${id} completed though its cancellation was acknowledged`;
  }
}

function* noMissedUpdate({ subscribers, eventsByApplication, lost }) {
  const spell = (events = []) =>
    events.map(({ assessmentId, from, to }) => `${assessmentId}:${from}>${to}`).join(' ');
  for (const { name, events, refusals } of subscribers) {
    if (refusals > 0 && lost.events.length === 0)
      yield `the ${name}'s cursor was refused though nothing was lost`;
    const seen = groupBy(events, 'applicationId');
    for (const id of new Set([...eventsByApplication.keys(), ...seen.keys()])) {
      const [saw, happened] = [spell(seen.get(id)), spell(eventsByApplication.get(id))];
      if (saw !== happened)
        yield `for application ${id}, the ${name} saw [${saw}] instead of [${happened}]`;
    }
  }
}

function* cascadesEnd({ stored }) {
  for (const { id, status, problem, isLimited } of stored.assessments) {
    if (isLimited && !isFinal(status))
      yield `assessment ${id} is still ${status} (problem: ${problem})`;
  }
}

function* neverGivenTwice({ everTold, byId, lost }) {
  for (const [number, { length }] of groupBy(everTold, 'number')) {
    if (length > 1) yield `the number ${number} was given out ${length} times`;
  }
  for (const { id } of lost.assessments) {
    if (byId.has(id)) yield `the id of the lost assessment ${id} was given out again`;
  }
}

/** The clients' stories, less exactly what an old primary had and its promoted standby did not. */
function withoutLost(told, lost) {
  const ids = new Set(lost.assessments.map(({ id }) => id));
  const undone = new Set(
    lost.events
      .filter(({ to }) => to === 'CANCELLATION_REQUESTED')
      .map((event) => event.assessmentId),
  );
  return told
    .filter(({ assessments }) => !ids.has(assessments[0]))
    .map((story) => ({
      ...story,
      metNotFound: story.metNotFound && !story.assessments.some((id) => ids.has(id)),
      assessments: story.assessments.filter((id) => !ids.has(id)),
      cancelled: story.cancelled.filter((id) => !ids.has(id) && !undone.has(id)),
    }));
}

/** Every violation, by guarantee. */
export function check({ told: everTold, subscribers, received, stored, lost }) {
  const byId = new Map(stored.assessments.map((assessment) => [assessment.id, assessment]));
  const eventsByApplication = groupBy(stored.events, 'applicationId');
  // A batch applies its lost items again, under ids that its client may never read.
  const redone = new Set(
    lost.assessments.filter(({ isOfBatch }) => isOfBatch).map(({ applicationId }) => applicationId),
  );
  const told = withoutLost(everTold, lost);
  const evidence = { everTold, told, subscribers, stored, lost, redone, byId, eventsByApplication };
  return {
    '1. Nothing lost': [...nothingLost(evidence)],
    '2. In order': [...inOrder(evidence)],
    '3. Once': [...once(evidence), ...neverGivenTwice(evidence)],
    '4. Cancel wins': [...cancelWins(evidence)],
    '5. No missed update': [...noMissedUpdate(evidence)],
    '7. Within limits': [...withinLimits(stored.happenings), ...cascadesEnd(evidence)],
    '8. Accountable': [...ledgersAgree(received, stored)],
    '9. One person, one set of awards': [...oneSetOfAwards(stored.happenings)],
    Tasks: [...tasksHold(told, stored.tasks, lost.taskChanges)],
  };
}
