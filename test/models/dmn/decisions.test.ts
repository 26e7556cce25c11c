import { describe, expect, test } from '@jest/globals';
import { loadDecisions } from '../../../src/models/dmn/load-decisions.js';
import { ModelError } from '../../../src/models/dmn/model-error.js';
import { FeelError } from '../../../src/models/feel/errors.js';
import { toJson } from '../../../src/models/feel/values.js';
import { environment } from '../feel/evaluate.js';

const text = (tag, source) => `<${tag}><text>${source.replaceAll('<', '&lt;')}</text></${tag}>`;

const file = (body) => `<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="aid" name="Aid" namespace="aid">
${body}
</definitions>`;

function table(policy, rules, outputs = '<output name="grant"/>') {
  const rows = rules.map(([input, ...results], index) => {
    const entries = results.map((result) => text('outputEntry', result)).join('');
    return `<rule id="r${index + 1}">${text('inputEntry', input)}${entries}</rule>`;
  });
  const [hitPolicy, aggregation] = policy.split('/');
  return `<decision id="award"><decisionTable id="t" hitPolicy="${hitPolicy}"
    ${aggregation ? `aggregation="${aggregation}"` : ''}>
    <input>${text('inputExpression', 'income')}</input>${outputs}${rows.join('\n')}
  </decisionTable></decision>`;
}

function literal(id, source, required = [], variable = '') {
  const links = required.map(
    (other) =>
      `<informationRequirement><requiredDecision href="#${other}"/></informationRequirement>`,
  );
  return `<decision id="${id}">${variable}${links.join('')}${text('literalExpression', source)}</decision>`;
}

const load = (xml) => loadDecisions({ name: 'aid.dmn', xml });

async function decide(body, variables = {}) {
  const { decisions } = await load(file(body));
  return toJson(decisions.get('award').evaluate(environment(variables)));
}

const bands = [
  ['< 10', '0.1'],
  ['< 20', '0.2'],
  ['[0..30]', '0.15'],
];
const ranked = `<output name="grant">${text('outputValues', '0.15, 0.2, 0.1')}</output>`;

describe('hit policies', () => {
  test.each([
    ['UNIQUE', 25, 0.15],
    ['FIRST', 15, 0.2],
    ['ANY', 25, 0.15],
    ['PRIORITY', -1, 0.2],
    ['RULE ORDER', 5, [0.1, 0.2, 0.15]],
    ['OUTPUT ORDER', 5, [0.15, 0.2, 0.1]],
    ['COLLECT', 25, [0.15]],
    ['COLLECT/SUM', -1, 0.3],
    ['COLLECT/MIN', 15, 0.15],
    ['COLLECT/MAX', 5, 0.2],
    ['COLLECT/COUNT', 5, 3],
  ])(
    '%s gives an income of %j the result %j, and null with no match',
    async (policy, income, result) => {
      expect(await decide(table(policy, bands, ranked), { income })).toEqual(result);
      expect(await decide(table(policy, bands, ranked), { income: 99 })).toBeNull();
    },
  );

  test('ANY accepts matches that agree', async () => {
    expect(await decide(table('ANY', [bands[0], ['-', '0.10']]), { income: 1 })).toBe(0.1);
  });

  test('priority looks at the next column when the first is tied', async () => {
    const outputs = ['kind', 'size']
      .map((name) => `<output name="${name}">${text('outputValues', '"a, b", "c"')}</output>`)
      .join('');
    const rules = [
      ['-', '"unlisted"', '"a, b"'],
      ['-', '"c"', '"c"'],
      ['-', '"c"', '"a, b"'],
    ];
    expect(await decide(table('PRIORITY', rules, outputs))).toEqual({ kind: 'c', size: 'a, b' });
  });

  test.each([
    ['UNIQUE', bands, 'rules 2 and 3 both match, but the hit policy is UNIQUE'],
    ['ANY', bands, 'rules 2 and 3 both match with different outputs'],
    ['COLLECT/SUM', [['-', '"9"']], 'rule 1 must give a number'],
  ])('a broken %s fails and names the decision', async (policy, rules, message) => {
    const outcome = decide(table(policy, rules), { income: 15 });
    await expect(outcome).rejects.toThrow(FeelError);
    await expect(outcome).rejects.toThrow(`decision "award": ${message}`);
  });
});

test('several outputs give a context, an empty cell null, and typeRef converts nothing', async () => {
  const outputs = '<output name="grant" typeRef="string"/><output name="__proto__"/>';
  const result = await decide(table('UNIQUE', [['', 'income * 2', '']], outputs), { income: 4 });
  expect(JSON.stringify(result)).toBe('{"grant":8,"__proto__":null}');
});

