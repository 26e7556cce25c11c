import { expect, test } from '@jest/globals';
import { faultOn } from '../../support/barrier.js';
import { eventually } from '../../support/eventually.js';
import { startWithSteps } from '../../support/steps.js';

test("each staff member's read of answers is recorded once, and an unrecorded read gets nothing", async () => {
  const { submit, finished, appeal, as, student, school, ministry, sql, databaseUrl, newStudent } =
    await startWithSteps({ LOG_LEVEL: 'silent' });
  const { id } = await finished((await submit({ data: { incomeCents: 7654321 } })).id);
  await submit({}, await newStudent());
  await appeal(id, { incomeCents: 2 });
  const officer = await as('officer');
  const everything = `{ application(id: ${id}) {
    data appeals { reason } assessments { data explanation { inputs } } } }`;
  const list = async (filter: string) =>
    (
      await ministry.request(
        `{ answerReads(filter: { ${filter} }) { nodes { reader kind application { id } } } }`,
      )
    ).answerReads.nodes.map((read) => `${read.reader} ${read.kind} ${read.application.id}`);
  await sql('delete from aq.answer_reads');

  await officer.request('{ applications { nodes { status } } }');
  for (const reader of [
    student,
    school,
    officer,
    officer,
    await as('officer', { subject: 'student-1' }),
  ])
    await reader.request(everything);

  // The two reads may have fallen into two periods, but never into one twice.
  expect(
    await sql('select from aq.answer_reads group by kind, period having count(*) > 1'),
  ).toEqual([]);
  expect(new Set(await list('student: "student-1"'))).toEqual(
    new Set(['ANSWERS', 'APPEAL', 'EXPLANATION'].map((kind) => `officer-1 ${kind} ${id}`)),
  );
  expect(await list('student: "classmate-1"')).toEqual([]);
  expect(await list('reader: "officer-1", before: "2020-01-01T00:00:00Z"')).toEqual([]);

  await faultOn(databaseUrl, 'answer_reads', 'true', 'No room');
  const refused = await (await as('auditor')).send(everything);
  expect(refused.errors).toBeDefined();
  expect(JSON.stringify(refused)).not.toContain('7654321');
});

test("a read of an expired message's variables is recorded, and an unrecorded read gets nothing", async () => {
  const { as, ministry, databaseUrl } = await startWithSteps({ LOG_LEVEL: 'silent' });
  for (const key of ['first', 'second']) {
    await ministry.request(`mutation { publishMessage(input: { name: "income", correlationKey: "${key}",
      variables: { incomeCents: 7654321 }, timeToLiveSeconds: 0 }) }`);
  }
  const officer = await as('officer');
  const [, { id }] = await eventually(async () => {
    const { nodes } = (await officer.request('{ expiredMessages { nodes { id name } } }'))
      .expiredMessages;
    return nodes.length === 2 && nodes;
  });
  const variables = '{ expiredMessages(correlationKey: "first") { nodes { variables } } }';
  const recorded = async (fields: string) =>
    (await ministry.request(`{ answerReads { nodes { ${fields} } } }`)).answerReads.nodes;
  expect(await recorded('kind')).toEqual([]);

  await officer.request(variables);

  expect(await recorded('reader kind')).toEqual([{ reader: 'officer-1', kind: 'MESSAGE' }]);
  expect(await recorded('messageId application { id }')).toEqual([
    { messageId: id, application: null },
  ]);

  await faultOn(databaseUrl, 'answer_reads', 'true', 'No room');
  const refused = await (await as('auditor')).send(variables);
  expect(refused.errors).toBeDefined();
  expect(JSON.stringify(refused)).not.toContain('7654321');
});
