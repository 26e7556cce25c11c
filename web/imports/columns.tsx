import type { ReactNode } from 'react';
import {
  ImportColumnsDocument,
  type ImportColumnsQueryVariables,
} from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { Loaded } from '../ui/loaded.js';
import { saveRows } from './save-rows.js';

/** The headings that a kind of table has, and an empty table with them. */
export function Columns(table: ImportColumnsQueryVariables): ReactNode {
  return (
    <Loaded result={useLive(ImportColumnsDocument, table, 'once')}>
      {({ importColumns: columns }) => {
        const titles = columns.map(({ title }) => title);
        const groups = {
          'Required columns': columns.filter(({ isOptional }) => !isOptional),
          'Other columns': columns.filter(({ isOptional }) => isOptional),
        };
        return (
          <>
            {Object.entries(groups)
              .filter(([, group]) => group.length > 0)
              .map(([heading, group]) => (
                <p key={heading}>
                  <strong>{heading}:</strong> {group.map(({ title }) => title).join(' · ')}
                </p>
              ))}
            <div className="buttons">
              <button onClick={() => void saveRows(table.kind.toLowerCase(), [titles])}>
                Download template
              </button>
            </div>
          </>
        );
      }}
    </Loaded>
  );
}
