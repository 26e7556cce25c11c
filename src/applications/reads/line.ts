import type { EntityClass } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { Application } from '../../entities/application.js';
import { StudentAssessment } from '../../entities/student-assessment.js';
import type { KeyKind, Lookup } from './reader.js';

/** An application and its assessments, oldest first, as they all were at one moment. */
export interface Line {
  application: Application;
  assessments: StudentAssessment[];
}

/** One statement reads it all, which is what makes it one moment. */
export const lineOfApplication: Lookup<Line> = {
  keyedBy: 'application',
  async fetch({ em, sql }, ids) {
    const application = columnsOf(em, Application, 'application');
    const assessment = columnsOf(em, StudentAssessment, 'assessment');
    const rows = await sql.query<Record<string, unknown>>(
      `select ${application.list}, ${assessment.list}
       from aq.applications as application, lateral (
         select * from aq.student_assessments where application_id = application.id
         order by sequence offset 0
       ) as assessment
       where application.id = any($1)`,
      [ids],
    );
    const lines = new Map<number, Line>();
    for (const row of rows) {
      const next = assessment.pick(row);
      const line = lines.get(next.applicationId);
      if (line) line.assessments.push(next);
      else
        lines.set(next.applicationId, { application: application.pick(row), assessments: [next] });
    }
    return lines;
  },
  leadsTo: ({ application, assessments }) => [
    ['offering', application.offeringId],
    ...assessments.map(({ id }): [KeyKind, number] => ['assessment', id]),
  ],
};

/** The columns that MikroORM would select for an entity, and how to take the entity from a row. */
function columnsOf<Entity extends object>(
  em: EntityManager,
  entity: EntityClass<Entity>,
  table: string,
): { list: string; pick: (row: Record<string, unknown>) => Entity } {
  const columns = em
    .getMetadata(entity)
    .props.filter(({ lazy }) => !lazy)
    .map(({ name, fieldNames }) => ({ name, column: fieldNames[0], alias: `${table}.${name}` }));
  return {
    list: columns.map(({ column, alias }) => `${table}.${column} as "${alias}"`).join(),
    pick: (row) =>
      Object.fromEntries(columns.map(({ name, alias }) => [name, row[alias]])) as Entity,
  };
}

/** The newest Completed assessment. Its result is the award, unless the application is cancelled. */
export function awardingAssessment({ assessments }: Line): StudentAssessment | undefined {
  return assessments.findLast(({ result }) => result !== null);
}
