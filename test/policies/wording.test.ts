import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { changeSentences } from '../../src/policies/explanations/change-sentences.js';
import { Wording } from '../../src/policies/wording.js';

const MARRIED = { const: 'M', title: 'Married' };

test.each([
  [{ oneOf: [MARRIED] }, 'M', 'Married'],
  [{ anyOf: [MARRIED, { type: 'null' }] }, 'M', 'Married'],
  [{ $ref: '#/$defs/status' }, 'M', 'Married'],
  [{ enum: ['S', 'M'], enumNames: ['Single', 'Married'] }, 'M', 'Married'],
  [{ enum: ['withParents', 'BC'] }, 'withParents', 'With parents'],
  [{ enum: ['withParents', 'BC'] }, 'BC', 'BC'],
  [{ oneOf: [MARRIED] }, 'no longer a choice', 'no longer a choice'],
  [
    { items: { oneOf: [MARRIED, { const: 'S', title: 'Single' }] } },
    ['S', 'M'],
    'Single and Married',
  ],
  [{ 'x-unit': 'dollars' }, 12.5, '$12.50'],
  [{ 'x-unit': 'cents' }, [100, 250], '$1.00 and $2.50'],
  [{ format: 'date' }, '2027-02-03', 'Feb 3, 2027'],
  [{ format: 'date' }, '2027-02-30', '2027-02-30'],
  [{}, 2027, '2027'],
  [{}, false, 'No'],
])('under %j, %j reads as %s', (question, value, text) => {
  const schema = { $defs: { status: { oneOf: [MARRIED] } }, properties: { myAnswer: question } };
  const wording = Wording.of(schema).at('myAnswer');

  expect([wording.title, wording.text(value)]).toEqual(['My answer', text]);
});

test("names come in the form's order, with a conditional one after the one that it depends on", () => {
  const wording = Wording.of({
    properties: { housing: {}, income: {} },
    if: { required: ['housing'] },
    then: { properties: { rent: {} } },
  });

  expect(wording.inOrder(['other', 'income', 'rent', 'housing'])).toEqual([
    'housing',
    'rent',
    'income',
    'other',
  ]);
});

test('a change deep in a result has the titles and the unit of its schema', () => {
  const schema = JSON.parse(readFileSync('examples/large-model/result.schema.json', 'utf8'));
  const changes = Wording.of(schema).changes(
    { cents: { BCSL: 304_941 } },
    { cents: { BCSL: 221_646 } },
  );

  expect(changeSentences(changes)).toEqual([
    'Grants and loans › B.C. Student Loan went from $3,049.41 to $2,216.46.',
  ]);
});
