import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { fromTaxAgency, underGrant, wrapper } from '../policies/grants.js';
import { scriptTask, serviceTask, straight } from '../support/models.js';
import { temporaryDirectory } from '../support/postgres.js';
import { runCommand } from '../support/process.js';
import { SECRET } from '../support/system.js';
import { startGateway } from '../support/zeebe.js';

test('a saved assessment passes as a case, with its clock and with answers that came out of order', async () => {
  const system = await startGateway();
  const loop = {
    inputCollection: '=[1, 2]',
    inputElement: 'term',
    outputCollection: 'costs',
    outputElement: '=cost',
  };
  const grant = straight(
    'grant',
    serviceTask('price', { loop }),
    fromTaxAgency,
    scriptTask('award', '={costs: costs, income: income, at: string(now())}', 'result'),
  );
  const { apply, tell, settled, explain } = await underGrant(system, grant);
  const application = await apply({});
  const jobs = [];
  while (jobs.length < 2) jobs.push(...(await system.activate('price')));
  for (const { key, variables } of jobs.sort((a, b) => b.variables.term - a.variables.term))
    await system.zeebe.completeJob({ jobKey: key, variables: { cost: 10 * variables.term } });
  await tell(application, 7);
  const { id } = await settled(application.id);
  const save = (assessmentId: string) =>
    runCommand(['policy', 'case', assessmentId, '--url', system.node.url], { AUTH_SECRET: SECRET });

  const { stdout } = await save(id);

  const folder = temporaryDirectory();
  for (const { name, xml } of [wrapper, grant, { name: 'cases.jsonl', xml: stdout }])
    writeFileSync(join(folder, name), xml);
  expect(JSON.parse(stdout).expect[0].value).toMatchObject({ costs: [10, 20], income: 7 });
  expect(await runCommand(['policy', 'test', folder, join(folder, 'cases.jsonl')])).toMatchObject({
    code: 0,
    stdout: '1 of 1 cases pass.\n',
  });
  expect(await explain(id, 'testCase', system.student)).toEqual({ testCase: null });
  await system.sql('update aq.student_assessments set journal = null');
  expect(await save(id)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cannot repeat it'),
  });
});
