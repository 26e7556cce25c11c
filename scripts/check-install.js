// Installs the package as a stranger would, from a tarball and from git, and uses it.
// It checks the last commit with the Node that runs it. Root hands the work to the user `nobody`.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';

const NOBODY = 65534;
const checkout = join(import.meta.dirname, '..');
const home = fs.mkdtempSync(join(tmpdir(), 'aq-install-'));
const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
if (user.uid) fs.chownSync(home, NOBODY, NOBODY);
const env = {
  // What `npm run` adds would point the inner npm back at this checkout.
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|XDG_)/.test(name))),
  HOME: home,
  PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
  PORT: '0',
};

function run(command, args, cwd = home) {
  return execFileSync(command, args, { ...user, env, cwd, encoding: 'utf8', stdio: 'pipe' });
}

async function use(command, dataDir) {
  env.DATA_DIR = dataDir;
  assert.match(run(command, ['--version']), /^\d+\.\d+\.\d+/);
  assert.match(run(command, ['--help']), /serve/);
  const service = spawn(command, ['serve'], { ...user, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(service, 'exit');
  try {
    let url;
    for await (const line of createInterface(service.stdout)) {
      if ((url = /Console\s+(\S+)/.exec(line)?.[1])) break;
    }
    assert.ok(url, 'serve printed no address');
    service.stdout.resume();
    assert.match(run(command, ['demo', '--url', url]), /a grant of \$/);
    for (const path of ['/', '/graphiql']) {
      const page = await (await fetch(new URL(path, url))).text();
      const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1];
      assert.ok(script && (await fetch(new URL(script, url))).ok, `${path} has no script`);
    }
  } finally {
    service.kill('SIGINT');
    assert.deepEqual(await exited, [0, null]);
  }
}

async function check(name, source) {
  const project = join(home, name);
  run('mkdir', [project]);
  run('npm', ['install', '--prefix', project, source]);
  for (const tool of ['typescript', 'vite', 'jest', 'react']) {
    assert.ok(!fs.existsSync(join(project, 'node_modules', tool)), `${tool} was installed`);
  }
  await use(join(project, 'node_modules/.bin/assessment-queue'), join(project, 'data'));
  console.log(`Node ${process.versions.node}, from ${name}: serve, demo and the pages work.`);
}

try {
  const bundle = join(home, 'source.bundle');
  const clone = join(home, 'source');
  execFileSync('git', ['bundle', 'create', '--quiet', bundle, 'HEAD'], { cwd: checkout });
  run('git', ['clone', '--quiet', bundle, clone]);
  run('npm', ['ci'], clone);
  const tarball = run('npm', ['pack', '--silent'], clone).trim();
  await check('tarball', join(clone, tarball));
  await check('git', `git+file://${clone}`);
} finally {
  fs.rmSync(home, { recursive: true, force: true });
}
