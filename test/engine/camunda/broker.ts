import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, beforeEach } from '@jest/globals';
import pg from 'pg';
import { createDatabase } from '../../support/postgres.js';
import { startSystem, TEST_SETTINGS } from '../../support/system.js';
import { GATEWAY_ON } from '../../support/zeebe.js';

const MAIN = fileURLToPath(new URL('../../../dist/main.js', import.meta.url));

export interface Addresses {
  grpcAddress: string;
  restAddress: string;
}

export const camundaAt = ({ grpcAddress, restAddress }: Addresses) => ({
  ENGINE: 'camunda',
  ZEEBE_GRPC_ADDRESS: grpcAddress,
  ZEEBE_REST_ADDRESS: restAddress,
});

/**
 * Stands in for Camunda throughout a test file: our gateway, in another process with a database of
 * its own. Each test finds it with no instances.
 */
export function useBroker() {
  let database: pg.Client;
  let stop: () => Promise<unknown>;
  const sql = async (text: string, values?: unknown[]) => (await database.query(text, values)).rows;
  const instances = () =>
    sql('select status, has_incident as "hasIncident" from aq.workflow_instances order by id');
  const broker = {
    grpcAddress: '',
    restAddress: '',
    sql,
    instances,
    /** A system with ENGINE=camunda. The settings may name other addresses, such as a proxy's. */
    start: async (environment = {}) => ({
      ...(await startSystem({ ...camundaAt(broker), ...environment })),
      instances,
      waitingForMessage: async () => (await sql('select from aq.message_subscriptions')).length,
    }),
  };

  beforeAll(async () => {
    const DATABASE_URL = await createDatabase();
    const env = { ...TEST_SETTINGS, ...GATEWAY_ON, GATEWAY_AUTH: 'none', DATABASE_URL };
    const child = spawn(process.execPath, [MAIN, 'serve'], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(child, 'exit');
    stop = () => (child.kill(), exited);
    let printed = '';
    await new Promise((resolve, reject) => {
      void exited.then(() => reject(new Error(`The stand-in broker ended:\n${printed}`)));
      child.stdout.on('data', (text) => {
        const [, grpcAddress, restAddress] =
          /gRPC +(\S+)\s+Zeebe REST +(\S+)\s/.exec((printed += text)) ?? [];
        if (restAddress) resolve(Object.assign(broker, { grpcAddress, restAddress }));
      });
    });
    database = new pg.Client(DATABASE_URL);
    await database.connect();
  }, 60_000);
  beforeEach(async () => {
    for (const table of ['workflow_instances', 'jobs', 'message_subscriptions', 'messages'])
      await sql(`delete from aq.${table}`);
  });
  afterAll(() => Promise.all([database?.end(), stop?.()]));
  return broker;
}
