import { whyNotAssessable } from '../../assessments/assessable.js';
import { findReached, reassessReached } from '../../assessments/facts/follow-facts.js';
import { faultsInFacts, placeMinistryFacts } from '../../assessments/facts/scopes.js';
import {
  checkSizes,
  readFacts,
  storeFacts,
  type ApplicationFacts,
} from '../../assessments/facts/stored-facts.js';
import { lockLiveApplications } from '../../assessments/statuses/lock-applications.js';
import { lockStudentsOf } from '../../assessments/statuses/lock-students.js';
import { CASEWORKERS } from '../../auth/caller.js';
import { readTogether } from '../../database/read-together.js';
import type { Transaction } from '../../database/transaction.js';
import { HistoryKind } from '../../entities/action-record.js';
import type { FactScope, ScopedFacts } from '../../entities/facts.js';
import { refuseFaults } from '../../policies/schemas.js';
import { checkGivenFacts } from '../../students/set-student-facts.js';
import type { JsonObject } from '../../values/json.js';
import type { Action, Case } from '../action.js';
import { readOfferings } from '../offering-of.js';

interface GivenFacts {
  facts: JsonObject;
  scope?: FactScope | null | undefined;
}

export const setFacts: Action<GivenFacts> = {
  name: 'setFacts',
  description:
    'merges by top-level name, where null removes one, and reassesses each application that a change reaches.',
  who: [...CASEWORKERS, 'integration'],
  checkInput: ({ facts }) => checkGivenFacts(facts),
  contentOf: (id, { facts, scope }, { reason: note }) => [
    id,
    facts,
    note,
    ...(scope ? [scope] : []),
  ],
  async prepare(tx, ids) {
    await lockLiveApplications(tx, await lockStudentsOf(tx, ids));
  },
  obstacle: ({ application }) => whyNotAssessable(application),

  async check(tx, one) {
    const { stored, schema, changes } = await plan(tx, one);
    refuseFaults('facts', faultsInFacts(schema, one.input.facts));
    checkSizes(stored.facts, changes);
  },

  async apply(tx, cases, cause) {
    const plans = await Promise.all(cases.map((one) => plan(tx, one)));
    const studentIds = cases.map(({ application }) => application.studentId ?? 0);
    const reached = await findReached(tx, studentIds, () => {
      for (const { stored, changes } of plans) storeFacts(tx, stored, changes);
    });
    await reassessReached(tx, reached, 'newFacts', cause);
  },

  history: () => ({ kind: HistoryKind.FACTS_SET }),
};

async function plan(
  tx: Transaction,
  { id, application, input }: Case<GivenFacts>,
): Promise<{
  stored: ApplicationFacts;
  schema: JsonObject | null | undefined;
  changes: ScopedFacts;
}> {
  const [stored, offered] = await Promise.all([
    readTogether(tx, readFacts, id) as Promise<ApplicationFacts>,
    readTogether(tx, readOfferings, application.offeringId),
  ]);
  const schema = offered?.policy?.factsSchema;
  return {
    stored,
    schema,
    changes: placeMinistryFacts(schema, stored.facts, input.facts, input.scope),
  };
}
