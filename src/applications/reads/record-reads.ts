import { LRUCache } from 'lru-cache';
import type { AnswerRead } from '../../entities/answer-read.js';
import type { Lookup, Reader } from './reader.js';

type Read = Pick<AnswerRead, 'reader' | 'kind'> &
  Partial<Record<'applicationId' | 'studentId' | 'messageId', number>>;

export type ReadRecorder = (reader: Reader, read: Read) => Promise<void>;

const PERIOD_SECONDS = 300;

// Checking first means that a repeated read writes nothing. Sorting the rows keeps two
// nodes from deadlocking.
const RECORD = `
  insert into aq.answer_reads (application_id, student_id, message_id, reader, kind, period)
  select distinct asked.*, now.period
  from unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::text[], $5::text[])
         as asked (application_id, student_id, message_id, reader, kind),
       (select floor(extract(epoch from now()) / ${PERIOD_SECONDS})::bigint as period) as now
  where asked.reader is distinct from (select student from aq.applications where id = asked.application_id)
    and not exists (
      select from aq.answer_reads as known
      where (known.application_id, known.reader, known.kind, known.period)
          = (asked.application_id, asked.reader, asked.kind, now.period) offset 0)
  order by 1, 2, 3, 4, 5
  on conflict do nothing`;

/** It is a lookup so that all the reads of a page share a statement. */
const recordOfRead: Lookup<true, Read> = {
  keyedBy: 'other',
  async fetch({ sql }, reads) {
    await sql.query(RECORD, [
      reads.map(({ applicationId }) => applicationId ?? null),
      reads.map(({ studentId }) => studentId ?? null),
      reads.map(({ messageId }) => messageId ?? null),
      reads.map(({ reader }) => reader),
      reads.map(({ kind }) => kind),
    ]);
    return new Map(reads.map((read) => [read, true]));
  },
};

/**
 * Returns a function that records a read, unless it is the student's own or has been recorded in the same
 * five-minute period. The function caches what it has recorded, so a live page costs no further statement.
 */
export function readRecorder(): ReadRecorder {
  const recorded = new LRUCache<string, true>({ max: 20_000 });
  return async (reader, read) => {
    const period = Math.floor(Date.now() / 1000 / PERIOD_SECONDS);
    const name = `${period} ${JSON.stringify(read)}`;
    if (recorded.has(name)) return;
    await reader.load(recordOfRead, read);
    recorded.set(name, true);
  };
}
