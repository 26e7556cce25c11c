import { expect, test } from '@jest/globals';
import { loadForm } from '../../../src/models/forms/load-form.js';
import { faultsInAnswer, takesStoredAnswer } from '../../../src/models/forms/task-answers.js';
import { faultsUnder } from '../../../src/models/schemas/checkers.js';
import { TaskAudience } from '../../../src/workflow-contract/task-audience.js';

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
  { type: 'number', key: 'debt', decimalDigits: 2 },
  { type: 'textfield', key: 'mail', validate: { validationType: 'email', minLength: 5 } },
  { type: 'select', key: 'desk', values: choices('a') },
  { type: 'datetime', subtype: 'date', key: 'due' },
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
  [{ debt: 111849.43 }, []],
  [{ cost: { rate: null }, debt: null, mail: '', desk: null, due: null, tags: [] }, []],
  [{ verdict: null, urgent: null, debt: '', other: null }, ['debt', 'other', 'urgent', 'verdict']],
  [{ why: 'Hidden' }, ['why']],
  [{ verdict: 'maybe' }, ['verdict']],
  [{ claimed: 'more' }, ['claimed']],
  [{ cost: { rate: 1.155 } }, ['cost.rate']],
  [{ cost: { rate: 6, other: 1 } }, ['cost.other', 'cost.rate']],
  [{ tags: ['a', 'a'] }, ['tags']],
  [{ visits: [{ on: '2027-02-30' }, {}] }, ['visits.0.on', 'visits.1.on']],
])('a Camunda form given %j has faults in %j', (answer, paths) => {
  expect(review.schema).toMatchObject({ description: 'Review' });
  expect(
    faultsUnder(review.schema, { ...good, ...answer })
      .map(({ path }) => path)
      .sort(),
  ).toEqual(paths);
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

const askedBy = (...components: object[]) => ({
  ...formOf(...components),
  audience: TaskAudience.STUDENT,
});
const sentences = (task, answer, inputs = {}) =>
  faultsInAnswer(task, inputs, answer).map(({ path, message }) => `${path} ${message}`);
const hiddenIf = (condition: string) => ({ conditional: { hide: `=${condition}` } });
const OFF = 'does not apply, given the other values';

const chained = askedBy(
  { type: 'checkbox', key: 'married' },
  { type: 'checkbox', key: 'works', ...hiddenIf('not(married)') },
  {
    type: 'group',
    ...hiddenIf('not(works)'),
    components: [
      { type: 'radio', key: 'job', values: choices('own', 'paid') },
      { type: 'number', key: 'pay', ...hiddenIf('not(job = "paid")'), ...required },
    ],
  },
);

test.each<[object, string[]]>([
  [{ married: false }, []],
  [{ married: false, works: false }, [`works ${OFF}`]],
  [{ married: false, works: 'unchecked' }, [`works ${OFF}`]],
  [{ married: true, works: false, pay: 1 }, [`pay ${OFF}`]],
  [{ married: true, works: true, job: null }, []],
  [{ married: true, works: true, job: 'paid' }, ['pay is required']],
  [{ married: true, works: true, job: 'paid', pay: 1 }, []],
])('with conditions on hidden fields, %j has the faults %j', (answer, faults) => {
  expect(sentences(chained, answer)).toEqual(faults);
});

test.each([
  ['textfield', 'a = ""'],
  ['number', 'a = null'],
])('a %s that is left out meets %s, as a blank one does in form-js', (type, condition) => {
  const task = askedBy({ type, key: 'a' }, { type, key: 'b', ...hiddenIf(condition), ...required });

  expect(sentences(task, {})).toEqual([]);
  expect(sentences(task, { a: type === 'number' ? 1 : 'x' })).toEqual(['b is required']);
});

test('a list without allowAddRemove keeps the rows of its input, or else its default number', () => {
  const list = { type: 'dynamiclist', path: 'terms', isRepeating: true, defaultRepetitions: 2 };
  const fixed = askedBy({ ...list, allowAddRemove: false });

  expect(sentences(askedBy({ ...list, allowAddRemove: true }), { terms: [{}] })).toEqual([]);
  expect(sentences(fixed, { terms: [{}, {}] })).toEqual([]);
  expect(sentences(fixed, { terms: [{}] })).toEqual(['terms must have 2 rows']);
  expect(sentences(fixed, { terms: [{}, {}] }, { terms: [{}] })).toEqual(['terms must have 1 row']);
  expect(sentences(fixed, {})).toEqual(['terms is required']);
});

test('spaces do not answer a required field, but a stored answer of spaces is still taken', () => {
  const task = askedBy({ type: 'textarea', key: 'why', ...required });

  for (const why of ['  ', ''])
    expect(sentences(task, { why })).toEqual(['why is required, and must not be blank']);
  expect(takesStoredAnswer(task, { why: '  ' })).toBe(true);
});

test('a default that is no longer a choice is dropped, and so is a label that form-js would not show', () => {
  const { schema } = formOf(
    { type: 'select', key: 'gone', label: '', values: choices('a'), defaultValue: 'b' },
    { type: 'radio', key: 'kept', values: choices('a'), defaultValue: 'a' },
    { type: 'taglist', key: 'some', values: choices('a'), defaultValue: ['a', 'b'] },
    { type: 'datetime', subtype: 'date', key: 'on', label: 'Date time', dateLabel: 'Moved on' },
  );

  expect(schema).not.toHaveProperty('properties.gone.default');
  expect(schema).not.toHaveProperty('properties.gone.title');
  expect(schema!.properties).toMatchObject({
    kept: { default: 'a' },
    some: { default: ['a'] },
    on: { title: 'Moved on' },
  });
});

test.each([
  ['# Dear **{{ student.name }}**', 'Dear {{student.name}}'],
  ['=note', '{{note}}'],
  ['="Dear " + name', '…'],
  ['Pay {{a * 2}} by {{= due}}', 'Pay … by {{due}}'],
  ['A{{#if late}}B{{#loop x}}{{this}}{{/loop}}C{{/if}}D', 'A…D'],
])('the fixed text %j reads %j', (text, description) => {
  expect(formOf({ type: 'text', text }).schema).toMatchObject({ description });
});
