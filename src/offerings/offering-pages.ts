import type { FilterQuery } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { MONTHS_OPEN_AFTER_END, whyClosed } from '../applications/offering-of.js';
import {
  checkPageRequest,
  findPage,
  pageOf,
  type Page,
  type PageRequest,
} from '../applications/reads/pages.js';
import { visibleOfferings } from '../applications/reads/visible.js';
import { canSee, isMinistry, visible } from '../auth/access.js';
import type { Caller } from '../auth/caller.js';
import { Offering } from '../entities/offering.js';
import { Policy } from '../entities/policy.js';
import { LIMITS } from '../input/limits.js';

/**
 * A student is listed only the offerings that are open. That depends on each year's schema, which
 * SQL cannot check, so this reads on until the page is full.
 */
export async function findOfferings(
  em: EntityManager,
  caller: Caller,
  filter: FilterQuery<Offering>,
  request: PageRequest,
): Promise<Page<Offering>> {
  const conditions = [visibleOfferings(em, caller), filter];
  if (isMinistry(caller) || !caller.roles.includes('student')) {
    return findPage(em, Offering, conditions, request);
  }
  checkPageRequest(request);
  const longAgo = new Date();
  longAgo.setUTCMonth(longAgo.getUTCMonth() - MONTHS_OPEN_AFTER_END - 1);
  const isRecent = { studyEndDate: { $gte: longAgo.toISOString().slice(0, 10) } };
  conditions.push({ $or: [isRecent, visible(caller, 'offering')] });
  const listed: Offering[] = [];
  let next = request;
  for (;;) {
    const { nodes, pageInfo } = await findPage(em, Offering, conditions, {
      ...next,
      first: LIMITS.pageSize,
    });
    const policies = await em.find(Policy, { programYear: nodes.map((row) => row.programYear) });
    for (const offering of nodes) {
      const policy = policies.find(({ programYear }) => programYear === offering.programYear);
      if (canSee(caller, 'offering', offering) || !whyClosed(offering, policy))
        listed.push(offering);
    }
    if (listed.length > request.first || !pageInfo.hasNextPage)
      return pageOf(listed, request, 'id');
    next = { ...request, after: pageInfo.endCursor };
  }
}
