import type { Scan } from '../engine/embedded/external-scan.js';
import { parseKey } from '../engine/embedded/keys.js';
import { invalid } from '../errors/errors.js';
import type { InstanceStatus } from '../models/bpmn/protocol.js';
import { isKey } from './rest-requests.js';
import { valuesIn, type Filter } from './search-filters.js';

/** Filters on these say which instances to read. */
const INSTANCE_KEYS = [
  'processInstanceKey',
  'parentProcessInstanceKey',
  'parentElementInstanceKey',
  'elementInstanceKey',
  'incidentKey',
  'jobKey',
  'userTaskKey',
  'messageSubscriptionKey',
  'variableKey',
  'scopeKey',
];

/** COMPLETED is left out, because a called process may have completed while its instance goes on. */
const STATUSES = new Map<string | undefined, InstanceStatus>([
  ['ACTIVE', 'active'],
  ['TERMINATED', 'cancelled'],
]);

/** These times are never after the instance's last change, so a lower bound on them also bounds that. */
const TIMES = ['startDate', 'endDate', 'creationTime'];

const quoted = (text: string): string => JSON.stringify(text);

/** How the value of a field is written in the JSON of its instance. */
const SPELLINGS: Record<string, (value: string) => string> = {
  assignee: quoted,
  candidateGroup: quoted,
  candidateUser: quoted,
  correlationKey: quoted,
  elementId: quoted,
  errorMessage: quoted,
  messageName: quoted,
  name: quoted,
  processDefinitionId: quoted,
  processDefinitionKey: (key) => `"key":${key}`,
  type: quoted,
  value: (json) => json,
};

/** Searching an instance's JSON for more texts than this would cost more than reading the instance. */
const MAX_TEXTS = 20;

/**
 * Turns a filter into tests that the database can run, so that the node parses only the instances that
 * may contain a match. The tests can pass too many instances, so each item must still meet the filter.
 */
export function narrowScan(filter: Filter): Scan {
  return {
    ids: instanceIdsIn(filter),
    status: STATUSES.get(filter.state?.$eq),
    onlyWithIncident: filter.hasIncident?.$eq === 'true',
    changedSince: TIMES.map((field) => filter[field]?.$gte ?? filter[field]?.$gt).find(Boolean),
    mentions: Object.entries(SPELLINGS).flatMap(([field, spell]) => {
      // PostgreSQL refuses a NUL in text, and JSON text never contains one.
      const texts = valuesIn(filter[field])?.map((value) => spell(value).replaceAll('\0', ''));
      return texts && texts.length <= MAX_TEXTS ? [texts] : [];
    }),
  };
}

function instanceIdsIn(filter: Filter): number[] | undefined {
  for (const field of INSTANCE_KEYS) {
    const keys = valuesIn(filter[field]);
    if (keys?.some((key) => !isKey(key))) throw invalid(`${field} must be a key, in digits.`);
    if (keys) return keys.map((key) => parseKey(key).instanceId);
  }
  return undefined;
}
