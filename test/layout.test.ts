import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import semver from 'semver';

const SOURCE = join(import.meta.dirname, '../src');
const sources = new Map(
  readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.includes('migrations/'))
    .map((file) => [file, readFileSync(join(SOURCE, file), 'utf8')]),
);

test('no file imports itself by way of others', () => {
  const cleared = new Set();
  function circlesFrom(file: string, path: string[]): string[] {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(' > ')];
    if (cleared.has(file)) return [];
    const imported = [...(sources.get(file) ?? '').matchAll(/from '(\.[^']+)\.js'/g)];
    const circles = imported.flatMap(([, target]) =>
      circlesFrom(`${join(dirname(file), target)}.ts`, [...path, file]),
    );
    cleared.add(file);
    return circles;
  }

  expect([...sources.keys()].flatMap((file) => circlesFrom(file, []))).toEqual([]);
});

test('each table is written from one folder', () => {
  const tableOfEntity = new Map(
    [...sources.values()]
      .flatMap((text) => [...text.matchAll(/tableName: '(\w+)' }\)\s+export class (\w+)/g)])
      .map(([, table, entity]) => [entity, table]),
  );
  const writers: Record<string, Set<string>> = {};
  for (const [file, text] of sources) {
    // An erasure and a change of key each reach every table that concerns them, and are checked as a whole.
    if (/^students\/(erasure\/|adopt-key)/.test(file)) continue;
    const inSql = text.matchAll(/(?:insert into|update|delete from) aq\.(\w+)/g);
    const byOrm = text.matchAll(
      /tx\.(?:insert|update)\((\w+)|qb\((\w+)\)\s*\.(?:insert|update|delete)/g,
    );
    const tables = [
      ...[...inSql].map(([, table]) => table),
      ...[...byOrm].map(([, one, other]) => tableOfEntity.get(one ?? other)),
    ];
    for (const table of tables) (writers[table] ??= new Set()).add(file.split('/')[0]);
  }

  const shared = Object.entries(writers).filter(([, folders]) => folders.size > 1);
  // What a student applied with belongs to applications/; the status and the pointers, to assessments/.
  // A student's facts belong to assessments/ too, and a merge and a corrected SIN are written in students/.
  expect(Object.fromEntries(shared)).toEqual({
    applications: new Set(['applications', 'assessments', 'students']),
    sins: new Set(['applications', 'students']),
    students: new Set(['assessments', 'students']),
  });
});

test('only the job queue has SQL on its table', () => {
  const users = [...sources]
    .filter(([, text]) => text.includes('aq.jobs'))
    .map(([file]) => dirname(file));

  expect(new Set(users)).toEqual(new Set(['jobs']));
});

test('every package in the lockfile runs on each version of Node that `engines` admits', () => {
  const read = (file: string) => JSON.parse(readFileSync(join(SOURCE, '..', file), 'utf8'));
  const admitted = read('package.json').engines.node;

  // Development packages count too, since an install from git builds with them.
  const narrower = Object.entries<{ engines?: { node?: string } }>(
    read('package-lock.json').packages,
  )
    .map(([path, { engines }]) => [path, engines?.node ?? '*'])
    .filter(([, range]) => !semver.subset(admitted, range));

  expect(narrower).toEqual([]);
});
