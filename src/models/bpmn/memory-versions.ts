import { type Bindable, type Binding, chooseVersion } from './bindings.js';
import type { DefinitionRef } from './records.js';

type Version<Model> = Bindable & { ref: DefinitionRef; model: Model };

/** Every version that the memory engine has of one kind of definition. Keys count from 1. */
export class MemoryVersions<Model> {
  private readonly all: Version<Model>[] = [];
  private readonly byId = new Map<string, Version<Model>[]>();

  get latest(): Version<Model>[] {
    return [...this.byId.values()].flatMap((versions) => versions.slice(-1));
  }

  add(id: string, model: Model, about: Bindable): void {
    const earlier = this.byId.get(id) ?? [];
    const ref = { key: this.all.length + 1, id, version: earlier.length + 1 };
    const added = { ...about, ref, model };
    this.all.push(added);
    this.byId.set(id, [...earlier, added]);
  }

  at(key: number): Version<Model> | undefined {
    return this.all[key - 1];
  }

  find(
    id: string,
    binding?: Binding,
    callers?: MemoryVersions<unknown>,
  ): Version<Model> | undefined {
    return chooseVersion(this.byId.get(id) ?? [], binding, (key) => callers?.at(key));
  }
}
