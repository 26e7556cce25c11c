import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { PAGES } from './pages.js';

const proseOf = (file: string) => readFileSync(file, 'utf8').replace(/```.*?```/gs, '');

const anchorsOf = (file: string) =>
  [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (from: string) =>
  [...proseOf(from).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    from,
    file: path ? join(dirname(from), path) : from,
    anchor,
  }));

test('every link in the manual leads to a file, and to a heading if it names one', () => {
  const links = ['README.md', 'CHANGELOG.md', ...PAGES].flatMap(linksOf);

  expect(
    links.filter(
      ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
    ),
  ).toEqual([]);
  expect(links.length).toBeGreaterThan(100);
});

test('the README links to every page', () => {
  expect(linksOf('README.md').map(({ file }) => file)).toEqual(expect.arrayContaining(PAGES));
});
