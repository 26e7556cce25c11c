import { expect, test } from '@jest/globals';
import { day } from '../support/days.js';
import { AcceptDocument } from '../support/operations.generated.js';
import { API_ONLY } from '../support/stages.js';
import { csv, RECORDS, refusal, SIN, startWithSteps } from '../support/steps.js';
import { at, sinOf, withImports, YEAR } from './importing.js';

const start = async () => withImports(await startWithSteps());

const DRY_RUN = { dryRun: true };
const PLUMBING = {
  Name: 'Plomberie à Québec',
  Location: 'abcd',
  'Start date': day('09-08'),
  'End date': day('12-18'),
  Tuition: '$3,500.10',
};

test('a school adds offerings once, with amounts in dollars under a title and in cents under a name', async () => {
  const { apply, school } = await start();
  const rows = [
    { ...PLUMBING, 'Books and supplies': '120,50 $', Remark: 'ignored' },
    { ...PLUMBING, Name: 'Joinery', booksCents: 99 },
    { ...PLUMBING, Name: 'Joinery', booksCents: 99 },
  ];

  const first = await apply('OFFERINGS', rows, {}, school);
  const second = await apply('OFFERINGS', [rows[0], { ...rows[1], Tuition: 1 }], {}, school);

  expect(first).toMatchObject({ appliedCount: 2, warnings: [at(4, 'repeats line 3')] });
  expect(second).toMatchObject({
    appliedCount: 0,
    warnings: [at(2, 'there already'), at(3, 'other terms stay')],
  });
  const { offerings } = await school.request(
    '{ offerings(first: 3) { nodes { id name locationCode tuitionCents data } } }',
  );
  expect(offerings.nodes).toMatchObject([
    { name: 'Joinery', data: { booksCents: 99 } },
    {
      name: PLUMBING.Name,
      locationCode: 'ABCD',
      tuitionCents: 350_010,
      data: { booksCents: 12_050 },
    },
    { name: 'Welding, autumn' },
  ]);
  expect(first.items[0].detail).toContain(`Offering ${offerings.nodes[1].id}: `);
});

test('every fault in a table of offerings is named in its columns’ words, and blocks the file', async () => {
  const { send, school, dump } = await start();
  const before = await dump(RECORDS);

  const receipt = await send(
    'OFFERINGS',
    [
      PLUMBING,
      { ...PLUMBING, Tuition: 2 },
      { ...PLUMBING, Location: 'WXYZ' },
      { ...PLUMBING, 'End date': day('01-01') },
      { ...PLUMBING, Name: '', Tuition: 'free' },
      { ...PLUMBING, Name: 'Dear', 'Books and supplies': 6000 },
      { ...PLUMBING, Name: 'Dearer', Tuition: 30_000_000 },
    ],
    {},
    school,
  );

  expect(receipt).toMatchObject({ appliedCount: 0, accepted: [], batch: null });
  expect(receipt.errors).toEqual([
    at(3, 'Line 2 gives this offering other terms'),
    at(4, 'do not act for the location WXYZ'),
    at(5, '"End date" must not be before the first day of studies'),
    at(6, 'name is missing'),
    at(6, 'tuition'),
    at(7, 'booksCents'),
    at(8, '"Tuition" is too large'),
  ]);
  expect(await dump(RECORDS)).toEqual(before);
});

test('a school confirms and declines from one table, and a row with no answer is left alone', async () => {
  const system = await start();
  const { apply, send, school, read } = system;
  const [yes, no, unsure] = await Promise.all(
    ['Ada', 'Bo', 'Cy'].map(async (name) => {
      const student = await system.as('student', { subject: name, name });
      const application = await system.finished((await system.submit({}, student)).id);
      await student.request(AcceptDocument, { id: application.id });
      return application;
    }),
  );
  const rows = [
    { 'Application number': yes.number, Enrolled: 'Oui' },
    { 'Application number': no.number, Enrolled: 'no', Reason: 'Never came' },
    { 'Application number': unsure.number },
    { 'Application number': sinOf(1), Enrolled: 'yes' },
  ];
  const elsewhere = await system.as('institution', { locations: ['WXYZ'] });
  expect(await send('CONFIRMATIONS', rows, DRY_RUN, elsewhere)).toMatchObject({
    appliedCount: 0,
    skippedCount: 4,
  });

  const { accepted, warnings, batch } = await apply('CONFIRMATIONS', rows, {}, school);

  expect(accepted).toMatchObject([
    { studentName: 'Ada', detail: 'Enrolled' },
    { studentName: 'Bo', detail: 'Not enrolled' },
  ]);
  expect(warnings).toEqual([at(4, 'does not say'), at(5, 'No application at your locations')]);
  const statuses = async () =>
    (await Promise.all([yes, no, unsure].map(({ id }) => read(id)))).map(({ status }) => status);
  expect(await statuses()).toEqual(['COMPLETED', 'CANCELLED', 'ENROLMENT']);
  const { batch: receipt } = await school.request(
    `{ batch(id: ${batch.id}) { csv { text } items { nodes { studentName } } } }`,
  );
  expect(receipt.items.nodes.map(({ studentName }) => studentName)).toEqual([
    'Ada',
    'Bo',
    'Cy',
    null,
  ]);
  expect(receipt.csv.text).toMatch(new RegExp(`Ada[^]*${sinOf(1).slice(-3)}`));
  expect(receipt.csv.text).not.toContain(sinOf(1));
  expect(await apply('CONFIRMATIONS', rows, {}, school)).toMatchObject({ appliedCount: 0 });

  await apply('CONFIRMATIONS', [rows[2]], {}, school);
  expect(await statuses()).toEqual(['COMPLETED', 'CANCELLED', 'COMPLETED']);
  expect((await send('CONFIRMATIONS', [{ ...rows[1], Reason: '' }], {}, school)).errors).toEqual([
    at(2, 'reason'),
  ]);
});

