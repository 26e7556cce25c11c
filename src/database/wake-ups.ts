import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { Repeater } from '../concurrency/repeater.js';
import type { Log } from '../logging/log.js';
import type { Link } from './link.js';
import { isBehindPooler } from './session-settings.js';

const CHANNEL = 'aq_wake_ups';
// NOTIFY takes a cluster-wide lock at commit, so a node sends at most one in this time.
const NOTIFY_GAP_MS = 15;
const PROBE_INTERVAL_MS = 2_000;
const MAX_TOPICS = 60;

interface WakeUpOptions {
  link: Link;
  node: string;
  enabled: boolean;
  log: Log;
}

/**
 * Tells this node at once, and the others by NOTIFY, that there may be work. It is a hint only:
 * everything that listens also polls.
 */
export class WakeUps {
  private readonly listeners = new EventEmitter().setMaxListeners(0);
  private readonly unsent = new Set<string>();
  private readonly notifier: Repeater;
  private readonly prober: Repeater;
  private client: pg.Client | undefined;
  private eraId: string | undefined;

  constructor(private readonly options: WakeUpOptions) {
    const drop = (err: unknown): void => {
      options.log.debug({ err }, 'wake-up connection lost');
      this.disconnect();
    };
    this.notifier = new Repeater(() => this.notify(), drop);
    this.prober = new Repeater(() => this.probe(), drop);
  }

  get isEnabled(): boolean {
    return this.options.enabled;
  }

  async start(): Promise<void> {
    if (!this.options.enabled) return;
    this.prober.every(PROBE_INTERVAL_MS);
    await this.prober.request();
  }

  /** Returns the function that stops listening. */
  on(topic: string, listener: () => unknown): () => void {
    const name = shorten(topic);
    this.listeners.on(name, listener);
    return () => this.listeners.off(name, listener);
  }

  readonly send = (topic: string): void => {
    if (!this.options.enabled) return;
    const name = shorten(topic);
    this.listeners.emit(name);
    if (this.unsent.size < MAX_TOPICS) this.unsent.add(name);
    void this.notifier.request();
  };

  async stop(): Promise<void> {
    if (this.unsent.size > 0) await this.notifier.request();
    await Promise.all([this.prober.stop(), this.notifier.stop()]);
    this.disconnect();
  }

  private async notify(): Promise<void> {
    const payload = [this.options.node, ...this.unsent].join('\n');
    this.unsent.clear();
    await this.client?.query('select pg_notify($1, $2)', [CHANNEL, payload]);
    await delay(NOTIFY_GAP_MS);
  }

  /** A connection that only listens would never notice that it has gone dead. */
  private async probe(): Promise<void> {
    const { link } = this.options;
    if (this.client && this.eraId === link.era?.id) return void (await this.client.query('select'));
    // In a new era another host may take the writes, while the old one still answers.
    this.disconnect();
    await link.reach();
    this.eraId = link.era?.id;
    const client = new pg.Client({
      ...link.config,
      query_timeout: 2 * PROBE_INTERVAL_MS,
      pipeline: true,
    });
    // The next probe reports the loss.
    client.on('error', () => undefined);
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...topics] = payload.split('\n');
      if (sender !== this.options.node) topics.forEach((topic) => this.listeners.emit(topic));
    });
    await client.connect();
    this.client = client;
    if (!(await isBehindPooler(client))) await client.query(`listen ${CHANNEL}`);
    // Wake-ups may have been missed while there was no connection.
    for (const topic of this.listeners.eventNames()) this.listeners.emit(topic);
  }

  private disconnect(): void {
    this.client?.connection.stream.destroy();
    this.client = undefined;
  }
}

/**
 * Hashes a long or unusual topic. Topics can contain job types from users' models, and a NOTIFY
 * payload is limited to 8,000 bytes.
 */
function shorten(topic: string): string {
  return /^[\w:-]{1,100}$/.test(topic) ? topic : createHash('sha1').update(topic).digest('hex');
}
