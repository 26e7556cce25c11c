import { expect, test } from '@jest/globals';
import { eventually } from '../../support/eventually.js';
import { SIN, startWithSteps } from '../../support/steps.js';
import { closeYear, ERASE, generalNotes } from './erasing.js';

const SUBJECT = 'user-41';

/** A student who is about to be erased, and a classmate who is not. */
async function startWithTwo(identity = {}, input = {}) {
  const system = await startWithSteps();
  const { ministry, submit, finished } = system;
  await finished(
    (await submit(input, await system.as('student', { subject: SUBJECT, ...identity }))).id,
  );
  const classmate = await finished((await submit({}, await system.newStudent())).id);
  await closeYear(system);
  return {
    ...system,
    classmate,
    erase: (note?: string) => ministry.request(ERASE, { student: SUBJECT, note }),
    async reassessClassmateWith(notes: string[]) {
      for (const note of notes) {
        await system.batchFinished((await system.reassessMany([classmate.number], note)).id);
      }
      await finished(classmate.id);
    },
  };
}

test.each([
  ['the student number 2027', {}, { studentNumber: '2027' }],
  ['the name Mark', { name: 'Mark' }, {}],
  ['a student number that is a phrase', {}, { studentNumber: 'table fixed' }],
])("erasing a student with %s leaves other people's notes whole", async (_, identity, input) => {
  const system = await startWithTwo(identity, input);
  const notes = ['Labour market table fixed', 'Rates for 2027', 'Mark these as urgent'];
  await system.reassessClassmateWith(notes);

  await system.erase();

  expect(await generalNotes(system)).toEqual({ onBatches: notes, audited: notes });
});

test("a student number or a single name does not keep the erasure's own note from being taken", async () => {
  const { erase } = await startWithTwo({ name: 'Mark' }, { studentNumber: '2027' });

  expect(await erase('Case 2027/14, marked urgent')).toEqual({ eraseStudent: 1 });
});

test('only the SIN, address, subject and full name are replaced in a note, and only as whole words', async () => {
  const system = await startWithTwo(
    { name: 'Ana Roy', email: 'a.roy+aid@example.org' },
    { sin: SIN },
  );
  const replaced = {
    [`SIN ${SIN} was mistyped`]: 'SIN [erased] was mistyped',
    'Either 046 454 286 or 046-454-286.': 'Either [erased] or [erased].',
    'Asked by a.roy+aid@example.org, twice': 'Asked by [erased], twice',
    [`As for ${SUBJECT} (see above)`]: 'As for [erased] (see above)',
    "ANA ROY called about Ana Roy's award": "[erased] called about [erased]'s award",
  };
  const untouched = [
    `Invoices 9${SIN} and ${SIN}9`,
    'Asked by dana.roy+aid@example.org and a-roy+aid@example.org',
    `As for ${SUBJECT}7 and super${SUBJECT}`,
    'Diana Roy, Ana Royce and Ana Royé called',
    'Ana and Roy are two other people',
  ];
  await system.reassessClassmateWith([...Object.keys(replaced), ...untouched]);

  await system.erase();

  const notes = [...Object.values(replaced), ...untouched];
  expect(await generalNotes(system)).toEqual({ onBatches: notes, audited: notes });
});

test("a note on someone else's application loses the student's full name, and nothing more", async () => {
  const { ministry, classmate, reassess, finished, erase } = await startWithTwo({
    name: 'Ana Roy',
  });
  await reassess(classmate.id, 'Shares a flat with Ana Roy since May');
  await finished(classmate.id);

  await erase();

  const { application, auditEntries } = await ministry.request(`{
    application(id: ${classmate.id}) { history { kind note } }
    auditEntries(filter: { applicationId: ${classmate.id}, action: "reassessApplication" }) { nodes { note } }
  }`);
  const note = 'Shares a flat with [erased] since May';
  expect(auditEntries.nodes).toEqual([{ note }]);
  expect(application.history).toContainEqual({ kind: 'REASSESSED', note });
});

test("a student's answers and student number do not choose whose messages are erased", async () => {
  const data = { incomeCents: 1, ticket: 'ticket-7', others: ['1000000002', 'classmate-1'] };
  const system = await startWithSteps();
  const { ministry, submit, finished } = system;
  const offeringId = await system.uncheckedOffering();
  const own = await finished((await submit({ offeringId, data, studentNumber: 'ticket-8' })).id);
  const classmate = await finished((await submit({}, await system.newStudent())).id);
  expect(data.others).toContain(classmate.number);
  const othersKeys = ['ticket-7', 'ticket-8', ...data.others];
  for (const key of [own.number, ...othersKeys]) {
    await ministry.request(`mutation { publishMessage(input: { name: "income", correlationKey: "${key}",
      variables: { ticket: "ticket-8" }, timeToLiveSeconds: 0 }) }`);
  }
  const keptKeys = async () =>
    (
      await ministry.request('{ expiredMessages { nodes { correlationKey } } }')
    ).expiredMessages.nodes
      .map(({ correlationKey }) => correlationKey)
      .reverse();
  await eventually(async () => (await keptKeys()).length === othersKeys.length + 1);

  await closeYear(system, 'unchecked');
  await ministry.request(ERASE, { student: 'student-1' });

  expect(await keptKeys()).toEqual(othersKeys);
});
