import pMap from 'p-map';
import type { Database } from '../../database/database.js';
import { isolateFailures } from '../../database/isolate-failures.js';
import { isContention, isLockTimeout, isOutage } from '../../database/outage.js';
import type { Transaction } from '../../database/transaction.js';
import { messageOf } from '../../errors/errors.js';
import type { JobQueue } from '../../jobs/job-queue.js';
import type { WaitBoard } from '../waits.js';
import { queueAnswer } from './deliver-answers.js';
import { describeTasks, type TaskSources } from './describe-tasks.js';
import { forgetTroubles, noteTrouble, readTroubles } from './noted-troubles.js';
import type { UserTaskItem } from './protocol.js';
import { PARALLEL_SEARCHES } from './searches.js';

const NEWEST_PAGE_SIZE = 25;
const MIN_SWEEP_REST_MS = 5_000;
// So sweeping takes a twentieth of the time at most, however many tasks are open.
const REST_PER_SWEEP = 20;

interface WatcherOptions extends TaskSources {
  database: Database;
  jobs: JobQueue;
  waitBoard: WaitBoard;
}

/** Copies Camunda's user tasks to the WaitBoard. It polls, since Camunda does not announce changes. */
export class TaskWatcher {
  /** The open tasks that need nothing more: those on the board, and other people's. */
  private settled = new Set<string>();
  /** The tasks that cannot be shown. Only a sweep tries them again. */
  private readonly faulty = new Set<string>();
  private sweepAt = 0;

  constructor(private readonly options: WatcherOptions) {}

  async look(): Promise<void> {
    const { database, waitBoard } = this.options;
    if (!(await waitBoard.isAnyRunning(database))) return;
    if (performance.now() < this.sweepAt) return this.takeNewest();
    const began = performance.now();
    await this.sweep();
    const ended = performance.now();
    this.sweepAt = ended + Math.max(MIN_SWEEP_REST_MS, REST_PER_SWEEP * (ended - began));
  }

  private async takeNewest(): Promise<void> {
    for await (const page of this.options.searches.openTasks(NEWEST_PAGE_SIZE)) {
      const meetsKnown = !page.every(this.isNew);
      await this.take(page);
      if (meetsKnown) return;
    }
  }

  /** Reads all open tasks, to find those that `takeNewest` missed and those that have ended. */
  private async sweep(): Promise<void> {
    const { database, searches, waitBoard } = this.options;
    const believedOpen = await waitBoard.listOpenTasks(database);
    const troubles = await readTroubles(database);
    const open = new Set<string>();
    this.faulty.clear();
    for await (const page of searches.openTasks()) {
      for (const { userTaskKey } of page) open.add(userTaskKey);
      await this.take(page);
    }
    this.settled = new Set([...this.settled].filter((key) => open.has(key)));
    await forgetTroubles(
      database,
      troubles.flatMap(({ kind, key }) => (kind === 'task' && !open.has(key) ? key : [])),
    );
    // A missing task may not have ended: a search also leaves out what we may no longer read.
    const ended = await pMap(
      believedOpen.filter((key) => !open.has(key)),
      async (key) => ((await searches.findTaskEnd(key).catch(() => undefined)) ? [key] : []),
      { concurrency: PARALLEL_SEARCHES },
    );
    await this.write(ended.flat(), (tx, keys) => waitBoard.closeTasks(tx, keys));
  }

  private readonly isNew = ({ userTaskKey: key }: UserTaskItem): boolean =>
    !this.settled.has(key) && !this.faulty.has(key);

  private async take(page: UserTaskItem[]): Promise<void> {
    const { database, jobs, waitBoard } = this.options;
    const { isNew } = this;
    const keys = page.filter(isNew).map(({ userTaskKey }) => userTaskKey);
    if (keys.length === 0) return;
    for (const { key } of await waitBoard.findTasks(database, keys)) this.settled.add(key);
    const { opened, faulty, foreign } = await describeTasks(this.options, page.filter(isNew));
    const failures = await this.write(opened, async (tx, some) => {
      for (const answer of await waitBoard.openTasks(tx, some)) await queueAnswer(tx, jobs, answer);
    });
    const stored = opened.filter((task) => !failures.has(task)).map(({ key }) => key);
    await forgetTroubles(database, stored);
    for (const key of [...foreign, ...stored]) this.settled.add(key);
    for (const [{ key, instanceKey, elementId: step }, error] of failures) {
      if (isOutage(error) || isLockTimeout(error) || isContention(error)) continue;
      const message = `A task cannot be stored. ${messageOf(error)}`;
      faulty.push({ kind: 'task', key, instanceKey, step, message });
    }
    for (const trouble of faulty) {
      await noteTrouble(database, trouble);
      this.faulty.add(trouble.key);
    }
  }

  /** An item that fails blocks no other, and a later look tries it again. */
  private write<Item>(
    items: Item[],
    change: (tx: Transaction, some: Item[]) => Promise<void>,
  ): Promise<Map<Item, unknown>> {
    return isolateFailures(items, (some, lockWaitMs) =>
      this.options.database.tryTransaction(lockWaitMs, (tx) => change(tx, some)),
    );
  }
}
