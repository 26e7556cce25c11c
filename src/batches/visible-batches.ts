import type { FilterQuery } from '@mikro-orm/core';
import { isMinistry, locationsOf } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import { BatchKind, type Batch } from '../entities/batch.js';

/**
 * Only a school's upload has locations. It is for whoever acts for all of them now, whoever sent it.
 * Another system sees the facts that it has sent.
 */
export function visibleBatches(actor: Actor): FilterQuery<Batch> {
  if (isMinistry(actor)) return {};
  const ofSchool = { locations: { $contained: [...locationsOf(actor)] } };
  const sent = { kind: BatchKind.FACTS, createdBy: actor.subject };
  return actor.roles.includes('integration') ? { $or: [ofSchool, sent] } : ofSchool;
}
