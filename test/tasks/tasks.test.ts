import { expect, jest, test } from '@jest/globals';
import { fromTaxAgency } from '../policies/grants.js';
import { eventually } from '../support/eventually.js';
import { userTask } from '../support/models.js';
import { startEmbedded } from '../support/stages.js';
import { refusal } from '../support/steps.js';
import { askIncome, asking, incomeForm, underTasks } from './asking.js';
import { messagesSuite } from './messages-suite.js';
import { tasksSuite } from './tasks-suite.js';

tasksSuite(startEmbedded);
messagesSuite(startEmbedded);

test('an assessment says which message it waits for, until that comes', async () => {
  const system = await underTasks(await startEmbedded(), asking(fromTaxAgency));
  const application = await system.apply({});
  const waits = async () =>
    (
      await system.ministry.request(
        `{ application(id: ${application.id}) { currentAssessment { waitsFor { kind elementId name correlationKey } } } }`,
      )
    ).application.currentAssessment.waitsFor;

  expect(await eventually(async () => (await waits())[0])).toEqual({
    kind: 'MESSAGE',
    elementId: 'await-income',
    name: 'income',
    correlationKey: application.number,
  });
  await system.tell(application, 1);
  await system.finished(application.id);
  expect(await system.sql('select from aq.workflow_waits')).toEqual([]);
});

test("a form is part of a release, and a preview uses a person's answer only while the form would take it", async () => {
  const system = await underTasks(await startEmbedded(), asking(askIncome()));
  const { application, task } = await system.asked();
  await system.complete(task, { income: 7 });
  await system.finished(application.id);
  const from = (least: number) => ({
    ...incomeForm,
    xml: incomeForm.xml.replace(':0', `:${least}`),
  });

  expect(await system.preview([from(7)])).toMatchObject({ unchangedCount: 1 });
  expect(await system.preview([from(8)])).toMatchObject({ undecidedCount: 1 });
  expect(await system.deploy([from(8)])).toEqual([{ programYear: 'wrapper', version: 2 }]);
});

test('a form that cannot be honoured is refused, naming the component', async () => {
  const system = await underTasks(await startEmbedded(), asking(askIncome()));
  const components = [{ type: 'filepicker', key: 'receipt' }];
  const form = { name: 'income.form', xml: JSON.stringify({ id: 'income', components }) };

  await expect(system.deploy([form])).rejects.toMatchObject(refusal('BAD_USER_INPUT', '"receipt"'));
});

test('the retry scan asks the engine nothing about workflows that are known to wait', async () => {
  const system = await underTasks(await startEmbedded(), asking(askIncome()));
  await system.asked();
  await system.sql(
    `update aq.student_assessments set student_assessment_status_updated_on = now() - interval '1 day'`,
  );
  const inspect = jest.spyOn(system.node.engine, 'inspect');

  await system.node.schedulers.retry.tick();
  expect(inspect).not.toHaveBeenCalled();

  await system.sql('delete from aq.tasks');
  await system.node.schedulers.retry.tick();
  expect(inspect).toHaveBeenCalledTimes(1);
});

test('the feed tells each audience of its own tasks, and the metrics count overdue ones', async () => {
  const confirm = userTask('confirm', { groups: 'institution', dueDate: '2001-01-01T00:00:00Z' });
  const system = await underTasks(await startEmbedded(), asking(askIncome('student'), confirm));
  const { feedCursor } = await system.school.request('{ feedCursor }');
  const [ofSchool, ofMinistry] = [system.school, system.ministry].map((client) =>
    client.subscribe(
      `subscription { taskChanged(after: "${feedCursor}") { change task { name } } }`,
    ),
  );
  const next = async (updates: typeof ofSchool) => {
    const { change, task } = (await updates.next()).taskChanged;
    return `${change} ${task.name}`;
  };

  await system.complete((await system.asked()).task, { income: 1 }, system.student);

  expect(await next(ofSchool)).toBe('OPENED Do confirm');
  expect([await next(ofMinistry), await next(ofMinistry), await next(ofMinistry)]).toEqual([
    'OPENED Do ask',
    'ANSWERED Do ask',
    'OPENED Do confirm',
  ]);
  const metrics = await (await fetch(`${system.node.url}/metrics`)).text();
  expect(metrics).toContain('overdue_tasks{audience="institution"} 1');
  expect(metrics).toContain('open_tasks{audience="student"} 0');
});

test("an officer answers the ministry's tasks, an auditor only reads them, and an integration sees none", async () => {
  const system = await underTasks(await startEmbedded(), asking(askIncome()));
  const { task } = await system.asked();
  const [officer, auditor, integration] = await Promise.all(
    ['officer', 'auditor', 'integration'].map((role) => system.as(role)),
  );

  expect(await system.inbox(auditor, 'audience: MINISTRY')).toEqual([{ ...task, actions: [] }]);
  expect(await system.inbox(integration, 'audience: MINISTRY')).toEqual([]);
  await expect(system.complete(task, { income: 1 }, auditor)).rejects.toMatchObject(
    refusal('FORBIDDEN'),
  );
  await expect(system.complete(task, { income: 1 }, integration)).rejects.toMatchObject(
    refusal('FORBIDDEN'),
  );
  expect(await system.complete(task, { income: 1 }, officer)).toMatchObject({
    answeredBy: 'officer-1',
  });
});
