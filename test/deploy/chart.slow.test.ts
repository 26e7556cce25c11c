import { generateKeyPairSync } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import supertest from 'supertest';
import { afterTest } from '../support/after-test.js';
import { freePort } from '../support/balancers.js';
import { eventually } from '../support/eventually.js';
import { DATA_KEY, temporaryDirectory } from '../support/postgres.js';
import { spawnCommand, spawnProgram } from '../support/process.js';
import { callersOf, SECRET } from '../support/system.js';
import { renderChart } from './chart.js';
import { startPostgres } from './tcp-postgres.js';

const secrets = { DATABASE_URL: 'postgresql://db/aid', DATA_KEY: 'key', AUTH_SECRET: 'secret' };
const MANY_VALUES = {
  image: { repository: 'aid', tag: '1', pullSecrets: ['registry'] },
  existingSecret: 'mine',
  settings: { RATE_LIMIT: 1_000_000, GATEWAY_GRPC_PORT: 26500, DRAIN_SECONDS: '60.5' },
  groups: {
    api: { settings: { GATEWAY_REST_PORT: 8080 } },
    worker: null,
    rest: { roles: ['worker', 'scheduler'], replicas: 1, settings: { WAKE_UPS: false } },
  },
  podAnnotations: { 'prometheus.io/scrape': 'true' },
  volumes: [{ name: 'ca', secret: { secretName: 'ca' } }],
  volumeMounts: [{ name: 'ca', mountPath: '/etc/aid' }],
};

