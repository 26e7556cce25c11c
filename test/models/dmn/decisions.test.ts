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

const feel = (source) => text('literalExpression', source);
const knowing = (ids) =>
  ids
    .map((id) => `<knowledgeRequirement><requiredKnowledge href="#${id}"/></knowledgeRequirement>`)
    .join('');
const decision = (box, models = []) => `<decision id="award">${knowing(models)}${box}</decision>`;

function context(...entries) {
  const boxes = entries.map(
    ([name, box]) => `<contextEntry>${name && `<variable name="${name}"/>`}${box}</contextEntry>`,
  );
  return `<context>${boxes.join('')}</context>`;
}

function model(id, parameters, box, models = []) {
  const declared = parameters.map((name) => `<formalParameter name="${name}" typeRef="number"/>`);
  return `<businessKnowledgeModel id="${id}" name="${id}">
    <encapsulatedLogic>${declared.join('')}${box}</encapsulatedLogic>${knowing(models)}
  </businessKnowledgeModel>`;
}

function invocation(name, bound = {}) {
  const bindings = Object.entries(bound).map(
    ([parameter, source]) => `<binding><parameter name="${parameter}"/>${feel(source)}</binding>`,
  );
  return `<invocation>${feel(name)}${bindings.join('')}</invocation>`;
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

describe('boxed expressions', () => {
  const bandTable = table('FIRST', bands).replace(/<\/?decision\b[^>]*>/g, '');
  const rate = model('rate', ['income'], bandTable);
  const grant = model('grant', ['income', 'cost'], feel('rate(income) * cost'), ['rate']);
  const twice = `<functionDefinition><formalParameter name="x"/>${feel('x * 2')}</functionDefinition>`;
  const row = (a, b) => `<row>${feel(a)}${feel(b)}</row>`;

  test.each([
    ['a context', context(['a', feel('income + 1')], ['b', feel('a * 2')]), { a: 16, b: 32 }],
    [
      'a context with a result',
      context(
        ['income', feel('1')],
        ['', bandTable.replace('"t"', '"u"').replaceAll('id="r', 'id="s')],
      ),
      0.1,
    ],
    ['a function', context(['twice', twice], ['', feel('twice(income)')]), 30],
    ['a list', `<list>${feel('income')}${feel('null')}<list/></list>`, [15, null, []]],
    [
      'a relation',
      `<relation><column name="income"/><column name="b"/>${row('1', 'income')}${row('2', '3')}</relation>`,
      [
        { income: 1, b: 15 },
        { income: 2, b: 3 },
      ],
    ],
    ['an invocation', invocation('grant', { cost: '100' }), 20],
    ['calls of a knowledge model', feel('[grant(1, 100), grant(cost: 10, income: 25)]'), [10, 1.5]],
  ])('%s gives its value', async (_, box, result) => {
    expect(await decide(decision(box, ['grant']) + grant + rate, { income: 15 })).toEqual(result);
  });

  test('a required decision can give a function', async () => {
    const body = literal('award', 'half(3)', ['half']) + literal('half', 'function(x) x / 2');
    expect(await decide(body)).toBe(1.5);
  });

  test('the trace names each rule that matched in a called table once', async () => {
    const box = context(['all', feel('for n in [25, 1, 2] return rate(n)')]);
    const { decisions } = await load(file(decision(box, ['rate']) + rate));
    const trace = [];
    decisions.get('award').evaluate(environment(), trace);
    expect(trace).toMatchObject([
      {
        id: 'award',
        type: 'CONTEXT',
        ruleIds: ['r3', 'r1'],
        inputs: [{ label: 'income', value: 25 }],
      },
    ]);
    expect(trace[0].rules).toEqual([
      { id: 'r3', index: 3, outputs: [{ id: '', name: 'grant', value: 0.15 }] },
      { id: 'r1', index: 1, outputs: [{ id: '', name: 'grant', value: 0.1 }] },
    ]);
  });

  const deep = `${'['.repeat(100)}k(n)${']'.repeat(100)}`;
  test.each([
    [feel('k("1")'), feel('n'), 'the parameter "n" must be of type number'],
    [invocation('k'), feel('n'), 'the parameter "n" is not given'],
    [feel('k(1)'), feel(deep), 'nested too deeply'],
    [feel('k(1)'), invocation('k'), 'nested too deeply'],
    [feel('k(40)'), feel('if n = 0 then 1 else k(n - 1) + k(n - 1)'), 'work limit'],
  ])('a call that cannot end well fails with its cause (%#)', async (box, body, cause) => {
    const outcome = decide(decision(box, ['k']) + model('k', ['n'], body, ['k']));
    await expect(outcome).rejects.toThrow(FeelError);
    await expect(outcome).rejects.toThrow(cause);
  });
});

describe('loading', () => {
  const sound = file(literal('award', '"é\nb"'));
  const drawn = sound.replace(
    '</definitions>',
    `<d:DMNDI xmlns:d="https://www.omg.org/spec/DMN/20191111/DMNDI/">
      <d:DMNDiagram><d:DMNShape dmnElementRef="gone"/></d:DMNDiagram>
    </d:DMNDI>$&`,
  );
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
    ['DMN 1.1', sound.replace(/https[^"]+/, 'http://www.omg.org/spec/DMN/20151101/dmn.xsd')],
    ['DMN 1.2', sound.replace(/https(.+)20191111/, 'http$120180521')],
    ['DMN 1.4', sound.replace('20191111', '20211108')],
    ['DMN 1.5', drawn.replaceAll('20191111', '20230324')],
    ['a shape for an element that is gone', drawn],
    ['a decision service', sound.replace('<decision ', '<decisionService id="s"/>$&')],
    ['CDATA', sound.replace('"é\nb"', '<![CDATA["é\nb"]]>')],
  ])('a file with %s gives the same result', async (_, xml) => {
    const graph = await load(xml);
    expect(graph).toMatchObject({ id: 'aid', name: 'Aid' });
    expect(graph.decisions.get('award').evaluate(environment())).toBe('é\nb');
  });

  test.each([
    ['', undefined, 'not valid DMN'],
    [sound.slice(0, -30), undefined, 'not valid DMN'],
    [sound.replace('20191111', '20151101'), undefined, 'not valid DMN'],
    [file(table('FIRST', bands).replace('<input>', '<rul/><input>')), undefined, 'rul'],
    [file(literal('award', '1') + literal('award', '2')), undefined, 'duplicate ID'],
    [sound.replace('<text>', '<text>1</text><text>'), undefined, 'line 3: a second text'],
    [file(''), 'aid', 'no decision'],
    [file('<decision id="award"/>'), 'award', 'needs a table or a literal expression'],
    [file(decision('<context/><list/>')), undefined, 'a second table or expression'],
    [
      file(decision(context(['', feel('1')], ['a', feel('1')]))),
      'award',
      'each entry needs a name',
    ],
    [file(decision(context(['a', feel('1 +')]))), 'award', 'decision "award", "a": unexpected'],
    [file(decision('<relation><column name="a"/><row/></relation>')), 'award', 'row 1: needs 1'],
    [file(decision(invocation('gone'))), 'award', 'no knowledge model is named "gone"'],
    [file(decision(feel('1'), ['gone'])), 'award', '"#gone" is not a knowledge model'],
    [file(model('k', [], feel('1')) + decision(feel('k()'))), 'award', 'unknown function "k"'],
    [file(model('k', [], feel('1')).replace('Logic', '$& kind="Java"')), 'k', 'Java functions'],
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
