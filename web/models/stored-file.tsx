import { type ReactNode, useMemo } from 'react';
import { ModelFileDocument, type ResourceInput } from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { Loaded } from '../ui/loaded.js';
import { type ModelOutline, readModel } from './read-model.js';

export function isJson({ xml: text }: ResourceInput): boolean {
  return text.trimStart().startsWith('{');
}

interface StoredFileProps {
  id: string;
  children: (file: ResourceInput, outline: ModelOutline) => ReactNode;
}

/** Fetches the file that a model came in. */
export function StoredFile({ id, children }: StoredFileProps): ReactNode {
  const result = useLive(ModelFileDocument, { id }, 'once');
  const file = result.data?.modelFile;
  const outline = useMemo(() => readModel(file && !isJson(file) ? file.xml : '<none/>'), [file]);
  return (
    <Loaded result={result}>
      {() => (file ? children(file, outline) : <p className="empty">Its file is not stored.</p>)}
    </Loaded>
  );
}
