import type { ReactNode } from 'react';
import { type ReleaseFragment, RestorePolicyDocument } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { MINISTRY } from '../api/roles.js';
import { Note } from '../ministry/note.js';
import { Only } from '../ministry/only.js';
import { StoredModels } from '../models/stored-models.js';
import { Action } from '../ui/action.js';
import { Badge } from '../ui/badge.js';
import { Fold } from '../ui/fold.js';
import { moment } from '../ui/format.js';
import { SETTING_NAMES, SETTINGS } from './draft.js';
import { DrawnPolicyFile } from './drawn-policy-file.js';

export function Release({ of, inForce }: { of: ReleaseFragment; inForce?: number }): ReactNode {
  const { programYear: year, version } = of;
  const schemas = SETTING_NAMES.filter((name) => name !== 'schoolFields' && of[name]);
  return (
    <li>
      <div className="heading">
        <div>
          <h3>
            Release {version} {version === inForce && <Badge tone="good">In force</Badge>}
          </h3>
          <small>
            {moment(of.createdOn)} · {of.createdBy}
          </small>
        </div>
        {inForce !== undefined && version < inForce && (
          <Only roles={MINISTRY}>
            <Action
              label={`Restore release ${version}`}
              done={`Release ${version} is restored, as a new release.`}
              onSubmit={({ note = '' }) => request(RestorePolicyDocument, { year, version, note })}
            >
              <p>
                Its files and schemas go live at once, also for any year that shares those files.
                Awards stay as they are until they are reassessed.
              </p>
              <Note />
            </Action>
          </Only>
        )}
      </div>
      {of.note && <blockquote>{of.note}</blockquote>}
      <ul className="sentences">
        {of.changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <Fold title="Models and forms">
        <StoredModels of={of.models} />
        {schemas.map((name) => (
          <Fold key={name} title={SETTINGS[name].title}>
            <DrawnPolicyFile
              file={{ name: SETTINGS[name].file, xml: JSON.stringify(of[name], null, 2) }}
            />
          </Fold>
        ))}
        <small>
          It runs <code>{of.processId}</code>. Schools see {of.schoolFields.join(', ') || 'nothing'}{' '}
          of a result.
        </small>
      </Fold>
    </li>
  );
}
