import type { FilterQuery } from '@mikro-orm/core';
import { isMinistry, locationsOf } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import { BatchKind, type Batch } from '../entities/batch.js';

/**
 * The ministry sees every batch. A school's upload is visible to whoever acts for all of its
 * locations, no matter who sent it. An `integration` caller sees the batches of facts that it sent.
 */
export function visibleBatches(actor: Actor): FilterQuery<Batch> {
  if (isMinistry(actor)) return {};
  const ofSchool = { locations: { $contained: [...locationsOf(actor)] } };
  const sent = { kind: BatchKind.FACTS, createdBy: actor.subject };
  return actor.roles.includes('integration') ? { $or: [ofSchool, sent] } : ofSchool;
}
