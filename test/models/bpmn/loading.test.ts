import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { loadResource } from '../../../src/models/bpmn/load-resource.js';
import { ModelError } from '../../../src/models/dmn/model-error.js';
import {
  assign,
  boundary,
  bpmn,
  callActivity,
  catchEvent,
  chain,
  dmn,
  element,
  end,
  error,
  escalation,
  eventSubProcess,
  flow,
  gateway,
  link,
  message,
  scriptTask,
  serviceTask,
  shipped,
  start,
  straight,
  subProcess,
  tag,
  throwEvent,
  timer,
  userTask,
} from '../../support/models.js';
import { engineWith } from './runner.js';

const edited = (
  from: string | RegExp,
  to: string,
  { name, xml } = straight('p', serviceTask('x')),
) => ({ name, xml: xml.replace(from, to) });
const job = tag('zeebe:taskDefinition', { type: 't' });
const withJob = (options: Parameters<typeof element>[2]) =>
  straight('p', element('serviceTask', 'x', { extension: job, ...options }));
const defined = (name: string) => () => ({ xml: tag(name) });
const beside = (...parts: Parameters<typeof bpmn>[1][]) =>
  bpmn('p', chain(start(), serviceTask('a'), end()), ...parts);

test.each([
  ['<bpmn:complexGateway> is not supported', straight('p', element('complexGateway', 'x'))],
  ['<bpmn:transaction> is not supported', straight('p', element('transaction', 'x'))],
  ['<bpmn:adHocSubProcess> is not supported', straight('p', element('adHocSubProcess', 'x'))],
  [
    '<bpmn:complexGateway> is not supported',
    straight('p', subProcess('sub', chain(start('s'), element('complexGateway', 'x')))),
  ],
  ['unknown type <bpmn:MagicTask>', straight('p', element('magicTask', 'x'))],
  [
    'event sub-process',
    beside(element('subProcess', 'x', { attributes: { triggeredByEvent: true } })),
  ],
  [
    'the event names no signal',
    straight('p', catchEvent('x', defined('bpmn:signalEventDefinition'))),
  ],
  [
    '<bpmn:compensateEventDefinition> is not supported',
    beside(end('x', defined('bpmn:compensateEventDefinition'))),
  ],
  [
    '<bpmn:errorEventDefinition> is not supported on <bpmn:startEvent>',
    beside(start('x', error())),
  ],
  ['must have six fields', beside(start('x', timer('0 9 * * *', 'Cycle')))],
  ['is not valid', beside(start('x', timer('0 0 25 * * *', 'Cycle')))],
  ['names no time to come', beside(start('x', timer('0 0 0 30 2 *', 'Cycle')))],
  [
    'catches the same escalations',
    beside(eventSubProcess('h', escalation('E'), []), eventSubProcess('x', escalation('E'), [])),
  ],
  [
    'cannot enter or leave',
    edited('a--h', 'x', beside(eventSubProcess('h', error(), []), flow('a', 'h'))),
  ],
  ['priority must be a whole number', straight('p', userTask('x', { priority: '101' }))],
  ['the due date', straight('p', userTask('x', { dueDate: 'soon' }))],
  [
    '<zeebe:taskListeners> is not supported',
    straight('p', element('userTask', 'x', { extension: tag('zeebe:taskListeners') })),
  ],
  [
    '<bpmn:standardLoopCharacteristics> is not supported',
    withJob({ content: [{ xml: tag('bpmn:standardLoopCharacteristics') }] }),
  ],
  ['listener for "cancel" is not supported', withJob({ listeners: { undo: 'cancel' } })],
  [
    'cannot have an execution listener for "start"',
    beside(boundary('x', 'a', error(), { listeners: { l: 'start' } })),
  ],
  [
    '<bpmn:extensionElements> appears twice',
    withJob({ content: [{ xml: tag('bpmn:extensionElements') }] }),
  ],
  ['unknown type <zeebe:Novelty>', withJob({ extension: job + tag('zeebe:novelty') })],
  ['unknown attribute <retrys>', edited('type="x"', 'type="x" retrys="1"')],
  [
    'scriptFormat is not supported',
    edited('id="x"', 'id="x" scriptFormat="groovy"', straight('p', scriptTask('x', '=1', 'r'))),
  ],
  ['appears twice', withJob({ extension: job + job })],
  ['isForCompensation is not supported', withJob({ attributes: { isForCompensation: true } })],
  ['unknown attribute <colour>', withJob({ attributes: { colour: 'red' } })],
  [
    'Camunda 7',
    withJob({ attributes: { 'xmlns:c': 'http://camunda.org/schema/1.0/bpmn', 'c:class': 'A' } }),
  ],
  ['has no <zeebe:taskDefinition>', straight('p', element('serviceTask', 'x'))],
  ['retries must be a whole number', straight('p', serviceTask('x', { retries: 'many' }))],
  [
    'has no versionTag',
    edited(
      'processId=',
      'bindingType="versionTag" processId=',
      straight('p', callActivity('x', 'c')),
    ),
  ],
  ['the script', straight('p', scriptTask('x', '=1 +', 'r'))],
  ['frobnicate', straight('p', assign('x', { a: '=frobnicate(1)' }))],
  ['starting with "="', straight('p', assign('x', { a: 'b' }))],
  ['not a name or a path', straight('p', assign('x', { 'a..b': '=1' }))],
  ['the timer', straight('p', catchEvent('x', timer('soon')))],
  ['can have a cycle', straight('p', catchEvent('x', timer('R/PT1H', 'Cycle')))],
  ['has no <zeebe:subscription>', straight('p', catchEvent('x', message('m')))],
  ['cannot use the variable "name"', beside(start('x', message('=name')))],
  ['only one start event', beside(start('x'))],
  ['exactly one start event', straight('p', subProcess('x', []))],
  ['must be on an activity', beside(boundary('x', 'start', timer('PT1H')))],
  [
    'catches the same errors',
    beside(boundary('b', 'a', error('E')), boundary('x', 'a', error('E'))),
  ],
  [
    'must be true or false',
    beside(element('boundaryEvent', 'x', { attributes: { cancelActivity: 1 } })),
  ],
  ['needs a condition', beside(chain(gateway('exclusive', 'x'), 'a'), flow('x', 'end', '=true'))],
  ['no event catches the link', beside(throwEvent('x', link('nowhere')))],
  ['duplicate ID', straight('p', serviceTask('x'), serviceTask('x'))],
  ['stray text', withJob({ content: [{ xml: 'oops' }] })],
  ['not well-formed', edited('</bpmn:serviceTask>', '')],
  [
    'only a flow out of',
    edited(
      'a--end',
      'x',
      bpmn('p', chain(start(), serviceTask('a')), end(), flow('a', 'end', '=true')),
    ),
  ],
  ['unresolved reference <nowhere>', edited('a--nowhere', 'x', beside(flow('a', 'nowhere')))],
])('refuses with file, element and cause: %s', async (cause, resource) => {
  await expect(loadResource(resource)).rejects.toMatchObject({
    file: 'p.bpmn',
    elementId: 'x',
    cause: expect.stringContaining(cause),
  });
});

