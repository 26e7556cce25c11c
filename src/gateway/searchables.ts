import {
  DEFAULT_TENANT,
  type DeliveryItem,
  type ElementInstanceItem,
  type IncidentItem,
  type JobItem,
  type ProcessInstanceItem,
  type SubscriptionItem,
  type UserTaskItem,
  type VariableItem,
} from '../engine/camunda/protocol.js';
import { invalid } from '../errors/errors.js';
import {
  elementInstancesOf,
  incidentsOf,
  jobsOf,
  processInstancesOf,
  subscriptionsOf,
  userTasksOf,
  variablesOf,
} from './rest-items.js';
import { isKey } from './rest-requests.js';
import type { Searchable } from './rest-search.js';
import { valuesIn } from './search-filters.js';

const SHARED_FILTERS = [
  'processInstanceKey',
  'processDefinitionKey',
  'processDefinitionId',
  'state',
  'tenantId',
] as const;
export const PROCESS_INSTANCES: Searchable<ProcessInstanceItem> = {
  noun: 'process instance',
  itemsOf: processInstancesOf,
  keyField: 'processInstanceKey',
  filters: [
    ...SHARED_FILTERS,
    'processDefinitionVersion',
    'parentProcessInstanceKey',
    'parentElementInstanceKey',
    'hasIncident',
    'startDate',
    'endDate',
  ],
  followsKey: 'startDate',
};
export const INCIDENTS: Searchable<IncidentItem> = {
  noun: 'open incident',
  itemsOf: incidentsOf,
  keyField: 'incidentKey',
  filters: [
    ...SHARED_FILTERS,
    'incidentKey',
    'jobKey',
    'elementInstanceKey',
    'elementId',
    'errorType',
    'errorMessage',
  ],
  sorts: ['creationTime'],
  scan: { onlyWithIncident: true },
};
export const ELEMENT_INSTANCES: Searchable<ElementInstanceItem> = {
  noun: 'active element',
  itemsOf: elementInstancesOf,
  keyField: 'elementInstanceKey',
  filters: [...SHARED_FILTERS, 'elementInstanceKey', 'elementId', 'hasIncident', 'startDate'],
  scan: { status: 'active' },
};

export const JOBS: Searchable<JobItem> = {
  noun: 'job',
  itemsOf: jobsOf,
  keyField: 'jobKey',
  filters: [...SHARED_FILTERS, 'jobKey', 'type', 'elementInstanceKey', 'elementId', 'endTime'],
  scan: { status: 'active' },
};

export const USER_TASKS: Searchable<UserTaskItem> = {
  noun: 'open user task',
  itemsOf: userTasksOf,
  keyField: 'userTaskKey',
  filters: [
    ...SHARED_FILTERS,
    'userTaskKey',
    'elementInstanceKey',
    'elementId',
    'name',
    'assignee',
    'candidateGroup',
    'candidateUser',
    'priority',
    'creationDate',
    'dueDate',
    'followUpDate',
  ],
  sorts: ['creationDate', 'dueDate', 'followUpDate', 'priority', 'name'],
  scan: { status: 'active', onlyOutsiders: true },
};
export const VARIABLES: Searchable<VariableItem> = {
  noun: 'variable',
  itemsOf: (instance) => variablesOf(instance),
  keyField: 'variableKey',
  filters: [
    'variableKey',
    'scopeKey',
    'processInstanceKey',
    'name',
    'value',
    'isTruncated',
    'tenantId',
  ],
  sorts: ['name'],
};
export const SUBSCRIPTIONS: Searchable<SubscriptionItem> = {
  noun: 'subscription',
  itemsOf: subscriptionsOf,
  keyField: 'messageSubscriptionKey',
  filters: [
    'messageSubscriptionKey',
    'messageSubscriptionState',
    'processInstanceKey',
    'processDefinitionId',
    'elementInstanceKey',
    'elementId',
    'messageName',
    'correlationKey',
    'tenantId',
  ],
  scan: { status: 'active' },
};
export const DELIVERIES: Searchable<DeliveryItem> = {
  noun: 'delivery',
  keyField: 'messageKey',
  filters: ['messageKey', 'messageName', 'correlationKey', 'processDefinitionId', 'tenantId'],
  read(sql, filter) {
    const keys = valuesIn(filter.messageKey);
    if (!keys?.every(isKey)) throw invalid('This search needs messageKey, in digits.');
    return sql.query(
      `select id::text as message_key, name as message_name, correlation_key,
              unnest(delivered_to) as process_definition_id, $2::text as tenant_id
       from aq.messages where id = any($1::bigint[])`,
      [keys, DEFAULT_TENANT],
    );
  },
};
