import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { check } from '../../chaos/check.js';
import { copyService, GUARDS } from '../../chaos/service-copy.js';
import { afterTest } from '../support/after-test.js';
import { temporaryDirectory } from '../support/postgres.js';
import { FULL_RUN } from '../support/stages.js';

test('a short chaos run breaks no guarantee', async () => {
  const kinds = ['kill', 'freeze-before-write', 'failover-with-loss', 'lost-commit-reply'];
  const options = `--seed 1 --assessments 500 --rate 20 --faults ${kinds.length} --kinds ${kinds}`;
  const run = promisify(execFile)(process.execPath, ['chaos/run.js', ...options.split(' ')]);
  afterTest(() => run.child.kill());
  const { stdout } = await run.catch((error) => {
    throw new Error(`${error.stdout}${error.stderr}`);
  });
  for (const kind of kinds) expect(stdout).toContain(`| ${kind} | 1 |`);
  expect(stdout).toContain('fsync on');
  expect(stdout).toMatch(
    /had [1-9]\S* acceptances, [1-9]\S* assessments caused .* and [1-9]\S* stale runs/,
  );
  expect(stdout).toMatch(/[1-9]\S* of them gave their SIN under a second sign-in/);
  expect(stdout).toMatch(/with [1-9]\S* standings or reversals and [1-9]\S* voids/);
  expect(stdout).toMatch(/Officers answered [1-9]/);
  expect(stdout).toMatch(/Failovers lost \S+ assessments and [1-9]/);
}, 180_000);

test.each(Object.keys(GUARDS))('the patch that removes the %s still applies', (guard) => {
  expect(() => copyService(temporaryDirectory(), guard)).not.toThrow();
});

