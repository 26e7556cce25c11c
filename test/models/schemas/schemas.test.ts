import { expect, test } from '@jest/globals';
import { compileSchema } from '../../../src/models/schemas/compile-schema.js';
import { propertiesOf } from '../../../src/models/schemas/properties.js';
import { SchemaError } from '../../../src/models/schemas/survey.js';

const faultsOf = (schema, value) =>
  compileSchema(schema)(value).map(({ path, message }) => `${path} ${message}`);
const on = (schema) => ({ properties: { a: schema } });
const DRAFT_4 = 'http://json-schema.org/draft-04/schema#';
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

const DEPENDENT = {
  properties: { married: { type: 'boolean' } },
  if: { required: ['married'], properties: { married: { const: true } } },
  then: {
    required: ['partnerCents'],
    properties: { partnerCents: { type: 'integer' }, since: { type: 'string', format: 'date' } },
  },
};

test.each([
  [
    on({ type: 'integer', minimum: 0 }),
    { a: -1, b: 1 },
    ['a must be 0 or more', 'b is not asked for'],
  ],
  [{ ...on({}), additionalProperties: true }, { b: 1 }, []],
  [
    DEPENDENT,
    JSON.parse('{"constructor":1,"__proto__":2}'),
    ['constructor is not asked for', '__proto__ is not asked for'],
  ],
  [on({ items: { required: ['age'] } }), { a: [{ age: 1 }, {}] }, ['a.1.age is required']],
  [
    on({ oneOf: [{ const: 1, title: 'One' }, { const: 2 }] }),
    { a: 3 },
    ['a must be one of the choices'],
  ],
  [on({ type: 'string', format: 'date' }), { a: '2027-02-30' }, ['a must match format "date"']],
  [on({ type: 'string', format: 'postcode', 'x-width': 6, 'ui:widget': 'text' }), { a: 'x' }, []],
  [
    on({ uniqueItems: true }),
    {
      a: [
        { x: 1, y: 2 },
        { y: 2, x: 1 },
      ],
    },
    ['a must not repeat an item'],
  ],
  [
    on({ items: { multipleOf: 0.01 } }),
    { a: [19.99, 111849.43, -9999999999.99, 0.1 + 0.2, 1e21, 111849.431, 0.005] },
    ['a.5 must be multiple of 0.01', 'a.6 must be multiple of 0.01'],
  ],
  [
    on({ items: { enum: [1, { x: 1, y: 2 }] } }),
    { a: [{ y: 2, x: 1 }, '1'] },
    ['a.1 must be one of 1, {"x":1,"y":2}'],
  ],
  [
    on({ oneOf: [{ const: 1, minimum: 2 }, { const: 2 }] }),
    { a: 1 },
    ['a must be 2 or more', 'a must be one of the choices'],
  ],
  [
    {
      $schema: DRAFT_4,
      id: 'http://example.org/rent#',
      ...on({ items: { minimum: 0, exclusiveMinimum: true, maximum: 9, exclusiveMaximum: false } }),
    },
    { a: [0, 9, 10] },
    ['a.0 must be > 0', 'a.2 must be 9 or less'],
  ],
  [
    { ...on({ $ref: '#/$defs/money' }), $defs: { money: { type: 'integer' } } },
    { a: '1' },
    ['a must be a whole number'],
  ],
  [DEPENDENT, { married: true, partnerCents: 1 }, []],
  [DEPENDENT, { married: true, since: '2020-01-01' }, ['partnerCents is required']],
  [
    DEPENDENT,
    { married: false, partnerCents: '1' },
    ['partnerCents does not apply, given the other values'],
  ],
  [
    { ...on({}), dependencies: { a: { properties: { b: { type: 'integer' } } } } },
    { a: 1, b: 2 },
    [],
  ],
  [
    { $schema: 'http://json-schema.org/draft-07/schema#', ...on({ items: [{ type: 'null' }] }) },
    { a: [1] },
    ['a.0 must be null'],
  ],
  [
    {
      $schema: 'https://json-schema.org/draft/2020-12/schema',
      ...on({ prefixItems: [{ type: 'null' }] }),
    },
    { a: [1] },
    ['a.0 must be null'],
  ],
])('%j finds in %j the faults %j', (schema, value, faults) => {
  expect(faultsOf(schema, value)).toEqual(faults);
});

const doubling = Object.fromEntries(
  Array.from({ length: 40 }, (_, level) => [
    `d${level}`,
    { anyOf: Array(2).fill(level < 39 ? { $ref: `#/$defs/d${level + 1}` } : {}) },
  ]),
);

test.each([
  [on({ $ref: 'http://127.0.0.1:1/schema' }), 'only to its own parts'],
  [on({ $ref: '#/$defs/missing' }), 'only to its own parts'],
  [on({ $ref: '#' }), 'refers to itself'],
  [{ ...on({ $ref: '#/$defs/d0' }), $defs: doubling }, 'more than 5000 parts'],
  [{ $schema: 'http://127.0.0.1:1/meta' }, 'drafts 4, 6, 7, 2019-09 and 2020-12'],
  [on({ $ref: '#missing' }), 'only to its own parts'],
  [{ ...on({ $ref: '#b' }), $defs: { b: { $anchor: 'b' }, c: { $anchor: 'b' } } }, 'an anchor'],
  [on({ $anchor: 'a', items: { $ref: '#a' } }), 'refers to itself'],
  [on({ oneOf: [{ const: 1, titel: 'One' }] }), 'titel'],
  [on({ enum: [] }), 'at least one value'],
  [{ $async: true }, '$async'],
  [on({ minumum: 0 }), 'minumum'],
  [on({ type: 'interger' }), 'type'],
  [on({ pattern: '^(?=a)' }), 'backtracking'],
])('%j is refused, naming "%s"', (schema, cause) => {
  expect(() => compileSchema(schema)).toThrow(SchemaError);
  expect(() => compileSchema(schema)).toThrow(cause);
});

