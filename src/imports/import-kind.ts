import type { Request } from '../applications/idempotency.js';
import type { Actor, Role } from '../auth/caller.js';
import type { BatchWork } from '../batches/batch-work.js';
import type { NewBatchItem } from '../batches/store-batch.js';
import type { Sql } from '../database/connection.js';
import type { Transaction } from '../database/transaction.js';
import type { BatchKind } from '../entities/batch.js';
import type { Policy } from '../entities/policy.js';
import { Refusal } from '../errors/errors.js';
import type { Layout, Place, Table } from './table/table.js';

/** Who sends a file, with their roles narrowed by `actingIn`, and for which year. */
export interface Asked extends Request {
  /** Set only for a kind that `needs` a program year. */
  year: Policy | undefined;
}

/** What a file contains, before anything is looked up. */
export interface Entries<Entry> extends Pick<Table, 'errors' | 'warnings'> {
  entries: (Entry & Place)[];
}

/** Something that a row says, and that no other row may contradict. */
export interface Assertion {
  about: string;
  value: string;
  /** Ends the sentence "Line 4 gives …". */
  otherwise: string;
}

/** What becomes of an entry: an item of the batch, which may be skipped, or an error that blocks the file. */
export interface Finding extends Omit<NewBatchItem, 'line' | 'sheet'> {
  error?: string | undefined;
  /** A row whose first assertion an earlier row has made is a repeat of that row. */
  assertions?: Assertion[];
  /** The school that it concerns, whose staff may read the receipt. */
  locationCode?: string | undefined;
}

/** One kind of table: its columns, how its rows are checked, and the batch that applies them. */
export interface ImportKind<Entry = object> {
  who: readonly Role[];
  needs?: ('programYear' | 'note')[];
  /** Set if a dry run reveals whether a SIN is known, and so must be audited. */
  auditsDryRun?: true;
  /** Set if a later file corrects an earlier one. Batches take turns, so two at once could end in either order. */
  isOneAtATime?: true;
  batchKind: BatchKind;
  work: BatchWork;
  layoutFor(year: Policy | undefined): Layout;
  read(content: string, asked: Asked, sql: Sql): Promise<Entries<Entry>>;
  /** Returns a finding for each entry, in order. It gets a file in parts, and must not write or lock rows. */
  review(tx: Transaction, asked: Asked, entries: Entry[]): Promise<Finding[]> | Finding[];
}

/**
 * Narrows the caller to those of their roles that may send this kind of file. A caller who is a
 * school and also has a wider role, such as `ministry`, acts only in the wider one.
 */
export function actingIn(roles: readonly Role[], caller: Actor): Actor {
  const granted = caller.roles.filter((role) => roles.includes(role));
  if (granted.length === 0)
    throw new Refusal('FORBIDDEN', `That is for the roles ${roles.join(', ')}.`);
  const wider = granted.filter((role) => role !== 'institution');
  const { subject, locations } = caller;
  return wider.length > 0
    ? { subject, roles: wider, locations: [] }
    : { subject, roles: granted, locations };
}