describe('the checker', () => {
  /** B is accepted behind A. Then A's award rises, and B is assessed and accepted again. */
  function cleanYear() {
    const result = (number: string, cents: number, centsOfA?: number) => ({
      number,
      what: 'RESULT',
      cents,
      given: centsOfA ? [{ number: 'A', cents: centsOfA }] : [],
    });
    const acceptance = { number: 'B', what: 'ENROLMENT' };
    return [
      result('A', 100_000),
      result('B', 180_000, 100_000),
      acceptance,
      result('A', 200_000),
      result('B', 80_000, 200_000),
      acceptance,
    ].map(ofOnePerson);
  }

  const ofOnePerson = (happening) => ({
    ...{ person: 'one', programYear: 'first', hasSin: true, firstDay: 1, lastDay: 9 },
    ...happening,
  });

  /** The same person accepts C, which is in another year and under no limit with the others. */
  const acceptC = (terms: object) =>
    [{ what: 'RESULT', cents: 250_000, given: [] }, { what: 'ENROLMENT' }].map((step) =>
      ofOnePerson({ number: 'C', programYear: 'second', ...step, ...terms }),
    );

  /** One application whose two assessments ran properly. */
  function cleanRun() {
    const ids = ['1', '2'];
    const [first, second] = ids.map((assessmentId) =>
      FULL_RUN.map((to, index) => ({
        applicationId: '1',
        assessmentId,
        from: FULL_RUN[index - 1] ?? null,
        to,
      })),
    );
    const events = [first[0], second[0], ...first.slice(1), ...second.slice(1)];
    const outcome = {
      status: 'COMPLETED',
      resourcesCents: 15,
      instances: 1,
      announced: 1,
      awarded: 1,
    };
    const awardChanges = ids.map((id) => ({
      id,
      applicationId: '1',
      kind: 'CHANGED',
      cents: Number(id),
    }));
    return {
      received: [...awardChanges],
      told: [
        {
          assessments: ids,
          incomeCents: 100,
          askedToCancel: [],
          cancelled: [] as string[],
          answers: [{ taskId: '1', cents: 100 }],
        },
      ],
      subscribers: [{ name: 'ministry', events, refusals: 0 }],
      lost: { assessments: [] as { id: string }[], events: [], taskChanges: [], awardChanges: [] },
      stored: {
        events,
        happenings: cleanYear(),
        awardChanges,
        awards: [{ applicationId: '1', cents: 2 }],
        tasks: [
          {
            id: '1',
            assessmentId: '1',
            status: 'COMPLETED',
            isOpen: false,
            cents: 100,
            awardedCents: 100,
            closings: 1,
          },
        ],
        assessments: ids.map((id) => ({ id, sequence: Number(id), ...outcome })),
      },
    };
  }
  const early = (events) => [...events.slice(0, 4), events[5], events[4], ...events.slice(6)];

  test.each<[string, string, (run: ReturnType<typeof cleanRun>) => unknown]>([
    ['nothing in a clean run', '', () => undefined],
    ['a lost assessment', '1', ({ told }) => told[0].assessments.push('3')],
    [
      'nothing in the loss of what a standby never got',
      '',
      ({ told, lost }) => told[0].assessments.push('3') && lost.assessments.push({ id: '3' }),
    ],
    ['a lost id that is used again', '3', ({ lost }) => lost.assessments.push({ id: '2' })],
    ['a cursor refused for no reason', '5', ({ subscribers: [one] }) => one.refusals++],
    ["another's result", '1', ({ stored }) => stored.assessments[0].resourcesCents++],
    [
      'an early start',
      '2',
      (run) => (run.subscribers[0].events = run.stored.events = early(run.stored.events)),
    ],
    ['a doubled request', '3', ({ told }) => told[0].assessments.pop()],
    ['a doubled workflow', '3', ({ stored }) => stored.assessments[0].instances++],
    ['a doubled completion', '3', ({ stored }) => stored.events.push(stored.events[7])],
    ['an ignored cancellation', '4', ({ told }) => told[0].cancelled.push('2')],
    ['a missed update', '5', ({ subscribers: [one] }) => (one.events = one.events.slice(1))],
    [
      'a repeated update',
      '5',
      ({ subscribers: [one] }) => (one.events = [...one.events, one.events[7]]),
    ],
    ['updates out of order', '5', ({ subscribers: [one] }) => (one.events = early(one.events))],
    [
      'a stale acceptance that is put right later',
      '7',
      ({ stored: { happenings } }) => happenings.splice(4, 0, happenings[2]),
    ],
    [
      'an award that is left stale',
      '7',
      ({ stored }) => stored.happenings.push(ofOnePerson({ number: 'A', what: 'CANCELLED' })),
    ],
    [
      'nothing in awards for days that follow each other',
      '',
      ({ stored }) => stored.happenings.push(...acceptC({ firstDay: 10, lastDay: 19 })),
    ],
    [
      'accepted awards that share a day',
      '9',
      ({ stored }) => stored.happenings.push(...acceptC({ firstDay: 9, lastDay: 19 })),
    ],
    [
      'a yearly limit that was used twice',
      '7,9',
      ({ stored }) =>
        stored.happenings.push(...acceptC({ programYear: 'first', firstDay: 10, lastDay: 19 })),
    ],
    [
      'an acceptance with no SIN',
      '9',
      ({ stored }) => stored.happenings.push(...acceptC({ person: 'two', hasSin: false })),
    ],
    ['two answers to a task', 'T', ({ told }) => told[0].answers.push({ taskId: '1', cents: 200 })],
    ['an answer that was not used', 'T', ({ stored }) => (stored.tasks[0].awardedCents = 0)],
    [
      'a task that is left open',
      'T',
      ({ stored }) => Object.assign(stored.tasks[0], { isOpen: true, closings: 0 }),
    ],
    ['a change that was not delivered', '8', ({ received }) => received.shift()],
    ['changes out of order', '8', ({ received }) => received.reverse()],
    ['a change that was not recorded', '8', ({ stored }) => stored.awards[0].cents++],
    [
      'a standing that was not recorded',
      '8',
      ({ stored }) => Object.assign(stored.awards[0], { standing: 'WITHDREW' }),
    ],
    [
      'a void that finance was not told of',
      '8',
      ({ stored }) => Object.assign(stored.awards[0], { isVoided: true }),
    ],
    ['awards over the limit', '7', ({ stored }) => stored.happenings[4].cents++],
    [
      'a cascade that has not ended',
      '7',
      ({ stored, subscribers: [one] }) => {
        const created = { applicationId: '2', assessmentId: '3', from: null, to: 'CREATED' };
        one.events = stored.events = [...stored.events, created];
        stored.assessments.push({ id: '3', status: 'CREATED', announced: 1, isLimited: true });
      },
    ],
  ])('finds %s', (_, guarantee, spoil) => {
    const run = cleanRun();
    spoil(run);
    const broken = Object.entries(check(run)).filter(([, found]) => found.length > 0);
    expect(broken.map(([name]) => name[0]).join()).toBe(guarantee);
  });
});
