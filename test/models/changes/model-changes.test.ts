import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Resource } from '../../../src/models/bpmn/protocol.js';
import { modelChanges } from '../../../src/models/changes/model-changes.js';
import { pairUp } from '../../../src/models/changes/pair-up.js';
import {
  assign,
  bpmn,
  dmn,
  end,
  flow,
  gateway,
  scriptTask,
  straight,
  tag,
} from '../../support/models.js';

const changesTo = (kind: string, id: string) => (before: Resource, after: Resource) =>
  modelChanges([{ kind, id, file: before }], [{ kind, id, file: after }]);

const edited = (file: Resource, ...edits: [string | RegExp, string][]) => ({
  ...file,
  xml: edits.reduce((xml, [from, to]) => {
    expect(xml).toMatch(from);
    return xml.replace(from, to);
  }, file.xml),
});

const example = (name: string) => ({ name, xml: readFileSync(`examples/policy/${name}`, 'utf8') });

const decisions = (...xml: string[]) => ({
  name: 'all.dmn',
  xml: tag('definitions', {}, xml.join('')),
});

/** Lines such as `a b > c`, the first of which has the headings. `#x` begins a row with that id. */
function table(id: string, ...lines: string[]) {
  const text = (name: string, content: string) => tag(name, {}, tag('text', {}, content));
  const [heading, ...rows] = lines.map((line) => {
    const [, rowId, inputs, outputs] = /^(?:#(\w+) )?(.*) > (.*)$/.exec(line)!;
    return { rowId, inputs: inputs.split(' '), outputs: outputs.split(' ') };
  });
  const xml = [
    ...heading.inputs.map((name) => tag('input', {}, text('inputExpression', name))),
    ...heading.outputs.map((name) => tag('output', { name })),
    ...rows.map(({ rowId, inputs, outputs }) => {
      const cells = [
        ...inputs.map((cell) => text('inputEntry', cell)),
        ...outputs.map((cell) => text('outputEntry', cell)),
      ];
      return tag('rule', { id: rowId }, cells.join(''));
    }),
  ];
  return tag('decision', { id }, tag('decisionTable', {}, xml.join('')));
}

describe('a decision', () => {
  const changes = changesTo('decision', 't');
  const limits = (...lines: string[]) => decisions(table('t', ...lines));
  const before = limits('year > most', '1 > 10', '2 > 20', '3 > 30', '4 > 2800');

  test.each([
    [
      'an output',
      ['year > most', '1 > 10', '2 > 20', '3 > 30', '4 > 3200'],
      ['2800 became 3200 in row 4 of the table "t" (year: 4), under "most".'],
    ],
    [
      'an input',
      ['year > most', '1 > 10', '7 > 20', '3 > 30', '4 > 2800'],
      ['2 became 7 in row 2 of the table "t", under "year".'],
    ],
    [
      'a row that was put first, and no other',
      ['year > most', '0 > 5', '1 > 10', '2 > 20', '3 > 30', '4 > 2800'],
      ['Row 1 was added to the table "t" (year: 0; most: 5).'],
    ],
    [
      'a removed row and a moved one',
      ['year > most', '4 > 2800', '1 > 10', '3 > 30'],
      [
        'Row 2 was removed from the table "t" (year: 2; most: 20).',
        'Row 4 moved to row 1 in the table "t".',
      ],
    ],
    [
      'new columns, and not their cells',
      ['age year > least most', '- 1 > 0 10', '- 2 > 0 20', '- 3 > 0 30', '- 4 > 0 2800'],
      [
        'The input column "age" was added to the table "t".',
        'The output column "least" was added to the table "t".',
      ],
    ],
  ])('names %s', (_what, lines, sentences) => {
    expect(changes(before, limits(...lines))).toEqual(sentences);
  });

  test('follows cells through columns that moved or went', () => {
    expect(changes(limits('a b c > x', '1 2 3 > 4'), limits('b a > x', '2 1 > 5'))).toEqual([
      'The input column "c" was removed from the table "t".',
      'The input column "b" was moved in the table "t".',
      '4 became 5 in row 1 of the table "t" (b: 2, a: 1), under "x".',
    ]);
  });

  test('follows a row by its id when every cell changed, and by its cells when the ids did', () => {
    const old = limits('a > x', '#p 1 > 10', '#q 2 > 20');
    expect(changes(old, limits('a > x', '#p 1 > 10', '#q 3 > 30'))).toEqual([
      '2 became 3 in row 2 of the table "t", under "a".',
      '20 became 30 in row 2 of the table "t" (a: 3), under "x".',
    ]);
    expect(changes(old, limits('a > x', '#q 1 > 10', '#r 2 > 20'))).toEqual([]);
  });

  test('names a new hit policy, and not one that was only written out', () => {
    const under = (policy: string) =>
      edited(before, ['<decisionTable', `<decisionTable hitPolicy="${policy}"`]);
    expect(changes(before, under('UNIQUE'))).toEqual([]);
    expect(changes(before, under('FIRST'))).toEqual([
      'UNIQUE became FIRST in the hit policy of the table "t".',
    ]);
  });

  test('names a decision that it requires, and no other in its file', () => {
    const requirement = tag('informationRequirement', {}, tag('requiredDecision', { href: '#u' }));
    const file = (most: number) =>
      decisions(
        table('t', 'u > x', '1 > 2').replace('<decisionTable', `${requirement}$&`),
        ...['u', 'unused'].map((id) => table(id, 'a > x', `- > ${most}`)),
      );
    expect(changes(file(1), file(2))).toEqual(['1 became 2 in row 1 of the table "u", under "x".']);
  });

  test('shows the part of a long expression that differs', () => {
    const sum = (rate: number) => dmn('t', `${'a + '.repeat(50)}b * ${rate}${' + c'.repeat(50)}`);
    expect(changes(sum(2), sum(3))).toEqual([
      '…a + a + a + a + b * 2 + c + c + c + c + c… became …a + a + a + a + b * 3 + c + c + c + c + c… in the expression of the decision "t".',
    ]);
  });

  test('ignores spacing and comments, except in a string', () => {
    expect(changes(dmn('t', 'f(a,"x y")'), dmn('t', 'f( a, // why\n "x y" )'))).toEqual([]);
    expect(changes(dmn('t', '"x , y"'), dmn('t', '"x, y"'))).toHaveLength(1);
    expect(changes(dmn('t', '"//a"'), dmn('t', '"//b"'))).toHaveLength(1);
  });

  test('bounds the sentences of one model and of all, and never leaves half a character', () => {
    const ids = ['a', 'b', 'c', 'd'];
    const used = (cell: string) => {
      const rows = Array.from({ length: 100 }, (_, row) => `${row} > "${cell.repeat(500)}"`);
      const file = decisions(...ids.map((id) => table(id, 'n > x', ...rows)));
      return ids.map((id) => ({ kind: 'decision', id, file }));
    };
    const sentences = modelChanges(used('😀'), used('😁'));

    expect(sentences).toHaveLength(60);
    expect(sentences[19]).toBe('And 81 more changes in the table "a".');
    expect(sentences.filter((each) => each.length > 400 || /\p{Surrogate}/u.test(each))).toEqual(
      [],
    );
  });
});

describe('a process', () => {
  const grant = example('study-grant.bpmn');
  const changes = changesTo('process', 'study-grant');
  const inGrant = 'the process "Study grant (invented rates)"';

  test('is not named for its diagram, labels, notes, prefixes or ids', () => {
    const redrawn = edited(
      grant,
      [/x="\d+"/g, 'x="7"'],
      ['Calculate the grant', 'Work it out'],
      ['<bpmn:incoming>', '<bpmn:documentation>Why</bpmn:documentation>$&'],
      [/to-calculate/g, 'Flow_1'],
      [/"find-percent"/g, '"Activity_1"'],
      [/(Ref|id)="income-verified"/g, '$1="Message_1"'],
      ['percent / 100', 'percent/100'],
      [/(<\/?|xmlns:)bpmn\b/g, '$1b'],
    );
    expect(changes(grant, redrawn)).toEqual([]);
  });

  test.each([
    [
      'income = null',
      'income = 0',
      `=income = null became =income = 0 in the flow to "Wait for the verified income" of the exclusive gateway "Income known?" in ${inGrant}.`,
    ],
    [
      'resultVariable="grant"',
      'resultVariable="award"',
      `grant became award in the result variable of the script task "Calculate the grant" in ${inGrant}.`,
    ],
    [
      '=reference',
      '=number',
      `=reference became =number in the message subscription correlation key of the receive task "Wait for the verified income" in ${inGrant}.`,
    ],
    [
      '<bpmn:incoming>to-end</bpmn:incoming>',
      '<bpmn:terminateEventDefinition id="x" />',
      `The terminate event definition was added to the end event "Calculated" in ${inGrant}.`,
    ],
  ])('says where %s changed', (from, to, sentence) => {
    expect(changes(grant, edited(grant, [from, to]))).toEqual([sentence]);
  });

  const changesToP = changesTo('process', 'p');

  test('names an element that was added, and the flow that now leads to it', () => {
    expect(changesToP(straight('p'), straight('p', scriptTask('cap', '=1', 'most')))).toEqual([
      'The script task "cap" was added to the process "p".',
      'The flow to "cap" was added to the start event "start" in the process "p".',
      'The flow to "end" was removed from the start event "start" in the process "p".',
    ]);
  });

  test('names mappings that changed, came, went or changed places', () => {
    const mapping = (outputs: Record<string, string>) => straight('p', assign('set', outputs));
    const place = 'the intermediate throw event "set" in the process "p"';
    expect(
      changesToP(mapping({ a: '=1', b: '=2', c: '=3' }), mapping({ b: '=2', a: '=9', d: '=4' })),
    ).toEqual([
      `=1 became =9 in the output mapping to "a" of ${place}.`,
      `The output mapping to "d" (=4) was added to ${place}.`,
      `The output mapping to "c" (=3) was removed from ${place}.`,
      `The order of the output mappings changed in ${place}.`,
    ]);
  });

  test("counts the order of conditions only where it decides a gateway's choice", () => {
    const flows = [flow('g', 'a', '=x'), flow('g', 'b', '=y')];
    const reversed = (kind: 'exclusive' | 'inclusive') => {
      const elements = [gateway(kind, 'g'), end('a'), end('b')];
      return changesToP(bpmn('p', elements, flows), bpmn('p', elements, flows.toReversed()));
    };
    expect(reversed('inclusive')).toEqual([]);
    expect(reversed('exclusive')).toEqual([
      'The order of the conditions changed in the exclusive gateway "g" in the process "p".',
    ]);
  });

  test('is compared however deeply its file nests', () => {
    const nested = (depth: number) =>
      bpmn('p', { xml: '<bpmn:subProcess>'.repeat(depth) + '</bpmn:subProcess>'.repeat(depth) });
    expect(changesToP(nested(1), nested(20_000))).not.toEqual([]);
  });
});

test('a form names its fields, and models that come and go are named', () => {
  const form = (maximum: number) => ({
    name: 'review.json',
    xml: JSON.stringify({ type: 'object', properties: { rent: { type: 'number', maximum } } }),
  });
  expect(
    modelChanges(
      [
        { kind: 'form', id: 'review', file: form(1) },
        { kind: 'process', id: 'p', file: straight('p') },
      ],
      [
        { kind: 'form', id: 'review', file: form(2) },
        { kind: 'decision', id: 'd', file: dmn('d', '1') },
      ],
    ),
  ).toEqual([
    '{"type":"number","maximum":1} became {"type":"number","maximum":2} in the field "rent" of the form "review".',
    'The decision "d" was added.',
    'The process "p" is no longer used.',
  ]);
});

test('whatever is not said to have moved is still in its old order', () => {
  const items = [...Array(12).keys()];
  fc.assert(
    fc.property(fc.shuffledSubarray(items), (after) => {
      const { pairs, moved, removed } = pairUp(items, after, String);
      const stayed = pairs.filter((pair) => !moved.includes(pair)).map(([item]) => item);
      expect(stayed).toEqual(stayed.toSorted((a, b) => a - b));
      expect([pairs.length, removed.length]).toEqual([after.length, 12 - after.length]);
    }),
    { seed: 1 },
  );
});
