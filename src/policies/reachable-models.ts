import type { Sql } from '../database/connection.js';
import type { ModelLibrary, StoredDefinition } from '../engine/engine.js';
import { readResource } from '../engine/resources.js';
import { type Outline, outlineOf } from '../models/outline.js';
import { PROCESS_ID } from '../workflow-names.js';

export type ReachedModel = StoredDefinition & { outline: Outline };

// A stored file never changes. Each node has a library of its own, which ends when the node does.
const outlinesIn = new WeakMap<ModelLibrary, Map<number, Outline>>();

/** Returns a function that lists a process, and the latest version of every model that it can call. */
export async function reachableModels(
  sql: Sql,
  library: ModelLibrary,
): Promise<(processId: string) => Promise<ReachedModel[]>> {
  const latest = (await library.readLatest(sql)).filter(({ id }) => id !== PROCESS_ID);
  const outlines = outlinesIn.get(library) ?? new Map<number, Outline>();
  outlinesIn.set(library, outlines);

  async function outlineAt(resourceId: number): Promise<Outline> {
    const outline =
      outlines.get(resourceId) ?? outlineOf((await readResource(sql, resourceId)).xml);
    outlines.set(resourceId, outline);
    return outline;
  }
  // An id that an expression works out could be any.
  const called = (call: Outline['calls'][number]): StoredDefinition[] =>
    latest.filter(({ kind, id }) => kind === call.kind && id === (call.id ?? id));

  return async (processId) => {
    const models: ReachedModel[] = [];
    const reached = new Set(called({ kind: 'process', id: processId }));
    for (const definition of reached) {
      const outline = await outlineAt(definition.resourceId);
      models.push({ ...definition, outline });
      for (const next of outline.calls.flatMap(called)) reached.add(next);
    }
    return models;
  };
}
