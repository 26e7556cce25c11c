import { lazy, type ReactNode, Suspense } from 'react';
import type { Values } from './entered.js';

export interface SchemaFieldsProps {
  /** The form's field that holds what was entered. Read it with `valuesIn` or `changesIn`. */
  name: string;
  schema: Values;
  /** What the fields start from. A later change is ignored, so that it overwrites no typing. */
  given?: Values | null;
  /** Leaves out the questions that are marked `x-appeal-only`. */
  withoutAppealOnly?: boolean;
}

function NotLoaded(): ReactNode {
  return (
    <p className="notice bad" role="alert">
      The questions could not be loaded. Reload the page to try again.
    </p>
  );
}

const Renderer = lazy<(props: SchemaFieldsProps) => ReactNode>(() =>
  import('./renderer.js').then(
    (module) => ({ default: module.Renderer }),
    () => ({ default: NotLoaded }),
  ),
);

/** The questions of a JSON Schema, for use in a `Form`, whose refusals mark them. */
export function SchemaFields(props: SchemaFieldsProps): ReactNode {
  return (
    <Suspense fallback={<p className="loading">Loading…</p>}>
      <Renderer {...props} />
    </Suspense>
  );
}
