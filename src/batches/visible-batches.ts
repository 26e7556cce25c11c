import type { FilterQuery } from '@mikro-orm/core';
import { isMinistry, locationsOf } from '../auth/access.js';
import type { Actor } from '../auth/caller.js';
import type { Batch } from '../entities/batch.js';

/** Only a school's upload has locations. It is for whoever acts for all of them now, whoever sent it. */
export function visibleBatches(actor: Actor): FilterQuery<Batch> {
  return isMinistry(actor) ? {} : { locations: { $contained: [...locationsOf(actor)] } };
}
