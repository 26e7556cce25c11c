import { createHash } from 'node:crypto';
import {
  DEFAULT_TENANT,
  type ElementInstanceItem,
  type IncidentItem,
  type JobItem,
  type ProcessInstanceItem,
  type SubscriptionItem,
  type UserTaskItem,
  type VariableItem,
} from '../engine/camunda/protocol.js';
import type { StoredInstance } from '../engine/embedded/instances.js';
import { keyOf } from '../engine/embedded/keys.js';
import type { DefinitionRef } from '../models/bpmn/records.js';
import { calledProcesses, openWaits } from '../models/bpmn/state.js';

const STATES = { active: 'ACTIVE', completed: 'COMPLETED', cancelled: 'TERMINATED' };
// A called process that has ended has no scope id left, so its key uses an id above all those in use.
const FIRST_ENDED_CALL = 2 ** 31;

/** A process in an instance: the root, or one that was called. */
interface Place {
  scopeId: number;
  process: DefinitionRef;
  caller?: Place | undefined;
  callActivity?: number | undefined;
}

/** The process that each scope belongs to. */
function placesOf({ state }: StoredInstance): Map<number | undefined, Place> {
  const places = new Map<number | undefined, Place>();
  for (const { id, parent, process } of state.scopes) {
    const around = places.get(parent);
    const place = process ? { scopeId: id, process, caller: around, callActivity: parent } : around;
    if (place) places.set(id, place);
  }
  return places;
}

function inProcess(
  instanceId: number,
  scopeId: number,
  process: DefinitionRef,
): Pick<
  IncidentItem,
  'processInstanceKey' | 'processDefinitionKey' | 'processDefinitionId' | 'tenantId'
> {
  return {
    processInstanceKey: keyOf(instanceId, scopeId),
    processDefinitionKey: String(process.key),
    processDefinitionId: process.id,
    tenantId: DEFAULT_TENANT,
  };
}

/** Lists the root process, the running called processes, and the ended ones that the root called directly. */
export function processInstancesOf(instance: StoredInstance): ProcessInstanceItem[] {
  const { id, status, state, startedAt, updatedAt } = instance;
  const places = placesOf(instance);
  const troubled = new Set<Place>();
  for (const wait of openWaits(state).filter(({ kind }) => kind === 'incident')) {
    for (let place = places.get(wait.scopeId); place; place = place.caller) troubled.add(place);
  }
  const describe = (place: Place, itemState: string): ProcessInstanceItem => ({
    ...inProcess(id, place.scopeId, place.process),
    processDefinitionName: place.process.id,
    processDefinitionVersion: place.process.version,
    parentProcessInstanceKey: place.caller && keyOf(id, place.caller.scopeId),
    parentElementInstanceKey:
      place.callActivity === undefined ? undefined : keyOf(id, place.callActivity),
    state: itemState,
    hasIncident: troubled.has(place),
    startDate: startedAt.toISOString(),
    endDate: itemState === STATES.active ? undefined : updatedAt.toISOString(),
  });
  const present = [...new Set(places.values())];
  const root = places.get(0);
  const ended = calledProcesses(state)
    .map((process, index): Place => ({ scopeId: FIRST_ENDED_CALL + index, process, caller: root }))
    .filter(
      ({ process }) =>
        !present.some((place) => place.caller === root && place.process.key === process.key),
    );
  return [
    ...present.map((place) => describe(place, STATES[status])),
    ...ended.map((place) =>
      describe(place, status === 'cancelled' ? STATES.cancelled : STATES.completed),
    ),
  ];
}

/** The open incidents of the process with this scope, and of those that it has called. */
export function incidentsOf(instance: StoredInstance, withinScopeId = 0): IncidentItem[] {
  const { id, state, updatedAt } = instance;
  const places = placesOf(instance);
  const isWithin = (place: Place | undefined): boolean =>
    place !== undefined && (place.scopeId === withinScopeId || isWithin(place.caller));
  return openWaits(state)
    .filter((wait) => wait.kind === 'incident')
    .filter((incident) => isWithin(places.get(incident.scopeId)))
    .map((incident) => ({
      ...inProcess(id, incident.processScopeId, incident.process),
      incidentKey: keyOf(id, incident.id),
      elementInstanceKey: keyOf(id, incident.scopeId),
      elementId: incident.elementId,
      jobKey: incident.jobId === undefined ? undefined : keyOf(id, incident.jobId),
      // LIMIT_EXCEEDED is the only error type of ours that Zeebe does not have.
      errorType: incident.errorType === 'LIMIT_EXCEEDED' ? 'UNKNOWN' : incident.errorType,
      errorMessage: incident.message,
      state: STATES.active,
      creationTime: updatedAt.toISOString(),
    }));
}

