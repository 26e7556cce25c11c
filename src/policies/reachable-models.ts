import { createHash } from 'node:crypto';
import type { Sql } from '../database/connection.js';
import type { ModelLibrary } from '../engine/engine.js';
import { readResource } from '../engine/resources.js';
import type { ReleasedModel } from '../entities/policy-release.js';
import { requireUsable } from '../models/forms/load-form.js';
import { type Outline, outlineOf } from '../models/outline.js';
import type { ModelVersion } from '../models/runs/journal.js';
import { PROCESS_ID } from '../workflow-names.js';

interface FileFacts {
  outline: Outline;
  digest: string;
}

// A stored file never changes. Each node has a library of its own, which ends when the node does.
const filesIn = new WeakMap<ModelLibrary, Map<number, FileFacts>>();

export interface Reached {
  /** The process first. */
  models: ReleasedModel[];
  readsEarlierAwards: boolean;
}

/** Works out which of the available models each process can come to. */
export class Reachability {
  private readonly files: Map<number, FileFacts>;

  constructor(
    private readonly sql: Sql,
    library: ModelLibrary,
    /** One version of each. */
    private readonly available: ModelVersion[],
  ) {
    this.files = filesIn.get(library) ?? new Map<number, FileFacts>();
    filesIn.set(library, this.files);
  }

  async from(processId: string): Promise<Reached> {
    const reached: Reached = { models: [], readsEarlierAwards: false };
    const found = new Set(this.calledBy({ kind: 'process', id: processId }));
    for (const { kind, id, version, resourceId } of found) {
      const { outline, digest } = await this.fileAt(resourceId);
      reached.models.push({ kind, id, version, resourceId, digest });
      reached.readsEarlierAwards ||= outline.words.has('earlierAwards');
      for (const next of outline.calls.flatMap((call) => this.calledBy(call))) found.add(next);
    }
    return reached;
  }

  /** An id that an expression works out could be any that begins as the expression does. */
  private calledBy({ kind, id, prefix = '' }: Outline['calls'][number]): ModelVersion[] {
    return this.available.filter(
      (model) =>
        model.kind === kind &&
        model.id !== PROCESS_ID &&
        (id === null ? model.id.startsWith(prefix) : model.id === id),
    );
  }

  async fileAt(resourceId: number): Promise<FileFacts> {
    let facts = this.files.get(resourceId);
    if (!facts) {
      const { name, xml } = await readResource(this.sql, resourceId);
      // The gateway takes any form, but not one that a year's policy would then reach.
      requireUsable({ name, xml });
      facts = {
        outline: outlineOf(xml),
        digest: createHash('sha256').update(xml).digest('base64url'),
      };
      this.files.set(resourceId, facts);
    }
    return facts;
  }
}
