// The guarantees, written out again from their wording. This file imports nothing.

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
  for (const { assessments, askedToCancel, incomeCents } of told) {
    for (const id of assessments) {
      const { status, problem, resourcesCents } = byId.get(id) ?? {};
      if (!status) yield `assessment ${id} was acknowledged and is not stored`;
      // The policy cannot fail and a fault uses no attempt, so a problem is no excuse here.
      else if (!isFinal(status)) yield `assessment ${id} is still ${status} (problem: ${problem})`;
      else if (status === 'CANCELLED' && !askedToCancel.includes(id))
        yield `assessment ${id} was cancelled unasked`;
      else if (status === 'COMPLETED' && resourcesCents * 100 !== incomeCents * RESOURCES_PERCENT) {
        yield `assessment ${id} has a result that is not its own`;
      }
    }
  }
}

function* inOrder({ told, byId, eventsByApplication }) {
  for (const { assessments } of told) {
    for (const [index, id] of assessments.entries()) {
      const sequence = byId.get(id)?.sequence ?? index + 1;
      if (sequence !== index + 1)
        yield `assessment ${id} was acknowledged as number ${index + 1} and stored as ${sequence}`;
    }
  }
  for (const events of eventsByApplication.values()) {
    const line = new Set();
    for (const { assessmentId: id, to } of events) {
      if (to === 'CREATED') line.add(id);
      const [first] = line;
      const runs = to === 'QUEUED' || to === 'IN_PROGRESS' || to === 'COMPLETED';
      if (runs && line.has(id) && first !== id)
        yield `assessment ${id} became ${to} before ${first} had ended`;
      if (isFinal(to)) line.delete(id);
    }
  }
}

function* once({ told, stored }) {
  const acknowledged = new Set(told.flatMap((story) => story.assessments));
  const eventsOf = groupBy(stored.events, 'assessmentId');
  for (const { id, status, instances, announced, awarded } of stored.assessments) {
    const completions = Number(status === 'COMPLETED');
    // Clients repeat each request until it is answered, so anything more is a double.
    if (!acknowledged.has(id)) yield `assessment ${id} is stored and no client was told of it`;
    if (instances > 1 || instances < completions)
      yield `assessment ${id} has ${instances} workflow instances`;
    if (announced !== 1 || awarded > completions)
      yield `assessment ${id} sent ${announced} and ${awarded} of its two notifications`;
    let last = null;
    for (const { from, to } of eventsOf.get(id) ?? []) {
      if (from !== last || !MAY_FOLLOW[to].includes(last))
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

function* noMissedUpdate({ subscribers, eventsByApplication }) {
  const spell = (events = []) =>
    events.map(({ assessmentId, from, to }) => `${assessmentId}:${from}>${to}`).join(' ');
  for (const { name, events } of subscribers) {
    const seen = groupBy(events, 'applicationId');
    for (const id of new Set([...eventsByApplication.keys(), ...seen.keys()])) {
      const [saw, happened] = [spell(seen.get(id)), spell(eventsByApplication.get(id))];
      if (saw !== happened)
        yield `for application ${id}, the ${name} saw [${saw}] instead of [${happened}]`;
    }
  }
}

/** Every violation, by guarantee. */
export function check({ told, subscribers, stored }) {
  const byId = new Map(stored.assessments.map((assessment) => [assessment.id, assessment]));
  const eventsByApplication = groupBy(stored.events, 'applicationId');
  const evidence = { told, subscribers, stored, byId, eventsByApplication };
  return {
    '1. Nothing lost': [...nothingLost(evidence)],
    '2. In order': [...inOrder(evidence)],
    '3. Once': [...once(evidence)],
    '4. Cancel wins': [...cancelWins(evidence)],
    '5. No missed update': [...noMissedUpdate(evidence)],
  };
}