/** The open jobs. As in Camunda's searches, one that a worker has taken is still CREATED. */
export function jobsOf({ id, state }: StoredInstance): JobItem[] {
  const waits = openWaits(state);
  const stopped = new Set(waits.map((wait) => wait.kind === 'incident' && wait.jobId));
  return waits
    .filter((wait) => wait.kind === 'job')
    .map((job) => ({
      ...inProcess(id, job.processScopeId, job.process),
      jobKey: keyOf(id, job.id),
      type: job.type,
      elementInstanceKey: keyOf(id, job.scopeId),
      elementId: job.elementId,
      state: stopped.has(job.id) ? 'FAILED' : 'CREATED',
    }));
}

/** The elements at which a token stands. */
export function elementInstancesOf(instance: StoredInstance): ElementInstanceItem[] {
  const { id, state, updatedAt } = instance;
  const places = placesOf(instance);
  return state.scopes.flatMap(({ id: scopeId, element, waits = [] }) => {
    const place = places.get(scopeId);
    if (element === undefined || !place) return [];
    return {
      ...inProcess(id, place.scopeId, place.process),
      elementInstanceKey: keyOf(id, scopeId),
      elementId: element,
      elementName: element,
      type: 'UNSPECIFIED',
      state: STATES.active,
      hasIncident: waits.some(({ kind }) => kind === 'incident'),
      startDate: updatedAt.toISOString(),
    };
  });
}

/** Lists no tasks for an assessment's instance, because those are in the service's own inboxes. */
export function userTasksOf({ id, state, businessId }: StoredInstance): UserTaskItem[] {
  const dateOf = (time?: number): string | undefined =>
    time === undefined ? undefined : new Date(time).toISOString();
  return (businessId === null ? openWaits(state) : [])
    .filter((wait) => wait.kind === 'task')
    .map((task) => ({
      ...inProcess(id, task.processScopeId, task.process),
      userTaskKey: keyOf(id, task.id),
      elementInstanceKey: keyOf(id, task.scopeId),
      elementId: task.elementId,
      name: task.name,
      state: 'CREATED',
      processDefinitionVersion: task.process.version,
      assignee: task.assignee,
      candidateGroups: task.candidateGroups,
      candidateUsers: task.candidateUsers,
      priority: task.priority,
      creationDate: new Date(task.openedAt).toISOString(),
      dueDate: dateOf(task.dueAt),
      followUpDate: dateOf(task.followUpAt),
      formKey: task.form && String(task.form.key),
      externalFormReference: task.externalForm,
      customHeaders: task.headers,
    }));
}

export function subscriptionsOf({ id, state }: StoredInstance): SubscriptionItem[] {
  return openWaits(state)
    .filter((wait) => wait.kind === 'message')
    .map((wait) => ({
      ...inProcess(id, wait.processScopeId, wait.process),
      messageSubscriptionKey: keyOf(id, wait.id),
      messageSubscriptionState: 'CREATED',
      elementInstanceKey: keyOf(id, wait.scopeId),
      elementId: wait.elementId,
      messageName: wait.name,
      correlationKey: wait.correlationKey,
    }));
}

/** The variables of every scope, or only those that are visible from `seenFromScopeId`. */
export function variablesOf(instance: StoredInstance, seenFromScopeId?: number): VariableItem[] {
  const places = placesOf(instance);
  const localIds = new Set<number>();
  const items = instance.state.scopes.flatMap(({ id: scopeId, variables = {} }) =>
    Object.entries(variables).map(([name, value]) => {
      // A variable has no id of its own, so its key comes from its scope and its name.
      let localId = createHash('sha256').update(`${scopeId} ${name}`).digest().readUInt32BE();
      while (localIds.has(localId)) localId = (localId + 1) >>> 0;
      localIds.add(localId);
      return {
        variableKey: keyOf(instance.id, localId),
        scopeKey: keyOf(instance.id, scopeId),
        processInstanceKey: keyOf(instance.id, places.get(scopeId)?.scopeId),
        name,
        value: JSON.stringify(value),
        isTruncated: false,
        tenantId: DEFAULT_TENANT,
      };
    }),
  );
  if (seenFromScopeId === undefined) return items;
  const around = new Set<string>();
  let wanted: number | undefined = seenFromScopeId;
  for (const { id, parent, process } of instance.state.scopes.toReversed()) {
    if (id !== wanted) continue;
    around.add(keyOf(instance.id, id));
    wanted = process ? undefined : parent;
  }
  // Inner scopes come later, so the nearest variable of each name wins.
  const seen = items.filter(({ scopeKey }) => around.has(scopeKey));
  return [...new Map(seen.map((item) => [item.name, item])).values()];
}
