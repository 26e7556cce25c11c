import { expect, test } from '@jest/globals';
import { compileSchema } from '../../../src/models/schemas/compile-schema.js';
import { SchemaError } from '../../../src/models/schemas/survey.js';

const faultsOf = (schema, value) =>
  compileSchema(schema)(value).map(({ path, message }) => `${path} ${message}`);
const on = (schema) => ({ properties: { a: schema } });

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
  [on({ multipleOf: 0.01 }), { a: 19.99 }, []],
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
  [{ $schema: 'http://127.0.0.1:1/meta' }, 'not a usable JSON Schema'],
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
