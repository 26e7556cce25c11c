import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { normalizeSin } from '../../../src/students/sin.js';
import { CSV_HEADER, CSV_ROW, DETAIL, HEADER, read } from './samples.js';

const SOUND_FILES = [
  [HEADER, DETAIL, '2130692544000000004220260403', '3000002'].join('\r\n'),
  [CSV_HEADER, CSV_ROW, '130 692 544,42,30/10/2026'].join('\n'),
  [
    'Title',
    'Notes;Withdrawal date;SIN;Application',
    '"a\nb";3 Apr 2026;"130692544";42',
    ';20261030;46454286;7',
  ].join('\n'),
];
const debris = fc.oneof(
  fc.constantFrom(
    '',
    '"',
    '""',
    ',',
    ';',
    '\t',
    '\n',
    '\r',
    '\0',
    ' ',
    '\uFFFD',
    '\uFFFF',
    '\uD800',
    '046454286',
    '130-692-544',
    DETAIL,
    CSV_HEADER,
  ),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
const edit = fc.record({
  at: fc.nat(130),
  removed: fc.oneof(fc.nat(2), fc.nat(40)),
  inserted: debris,
});
const damagedFile = fc
  .tuple(fc.constantFrom(...SOUND_FILES), fc.array(edit, { minLength: 1, maxLength: 5 }))
  .map(([file, edits]) =>
    edits.reduce(
      (text, { at, removed, inserted }) => text.slice(0, at) + inserted + text.slice(at + removed),
      file,
    ),
  );

test('a damaged file gives sound records or clear errors, and no message holds a SIN', async () => {
  await fc.assert(
    fc.asyncProperty(damagedFile, async (content) => {
      const { records, errors } = await read(content);
      const lines = content.split(/\r\n|\r|\n/);
      expect(records.length + errors.length).toBeGreaterThan(0);
      for (const { line, message } of errors) {
        expect(lines[line - 1]).toBeDefined();
        expect(message).toMatch(/^[A-Z][ -~]+\.$/);
        expect(message).not.toMatch(/(\d[ -]?){7}|undefined/);
      }
      for (const { line, sin, applicationNumber, withdrawalDate } of records) {
        expect(lines[line - 1].trim()).not.toBe('');
        expect(normalizeSin(sin) ?? '').toBe(sin);
        expect(applicationNumber).toMatch(/^\d{10}$/);
        expect(new Date(withdrawalDate).toISOString().slice(0, 10)).toBe(withdrawalDate);
      }
    }),
    { seed: 20261030, numRuns: 2000 },
  );
});

test('whatever is typed into a notes column, no withdrawal goes missing without an error', async () => {
  const note = fc.string({ unit: fc.constantFrom('"', '"', ',', ' ', 'a'), maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      fc.array(note, { minLength: 1, maxLength: 5 }),
      fc.boolean(),
      async (notes, notesFirst) => {
        const row = (cells, extra) => (notesFirst ? `${extra},${cells}` : `${cells},${extra}`);
        const { records, errors } = await read(
          row(CSV_HEADER, 'Notes'),
          ...notes.map((text) => row(CSV_ROW, text)),
        );
        expect(errors.length > 0 || records.length === notes.length).toBe(true);
      },
    ),
    { seed: 20261030, numRuns: 1000 },
  );
});
