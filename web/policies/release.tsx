import type { ReactNode } from 'react';
import {
  PreviewPolicyDocument,
  type ReleaseFragment,
  RestorePolicyDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { MINISTRY } from '../api/roles.js';
import { Only } from '../ministry/only.js';
import { StoredModels } from '../models/stored-models.js';
import { Badge } from '../ui/badge.js';
import { Fold } from '../ui/fold.js';
import { Form } from '../ui/form.js';
import { moment } from '../ui/format.js';
import { previewAddress } from './addresses.js';
import { Changes } from './changes.js';
import { SETTING_NAMES, SETTINGS } from './draft.js';
import { DrawnPolicyFile } from './drawn-policy-file.js';
import { YearAction } from './year-action.js';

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
            <YearAction
              label={`Restore release ${version}`}
              done={`Release ${version} is restored, as a new release. Preview it to find the awards to reassess.`}
              onSubmit={(given) => request(RestorePolicyDocument, { year, version, ...given })}
            >
              <p>
                Its files and schemas go live at once. Awards stay as they are until they are
                reassessed.
              </p>
            </YearAction>
          </Only>
        )}
      </div>
      {of.note && <blockquote>{of.note}</blockquote>}
      <Changes of={of.changes} />
      {version === inForce && version > 1 && (
        <Only roles={MINISTRY}>
          <PreviewInForce year={year} />
        </Only>
      )}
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

/** After a restore or a deployment, awards are still as an earlier release made them. */
function PreviewInForce({ year }: { year: string }): ReactNode {
  const addressOf = (id: string): string => previewAddress({ id, programYear: year });
  return (
    <Form
      submit="Preview who is affected"
      tone="plain"
      receivedAt={addressOf}
      onSubmit={async (_fields, idempotencyKey) => {
        const sent = await request(PreviewPolicyDocument, { year, resources: [], idempotencyKey });
        location.hash = addressOf(sent.previewPolicy.id);
      }}
    >
      <small>
        Awards from earlier releases stay as they are. A preview finds those that this one would
        change, and you can then reassess them.
      </small>
    </Form>
  );
}
