import 'reflect-metadata';
import { Database } from '../../src/database/database.js';
import { Link } from '../../src/database/link.js';
import { migrate } from '../../src/database/migrate.js';
import { WakeUps } from '../../src/database/wake-ups.js';
import { migrations } from '../../src/entities/model.js';
import { requireNoNodes } from '../../src/jobs/require-no-nodes.js';
import { JobQueue } from '../../src/jobs/job-queue.js';
import type { Consumer, NewJob } from '../../src/jobs/job.js';
import { createLog } from '../../src/logging/log.js';
import { afterTest } from '../support/after-test.js';
import { eventually } from '../support/eventually.js';
import { createDatabase } from '../support/postgres.js';
import { connect } from '../support/system.js';

export function gate<Value = void>() {
  let open: (value: Value) => void;
  const opened = new Promise<Value>((resolve) => (open = resolve));
  return { open: open!, opened };
}

export const never = () => new Promise<never>(() => undefined);

/** The effect of every test's jobs. */
export function record(tx, jobs) {
  tx.send('insert into effects select unnest($1::int[]), $2', [
    jobs.map((job) => job.ownerId),
    tx.node,
  ]);
}

/** The job queue with nothing of the service on top of it. */
export async function smallQueue() {
  const url = await createDatabase();
  const log = createLog('silent');
  const connection = await connect(url);
  const sql = async (text: string) => (await connection.query(text)).rows;
  await sql('create table effects (owner int, node text)');
  const givenUp: { owner: number; message: string }[] = [];

  async function addNode(
    node: string,
    { leaseMs = 600_000, ...options } = {} as Record<string, number>,
  ) {
    const link = new Link(url, node, log);
    const wakeUps = new WakeUps({ link, node, enabled: true, log });
    const session = { link, node, log, announce: wakeUps.send, idleTransactionMs: 60_000 };
    const [database, control] = [4, 1].map((size) => new Database({ ...session, size }));
    const ofJobs = migrations.filter(({ name }) => ['001-jobs', '007-job-kinds'].includes(name));
    await migrate(ofJobs, { link, sql: database, log, requireNoNodes });
    await wakeUps.start();
    const queue = new JobQueue({
      ...{ database, control, wakeUps, log, backOffMs: 0, handlerDeadlineMs: 60_000, ...options },
      lease: { node, durationMs: leaseMs },
      onRescued: () => undefined,
    });
    afterTest(async () => {
      link.close();
      await Promise.all([queue.stop(0), wakeUps.stop()]);
    });
    return {
      stop: (deadlineMs: number) => queue.stop(deadlineMs),
      /** To the database, this is the death of the process. */
      die: () => link.close(),
      serve(handle: Consumer['handle'], name = 'work', fate: 'park' | 'remove' | Error = 'park') {
        async function giveUp(tx, job, message) {
          tx.onEnd((committed) => committed && givenUp.push({ owner: job.ownerId, message }));
          if (fate instanceof Error) throw fate;
          return fate;
        }
        queue.serve([{ queue: name, handle, giveUp }]);
      },
      enqueue(owners: number[], more: Partial<NewJob> = {}) {
        const job = {
          queue: 'work',
          kind: 'assessment' as const,
          waitId: null,
          bulk: false,
          attemptsLeft: 3,
          ...more,
        };
        return database.transaction((tx) =>
          queue.enqueue(
            tx,
            owners.map((ownerId) => ({ ...job, ownerId })),
          ),
        );
      },
    };
  }

  return {
    sql,
    addNode,
    givenUp,
    jobs: () => sql('select * from aq.jobs order by owner_id'),
    effects: async () =>
      (await sql('select * from effects order by owner')).map(
        ({ owner, node }) => `${owner} ${node}`,
      ),
    /** Until every job is gone or parked. */
    idle: () =>
      eventually(
        async () => (await sql('select from aq.jobs where available_at is not null')).length === 0,
      ),
    /** Until the leases have been kept for half as long again as they last. */
    async renewed(leaseMs: number) {
      const [{ now }] = await sql('select now()::text');
      const later = `'${now}'::timestamptz + interval '${2.5 * leaseMs} ms'`;
      await eventually(
        async () => (await sql(`select from aq.jobs where available_at > ${later}`)).length,
      );
    },
  };
}
