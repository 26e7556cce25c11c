import type { Sql } from '../../database/connection.js';
import { findStuckJobs, type StuckJob } from '../../jobs/find-stuck-jobs.js';
import {
  activeElements,
  calledProcesses,
  openWaits,
  waitsForSignal,
} from '../../models/bpmn/state.js';
import { type InstanceReport, type InstanceTrace, noWorkerFor } from '../engine.js';
import { eachInstance, type Instance } from './instances.js';
import { keyOf, parseKey } from './keys.js';
import { findParkedSignals, type ParkedSignal } from './parked-signals.js';
import { jobTypeOf } from './queues.js';
import type { Runtime } from './runtime.js';
import { findWait } from './steps.js';

export async function inspectInstances(
  { database: sql, catalog }: Runtime,
  keys: string[],
  unservedAfterMs: number,
): Promise<Map<string, InstanceReport>> {
  const ids = keys.map((key) => parseKey(key).instanceId);
  const stuck = await findStuckJobs(sql, 'instance', ids, unservedAfterMs);
  const stuckByInstance = new Map(stuck.map((job) => [job.ownerId, job]));
  const signals = new Map((await findParkedSignals(sql)).map((each) => [each.instanceId, each]));
  // An instance that is not found has ended, since only ended instances are pruned.
  const reports = new Map<string, InstanceReport>(ids.map((id) => [keyOf(id), { ended: true }]));
  for await (const instance of eachInstance(sql, ids)) {
    reports.set(keyOf(instance.id), {
      ended: instance.status !== 'active',
      trouble:
        troubleOf(instance, stuckByInstance.get(instance.id)) ??
        missedSignal(instance, signals.get(instance.id)),
      called:
        instance.status === 'active'
          ? undefined
          : calledProcesses(instance.state)
              .slice(-1)
              .flatMap(({ key }) => catalog.findByKey(key) ?? []),
    });
  }
  return reports;
}

function troubleOf(instance: Instance, stuck: StuckJob | undefined): InstanceReport['trouble'] {
  const incident = openWaits(instance.state).find((wait) => wait.kind === 'incident');
  if (incident) return { step: incident.elementId, message: incident.message };
  const wait = stuck && findWait(instance, stuck.waitId);
  if (!wait) return undefined;
  const message = stuck.error ?? noWorkerFor(jobTypeOf(stuck.queue));
  return { step: wait.elementId, message };
}

function missedSignal(
  instance: Instance,
  signal: ParkedSignal | undefined,
): InstanceReport['trouble'] {
  const [wait] = signal ? waitsForSignal(instance, signal.name) : [];
  if (!signal || !wait) return undefined;
  const message = `The signal "${signal.name}" could not be delivered. ${signal.error}`;
  return { step: wait.elementId, message };
}

export async function traceInstances(
  sql: Sql,
  keys: string[],
): Promise<Map<string, InstanceTrace>> {
  const ids = keys.map((key) => parseKey(key).instanceId);
  const traces = new Map<string, InstanceTrace>();
  for await (const { id, state, trail, updatedAt } of eachInstance(sql, ids)) {
    const incidents = openWaits(state).filter((wait) => wait.kind === 'incident');
    traces.set(keyOf(id), {
      since: updatedAt,
      steps: activeElements(state).map(({ process, elementId }) => ({
        definitionKey: String(process.key),
        processId: process.id,
        elementId,
        hasIncident: incidents.some(
          (incident) => incident.process.key === process.key && incident.elementId === elementId,
        ),
      })),
      activities: trail.map(([elementId, node, at]) => ({ elementId, node, at: new Date(at) })),
    });
  }
  return traces;
}
