import { expect, test } from '@jest/globals';
import {
  assign,
  bound,
  boundary,
  bpmn,
  businessRuleTask,
  callActivity,
  chain,
  dmn,
  end,
  error,
  processExtensions,
  serviceTask,
  start,
  straight,
  tag,
  userTask,
} from '../../support/models.js';
import { engineWith, run } from './runner.js';

test('execution listeners run in order, after the mappings, and around the element', async () => {
  const task = serviceTask('task', {
    type: '=chosen',
    inputs: { given: '=1' },
    outputs: { sum: '=given + answer' },
    listeners: { first: 'start', last: 'end', second: 'start' },
  });
  const { engine, instance, status } = await run(
    bpmn(
      'p',
      processExtensions({ listeners: { opens: 'start', closes: 'end' } }),
      chain(start(), task, end()),
    ),
  );
  const answers = { first: { chosen: 'work' }, work: { answer: 2 }, last: { noted: true } };
  const seen = [];
  for (let job; ([job] = instance.waits('job'))[0];) {
    seen.push([job.type, job.listener, instance.variables.sum]);
    engine.apply(instance, {
      kind: 'complete-job',
      waitId: job.id,
      variables: answers[job.type] ?? {},
    });
  }
  expect(seen).toEqual([
    ['opens', 'start', undefined],
    ['first', 'start', undefined],
    ['second', 'start', undefined],
    ['work', undefined, undefined],
    ['last', 'end', 3],
    ['closes', 'end', 3],
  ]);
  expect([status(), instance.variables]).toEqual(['completed', { sum: 3, noted: true }]);
});

test('a listener cannot throw an error, and a retry does not repeat one that has answered', async () => {
  const task = serviceTask('task', { type: '=chosen', listeners: { check: 'start' } });
  const { job, throwError, complete, incidents, set, resolve } = await run(
    bpmn('p', chain(start(), task), boundary('b', 'task', error())),
  );
  throwError('task', 'E');
  expect(incidents()).toMatchObject([{ message: expect.stringContaining('cannot throw') }]);
  resolve();
  complete('task');
  set({ chosen: 'work' });
  resolve();
  expect(job('task').type).toBe('work');
});

const KINDS = {
  process: {
    uses: callActivity('x', 'named'),
    file: (n: number, versionTag: string) =>
      bpmn('named', processExtensions({ versionTag }), chain(start(), assign('a', { n: `=${n}` }))),
  },
  decision: {
    uses: businessRuleTask('x', 'named', 'n'),
    file: (n: number, value: string) => {
      const { name, xml } = dmn('named', String(n));
      const versionTag = tag('zeebe:versionTag', {
        'xmlns:zeebe': 'http://camunda.org/schema/zeebe/1.0',
        value,
      });
      return {
        name,
        xml: xml.replace('<variable', `${tag('extensionElements', {}, versionTag)}$&`),
      };
    },
  },
  form: {
    uses: userTask('x', { formId: 'named' }),
    file: (_: number, versionTag: string) => ({
      name: 'named.form',
      xml: JSON.stringify({ id: 'named', versionTag, components: [] }),
    }),
  },
};

test.each(Object.entries(KINDS))('a %s is found by its binding', async (kind, { uses, file }) => {
  const engine = await engineWith(
    straight('latest', uses),
    straight('together', bound(uses)),
    straight('tagged', bound(uses, 'stable')),
    straight('missing', bound(uses, 'other')),
    ...['stable', 'stable', 'draft'].map((versionTag, index) => file(index + 1, versionTag)),
  );
  const versionIn = (id: string) => {
    const instance = engine.start(id);
    return (
      instance.variables.n ??
      instance.waits('task')[0]?.form?.version ??
      instance.waits('incident')[0]?.message
    );
  };
  expect(['together', 'tagged', 'latest', 'missing'].map(versionIn)).toEqual([
    1,
    2,
    3,
    `No ${kind} "named" with the version tag "other" is deployed.`,
  ]);
});
