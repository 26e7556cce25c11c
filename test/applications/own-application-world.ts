import type { Role } from '../../src/auth/caller.js';
import { day } from '../support/days.js';
import { eventually } from '../support/eventually.js';
import { scriptTask, straight, userTask } from '../support/models.js';
import { AcceptDocument, FeedCursorDocument } from '../support/operations.generated.js';
import { OTHER_SIN, SIN, startWithSteps } from '../support/steps.js';
import { clientWithRoles } from './several-roles.js';

const award = scriptTask('award', '={ totalCents: 100 + data.incomeCents }', 'result');
const grant = straight('grant', award);
export const higherGrant = { ...grant, xml: grant.xml.replace('100 +', '200 +') };

const askingPolicy = (groups: string) =>
  straight(
    `ask-${groups}`,
    userTask('ask', { groups, inputs: { hint: '="Look closely"' } }),
    award,
  );

/**
 * Pat, who is also staff, and a classmate each have applications in every state that staff act on.
 * Each has a second sign-in, such as `pat-at-work`, which has submitted nothing.
 * All that only staff may read about Pat's holds `zzpat`, and about the classmate's `zzother`.
 */
export async function startWithPat(role: Role) {
  const system = await startWithSteps();
  const { ministry, submit, enrol, finished, waitFor, createOffering } = system;
  const { feedCursor: start } = await ministry.request(FeedCursorDocument);
  const offerings = {
    grant: await system.offeringUnder(grant),
    ministry: await system.offeringUnder(askingPolicy('ministry')),
    institution: await system.offeringUnder(askingPolicy('institution')),
    unchecked: await system.uncheckedOffering(),
  };

  async function live(subject: string, sin: string) {
    const student = await system.as('student', { subject });
    const staff = await system.as('ministry', { subject: `zz${subject}-caseworker` });
    const note = `note: "zz${subject} note"`;
    const appeal = async () =>
      (
        await student.request(`mutation { requestAppeal(applicationId: ${withdrawn.id},
          data: { incomeCents: 7 }, reason: "I lost my job") { id } }`)
      ).requestAppeal.id;
    async function taskFor(audience: 'ministry' | 'institution') {
      const { id } = await submit({ offeringId: offerings[audience] }, student);
      const query = `{ application(id: ${id}) { tasks { id } } }`;
      const task = await eventually(async () => (await staff.request(query)).application.tasks[0]);
      return { id: task.id, applicationId: id };
    }

    await student.request(`mutation { setSin(sin: "${sin}") { id } }`);
    const withdrawn = await enrol({ offeringId: offerings.grant }, student);
    const approvedAppealId = await appeal();
    await staff.request(`mutation {
      approveAppeal(id: ${approvedAppealId}, ${note}) { id }
      setFacts(applicationId: ${withdrawn.id}, facts: { tip: "zz${subject} fact" }, ${note}) { facts }
    }`);
    const standing = await system.report(withdrawn.id, 'WITHDREW', day('10-30'));
    await finished(withdrawn.id);
    const pendingAppealIds = [await appeal(), await appeal()];

    const confirmed = await enrol({ offeringId: await createOffering() }, student);
    async function accept() {
      const { id } = await submit({ offeringId: await createOffering() }, student);
      const assessed = await finished(id);
      await student.request(AcceptDocument, { id });
      return assessed;
    }
    const [accepted, alsoAccepted] = [await accept(), await accept()];

    const failing = await submit({ offeringId: offerings.unchecked, data: {} }, student);
    const stuck = await waitFor(failing.id, ({ problem }) => problem);

    await staff.request(`mutation { publishMessage(input: { name: "income", timeToLiveSeconds: 0,
      correlationKey: "${withdrawn.number}", variables: { tip: "zz${subject} figure" } }) }`);

    const tasks = {
      ministry: await taskFor('ministry'),
      institution: await taskFor('institution'),
    };
    const atWork = await system.as('student', { subject: `${subject}-at-work` });
    await atWork.request(`mutation { setSin(sin: "${sin}") { id } }`);
    await staff.request(`mutation {
      mergeStudents(subjects: ["${subject}", "${subject}-at-work"], ${note}) { facts } }`);

    // As after an upgrade, which holds a student and leaves their earlier applications to go on.
    await system.sql(
      "update aq.students set sin_review = 'HELD' where id = (select student_id from aq.sign_ins where subject = $1)",
      [subject],
    );
    const held = await submit({ offeringId: await createOffering(), sin }, student);

    const { nodes } = (await student.request('{ applications { nodes { id } } }')).applications;
    return {
      ...{ student, withdrawn, confirmed, accepted, alsoAccepted, stuck, held, tasks },
      ...{ approvedAppealId, pendingAppealIds, standingId: standing.id },
      ids: nodes.map(({ id }) => id) as string[],
    };
  }

  return {
    ...system,
    start,
    own: await live('pat', SIN),
    others: await live('other', OTHER_SIN),
    /** Pat's token with both roles. `own.student` is Pat's token as a plain student. */
    pat: await clientWithRoles(system.node.url, 'pat', ['student', role]),

    /** A finished preview in which the award of both withdrawn applications changes. */
    async preview(): Promise<string> {
      const { previewPolicy } = await ministry.request(
        'mutation ($file: ResourceInput!) { previewPolicy(programYear: "grant", resources: [$file]) { id } }',
        { file: higherGrant },
      );
      const query = `{ policyPreview(id: ${previewPolicy.id}) { finishedOn } }`;
      await eventually(async () => (await ministry.request(query)).policyPreview.finishedOn);
      return previewPolicy.id;
    },
  };
}