/** Kubernetes' own API server, with no machine to run pods on. Returns a function that posts to it. */
async function startKubernetes() {
  const folder = temporaryDirectory();
  const [store, peers, port] = [await freePort(), await freePort(), await freePort()];
  const [key, tokens] = [join(folder, 'key.pem'), join(folder, 'tokens.csv')];
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  writeFileSync(key, privateKey.export({ type: 'pkcs1', format: 'pem' }));
  writeFileSync(tokens, 'token,admin,1,system:masters\n');
  const etcd = `http://127.0.0.1:${store}`;
  spawnProgram('etcd', [
    ...[`--data-dir=${folder}/etcd`, `--listen-peer-urls=http://127.0.0.1:${peers}`],
    ...[`--listen-client-urls=${etcd}`, `--advertise-client-urls=${etcd}`],
  ]);
  const server = spawnProgram('kube-apiserver', [
    ...[`--etcd-servers=${etcd}`, `--cert-dir=${folder}`, `--token-auth-file=${tokens}`],
    ...['--bind-address=127.0.0.1', '--advertise-address=127.0.0.1', `--secure-port=${port}`],
    ...['--endpoint-reconciler-type=none', '--service-account-issuer=https://127.0.0.1'],
    ...[`--service-account-key-file=${key}`, `--service-account-signing-key-file=${key}`],
  ]);
  afterTest(() => server.signal('SIGKILL'));
  const api = supertest(`https://127.0.0.1:${port}`);
  const call = (method: 'get' | 'post', path: string) =>
    api[method](path)
      .ca(readFileSync(join(folder, 'apiserver.crt')))
      .auth('token', { type: 'bearer' });
  const isReady = async () => (await call('get', '/readyz')).ok;
  await Promise.race([
    eventually(() => isReady().catch(() => false)),
    server.ended.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  return (path: string, body: object) => call('post', path).send(body);
}

test('Kubernetes accepts every manifest, with no unknown field, under its restricted policy', async () => {
  const post = await startKubernetes();
  const labels = { 'pod-security.kubernetes.io/warn': 'restricted' };
  await post('/api/v1/namespaces', { metadata: { name: 'aid', labels } }).expect(201);
  const manifests = [{ secrets }, MANY_VALUES].flatMap(renderChart);

  for (const manifest of manifests) {
    const { apiVersion, kind } = manifest;
    const group = `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}`;
    const path = `${group}/namespaces/aid/${kind.toLowerCase()}s?dryRun=All&fieldValidation=Strict`;
    const { status, body, headers } = await post(path, manifest);
    expect([kind, body.message, headers.warning, status]).toEqual([
      kind,
      undefined,
      undefined,
      201,
    ]);
  }
  expect(manifests).toHaveLength(14);
});

test("the chart's migration and nodes run with the arguments, settings and probes that it gives them", async () => {
  const DATABASE_URL = `postgresql://aid:secret@${await startPostgres('aid', 'secret')}/aid`;
  const manifests = renderChart({
    secrets: { DATABASE_URL, DATA_KEY, AUTH_SECRET: SECRET },
    settings: { EXAMPLE_YEAR: 'true' },
  });
  const all = (wanted: string) => manifests.filter(({ kind }) => kind === wanted);
  async function startPod({ spec: { template } }) {
    const [container] = template.spec.containers;
    const { name: secretName } = container.envFrom[0].secretRef;
    const { data } = all('Secret').find(({ metadata }) => metadata.name === secretName);
    const environment = Object.fromEntries([
      ...Object.entries<string>(data).map(([name, value]) => [name, atob(value)]),
      ...container.env.map(({ name, value }) => [name, value]),
    ]);
    const PORT = String(await freePort());
    const started = spawnCommand(container.args, { ...environment, PORT });
    afterTest(() => started.stop('SIGINT'));
    const url = `http://127.0.0.1:${PORT}`;
    return { ...started, url, container, labels: template.metadata.labels };
  }

  const migration = await (await startPod(all('Job')[0])).ended;
  expect(migration).toMatchObject({ code: 0, stdout: expect.stringContaining('Applied 001-jobs') });
  const pods = await Promise.all(all('Deployment').map(startPod));

  for (const { url, container, printed } of pods) {
    await printed(/is ready/);
    expect(container.ports).toEqual([{ name: 'http', containerPort: 4000 }]);
    for (const probe of ['startupProbe', 'livenessProbe', 'readinessProbe']) {
      const { path, port } = container[probe].httpGet;
      const { status } = await (await fetch(url + path)).json();
      expect([port, status]).toEqual(['http', probe === 'readinessProbe' ? 'ready' : 'live']);
    }
  }
  const selectedBy = (selector: object) =>
    pods.filter(({ labels }) => Object.entries(selector).every(([key, is]) => labels[key] === is));
  expect(
    all('PodDisruptionBudget').map(({ spec }) => selectedBy(spec.selector.matchLabels)),
  ).toEqual(pods.map((pod) => [pod]));
  const served = selectedBy(all('Service')[0].spec.selector);
  expect(served).toHaveLength(1);
  const { enrol, ministry } = await callersOf(served[0].url);
  expect((await enrol()).status).toBe('COMPLETED');
  const { nodes } = await ministry.request('{ nodes { roles } }');
  expect(nodes.map(({ roles }) => roles.join()).sort()).toEqual(['api', 'scheduler,worker']);
});

test("a group's pods get its settings as they were written, and time to stop", () => {
  const { spec } = renderChart(MANY_VALUES).find(
    ({ kind, metadata }) => kind === 'Deployment' && metadata.name === 'aid-rest',
  ).spec.template;

  const [{ env, envFrom }] = spec.containers;
  expect(Object.fromEntries(env.map(({ name, value }) => [name, value]))).toMatchObject({
    RATE_LIMIT: '1000000',
    WAKE_UPS: 'false',
    ROLES: 'worker,scheduler',
  });
  expect(envFrom).toEqual([{ secretRef: { name: 'mine' } }]);
  expect(spec.terminationGracePeriodSeconds).toBeGreaterThan(7 + 60.5);
});

test('the Service leads each gateway port to the pods that listen on it', () => {
  const gateway = { GATEWAY_GRPC_PORT: 26501, GATEWAY_REST_PORT: '8080' };
  const manifests = renderChart({
    secrets,
    settings: { GATEWAY_GRPC_PORT: 26500 },
    groups: { outside: { roles: ['api'], replicas: 1, settings: gateway } },
  });
  const listenersOn = (target: string) =>
    manifests
      .filter(({ kind }) => kind === 'Deployment')
      .flatMap(({ metadata, spec }) =>
        spec.template.spec.containers[0].ports
          .filter(({ name }) => name === target)
          .map(({ containerPort }) => `${metadata.name}:${containerPort}`),
      );

  const [, ...ports] = manifests.find(({ kind }) => kind === 'Service').spec.ports;

  expect(
    ports.map(({ name, port, targetPort }) => [name, port, ...listenersOn(targetPort)]),
  ).toEqual([
    ['grpc-zeebe', 26500, 'aid-api:26500'],
    ['grpc-zeebe-26501', 26501, 'aid-outside:26501'],
    ['http-zeebe', 8080, 'aid-outside:8080'],
  ]);
});

test("no secret of the service, or of a library that it uses, gets into a pod's settings", () => {
  const names =
    `OLD_DATA_KEY AUTH_SECRET WEBHOOK_SECRET PGPASSWORD ZEEBE_CLIENT_SECRET CAMUNDA_OAUTH_TOKEN
    CAMUNDA_BASIC_AUTH_PASSWORD OTEL_EXPORTER_OTLP_HEADERS`.split(/\s+/);
  const refused = [
    ...names.map((name) => [name, 'hush']),
    ['SMTP_URL', 'smtps://aid%40example.org:hush@mail:465'],
    ['SMTP_URL', 'smtp://mail?auth.user=aid&auth.pass=hush'],
    ['DATABASE_URL', 'postgresql://db/aid?password=hush'],
    ['WEBHOOK_URL', 'https://ledger.example.org/awards?code=hush'],
  ];
  const harmless = {
    SMTP_URL: 'smtp://mail:25',
    DATABASE_URL: 'postgresql://aid@db:5432/aid?sslkey=/etc/aid/key.pem',
    CAMUNDA_TOKEN_SCOPE: 'zeebe',
    OTEL_EXPORTER_OTLP_CLIENT_KEY: '/etc/aid/key.pem',
  };

  for (const [name, value] of refused) {
    const groups = { worker: { settings: { [name]: value } } };
    expect(() => renderChart({ secrets, groups })).toThrow(`Put ${name} in a Secret`);
  }
  expect(JSON.stringify(renderChart({ secrets, settings: harmless }))).toContain('smtp://mail:25');
});

test("the image's tag is this version, unless another is given", () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

  const { spec } = renderChart({ secrets }).find(({ kind }) => kind === 'Job').spec.template;

  expect(spec.containers[0].image).toBe(`registry.example.org/aid:${version}`);
});

test.each([
  [{}, 'Set existingSecret, or secrets.DATABASE_URL'],
  [{ secrets, image: {} }, 'Set image.repository'],
  [{ secrets, existingSecret: 'mine' }, 'not both'],
  [{ secrets: { ...secrets, AUTH_SECRET: '' } }, 'Set settings.OIDC_ISSUER'],
  [{ secrets, settings: { DATA_KEY: 'key' } }, 'Put DATA_KEY in a Secret'],
  [{ secrets, groups: { worker: { roles: ['worker'] } } }, 'the role scheduler'],
  [{ secrets, replicas: 3 }, 'replicas'],
])('values that could not run are refused with the reason (%#)', (values, reason) => {
  expect(() => renderChart(values)).toThrow(reason);
});
