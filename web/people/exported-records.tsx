import type { ReactNode } from 'react';
import type { NamedFragment } from '../api/operations.generated.js';
import type { Values } from '../forms/entered.js';
import { Facts } from '../ui/facts.js';
import { moment, words } from '../ui/format.js';
import { Card, Page } from '../ui/page.js';
import { saveFile } from '../ui/save-file.js';
import { nameOf } from './person-link.js';

/** A table that is not listed here is shown under its own name, so nothing is ever left out. */
const TITLES: Partial<Record<string, string>> = {
  students: 'The person',
  signIns: 'Sign-ins',
  studentSins: 'Social insurance number',
  studentYears: 'Program years',
  sins: 'Social insurance numbers on applications',
  studentNumberKeys: 'Student numbers, as they are searched for',
  studentAssessments: 'Assessments',
  records: 'What was done, and by whom',
  answerReads: 'Who read what',
  idempotencyKeys: 'Receipts of recent requests',
};

const COLUMNS = { properties: { sin: { title: 'SIN' }, subject: { title: 'Sign-in name' } } };

const TIME = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;

const titleOf = (table: string): string => TITLES[table] ?? words(table);

function readable(row: Values): Values {
  return Object.fromEntries(
    Object.entries(row)
      .filter(([, value]) => value !== null)
      .map(([name, value]) => {
        const isTime = typeof value === 'string' && TIME.test(value) && Date.parse(value);
        return [name, isTime ? moment(value) : value];
      }),
  );
}

interface ExportedRecordsProps {
  /** What `exportStudent` returned. It holds the SIN, so it is kept in memory only. */
  of: Values;
  person: NamedFragment;
  onClose: () => void;
}

export function ExportedRecords({ of, person, onClose }: ExportedRecordsProps): ReactNode {
  const { exportedOn, ...rest } = of;
  const tables = Object.entries(rest as Record<string, Values[]>);
  const empty = tables.filter(([, rows]) => rows.length === 0).map(([table]) => titleOf(table));
  const save = (): void => saveFile(`student-${person.id}.json`, [JSON.stringify(of, null, 2)]);
  return (
    <Page
      title={`Records of ${nameOf(person)}`}
      about={`All that was stored about this person on ${moment(String(exportedOn))}.`}
      actions={
        <>
          <button className="primary" onClick={save}>
            Save as JSON
          </button>
          <button onClick={() => print()}>Print</button>
          <button onClick={onClose}>Close</button>
        </>
      }
    >
      {tables
        .filter(([, rows]) => rows.length > 0)
        .map(([table, rows]) => (
          <Card key={table} title={titleOf(table)}>
            <ul className="items exported">
              {rows.map((row, index) => (
                <li key={index}>
                  <Facts of={readable(row)} schema={COLUMNS} />
                </li>
              ))}
            </ul>
          </Card>
        ))}
      {empty.length > 0 && (
        <Card title="Nothing is stored of these">
          <p>{empty.join(', ')}.</p>
        </Card>
      )}
    </Page>
  );
}
