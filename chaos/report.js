import { cpus } from 'node:os';

const number = (value) => value.toLocaleString('en');
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function recoveryRow(kind, recoveries) {
  const times = recoveries
    .filter((recovery) => recovery.kind === kind)
    .map(({ ms }) => ms)
    .sort((a, b) => a - b);
  return [kind, times.length, seconds(times[times.length >> 1]), seconds(times.at(-1))];
}

/** How much the rules on yearly limits and on people had to judge. */
function limitsSummary({ assessments, events, happenings }) {
  const students = new Set(happenings.map(({ person }) => person));
  const secondSignIns = new Set(
    happenings
      .filter(({ student, person, hasSin }) => hasSin && student !== person)
      .map(({ student }) => student),
  );
  const acceptances = happenings.filter(({ what }) => what === 'ENROLMENT');
  const related = assessments.filter(({ trigger }) => /^related/i.test(trigger));
  const restarts = events.filter(({ from, to }) => from === 'IN_PROGRESS' && to === 'QUEUED');
  return (
    `Under a yearly limit, ${number(students.size)} students had ${number(acceptances.length)} acceptances, ` +
    `${number(related.length)} assessments caused by an earlier award and ${number(restarts.length)} stale runs started again. ` +
    `${number(secondSignIns.size)} of them gave their SIN under a second sign-in.`
  );
}

/** The run's summary, in Markdown. */
export function report({
  options,
  told,
  subscribers,
  stored,
  recoveries,
  repeats,
  lost,
  violations,
  server,
  elapsedMs,
}) {
  const count = (status) =>
    number(stored.assessments.filter((row) => row.status === status).length);
  const kinds = options.kinds.filter((kind) =>
    recoveries.some((recovery) => recovery.kind === kind),
  );
  const resumptions = subscribers.reduce((sum, subscriber) => sum + subscriber.resumptions, 0);
  return [
    `Seed ${options.seed}${options.without ? `, without the ${options.without}` : ''}: ` +
      `${number(stored.assessments.length)} assessments of ${number(told.length)} applications ` +
      `(${count('COMPLETED')} completed, ${count('CANCELLED')} cancelled) and ${recoveries.length} faults in ${seconds(elapsedMs)}. ` +
      `Failovers lost ${number(lost.assessments.length)} assessments and ${number(lost.events.length)} events. ` +
      `Clients repeated ${number(repeats)} requests. ` +
      `${subscribers.length} subscribers followed ${number(stored.events.length)} events and resumed ${number(resumptions)} times.`,
    limitsSummary(stored),
    `Officers answered ${number(stored.tasks.filter(({ cents }) => cents).length)} of ${number(stored.tasks.filter(({ id }) => id).length)} tasks. Finance had ${number(stored.awardChanges.length)} changes to hear of, with ${number(stored.awardChanges.filter(({ kind }) => kind === 'STANDING').length)} standings or reversals and ${number(stored.awards.filter(({ isVoided }) => isVoided).length)} voids.`,
    `${cpus().length} cores (${cpus()[0].model}), Node ${process.versions.node}, PostgreSQL ${server.version}, fsync ${server.fsync}.`,
    table(
      ['Fault', 'Count', 'Median recovery', 'Longest'],
      kinds.map((kind) => recoveryRow(kind, recoveries)),
    ),
    table(
      ['Guarantee', 'Violations', 'First'],
      Object.entries(violations).map(([name, found]) => [
        name,
        number(found.length),
        found[0] ?? '',
      ]),
    ),
  ].join('\n\n');
}
