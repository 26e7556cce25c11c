import type { ReactNode } from 'react';
import type { ResourceInput } from '../api/operations.generated.js';
import { DrawnFile } from '../models/drawn-file.js';
import { partOf, SETTINGS } from './draft.js';

/** Nobody fills in a result or a list of school fields, so those are shown as text and not as forms. */
export function DrawnPolicyFile({ file }: { file: ResourceInput }): ReactNode {
  const part = partOf(file);
  if (part !== 'resultSchema' && part !== 'schoolFields') return <DrawnFile file={file} />;
  return (
    <>
      <small>{SETTINGS[part].title}.</small>
      <pre>{file.xml}</pre>
    </>
  );
}
