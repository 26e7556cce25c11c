import { expect, test } from '@jest/globals';
import { element, straight, tag, userTask } from '../../support/models.js';
import { engineWith, HOUR, run, START_TIME } from './runner.js';

test('a user task waits with its details, and its answer goes through its output mappings', async () => {
  const task = userTask('ask', {
    groups: 'student, institution',
    assignee: '=who',
    dueDate: '=now() + duration("PT1H")',
    priority: '80',
    inputs: { shown: '=who' },
    outputs: { agreed: '=agrees' },
  });
  const { engine, instance, status } = await run(straight('p', task), { who: 'ann' });
  const [wait] = instance.waits('task');
  expect(wait).toMatchObject({
    name: 'Do ask',
    candidateGroups: ['student', 'institution'],
    assignee: 'ann',
    dueAt: START_TIME + HOUR,
    priority: 80,
    inputNames: ['shown'],
  });
  engine.apply(instance, {
    kind: 'complete-task',
    waitId: wait!.id,
    variables: { agrees: true, who: 'bob' },
  });
  expect([status(), instance.variables]).toEqual(['completed', { who: 'ann', agreed: true }]);
});

test('a missing form is an incident until it is deployed', async () => {
  const { engine, instance, incidents, resolve } = await run(
    straight('p', userTask('ask', { formId: 'f' })),
  );
  expect(incidents()).toMatchObject([{ errorType: 'FORM_NOT_FOUND' }]);
  await engine.deploy({ name: 'f.form', xml: '{"id": "f", "components": []}' });
  resolve();
  expect(instance.waits('task')).toMatchObject([{ form: { id: 'f', version: 1 } }]);
});

test("a job-worker user task is a job for outsiders, and a task in the service's own instances", async () => {
  const engine = await engineWith(straight('p', element('userTask', 'ask')));
  expect(engine.start('p').waits('job')).toMatchObject([{ type: 'io.camunda.zeebe:userTask' }]);
  engine.isOwn = true;
  expect(engine.start('p').waits('task')).toMatchObject([{ elementId: 'ask' }]);
});

test('a Camunda 7 attribute is passed over only beside the Zeebe setting that replaces it', async () => {
  const withLeftovers = (extension: string) =>
    straight(
      'p',
      element('userTask', 'ask', {
        extension: tag('zeebe:userTask') + extension,
        attributes: {
          'xmlns:c': 'http://camunda.org/schema/1.0/bpmn',
          'c:assignee': 'old',
          'c:candidateGroups': 'old',
        },
      }),
    );
  const assignment = tag('zeebe:assignmentDefinition', { assignee: 'ann' });

  const { instance } = await run(withLeftovers(assignment));

  expect(instance.waits('task')).toMatchObject([{ assignee: 'ann', candidateGroups: [] }]);
  await expect(run(withLeftovers(''))).rejects.toThrow('Camunda 7 attribute camunda:assignee');
});
