import type { LoadedResource } from '../models/bpmn/load-resource.js';
import type { StepRecord } from '../models/bpmn/records.js';

const KINDS = ['element', 'branch', 'rule'] as const;
type Kind = (typeof KINDS)[number];
const PLURALS = { element: 'elements', branch: 'branches', rule: 'rules' };

/** Which elements, branches and rules of the models no case has reached. */
export class Coverage {
  private readonly counts = { element: 0, branch: 0, rule: 0 };
  private readonly unreached = new Map<string, { kind: Kind; line: string }>();

  constructor(files: LoadedResource[]) {
    for (const { processes, decisions } of files) {
      for (const { id: model, elements } of processes) {
        for (const { id, outgoing, behaviour } of elements.values()) {
          if (behaviour.kind !== 'process') this.expect('element', model, id);
          // A run records a flow only where it had several to choose from.
          if (outgoing.length < 2 || behaviour.kind === 'event-gateway') continue;
          for (const flow of outgoing)
            this.expect('branch', model, flow.id, ` (from ${id} to ${flow.target.id})`);
        }
      }
      for (const { id: model, ruleIds } of decisions?.decisions.values() ?? [])
        ruleIds.forEach((id, index) => this.expect('rule', model, id, ` (row ${index + 1})`));
    }
  }

  note(records: StepRecord[]): void {
    for (const record of records) {
      if (record.kind === 'element' || record.kind === 'flow') {
        const kind = record.kind === 'flow' ? 'branch' : 'element';
        this.unreached.delete(nameOf(kind, record.process.id, record.id));
      } else if (record.kind === 'decision') {
        for (const { id: model, ruleIds } of record.evaluated)
          for (const id of ruleIds) this.unreached.delete(nameOf('rule', model, id));
      }
    }
  }

  report(): string {
    const unreached = [...this.unreached.values()];
    const shares = KINDS.map((kind) => {
      const missed = unreached.filter((each) => each.kind === kind).length;
      return `${this.counts[kind] - missed} of ${this.counts[kind]} ${PLURALS[kind]}`;
    });
    const summary = `The cases reach ${new Intl.ListFormat('en-GB').format(shares)}.`;
    if (unreached.length === 0) return summary;
    return [`${summary} None reaches:`, ...unreached.map(({ line }) => line)].join('\n  ');
  }

  private expect(kind: Kind, model: string, id: string, detail = ''): void {
    const name = nameOf(kind, model, id);
    this.counts[kind]++;
    this.unreached.set(name, { kind, line: name + detail });
  }
}

function nameOf(kind: Kind, model: string, id: string): string {
  return `${model}: ${kind} ${id}`;
}
