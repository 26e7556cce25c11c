import {
  assign,
  bpmn,
  chain,
  end,
  flow,
  gateway,
  receiveTask,
  scriptTask,
  start,
} from '../support/models.js';
import * as operations from '../support/operations.generated.js';
import type { System } from '../support/stages.js';

export const LIMIT = 2_800;

/**
 * Gives what is asked for, up to what is left of the yearly limit. An application with a `ticket`
 * waits for that message once it has been loaded. It also sets the facts in `data.learn`.
 */
const sharedLimit = bpmn(
  'shared-limit',
  chain(start(), gateway('exclusive', 'has-ticket')),
  chain(
    receiveTask('wait', 'release', '=data.ticket'),
    scriptTask(
      'award',
      `={totalCents: max(0, min(data.wanted, ${LIMIT} - sum(append(earlierAwards.result.totalCents, 0)))), bonus: facts.bonus}`,
      'result',
    ),
    assign('learn', { facts: '=context merge([facts, get or else(data.learn, {})])' }),
    end(),
  ),
  flow('has-ticket', 'wait', '=data.ticket != null'),
  flow('has-ticket', 'award', '=data.ticket = null'),
);

/** Steps for a student's applications under `sharedLimit`, each for an offering of its own. */
export async function underSharedLimit(system: System) {
  const { student, ministry } = system;
  await system.offeringUnder(sharedLimit);
  async function apply(data: object, by = student) {
    const offeringId = await system.createOffering({ programYear: 'shared-limit' });
    return system.submit({ offeringId, data }, by);
  }
  return {
    apply,
    awarded: async (data: object, by = student) => system.finished((await apply(data, by)).id),
    edit: (id: string, data: object) => student.request(operations.EditDocument, { id, data }),
    accept: (id: string) => student.request(operations.AcceptDocument, { id }),
    cancel: (id: string) => student.request(operations.CancelApplicationDocument, { id }),
    reassess: (id: string) => ministry.request(operations.ReassessDocument, { id }),
    release: (correlationKey: string) =>
      ministry.request(operations.PublishMessageDocument, {
        input: { name: 'release', correlationKey, timeToLiveSeconds: 60 },
      }),
    async changeOnAppeal(id: string, data: object) {
      const { requestAppeal } = await student.request(operations.RequestAppealDocument, {
        id,
        data,
      });
      await ministry.request(operations.ApproveAppealDocument, { id: requestAppeal.id });
    },
    setFacts: (id: string, facts: object, scope?: string) =>
      ministry.request(
        'mutation ($id: ID!, $facts: JSONObject!, $scope: FactScope) { setFacts(applicationId: $id, facts: $facts, scope: $scope, note: "Seen") { id } }',
        { id, facts, scope },
      ),
    factsOf: async (id: string, by = ministry) =>
      (await by.request(`{ application(id: ${id}) { facts } }`)).application.facts,
    /** The messages about an application, oldest first. */
    async told(id: string) {
      const { nodes } = (await student.request(operations.NotificationsDocument)).notifications;
      return nodes
        .filter((each) => each.application.id === id)
        .map(({ message }) => message)
        .reverse();
    },
  };
}
