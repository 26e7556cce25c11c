import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readPolicyFiles } from '../../src/cli/policy-files.js';
import { temporaryDirectory } from '../support/postgres.js';

const model = (encoding, text = 'Québec') =>
  `<?xml version="1.0" encoding="${encoding}"?><a>${text}</a>`;

async function textOf(name, bytes) {
  const file = join(temporaryDirectory(), name);
  writeFileSync(file, bytes);
  return (await readPolicyFiles([file])).models[0].xml;
}

test.each([
  [Buffer.from(model('ISO-8859-1'), 'latin1'), model('UTF-8')],
  [Buffer.from(model('windows-1252', '\x9Cuvre'), 'latin1'), model('UTF-8', 'œuvre')],
  [Buffer.from(model('ISO-8859-1')), model('UTF-8')],
  [Buffer.from(`\uFEFF${model('utf-8')}`), model('utf-8')],
])('a model keeps its accents, and then declares UTF-8: %#', async (bytes, text) => {
  expect(await textOf('a.dmn', bytes)).toBe(text);
});

test.each([
  ['a.dmn', Buffer.from(model('UTF-8'), 'latin1'), 'Save it as UTF-8'],
  ['a.dmn', Buffer.from(model('unheard-of'), 'latin1'), 'Save it as UTF-8'],
  ['a.form', '', 'a.form: the file is empty'],
  ['answers.schema (1).json', '{}', 'Rename it to answers.schema.json'],
  ['school-fields - Copy.json', '[]', 'Rename it to school-fields.json'],
])('%s is refused with its cause: %#', async (name, bytes, cause) => {
  await expect(textOf(name, bytes)).rejects.toThrow(cause);
});
