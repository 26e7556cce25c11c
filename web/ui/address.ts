import { useEffect, useState } from 'react';

/** The page's path, as in `#/ministry/applications`, without its filters. */
export function pathInAddress(): string {
  return location.hash.split('?')[0] ?? '';
}

function filtersInAddress(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(pathInAddress().length));
}

/** As `useState`, but kept in the address, so that Back, a reload and a copied link all keep it. */
export function useFilter<Value extends string = string>(
  name: string,
  initial: NoInfer<Value>,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (filtersInAddress().get(name) ?? initial) as Value);
  function change(next: Value): void {
    setValue(next);
    const filters = filtersInAddress();
    if (next === initial) filters.delete(name);
    else filters.set(name, next);
    const query = filters.size > 0 ? `?${filters.toString()}` : '';
    history.replaceState(history.state, '', `${pathInAddress() || '#/'}${query}`);
  }
  return [value, change];
}

type CursorsByList = Partial<Record<string, string[]>> | null;

/** The way to a list's present page. It is kept in the tab's history, for Back and a reload. */
export function useCursors(list: string): [string[], (cursors: string[]) => void] {
  const [cursors, setCursors] = useState(() => (history.state as CursorsByList)?.[list] ?? []);
  useEffect(() => {
    if (cursors.length === 0) return;
    const keep = (kept?: string[]): void =>
      history.replaceState({ ...(history.state as CursorsByList), [list]: kept }, '');
    keep(cursors);
    // After a navigation this touches only the new entry, so the one that was left keeps its page.
    return () => keep(undefined);
  }, [list, cursors]);
  return [cursors, setCursors];
}
