import { expect, test } from '@jest/globals';
import { loadForm } from '../../../src/models/forms/load-form.js';
import { faultsUnder } from '../../../src/models/schemas/checkers.js';

const formOf = (...components: object[]) =>
  loadForm({ name: 'review.form', xml: JSON.stringify({ id: 'review', components }) });
const choices = (...values: string[]) => values.map((value) => ({ value, label: value }));
const required = { validate: { required: true } };

const review = formOf(
  { type: 'text', text: '# Review' },
  { type: 'textfield', key: 'claimed', readonly: true },
  { type: 'radio', key: 'verdict', values: choices('yes', 'no'), ...required },
  { type: 'textarea', key: 'why', conditional: { hide: '=verdict != "no"' }, ...required },
  { type: 'number', key: 'cost.rate', decimalDigits: 2, validate: { min: 0, max: '5' } },
  { type: 'checkbox', key: 'urgent' },
  { type: 'taglist', key: 'tags', values: choices('a', 'b') },
  {
    type: 'dynamiclist',
    path: 'visits',
    components: [{ type: 'datetime', subtype: 'date', key: 'on', dateLabel: 'On', ...required }],
  },
  { type: 'button', action: 'submit' },
);
const good = { verdict: 'yes', urgent: false };

test.each<[object, string[]]>([
  [{}, []],
  [{ cost: { rate: 1.15 }, tags: ['b'], visits: [{ on: '2027-02-28' }] }, []],
  [{ verdict: 'no', why: 'Late' }, []],
  [{ verdict: 'no' }, ['why']],
  [{ why: 'Hidden' }, ['why']],
  [{ verdict: 'maybe' }, ['verdict']],
  [{ claimed: 'more' }, ['claimed']],
  [{ cost: { rate: 1.155 } }, ['cost.rate']],
  [{ cost: { rate: 6, other: 1 } }, ['cost.other', 'cost.rate']],
  [{ tags: ['a', 'a'] }, ['tags']],
  [{ visits: [{ on: '2027-02-30' }, {}] }, ['visits.0.on', 'visits.1.on']],
])('a Camunda form given %j has faults in %j', (answer, paths) => {
  expect(review.schema).toMatchObject({ description: 'Review' });
  expect(faultsUnder(review.schema, { ...good, ...answer }).map(({ path }) => path)).toEqual(paths);
});

test.each<[object, string]>([
  [{ type: 'filepicker' }, 'type "filepicker"'],
  [{ type: 'select', valuesKey: 'options' }, 'valuesKey'],
  [{ type: 'number', validate: { max: '=limit' } }, 'validate.max'],
  [{ type: 'textfield', readonly: '=locked' }, 'readonly'],
  [{ type: 'textfield', label: 'For {{name}}' }, 'label'],
  [{ type: 'textfield', conditional: { hide: '=income > 5' } }, 'condition'],
])('%j cannot be honoured, and is named', (component, cause) => {
  const { fault } = formOf({ type: 'group', components: [{ key: 'odd', ...component }] });
  expect(fault).toContain('component "odd"');
  expect(fault).toContain(cause);
});

test('a JSON Schema is named by its $id, or else by its file, with or without a byte-order mark', () => {
  expect(loadForm({ name: 'forms/rent.form.json', xml: '\uFEFF{}' })).toEqual({
    id: 'rent',
    schema: {},
  });
  expect(loadForm({ name: 'rent.json', xml: '{"$id": "housing"}' }).id).toBe('housing');
  expect(() => loadForm({ name: 'rent.form', xml: '{"id": ' })).toThrow('not valid JSON');
});