test.each([
  ['an empty file', edited(/.*/s, ''), /the file is empty/],
  ['broken JSON', edited(/.*/s, '{"a": 1'), /not valid JSON/],
  ['a web page', edited(/.*/s, '<html></html>'), /neither BPMN 2.0 nor DMN/],
  [
    'a file with nothing executable',
    edited('isExecutable="true"', ''),
    /no process that is marked executable/,
  ],
  ['a process with no start', bpmn('p', end()), /no start event/],
  ['a huge id', beside(end('e'.repeat(257))), /an id has more than 256/],
  ['a huge file', edited(/$/, ' '.repeat(4_000_000)), /more than 4000000 characters/],
  ['deep nesting', bpmn('p', { xml: '<bpmn:subProcess>'.repeat(50_000) }), /nest more than/],
  ['damage on every line', bpmn('p', { xml: '<bpmn:task a=1 />\n'.repeat(100_000) }), /line 1: /],
])('refuses %s', async (_, resource, cause) => {
  await expect(loadResource(resource)).rejects.toThrow(cause);
});

test('accepts what only describes a model', async () => {
  const lanes = tag(
    'bpmn:laneSet',
    {},
    tag('bpmn:lane', { id: 'lane' }, tag('bpmn:flowNodeRef', {}, 'gone')),
  );
  const task = element('task', 'x', {
    attributes: {
      isForCompensation: false,
      startQuantity: 1,
      'xmlns:v': 'urn:vendor',
      'v:colour': 'red',
    },
    extension: tag('zeebe:properties') + tag('v:note', {}, 'text'),
  });
  const model = bpmn(
    'p',
    { xml: lanes },
    chain(start(), task),
    element('dataStoreReference', 'store'),
    element('textAnnotation', 'note'),
  );
  const pool = tag('bpmn:process', { id: 'other' }, tag('bpmn:userTask', { id: 'by-hand' }));
  const engine = await engineWith(edited('</bpmn:definitions>', `${pool}$&`, model));
  expect(engine.start('p').state.status).toBe('completed');
  expect(engine.findProcess('other')).toBeUndefined();
});