test('only a table of nothing but numbers confirms without a yes', async () => {
  const { send, school, student, finished, submit } = await start();
  const { id, number } = await finished((await submit()).id);
  await student.request(AcceptDocument, { id });
  const check = (heading: string, cell: string) =>
    send('CONFIRMATIONS', `Application number,${heading}\n${number},${cell}`, DRY_RUN, school);

  expect((await check('Still attending', 'no')).errors).toEqual([at(1, '"Enrolled" column is')]);
  expect((await check('Reason', 'Never came')).errors).toEqual([at(1, '"Enrolled" column is')]);
  expect((await check('', 'no')).errors).toEqual([at(2, 'no heading above it')]);
  expect(await check('Enrolled', '')).toMatchObject({ accepted: [], skippedCount: 1 });
  expect(await check('', '')).toMatchObject({ accepted: [{ detail: 'Enrolled' }] });
});

test('a heading that names the other unit of money is refused', async () => {
  const { send, school } = await start();
  const { Tuition, ...terms } = PLUMBING;
  const errorsOf = async (cells) =>
    (await send('OFFERINGS', [{ ...terms, ...cells }], DRY_RUN, school)).errors;

  expect(await errorsOf({ 'Tuition (cents)': 350_000 })).toEqual([at(1, 'is read in dollars')]);
  expect(await errorsOf({ Tuition, 'booksCents ($)': 90 })).toEqual([at(1, 'is read in cents')]);
  expect(await errorsOf({ 'Tuition (dollars and cents)': 35, 'Books (cents)': 90 })).toEqual([]);
});

test('a table of facts waits for the one before, which could otherwise overwrite it', async () => {
  const { send, ministry } = await withImports(await startWithSteps(API_ONLY));
  const income = (cents: number) => [{ SIN, Name: 'Ana Roy', verifiedIncomeCents: cents }];
  const { batch } = await send('FACTS', income(1), { idempotencyKey: 'first' });

  await expect(send('FACTS', income(2))).rejects.toMatchObject(
    refusal('INVALID_STATE', `Batch ${batch.id} `),
  );
  expect(await send('FACTS', income(1), { idempotencyKey: 'first' })).toMatchObject({ batch });

  await ministry.request(`mutation { cancelBatch(id: ${batch.id}, note: "Wrong") { id } }`);
  expect(await send('FACTS', income(2))).toMatchObject({ appliedCount: 1 });
});

test('a tax file reaches students by SIN or number, waits for those who have not applied, and is safe to send again', async () => {
  const system = await start();
  const { apply, autumn: offeringId, finished, submit, as } = system;
  const applyAs = async (name: string, sin: string) =>
    finished((await submit({ offeringId, sin }, await as('student', { subject: name, name }))).id);
  const [bySin, byNumber] = [await applyAs('Ada A', sinOf(1)), await applyAs('Bo B', sinOf(2))];
  const rows = [
    { SIN: sinOf(1), 'Verified income': '$26,000' },
    { 'Application number': byNumber.number, verifiedIncomeCents: 2_600_000 },
    { SIN: sinOf(3), Name: 'Cy C', 'Verified income': 26_000 },
    { SIN: sinOf(4), 'Verified income': 26_000 },
  ];
  const agency = await as('integration');

  const receipt = await apply('FACTS', rows, {}, agency);

  expect(receipt).toMatchObject({ appliedCount: 3, warnings: [at(5, 'name is needed')] });
  expect(receipt.accepted.map(({ studentName }) => studentName)).toEqual([null, null, null]);
  const applications = [
    await finished(bySin.id),
    await finished(byNumber.id),
    await applyAs('Cy C', sinOf(3)),
  ];
  expect(applications.map(({ award }) => award.percent)).toEqual([30, 30, 30]);
  expect(await apply('FACTS', rows, {}, agency)).toMatchObject({
    appliedCount: 0,
    skippedCount: 4,
  });
  expect(await agency.request('{ batches { nodes { kind } } }')).toEqual({
    batches: { nodes: Array(2).fill({ kind: 'FACTS' }) },
  });
  const stored = await system.dump();
  expect(stored.batch_inputs).toEqual([]);
  expect(JSON.stringify(stored)).not.toContain(sinOf(4));
});