test('a pattern that would hang a backtracking matcher gets its answer, and work has a limit', () => {
  const evil = on({ type: 'string', pattern: '^(a+)+$' });

  expect(faultsOf(evil, { a: `${'a'.repeat(10_000)}!` })).toEqual([
    'a must match pattern "^(a+)+$"',
  ]);
  expect(() => faultsOf(on({ pattern: '(a?){1000}b' }), { a: 'a'.repeat(100_000) })).toThrow(
    'too many or too long',
  );
  const wide = on({ items: { anyOf: Array(1_000).fill({ type: 'null' }) } });
  expect(() => faultsOf(wide, { a: Array(10_000).fill(0) })).toThrow('too many or too long');
});

test.each([
  [DRAFT_4, { id: '#money' }],
  ['http://json-schema.org/draft-06/schema#', { $id: '#money' }],
  ['https://json-schema.org/draft-07/schema', { $id: '#money' }],
  ['https://json-schema.org/draft/2019-09/schema#', { $anchor: 'money' }],
  ['http://json-schema.org/draft/2020-12/schema', { $anchor: 'money' }],
])('%s is read, with the anchor %j', ($schema, anchor) => {
  const schema = {
    $schema,
    definitions: { amount: { ...anchor, type: 'integer' } },
    properties: { id: { $ref: '#money' } },
  };

  expect(faultsOf(schema, { id: '1' })).toEqual(['id must be a whole number']);
  expect(propertiesOf(schema).get('id')).toMatchObject({ type: 'integer' });
});

test.each([
  ['oneOf', times(6_000, (n) => ({ const: `S${n}`, title: `School ${n}` }))],
  ['anyOf', times(6_000, (n) => ({ type: 'string', enum: [`S${n}`] }))],
  ['enum', times(6_000, (n) => `S${n}`)],
])('a long list is checked against a long %s of choices', (keyword, choices) => {
  const a = times(20_000, (n) => `S${n % 6_001}`);

  const faults = compileSchema(on({ items: { [keyword]: choices } }))({ a });

  expect(faults.map(({ path }) => path)).toEqual(['a.6000', 'a.12001', 'a.18002']);
});

test('thousands of fields are checked with all of them filled in', () => {
  const names = times(3_000, (n) => `f${n}`);
  const each = (value) => Object.fromEntries(names.map((name) => [name, value]));

  expect(
    faultsOf(
      { properties: each({ type: 'integer' }), required: names },
      { ...each(1), f7: '', g: 1 },
    ),
  ).toEqual(['f7 must be a whole number', 'g is not asked for']);
});

test('a long allOf lists the names of all of its parts, and no others', () => {
  const allOf = times(2_400, (n) => ({ properties: { [`f${n}`]: {} } }));

  expect(faultsOf({ allOf }, { f0: 1, f2399: 1, g: 1 })).toEqual(['g is not asked for']);
});

test('whatever else is too large is refused by the name of its limit', () => {
  const chain = times(200, (n) => [`d${n}`, n < 199 ? { $ref: `#/$defs/d${n + 1}` } : {}]);
  const names = times(6_000, (n) => `f${n}`);

  expect(() => compileSchema(on({ oneOf: times(4_000, (minimum) => ({ minimum })) }))).toThrow(
    'has 4000 alternatives in one oneOf',
  );
  expect(() => compileSchema({ $ref: '#/$defs/d0', $defs: Object.fromEntries(chain) })).toThrow(
    'over 100 levels deep',
  );
  const properties = Object.fromEntries(names.slice(0, 2_000).map((name) => [name, {}]));
  expect(() => compileSchema({ not: { properties } })).toThrow('1000 parts under one "not"');
  expect(() => compileSchema({ allOf: times(1_001, (n) => ({ pattern: `${n}` })) })).toThrow(
    '1000 different patterns',
  );
  expect(() => compileSchema({ dependentRequired: { a: names } })).toThrow('more than 5000 parts');
  expect(() => faultsOf(on({ items: { required: names } }), { a: times(100, () => ({})) })).toThrow(
    'too many or too long',
  );
});

test.each<[object, object, string[]]>([
  [{ ...on({}), required: ['a'] }, { a: ' \t\n\u00a0' }, ['a']],
  [{ ...on({}), required: ['a'] }, { a: '' }, ['a']],
  [{ ...on({}), required: ['a'] }, { a: ' x ' }, []],
  [on({}), { a: ' ' }, []],
  [on({ items: { required: ['b'] } }), { a: [{ b: 0 }, { b: ' ' }] }, ['a.1.b']],
  [on({ dependentRequired: { b: ['c'], d: ['e'] } }), { a: { b: 1, c: ' ', e: ' ' } }, ['a.c']],
  [on({ if: { required: ['b'] }, then: { required: ['c'] } }), { a: { b: ' ', c: ' ' } }, ['a.c']],
])(
  'under %j, the entry %j is blank at %j, and passes once it is stored',
  (schema, value, paths) => {
    const check = compileSchema(schema);

    expect(check(value, { isEntry: true })).toEqual(
      paths.map((path) => ({ path, message: 'is required, and must not be blank' })),
    );
    expect(check(value)).toEqual([]);
  },
);
