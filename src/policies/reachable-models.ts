import { createHash } from 'node:crypto';
import type { Sql } from '../database/connection.js';
import type { ModelLibrary } from '../engine/engine.js';
import {
  findVersion,
  readResource,
  readVersions,
  type BindableVersion,
} from '../engine/resources.js';
import type { ReleasedModel } from '../entities/policy-release.js';
import { chooseVersion } from '../models/bpmn/bindings.js';
import { requireUsable } from '../models/forms/load-form.js';
import { outlineOf, versionTagOf, type Call, type Outline } from '../models/outline.js';
import type { ModelVersion } from '../models/runs/journal.js';
import { PROCESS_ID } from '../workflow-contract/names.js';

interface ParsedFile {
  outline: Outline;
  digest: string;
}

// A stored file never changes, so it is parsed once. The cache is keyed by the node's library, so that it is
// dropped when the node's parts are replaced.
const filesIn = new WeakMap<ModelLibrary, Map<number, ParsedFile>>();

export interface Reached {
  /** The process first. */
  models: ReleasedModel[];
  readsEarlierAwards: boolean;
}

/** Works out which of the available models a process can reach, through calls at any depth. */
export class Reachability {
  private readonly files: Map<number, ParsedFile>;
  private versions: Promise<BindableVersion[]> | undefined;

  constructor(
    private readonly sql: Sql,
    private readonly library: ModelLibrary,
    /** The latest version of each model. */
    private readonly available: ModelVersion[],
  ) {
    this.files = filesIn.get(library) ?? new Map<number, ParsedFile>();
    filesIn.set(library, this.files);
  }

  async from(processId: string): Promise<Reached> {
    const reached: Reached = { models: [], readsEarlierAwards: false };
    const found = new Map<string, ModelVersion>();
    const add = (models: ModelVersion[]): void => {
      for (const model of models) found.set(`${model.kind} ${model.version} ${model.id}`, model);
    };
    add(this.named({ kind: 'process', id: processId, binding: 'latest' }));
    for (const caller of found.values()) {
      const { kind, id, version, resourceId } = caller;
      const { outline, digest } = await this.fileAt(resourceId);
      reached.models.push({ kind, id, version, resourceId, digest });
      reached.readsEarlierAwards ||= outline.words.has('earlierAwards');
      for (const call of outline.calls) add(await this.calledBy(call, caller));
    }
    return reached;
  }

  private async calledBy(call: Call, caller: ModelVersion): Promise<ModelVersion[]> {
    const latest = this.named(call);
    if (call.binding === 'latest') return latest;
    const versions = await (this.versions ??= this.readAllVersions());
    const binding = call.binding === 'deployment' ? { callerKey: 0 } : call.binding;
    return latest.flatMap(({ kind, id }) => {
      const own = versions.filter((other) => other.id === id && other.kind === kind);
      return chooseVersion(own, binding, () => findVersion(versions, caller)) ?? [];
    });
  }

  /** Files that are being previewed come last, as if they had just been deployed together. */
  private async readAllVersions(): Promise<BindableVersion[]> {
    const versions = await readVersions(this.sql, this.library);
    for (const model of this.available) {
      if (model.version > 0 || findVersion(versions, model)) continue;
      const { outline } = await this.fileAt(model.resourceId);
      versions.push({ ...model, versionTag: versionTagOf(outline, model) });
    }
    return versions;
  }

  /**
   * The models that a call may name. If an expression computes the id, any model whose id begins with the
   * expression's fixed prefix may be meant.
   */
  private named({ kind, id, prefix = '' }: Call): ModelVersion[] {
    return this.available.filter(
      (model) =>
        model.kind === kind &&
        model.id !== PROCESS_ID &&
        (id === null ? model.id.startsWith(prefix) : model.id === id),
    );
  }

  async fileAt(resourceId: number): Promise<ParsedFile> {
    let file = this.files.get(resourceId);
    if (!file) {
      const { name, xml } = await readResource(this.sql, resourceId);
      // The gateway deploys any form, so an unusable form is refused here, once a policy reaches it.
      requireUsable({ name, xml });
      file = {
        outline: outlineOf(xml),
        digest: createHash('sha256').update(xml).digest('base64url'),
      };
      this.files.set(resourceId, file);
    }
    return file;
  }
}