test.each([
  ['a byte order mark and CRLF', (xml: string) => `\uFEFF${xml.replaceAll('\n', '\r\n')}`],
  [
    'another prefix',
    (xml: string) => xml.replaceAll('bpmn:', 'bpmn2:').replace('xmlns:bpmn=', 'xmlns:bpmn2='),
  ],
  ['no prefix', (xml: string) => xml.replaceAll('bpmn:', '').replace('xmlns:bpmn=', 'xmlns=')],
])('reads a file with %s', async (_, change) => {
  const { processes } = await loadResource({
    name: 'a',
    xml: change(shipped('run-assessment.bpmn').xml),
  });
  expect(processes).toMatchObject([
    {
      id: 'run-assessment',
      jobTypes: ['associate-workflow-instance', 'load-assessment-data', 'workflow-wrap-up'],
    },
  ]);
});

test('tells DMN by its content', async () => {
  const { processes, decisions } = await loadResource({ ...dmn('d', '1'), name: 'wrong.bpmn' });
  expect([processes, [...decisions!.decisions.keys()]]).toEqual([[], ['d']]);
});

test('gives a damaged file a ModelError, or a model that starts', async () => {
  const busy = beside(
    chain(
      boundary('b', 'a', message('m', '=k')),
      gateway('eventBased', 'race'),
      catchEvent('t', timer('PT1H')),
      end('e', error('E')),
    ),
    chain(
      'race',
      catchEvent('c', message('n', '=k')),
      subProcess('sub', [start('s')], { loop: { inputCollection: '=[1]' } }),
    ),
  );
  const insertion = fc.constantFrom(
    '',
    '',
    '<',
    '>',
    '"',
    '&',
    '/',
    '=',
    ' ',
    'x',
    '\0',
    '<!--',
    '<![CDATA[',
    '&#99999999;',
    ' id="a"',
    ' $type="a"',
    ' __proto__="a"',
    '<bpmn:task/>',
  );
  const file = fc.constantFrom(
    busy,
    shipped('run-assessment.bpmn'),
    shipped('example-assessment.bpmn'),
  );
  let refused = 0;
  await fc.assert(
    fc.asyncProperty(
      file,
      fc.noBias(fc.nat()),
      fc.nat(30),
      insertion,
      async ({ name, xml }, place, length, text) => {
        const at = place % xml.length;
        const engine = await engineWith();
        try {
          const { processes } = await engine.deploy({
            name,
            xml: xml.slice(0, at) + text + xml.slice(at + length),
          });
          for (const { id } of processes) engine.start(id, { k: 1 });
        } catch (error) {
          if (!(error instanceof ModelError)) throw error;
          expect(error.cause).not.toMatch(/Cannot read|is not a function|undefined/);
          refused++;
        }
      },
    ),
    { seed: 5, numRuns: 400 },
  );
  expect(refused).toBeGreaterThan(200);
});
