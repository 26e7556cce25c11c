import type { EntityClass, FilterQuery } from '@mikro-orm/core';
import {
  FACTS_OF_APPLICATIONS,
  type ApplicationFacts,
} from '../../assessments/facts/stored-facts.js';
import { RESULTS } from '../../assessments/standing-award.js';
import { isPaused } from '../../cluster/cluster.js';
import type { InstanceTrace } from '../../engine/engine.js';
import { Appeal } from '../../entities/appeal.js';
import { Application } from '../../entities/application.js';
import { AssessmentEvent } from '../../entities/assessment-event.js';
import { Batch } from '../../entities/batch.js';
import { Notification } from '../../entities/notification.js';
import { OfferingChange } from '../../entities/offering-change.js';
import { Offering } from '../../entities/offering.js';
import { Policy } from '../../entities/policy.js';
import { ScholasticStanding } from '../../entities/scholastic-standing.js';
import { StudentAssessment } from '../../entities/student-assessment.js';
import type { Json, JsonObject } from '../../values/json.js';
import { readEntities } from './entity-columns.js';
import { inPortions, type KeyKind, type Lookup } from './reader.js';

export function byId<Row extends { id: number }>(
  entity: EntityClass<Row>,
  keyedBy: KeyKind,
): Lookup<Row> {
  return { keyedBy, fetch: ({ em, sql }, ids) => readEntities(em, sql, entity, ids) };
}

/** An application's rows of one kind, oldest first. */
export function byApplication<Row extends { id: number; applicationId: number }>(
  entity: EntityClass<Row>,
): Lookup<Row[]> {
  return {
    keyedBy: 'application',
    async fetch({ em }, ids) {
      const groups = new Map(ids.map((id): [number, Row[]] => [id, []]));
      // An application's rows are inserted under its lock, so their ids are in order of creation.
      const rows = await em.find(entity, { applicationId: ids } as FilterQuery<Row>);
      for (const row of rows.sort((a, b) => a.id - b.id)) groups.get(row.applicationId)?.push(row);
      return groups;
    },
  };
}

export const applicationById: Lookup<Application> = {
  ...byId(Application, 'application'),
  leadsTo: (application) => [['offering', application.offeringId]],
};
export const assessmentById = byId(StudentAssessment, 'assessment');
export const offeringById = byId(Offering, 'offering');
export const appealById = byId(Appeal, 'other');
export const standingById = byId(ScholasticStanding, 'other');
export const offeringChangeById = byId(OfferingChange, 'other');
export const batchById = byId(Batch, 'other');
export const notificationById = byId(Notification, 'other');

export const appealsOfApplication = byApplication(Appeal);
export const standingsOfApplication = byApplication(ScholasticStanding);

export const historyOfAssessment: Lookup<AssessmentEvent[]> = {
  keyedBy: 'assessment',
  async fetch({ em }, ids) {
    const owners = em.qb(StudentAssessment).select('applicationId').where({ id: ids });
    const events = await em.find(AssessmentEvent, {
      applicationId: { $in: owners.getKnexQuery() as unknown as number[] },
      assessmentId: ids,
    });
    const histories = new Map(ids.map((id): [number, AssessmentEvent[]] => [id, []]));
    for (const event of events.sort((a, b) => a.id - b.id))
      histories.get(event.assessmentId)?.push(event);
    return histories;
  },
};

export const answersOfApplication = inPortions<{ answers: JsonObject }>(
  'application',
  'select id, answers from aq.applications where id = any($1)',
);

export const factsOfApplication = inPortions<ApplicationFacts>(
  'application',
  FACTS_OF_APPLICATIONS,
  'application_id',
);

export const policyOfOffering: Lookup<Policy | undefined> = {
  keyedBy: 'offering',
  async fetch({ em }, ids) {
    const offerings = await em.find(Offering, { id: ids }, { fields: ['programYear'] });
    const policies = await em.find(Policy, {
      programYear: offerings.map((row) => row.programYear),
    });
    const byYear = new Map(policies.map((policy) => [policy.programYear, policy]));
    return new Map(offerings.map(({ id, programYear }) => [id, byYear.get(programYear)]));
  },
};

export const offeringsWithApplications: Lookup<true> = {
  keyedBy: 'offering',
  async fetch({ sql }, ids) {
    const used = await sql.query<{ id: number }>(
      `select id from unnest($1::bigint[]) as offering (id)
       where (select true from aq.applications where offering_id = offering.id limit 1)`,
      [ids],
    );
    return new Map(used.map(({ id }) => [id, true]));
  },
};

export const answersOfAppeal = inPortions<{ data: JsonObject }>(
  'other',
  'select id, data from aq.appeals where id = any($1)',
);

export const answersOfAssessment = inPortions<{ data: JsonObject }>(
  'assessment',
  `select id, inputs -> 'data' as data from aq.student_assessments where id = any($1)`,
);

export const resultOfAssessment = inPortions<{ result: JsonObject }>('assessment', RESULTS);

export const declineOfAssessment = inPortions<{ declineReason: Json }>(
  'assessment',
  `select id, result -> 'declineReason' as decline_reason from aq.student_assessments where id = any($1)`,
);

export const traceOfAssessment: Lookup<InstanceTrace | undefined> = {
  keyedBy: 'assessment',
  async fetch({ em, engine }, ids) {
    const rows = await em.find(StudentAssessment, { id: ids }, { fields: ['workflowInstanceKey'] });
    const traces = await engine.trace(rows.flatMap((row) => row.workflowInstanceKey ?? []));
    return new Map(rows.map((row) => [row.id, traces.get(row.workflowInstanceKey ?? '')]));
  },
};

/** Whether the queue is paused. A lookup needs a key, so this one is asked with the key 0. */
export const pauseState: Lookup<boolean> = {
  keyedBy: 'other',
  fetch: async ({ sql }) => new Map([[0, await isPaused(sql)]]),
};

export const nameOfApplicant: Lookup<string | null> = {
  keyedBy: 'application',
  async fetch({ sql }, ids) {
    const rows = await sql.query<{ id: number; name: string | null }>(
      `select id, (select name from aq.sign_ins where subject = student)
       from aq.applications where id = any($1)`,
      [ids],
    );
    return new Map(rows.map(({ id, name }) => [id, name]));
  },
};
