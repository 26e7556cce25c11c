// Fails when generating the schema, the operations' types and the manual's tables changes what is checked in.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function readGenerated() {
  const files = ['src', 'test', 'web', 'docs']
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((file) => /\.(generated\.ts|md)$/.test(file))
    .concat(existsSync('schema.graphql') ? ['schema.graphql'] : []);
  return new Map(files.map((file) => [file, readFileSync(file, 'utf8')]));
}

const before = readGenerated();
if (spawnSync('npm', ['run', '--silent', 'schema'], { stdio: 'inherit' }).status !== 0) {
  process.exit(1);
}
const stale = [...readGenerated()].filter(([file, text]) => before.get(file) !== text);
if (stale.length > 0) {
  const names = stale.map(([file]) => file).join(', ');
  console.error(`Out of date, and now regenerated: ${names}. Commit the changes.`);
  process.exit(1);
}
