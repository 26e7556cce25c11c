import type { LoadedResource } from '../bpmn/load-resource.js';
import type { Deployed } from '../bpmn/model.js';
import type { DefinitionRef, Recording } from '../bpmn/records.js';
import type { StepContext } from '../bpmn/run.js';
import type { Locate, ModelVersion } from './journal.js';

export interface CompiledModel extends ModelVersion {
  loaded: LoadedResource;
  /** Of several versions of one id, a run uses the last that it had come to by then. */
  since?: number;
}

/** A fixed choice of models, for a run outside the engine. A definition's key is its place in the list. */
export class ModelSet {
  private readonly keysByName = new Map<string, number[]>();

  constructor(private readonly models: CompiledModel[]) {
    models.forEach(({ kind, id }, key) => {
      this.keysByName.set(`${kind} ${id}`, [...(this.keysByName.get(`${kind} ${id}`) ?? []), key]);
    });
  }

  readonly locate: Locate = ({ key }, requiredId) => {
    const called = this.at(key);
    if (requiredId === undefined || requiredId === called.id) return called;
    const known = this.models.find(
      ({ id, resourceId }) => id === requiredId && resourceId === called.resourceId,
    );
    return known ?? { ...called, id: requiredId };
  };

  contextAt(now: number, recording: Recording): StepContext {
    const find = (kind: ModelVersion['kind'], id: string): number | undefined => {
      const keys = this.keysByName.get(`${kind} ${id}`);
      return keys?.findLast((key) => (this.at(key).since ?? 0) <= now) ?? keys?.[0];
    };
    return {
      now,
      recording,
      isOwn: true,
      processByKey: (key) => this.process(key),
      findProcess: (id) => {
        const key = find('process', id);
        return key === undefined ? undefined : this.process(key);
      },
      findForm: (id) => {
        const key = find('form', id);
        const model = key === undefined ? undefined : this.at(key).loaded.form;
        return key === undefined || !model ? undefined : { ref: this.refOf(key), model };
      },
      findDecision: (id) => {
        const key = find('decision', id);
        const model =
          key === undefined ? undefined : this.at(key).loaded.decisions?.decisions.get(id);
        return key === undefined || !model ? undefined : { ref: this.refOf(key), model };
      },
    };
  }

  private process(key: number): Deployed {
    const { id, loaded } = this.at(key);
    const model = loaded.processes.find((process) => process.id === id);
    if (!model) throw new Error(`The stored file has no process "${id}".`);
    return { ref: this.refOf(key), model };
  }

  private refOf(key: number): DefinitionRef {
    const { id, version } = this.at(key);
    return { key, id, version };
  }

  private at(key: number): CompiledModel {
    const model = this.models[key];
    if (!model) throw new Error(`No model has the key ${key}.`);
    return model;
  }
}
