import 'reflect-metadata';
import { expect, test } from '@jest/globals';
import { openOrm } from '../../src/database/orm.js';
import { entities } from '../../src/entities/model.js';
import { createDatabase, queryOnce } from '../support/postgres.js';

/** What only statements written in SQL read: the queue's bookkeeping, and a student's address. */
const UNMAPPED = {
  answer_reads: ['period'],
  applications: [
    'allowed_overlaps',
    'appealed_answers',
    'assessment_count',
    'current_was_cancelled',
    'dropped_answers',
    'duplicate_number',
    'facts_revision',
    'offered_assessment_id',
    'outdated_by_id',
    'was_accepted',
  ],
  batches: ['worked_on'],
  scholastic_standings: ['reported_by'],
  student_assessments: [
    'bulk',
    'journal',
    'ready',
    'replaces_from',
    'requeue_count',
    'requeued_on',
    'retry_count',
    'retry_requested',
    'traceparent',
  ],
  sign_ins: ['email', 'issued_at'],
};

const SPELLING = { int: 'integer', timestamptz: 'timestamp with time zone' };

test('every entity has the columns of its table, with their types', async () => {
  const url = await createDatabase({ isMigrated: true });
  const orm = await openOrm({ connectionString: url }, 1, entities);
  const columns = await queryOnce(
    url,
    `select relname as table, attname as name, not attnotnull and attgenerated = '' as nullable,
            case when typtype = 'e' then 'text' else format_type(atttypid, null) end as type
     from pg_attribute join pg_class on pg_class.oid = attrelid join pg_type on pg_type.oid = atttypid
     where relnamespace = 'aq'::regnamespace and attnum > 0 and not attisdropped`,
  );

  for (const entity of entities) {
    const { tableName, props, readonly: isView } = orm.getMetadata(entity);
    const mapped = props.map(({ fieldNames: [name], columnTypes: [type], nullable = false }) => ({
      table: tableName,
      name,
      nullable: nullable || Boolean(isView),
      type: SPELLING[type] ?? type,
    }));
    const stored = columns.filter(
      ({ table, name }) => table === tableName && !UNMAPPED[table]?.includes(name),
    );
    const byName = (a, b) => a.name.localeCompare(b.name);
    expect(mapped.sort(byName)).toEqual(stored.sort(byName));
  }
  await orm.close();
});
