import type { Sql } from '../../database/connection.js';
import { AssessmentWait } from '../../entities/task.js';
import type { Lookup } from './reader.js';

const MAX_STEPS_LISTED = 200;

/** An assessment's waits, longest first. */
export const waitsOfAssessment: Lookup<AssessmentWait[]> = {
  keyedBy: 'assessment',
  async fetch({ em }, ids) {
    const groups = new Map(ids.map((id): [number, AssessmentWait[]] => [id, []]));
    const waits = await em.find(AssessmentWait, { assessmentId: ids });
    for (const wait of waits.sort((a, b) => a.since.getTime() - b.since.getTime())) {
      groups.get(wait.assessmentId)?.push(wait);
    }
    return groups;
  },
};

export type WaitingStep = Pick<AssessmentWait, 'kind' | 'elementId' | 'name' | 'since'> & {
  assessmentCount: number;
};

export function readWaitingSteps(sql: Sql): Promise<WaitingStep[]> {
  return sql.query(
    `select kind, element_id, min(name) as name, min(since) as since,
            count(distinct assessment_id) as assessment_count
     from aq.assessment_waits group by kind, element_id
     order by assessment_count desc, element_id limit ${MAX_STEPS_LISTED}`,
  );
}
