import { Cron } from 'croner';
import {
  recordSchedulerRun,
  takeSchedulerRequest,
  type SchedulerRun,
} from '../cluster/scheduler-states.js';
import { Repeater } from '../concurrency/repeater.js';
import type { Database } from '../database/database.js';
import { isOutage } from '../database/outage.js';
import { TOPICS } from '../database/topics.js';
import type { WakeUps } from '../database/wake-ups.js';
import { messageOf } from '../errors/errors.js';
import type { Log } from '../logging/log.js';

const REQUEST_POLL_MS = 1_000;
const AFTER_OUTAGE_MS = 1_000;

export interface Round {
  handled: number;
  /** Set when work is left: how soon to run again. */
  againInMs?: number | undefined;
  /** The names of the follow-ups that have work. */
  needs?: string[];
}

interface Routine {
  /** The wake-up that runs it at once. */
  topic?: string;
  run: () => Promise<Round>;
}

export interface Duty extends Routine {
  name: string;
  schedule: string;
  /** Further work that a round may ask for by name. Each follow-up runs in a loop of its own. */
  followUps: Record<string, Routine>;
  /** Housekeeping that is done at each tick, in parallel with the run. */
  onTick?: () => Promise<void>;
}

interface SchedulerOptions {
  database: Database;
  wakeUps: WakeUps;
  node: string;
  log: Log;
}

/** One croner job. Ticks, wake-ups and the ministry's requests all cause the same run. */
export class Scheduler {
  private readonly runner: Repeater;
  private readonly followers = new Map<string, Repeater>();
  private readonly requestTaker: Repeater;
  private readonly housekeeper: Repeater;
  private cron: Cron | undefined;
  private readonly timers = new Map<Repeater, NodeJS.Timeout>();
  /** The causes to record for the next run. Wake-ups are left out, because there are too many. */
  private readonly causes = new Set<SchedulerRun['cause']>();

  constructor(
    private readonly duty: Duty,
    private readonly options: SchedulerOptions,
  ) {
    const onError = (err: unknown): void =>
      options.log[isOutage(err) ? 'debug' : 'error']({ err, scheduler: duty.name }, 'run failed');
    this.runner = new Repeater(() => this.run(), onError);
    for (const [name, routine] of Object.entries(duty.followUps)) {
      const follower: Repeater = new Repeater(() => this.followUp(follower, routine), onError);
      this.followers.set(name, follower);
    }
    this.requestTaker = new Repeater(() => this.takeRequest(), onError);
    this.housekeeper = new Repeater(async () => duty.onTick?.(), onError);
  }

  start(): void {
    const { duty, options } = this;
    this.cron = new Cron(duty.schedule, { timezone: 'UTC' }, () => void this.tick());
    if (duty.topic) options.wakeUps.on(duty.topic, this.runner.request);
    for (const [name, { request }] of this.followers) {
      const topic = duty.followUps[name]?.topic;
      if (topic) options.wakeUps.on(topic, request);
    }
    options.wakeUps.on(TOPICS.schedulerRequest, this.requestTaker.request);
    this.requestTaker.every(REQUEST_POLL_MS);
    // Work may have been left while no scheduler was up.
    if (duty.topic) options.wakeUps.send(duty.topic);
  }

  /** Settles when the work that the tick found is done. */
  async tick(): Promise<void> {
    this.causes.add('tick');
    await Promise.all([this.runner.request(), this.housekeeper.request()]);
    const repeaters = [this.runner, ...this.followers.values()];
    while (repeaters.some(({ isRunning }) => isRunning))
      await Promise.all(repeaters.map(({ idle }) => idle));
  }

  async stop(): Promise<void> {
    this.cron?.stop();
    const repeaters = [
      this.runner,
      ...this.followers.values(),
      this.requestTaker,
      this.housekeeper,
    ];
    await Promise.all(repeaters.map((repeater) => repeater.stop()));
    this.timers.forEach((timer) => clearTimeout(timer));
  }

  private async takeRequest(): Promise<void> {
    if (!(await takeSchedulerRequest(this.options.database, this.duty.name))) return;
    this.causes.add('request');
    void this.runner.request();
  }

  private async run(): Promise<void> {
    const causes = [...this.causes];
    this.causes.clear();
    const startedAt = new Date();
    const record = async (handled: number, error: string | null): Promise<void> => {
      const { database, node } = this.options;
      const durationMs = Date.now() - startedAt.getTime();
      for (const cause of causes) {
        const run = { cause, node, startedAt, durationMs, handled, error };
        await recordSchedulerRun(database, this.duty.name, run);
      }
    };
    try {
      const round = await this.takeRound(this.runner, this.duty.run);
      await record(round.handled, null);
    } catch (error) {
      await record(0, messageOf(error));
      throw error;
    }
  }

  private async followUp(follower: Repeater, routine: Routine): Promise<void> {
    const { handled } = await this.takeRound(follower, routine.run);
    // A follow-up may have created work, and with wake-ups off only the main run would find it.
    if (handled > 0 && !this.options.wakeUps.isEnabled) void this.runner.request();
  }

  /** Takes one round, and schedules another if the round asks for it or an outage interrupts it. */
  private async takeRound(repeater: Repeater, take: () => Promise<Round>): Promise<Round> {
    const again = (inMs: number | undefined): void => {
      if (inMs === 0) void repeater.request();
      else if (inMs)
        this.timers.set(
          repeater,
          setTimeout(() => void repeater.request(), inMs),
        );
    };
    clearTimeout(this.timers.get(repeater));
    this.timers.delete(repeater);
    try {
      const round = await take();
      again(round.againInMs);
      for (const name of round.needs ?? []) void this.followers.get(name)?.request();
      return round;
    } catch (error) {
      if (isOutage(error)) again(AFTER_OUTAGE_MS);
      throw error;
    }
  }
}
