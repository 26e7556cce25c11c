import { expect, test } from '@jest/globals';
import { fromTaxAgency } from '../policies/grants.js';
import { eventually } from '../support/eventually.js';
import { startEmbedded } from '../support/stages.js';
import { askIncome, asking, incomeForm, underTasks } from './asking.js';
import { tasksSuite } from './tasks-suite.js';

tasksSuite(startEmbedded);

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
