import { Application } from '../../entities/application.js';
import { AssessmentStatus, StudentAssessment } from '../../entities/student-assessment.js';
import { columnsOf } from './entity-columns.js';
import type { KeyKind, Lookup } from './reader.js';

/** An application and its assessments, oldest first, as they all were at one moment. */
export interface Dossier {
  application: Application;
  assessments: StudentAssessment[];
}

/** One statement reads both tables, so that the application and its assessments agree. */
export const dossierOfApplication: Lookup<Dossier> = {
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
    const dossiers = new Map<number, Dossier>();
    for (const row of rows) {
      const next = assessment.pick(row);
      const dossier = dossiers.get(next.applicationId);
      if (dossier) dossier.assessments.push(next);
      else
        dossiers.set(next.applicationId, {
          application: application.pick(row),
          assessments: [next],
        });
    }
    return dossiers;
  },
  leadsTo: ({ application, assessments }) => [
    ['offering', application.offeringId],
    ...assessments.map(({ id }): [KeyKind, number] => ['assessment', id]),
  ],
};

/** The newest Completed assessment. Its result is the award, unless the application is cancelled. */
export function awardingAssessment({ assessments }: Dossier): StudentAssessment | undefined {
  return assessments.findLast(({ status }) => status === AssessmentStatus.COMPLETED);
}
