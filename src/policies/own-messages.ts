import { onlyAStudent, ownApplications } from '../auth/access.js';
import type { Cause } from '../auth/cause.js';
import type { Sql } from '../database/connection.js';
import { numberOf } from '../entities/application-number.js';

/**
 * The correlation keys that show a message to be about the subject's own application. A key that a policy
 * takes from the answers is known only while an assessment waits for it.
 */
export async function ownMessageKeys(sql: Sql, subject: string): Promise<string[]> {
  const assessments = await sql.query<{
    id: number;
    applicationId: number;
    waitsFor: string | null;
  }>(
    `select id, application_id, correlation_key as waits_for
     from aq.student_assessments left join aq.workflow_waits on assessment_id = id
     where application_id = any(array(${ownApplications('$1')}))`,
    [subject],
  );
  const keys = assessments.flatMap(({ id, applicationId, waitsFor }) => [
    subject,
    String(id),
    numberOf(applicationId),
    waitsFor,
  ]);
  return [...new Set(keys)].filter((key) => key !== null);
}

export async function refuseOwnMessage(sql: Sql, { actor }: Cause, key: string): Promise<void> {
  if ((await ownMessageKeys(sql, actor)).includes(key)) throw onlyAStudent();
}
