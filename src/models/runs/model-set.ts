import { type Bindable, type Binding, chooseVersion } from '../bpmn/bindings.js';
import type { LoadedResource } from '../bpmn/load-resource.js';
import type { Deployed } from '../bpmn/model.js';
import type { DefinitionRef, Recording } from '../bpmn/records.js';
import type { StepContext } from '../bpmn/run.js';
import { versionTagOf } from '../outline.js';
import type { Locate, ModelVersion } from './journal.js';

export interface CompiledModel extends ModelVersion {
  loaded: LoadedResource;
  /**
   * When the recorded run first used this version. A replay takes the newest version in use by its own
   * clock.
   */
  since?: number;
  /** Left out for files that are not deployed, which count as one deployment. */
  deployment?: number | undefined;
}

/** A fixed choice of models, for a run outside the engine. A definition's key is its place in the list. */
export class ModelSet {
  /** Each list is oldest first. A file that is not deployed counts as the newest. */
  private readonly versionsByName = new Map<
    string,
    (CompiledModel & Bindable & { key: number })[]
  >();

  constructor(private readonly models: CompiledModel[]) {
    const rank = ({ version }: CompiledModel): number => version || Number.MAX_SAFE_INTEGER;
    const versions = models
      .map((model, key) => ({
        ...model,
        key,
        versionTag: versionTagOf(model.loaded.bindings, model),
      }))
      .sort((a, b) => rank(a) - rank(b));
    for (const version of versions) {
      const name = `${version.kind} ${version.id}`;
      this.versionsByName.set(name, [...(this.versionsByName.get(name) ?? []), version]);
    }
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
    const find = (
      kind: ModelVersion['kind'],
      id: string,
      binding?: Binding,
    ): number | undefined => {
      const versions = this.versionsByName.get(`${kind} ${id}`) ?? [];
      const among = (some: typeof versions): number | undefined =>
        chooseVersion(some, binding, (key) => this.at(key))?.key;
      return (
        among(versions.filter(({ since = 0 }) => since <= now)) ?? among(versions.toReversed())
      );
    };
    return {
      now,
      recording,
      isOwn: true,
      processByKey: (key) => this.process(key),
      findProcess: (id, binding) => {
        const key = find('process', id, binding);
        return key === undefined ? undefined : this.process(key);
      },
      findForm: (id, binding) => {
        const key = find('form', id, binding);
        const model = key === undefined ? undefined : this.at(key).loaded.form;
        return key === undefined || !model ? undefined : { ref: this.refOf(key), model };
      },
      findDecision: (id, binding) => {
        const key = find('decision', id, binding);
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
