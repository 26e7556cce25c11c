import { deepEquals, isObject } from '@rjsf/utils';
import type { Values } from './entered.js';

/**
 * What a person changed in a form that started from `base`, put over the values of now. A list counts as
 * one value. A cleared name is kept with no value, since the renderer gives a missing name its default.
 */
export function typedOver(now: unknown, base: unknown, typed: unknown): unknown {
  if (isObject(typed) && isObject(base) && isObject(now)) {
    const [inNow, inBase, inTyped] = [now, base, typed] as [Values, Values, Values];
    const names = Object.keys({ ...inNow, ...inTyped, ...inBase });
    const entries = names.map((name): [string, unknown] => [
      name,
      typedOver(inNow[name], inBase[name], inTyped[name]),
    ]);
    const isCleared = (name: string): boolean =>
      name in inNow || (name in inTyped && !(name in inBase));
    return Object.fromEntries(
      entries.filter(([name, value]) => value !== undefined || isCleared(name)),
    );
  }
  return deepEquals(base, typed) ? now : typed;
}
