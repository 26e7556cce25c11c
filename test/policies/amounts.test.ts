import { expect, test } from '@jest/globals';
import {
  amountsOf,
  faultsInAmounts,
  mainAmountPath,
  titleOf,
  withoutPersonalValues,
} from '../../src/policies/amounts.js';

const schema = {
  properties: {
    loan: { title: 'Loan', $ref: '#/$defs/dollars' },
    grants: { additionalProperties: { 'x-unit': 'cents' } },
    terms: { items: { properties: { paidCents: { title: 'Paid' } } } },
    incomeCents: { 'x-personal': true },
    working: { 'x-personal': true },
  },
  $defs: { dollars: { 'x-unit': 'dollars' } },
};
const result = {
  loan: 19.99,
  grants: { books: 500 },
  terms: [{ paidCents: 1, weeks: 16 }, { weeks: 8 }],
  partsCents: [2, 3],
  incomeCents: 4,
  working: { rentCents: 5 },
  noteCents: 'none',
  weeks: 24,
};

test('finds amounts at any depth, by name or by unit, in cents', () => {
  const byName = {
    'terms.0.paidCents': 1,
    'partsCents.0': 2,
    'partsCents.1': 3,
    incomeCents: 4,
    'working.rentCents': 5,
  };

  expect(amountsOf(result, null)).toEqual(byName);
  expect(amountsOf(result, schema)).toEqual({ ...byName, loan: 1999, 'grants.books': 500 });
});

test('the main amount is the marked one, or totalCents, or the only one', () => {
  const marked = { properties: { aid: { properties: { netCents: { 'x-main': true } } } } };

  expect(mainAmountPath(['totalCents'], marked)).toBe('aid.netCents');
  expect(mainAmountPath(['aCents', 'totalCents'], schema)).toBe('totalCents');
  expect(mainAmountPath(['aCents'], null)).toBe('aCents');
  expect(mainAmountPath(['aCents', 'bCents'], null)).toBeUndefined();
});

test('gives the titles of the schema', () => {
  const titles = ['loan', 'terms.3.paidCents', 'weeks'].map((path) => titleOf(path, schema));

  expect(titles).toEqual(['Loan', 'Paid', undefined]);
});

test('part of a cent is a fault, and is rounded in a stored result', () => {
  const uneven = { loan: 1.005, terms: [{ paidCents: 100 / 3 }], hugeCents: 1e17, weeks: 1.5 };

  expect(faultsInAmounts({ ...result, loan: 0.1 + 0.2 }, schema)).toEqual([]);
  expect(faultsInAmounts(uneven, schema).map(({ path }) => path)).toEqual([
    'loan',
    'terms.0.paidCents',
    'hugeCents',
  ]);
  expect(amountsOf(uneven, schema)['terms.0.paidCents']).toBe(33);
});

test('an erasure leaves the amounts and the named values, but nothing personal', () => {
  expect(withoutPersonalValues(result, schema, ['weeks', 'incomeCents'])).toEqual({
    loan: 19.99,
    grants: { books: 500 },
    terms: [{ paidCents: 1 }, null],
    partsCents: [2, 3],
    weeks: 24,
  });
});
