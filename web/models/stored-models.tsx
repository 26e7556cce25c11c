import type { ReactNode } from 'react';
import type { ModelFragment } from '../api/operations.generated.js';
import { Fold } from '../ui/fold.js';
import { words } from '../ui/format.js';
import { saveFile } from '../ui/save-file.js';
import { DrawnFile } from './drawn-file.js';
import { StoredFile } from './stored-file.js';
import { versionOf } from './version.js';

export function StoredModels({ of }: { of: ModelFragment[] }): ReactNode {
  return of.map((model) => {
    const title = `${words(model.kind)} ${model.id}, ${versionOf(model)}`;
    return (
      <Fold key={title} title={title}>
        <StoredFile id={model.fileId}>
          {(file) => (
            <>
              <DrawnFile file={file} />
              <div className="buttons">
                <button onClick={() => saveFile(file.name.replace(/.*[/\\]/, ''), [file.xml])}>
                  Download file
                </button>
              </div>
            </>
          )}
        </StoredFile>
      </Fold>
    );
  });
}
