import type { Sql } from '../database/connection.js';
import { readResource } from '../engine/resources.js';
import type { PolicyRelease, ReleasedModel } from '../entities/policy-release.js';
import type { Resource } from '../models/bpmn/protocol.js';
import { modelChanges, type UsedModel } from '../models/changes/model-changes.js';

/** What a release or a preview runs. */
type Rules = Pick<PolicyRelease, 'processId' | 'models'>;

/** Whether both run the same process, and every model's file has the same text. */
export function haveSameFiles(a: Rules, b: Rules): boolean {
  const textOf = ({ processId, models }: Rules): string => {
    const names = models.map(({ kind, id, digest }) => `${kind} ${id} ${digest}`);
    return JSON.stringify([processId, ...[...new Set(names)].sort()]);
  };
  return textOf(a) === textOf(b);
}

/** Says what changed in the rules. It reads a file once, however many years share it. */
export class RuleChanges {
  private readonly filesByDigest = new Map<string, Resource>();

  constructor(private readonly sql: Sql) {}

  /** The list is empty only if both have the same files. */
  async between(before: Rules, after: Rules): Promise<string[]> {
    if (haveSameFiles(before, after)) return [];
    const changes = modelChanges(await this.read(before.models), await this.read(after.models));
    if (before.processId !== after.processId)
      changes.unshift(`The policy's process is now ${after.processId}.`);
    return changes.length > 0 ? changes : ['The files changed, but no rule that this year uses.'];
  }

  private async read(models: ReleasedModel[]): Promise<UsedModel[]> {
    const used: UsedModel[] = [];
    for (const { kind, id, digest, resourceId } of models) {
      const file = this.filesByDigest.get(digest) ?? (await readResource(this.sql, resourceId));
      this.filesByDigest.set(digest, file);
      used.push({ kind, id, file });
    }
    return used;
  }
}
