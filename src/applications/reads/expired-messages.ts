import type { EntityManager } from '@mikro-orm/postgresql';
import { ExpiredMessage } from '../../entities/expired-message.js';
import { addressOf } from '../../models/bpmn/message-address.js';
import type { JsonObject } from '../../values/json.js';
import { findPage, type Page, type PageRequest } from './pages.js';
import { inPortions, type Lookup } from './reader.js';
import { given } from './visible.js';

export function findExpiredMessages(
  em: EntityManager,
  { name, correlationKey }: { name?: string | null; correlationKey?: string | null },
  page: PageRequest,
  hiddenKeys: string[],
): Promise<Page<ExpiredMessage>> {
  const criteria =
    typeof name === 'string' && typeof correlationKey === 'string'
      ? { address: addressOf({ name, correlationKey }) }
      : given({ name, correlationKey });
  const isShown = { $or: [{ correlationKey: null }, { correlationKey: { $nin: hiddenKeys } }] };
  return findPage(em, ExpiredMessage, [criteria, hiddenKeys.length > 0 ? isShown : {}], page);
}

/** Of the expired messages for an address, this finds the newest, which supersedes the others. */
export const expiredMessageAt: Lookup<ExpiredMessage, string> = {
  keyedBy: 'other',
  async fetch({ sql }, addresses) {
    const messages = await sql.query<ExpiredMessage>(
      `select distinct on (address) id, address, name, correlation_key, published_on, expired_on
       from aq.expired_messages where address = any($1) order by address, id desc`,
      [addresses],
    );
    return new Map(messages.map((message) => [message.address, message]));
  },
};

export const variablesOfMessage = inPortions<{ variables: JsonObject }>(
  'other',
  'select id, variables from aq.expired_messages where id = any($1)',
);