test('the default output is used only when no rule matches', async () => {
  const body = table('FIRST', bands, `<output>${text('defaultOutputEntry', '-1')}</output>`);
  expect([await decide(body, { income: 99 }), await decide(body, { income: 1 })]).toEqual([
    -1, 0.1,
  ]);
});

describe('required decisions', () => {
  test('are seen under their variable name or id, ahead of process variables', async () => {
    const body =
      literal('award', '[need, costs, income]', ['a', 'costs']) +
      literal('a', 'costs - income', ['costs'], '<variable name="need"/>') +
      literal('costs', '10.1');
    expect(await decide(body, { income: 3, costs: 0 })).toEqual([7.1, 10.1, 3]);
  });

  test('run once each, however many paths lead to them', async () => {
    const levels = Array.from({ length: 40 }, (_, n) => {
      const below = [`a${n}`, `b${n}`];
      return ['a', 'b'].map((side) => literal(side + (n + 1), below.join('+'), below)).join('');
    });
    const body = literal('a0', '1') + literal('b0', '1') + levels.join('');
    expect(await decide(body + literal('award', 'a40', ['a40']))).toBe(2 ** 40);
  });

  test('a failure names the decision it happened in', async () => {
    const typed = literal('need', '"9"', [], '<variable name="need" typeRef="number"/>');
    await expect(decide(literal('award', 'need', ['need']) + typed)).rejects.toThrow(
      /^decision "need": the result must be of type number, but is of type string$/,
    );
  });
});

describe('loading', () => {
  const sound = file(literal('award', '"é\nb"'));
  const chain = Array.from({ length: 102 }, (_, n) => literal(`d${n + 1}`, '1', [`d${n}`]));

  test('other work gets its turn while a large table compiles', async () => {
    const rules = Array.from({ length: 300 }, (_, n) => [`"${n}${'x'.repeat(100)}"`, '1']);
    const order = [];
    setImmediate(() => order.push('other work'));
    await load(file(table('FIRST', rules)));
    expect(order).toEqual(['other work']);
  });

  test.each([
    ['a byte order mark', `\ufeff${sound}`],
    ['CRLF line ends', sound.replaceAll('\n', '\r\n')],
    ['blank lines around it', `\n\n${sound}\n\n`],
    ['another declared encoding', sound.replace('UTF-8', 'ISO-8859-1')],
    ['CDATA', sound.replace('"é\nb"', '<![CDATA["é\nb"]]>')],
  ])('a file with %s gives the same result', async (_, xml) => {
    const graph = await load(xml);
    expect(graph).toMatchObject({ id: 'aid', name: 'Aid' });
    expect(graph.decisions.get('award').evaluate(environment())).toBe('é\nb');
  });

  test.each([
    ['', undefined, 'not valid DMN 1.3'],
    [sound.slice(0, -30), undefined, 'not valid DMN 1.3'],
    [sound.replace('20191111', '20151101'), undefined, 'not valid DMN 1.3'],
    [file(table('FIRST', bands).replace('<input>', '<rul/><input>')), undefined, 'rul'],
    [file(literal('award', '1') + literal('award', '2')), undefined, 'duplicate ID'],
    [sound.replace('<text>', '<text>1</text><text>'), undefined, 'line 3: a second text'],
    [file(''), 'aid', 'no decision'],
    [file('<decision id="award"/>'), 'award', 'needs a table or a literal expression'],
    [file('<decision id="award"><context/></decision>'), 'award', 'dmn:Context is not supported'],
    [file('<businessKnowledgeModel id="k"/>'), 'k', 'is not supported'],
    [file(literal('award', 'rund(1)')), 'award', 'unknown function "rund"'],
    [file(table('FIRST', [['< <', '1 +']])), 'r1', 'decision "award", rule 1, input 1: unexpected'],
    [file(table('FIRST', [['-', '1', '2']])), 'r1', 'needs 1 input and 1 output entries'],
    [file(table('LAST', bands)), 't', 'unknown hit policy "LAST"'],
    [file(table('FIRST', [], '<output/><output/>')), 't', 'a name of its own'],
    [file(table('COLLECT/SUM', [], '<output name="a"/><output name="b"/>')), 't', 'one output'],
    [sound.replace('<literalExpression', '$& expressionLanguage="groovy"'), 'award', 'groovy'],
    [file(literal('award', '1', ['gone'])), 'award', '"#gone" is not in this file'],
    [file(literal('a', '1', ['b']) + literal('b', '1', ['a'])), 'a', 'requires itself'],
    [file(literal('d0', '1') + chain.join('')), 'd101', 'nested more than 100 deep'],
  ])('a faulty file is refused with its element and cause (%#)', async (xml, elementId, cause) => {
    const error = await load(xml).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ModelError);
    expect(error).toMatchObject({ file: 'aid.dmn', elementId });
    expect(error.message).toContain(cause);
  });
});