test('a table of facts is refused for an unknown column, a bad value, or two values for one student', async () => {
  const { send, autumn, winter, submit } = await start();
  const [first, second] = [
    await submit({ offeringId: autumn }),
    await submit({ offeringId: winter }),
  ];
  const errorsOf = async (rows) => (await send('FACTS', rows)).errors;

  expect(await errorsOf([{ SIN, 'Verifed income': 1 }])).toEqual([
    at(1, '"Verifed income" is not known'),
  ]);
  expect(
    await errorsOf([
      { 'Application number': first.number, 'Verified income': 1 },
      { 'Application number': second.number, 'Verified income': 2 },
      { SIN, verifiedIncomeCents: -1 },
      { SIN, verifiedIncomeCents: '$5' },
      { 'Application number': (await submit()).number, 'Verified income': 2 },
    ]),
  ).toEqual([
    at(3, 'Line 2 gives this student another verifiedIncomeCents'),
    at(4, 'verifiedIncomeCents must be'),
    at(5, 'is in cents'),
    at(6, 'of the year example'),
  ]);
});

test('in a pasted list one bad entry costs only itself, and the receipt shows it with any SIN masked', async () => {
  const { apply, enrol, finished, ministry } = await start();
  const [one, two] = [await enrol(), await enrol()];

  const { items, batch, warnings } = await apply(
    'REASSESSMENTS',
    `${one.number}, 100000005, ${SIN}\n="${two.number}"\tBo B\n`,
  );

  expect(items).toMatchObject([
    { line: 1, outcome: 'APPLIED' },
    {
      line: 1,
      outcome: 'SKIPPED',
      detail: '100000005',
      reason: 'An application number has ten digits.',
    },
    { line: 1, outcome: 'SKIPPED', detail: expect.stringMatching(/^\D+286$/) },
    { line: 2, outcome: 'APPLIED', number: two.number },
  ]);
  expect(warnings).toEqual([at(1, '"100000005": An application'), at(1, '*286"')]);
  for (const { id } of [one, two]) expect((await finished(id)).assessments).toHaveLength(2);
  expect(await ministry.request(`{ batch(id: ${batch.id}) { isCancellable } }`)).toEqual({
    batch: { isCancellable: false },
  });
});

test('the ministry withdraws students of any school, and a key gives the first receipt again', async () => {
  const { apply, send, enrol, record } = await start();
  const { id, number } = await enrol({ sin: SIN });
  const file = csv([SIN, number, day('10-05')], ['Total', number, '']);

  const { items, ...receipt } = await apply('WITHDRAWALS', file, { idempotencyKey: 'one' });

  expect(items).toMatchObject([{ outcome: 'APPLIED' }]);
  expect((await record(id)).standings).toMatchObject([{ kind: 'WITHDREW' }]);
  expect(await send('WITHDRAWALS', file, { idempotencyKey: 'one' })).toEqual(receipt);
});

test('each kind is for its own roles, says what it needs, and has a template', async () => {
  const { send, as, ministry } = await start();
  const allowed: Record<string, string[]> = {};
  for (const role of [
    'student',
    'institution',
    'ministry',
    'officer',
    'auditor',
    'finance',
    'integration',
  ]) {
    const caller = await as(role);
    for (const kind of [
      'WITHDRAWALS',
      'REASSESSMENTS',
      'OFFERINGS',
      'CONFIRMATIONS',
      'FACTS',
      'APPLICATIONS',
    ]) {
      await send(kind, 'x', DRY_RUN, caller).then(
        () => (allowed[kind] ??= []).push(role),
        (error) => expect(error.code).toBe('FORBIDDEN'),
      );
    }
  }

  expect(allowed).toEqual({
    WITHDRAWALS: ['institution', 'ministry', 'officer'],
    REASSESSMENTS: ['ministry', 'officer'],
    OFFERINGS: ['institution', 'ministry', 'officer'],
    CONFIRMATIONS: ['institution'],
    FACTS: ['ministry', 'officer', 'integration'],
    APPLICATIONS: ['ministry'],
  });
  await expect(send('FACTS', 'x', { note: null })).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'note'),
  );
  await expect(send('OFFERINGS', 'x', { programYear: null })).rejects.toMatchObject(
    refusal('BAD_USER_INPUT', 'programYear'),
  );
  const { importColumns } = await ministry.request(
    `{ importColumns(kind: FACTS, programYear: "${YEAR}") { title } }`,
  );
  expect(importColumns.map(({ title }) => title)).toEqual([
    'Application number',
    'SIN',
    'Name',
    'Verified income',
    'Rent allowed for the term',
  ]);
});
