import { cursorAfter } from '../feed/cursor.js';
import { PAGE_SIZE } from '../feed/read-events.js';
import { queueMail } from '../jobs/mail-jobs.js';
import type { ChannelParts, Courier } from './channel.js';

/** Follows the notifications, and makes a job of each e-mail that they call for. */
export function mailCourier({ database, feed }: ChannelParts, quietMs: number): Courier {
  return {
    name: 'mail',
    findStart: async () => cursorAfter(await feed.findEnd()),
    async deliver(channel, progress) {
      const { events, next, isEnd } = await feed.read('notifications', progress, PAGE_SIZE);
      if (events.length === 0 && next.position <= progress.position) return false;
      await database.transaction(async (tx) => {
        await channel.saveProgress({ position: next.position, id: next.id, pinnedId: null }, tx);
        const students = await tx.query<{ subject: string }>(
          'select subject from aq.sign_ins where subject = any($1) and email is not null',
          [events.map(({ student }) => student)],
        );
        const reachable = new Set(students.map(({ subject }) => subject));
        const toMail = events.filter(({ student }) => reachable.has(student));
        await queueMail(tx, toMail, quietMs);
      });
      return !isEnd;
    },
  };
}
