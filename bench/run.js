// npm run bench [-- SCENARIO... --repeats N --only NAME --minutes N --models DIR --size N]
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { startCluster } from './support/cluster.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    repeats: { type: 'string' },
    only: { type: 'string', multiple: true },
    minutes: { type: 'string' },
    models: { type: 'string' },
    size: { type: 'string' },
  },
});
const known = readdirSync(new URL('scenarios', import.meta.url)).map((file) => file.slice(0, -3));
const scenarios = positionals.length > 0 ? positionals : ['peers'];
if (!scenarios.every((scenario) => known.includes(scenario))) {
  console.error(`The scenarios are ${known.join(', ')}.`);
  process.exit(1);
}

// Each service that a scenario starts is ended when this process exits.
process.setMaxListeners(0);
const cluster = await startCluster();
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void cluster.stop().finally(() => process.exit(130)));
}
console.log(
  `${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}, PostgreSQL ${cluster.version}`,
);
try {
  for (const scenario of scenarios)
    await (await import(`./scenarios/${scenario}.js`)).run(cluster, values);
} finally {
  await cluster.stop();
}
process.exit();
