import { Migration } from '@mikro-orm/migrations';
import type { Knex } from '@mikro-orm/postgresql';
import { keyOfStudentNumber, searchTermsOf } from '../../values/names.js';

const ROWS_AT_ONCE = 20_000;

interface Stored {
  id: string;
  text: string;
}

export class Search extends Migration {
  override async up(): Promise<void> {
    await this.execute(`
      alter table aq.sign_ins add column name_terms tsvector;
      -- A column would make this migration rewrite every application.
      create table aq.student_number_keys (application_id bigint not null, key text collate "C" not null);
    `);

    const names = 'select subject as id, name as text from aq.sign_ins where name is not null';
    for await (const rows of this.read(names)) {
      // The range keeps the planner from reading the whole table for each share of it.
      await this.run(
        `update aq.sign_ins set name_terms = terms::tsvector
         from unnest(?::text[], ?::text[]) as given (who, terms)
         where subject = who and subject between ? and ?`,
        [
          rows.map(({ id }) => id),
          rows.map(({ text }) => searchTermsOf(text)),
          rows[0]!.id,
          rows.at(-1)!.id,
        ],
      );
    }

    const numbers =
      'select id, student_number as text from aq.applications where student_number is not null';
    for await (const rows of this.read(numbers)) {
      await this.run(
        'insert into aq.student_number_keys select * from unnest(?::bigint[], ?::text[])',
        [rows.map(({ id }) => id), rows.map(({ text }) => keyOfStudentNumber(text))],
      );
    }

    this.addSql(`
      -- With fastupdate, every search would also read a list of the latest names from end to end.
      create index sign_ins_by_name on aq.sign_ins using gin (name_terms) with (fastupdate = off);
      alter table aq.student_number_keys add primary key (application_id);
      create index student_numbers_by_key on aq.student_number_keys (key);
      drop index aq.applications_by_student_number;
      analyze aq.sign_ins (name_terms), aq.student_number_keys;
    `);
  }

  private async *read(query: string): AsyncGenerator<Stored[]> {
    await this.run(`declare stored no scroll cursor for ${query} order by id`);
    for (;;) {
      const rows = await this.run(`fetch ${ROWS_AT_ONCE} from stored`);
      if (rows.length === 0) break;
      yield rows;
    }
    await this.run('close stored');
  }

  /** Unlike `execute`, it sends the values as parameters. */
  private async run(sql: string, values: (string | string[])[] = []): Promise<Stored[]> {
    return (await (this.ctx as Knex.Transaction).raw<{ rows: Stored[] }>(sql, values)).rows;
  }
}
