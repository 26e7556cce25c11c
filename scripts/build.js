// Builds the service and the web pages into dist/, each only when its sources have changed.
// With --service-only, it leaves the pages as they are.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

const STATE = 'dist/.build';

function filesIn(path) {
  if (!fs.existsSync(path)) return [];
  if (!fs.statSync(path).isDirectory()) return [path];
  return fs
    .readdirSync(path)
    .filter((name) => name !== 'node_modules')
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function run(tool, args, cwd = '.') {
  if (!fs.existsSync(tool)) {
    console.error('The build needs the development dependencies. Run: npm ci --include=dev');
    process.exit(1);
  }
  const { status } = spawnSync(process.execPath, [resolve(tool), ...args], {
    cwd,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

function buildIfChanged(part, sources, product, build) {
  const hash = createHash('sha256');
  for (const file of [...sources, 'package-lock.json', 'scripts/build.js'].flatMap(filesIn)) {
    hash.update(`${file}\0`).update(fs.readFileSync(file));
  }
  const fingerprint = hash.digest('hex');
  const stamp = join(STATE, part);
  const isBuilt = fs.existsSync(product) && fs.existsSync(stamp);
  if (isBuilt && fs.readFileSync(stamp, 'utf8') === fingerprint) return;
  console.error(`Building the ${part}...`);
  fs.rmSync(stamp, { force: true });
  build();
  fs.writeFileSync(stamp, fingerprint);
}

function buildService() {
  const buildInfo = join(STATE, 'tsbuildinfo');
  // tsc trusts its record, and would not notice that its output is gone.
  if (!fs.existsSync('dist/main.js')) fs.rmSync(buildInfo, { force: true });
  run('node_modules/typescript/bin/tsc', [
    '--noCheck',
    '--incremental',
    '--tsBuildInfoFile',
    buildInfo,
  ]);
  const products = new Set();
  for (const source of filesIn('src')) {
    const product = join('dist', relative('src', source)).replace(/\.ts$/, '.js');
    products.add(product);
    if (!source.endsWith('.ts')) fs.cpSync(source, product);
  }
  for (const file of filesIn('dist')) {
    if (!products.has(file) && !/^dist\/(web|\.build)\//.test(file))
      fs.rmSync(file, { force: true });
  }
  fs.chmodSync('dist/main.js', 0o755);
}

/** Built aside and then moved, so that a running service never serves half a build. */
function buildPages() {
  const draft = resolve(STATE, 'web');
  const options = ['--outDir', draft, '--emptyOutDir', '--logLevel', 'warn'];
  run('node_modules/vite/bin/vite.js', ['build', ...options], 'web');
  fs.rmSync('dist/web', { recursive: true, force: true });
  fs.renameSync(draft, 'dist/web');
}

/** A second build waits here, and then finds its work done. */
async function oneAtATime(work) {
  const { lockDirectory } = await import('../dist/database/directory-lock.js');
  let unlock;
  while (!(unlock = await lockDirectory(STATE))) await delay(200);
  work();
  unlock();
}

process.chdir(join(import.meta.dirname, '..'));
fs.mkdirSync(STATE, { recursive: true });
buildIfChanged('service', ['src', 'tsconfig.json'], 'dist/main.js', buildService);
if (!process.argv.includes('--service-only')) {
  await oneAtATime(() =>
    buildIfChanged(
      'pages',
      ['web', 'src/policies/decode-policy-file.ts', 'src/models/schemas'],
      'dist/web',
      buildPages,
    ),
  );
}
