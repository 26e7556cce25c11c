import type { ReactNode } from 'react';
import {
  CancelPreviewDocument,
  ModelFileDocument,
  type PreviewDetailsFragment,
  ReassessPreviewedDocument,
  type ResourceInput,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { MINISTRY, useRole } from '../api/roles.js';
import { Note } from '../ministry/note.js';
import { useStore } from '../store.js';
import { Action } from '../ui/action.js';
import { Form } from '../ui/form.js';
import { counted } from '../ui/format.js';
import { Deploy } from './deploy.js';
import { draft } from './draft.js';

/** The one next step: cancel it, deploy its files, reassess, or follow the reassessment. */
export function PreviewActions({ of }: { of: PreviewDetailsFragment }): ReactNode {
  const { id, batch } = of;
  const mayAct = useRole(MINISTRY);
  if (batch) {
    return (
      <a className="button" href={`#/ministry/batches/${batch.id}`}>
        Follow the reassessment
      </a>
    );
  }
  if (!mayAct) return null;
  if (!of.finishedOn) {
    return (
      <Form
        submit="Cancel preview"
        tone="plain"
        onSubmit={() => request(CancelPreviewDocument, { id })}
      />
    );
  }
  if (of.cancelledOn || of.failure) return null;
  const affected = of.changedCount + of.undecidedCount;
  return (
    <>
      <DeployPreviewed of={of} />
      {!of.reassessmentObstacle && (
        <Action
          label="Reassess those affected"
          tone="primary"
          onSubmit={async ({ note = '' }) => {
            const sent = await request(ReassessPreviewedDocument, { id, note });
            location.hash = `#/ministry/batches/${sent.reassessPreviewed.id}`;
          }}
        >
          <p>
            The preview found {counted(affected, 'award')} changed or undecided. They are assessed
            again, with any that were assessed under other files since.
          </p>
          <Note />
        </Action>
      )}
    </>
  );
}

/** A preview keeps only the models, so the schemas that were chosen with them come from the draft. */
function DeployPreviewed({ of }: { of: PreviewDetailsFragment }): ReactNode {
  const chosen = useStore(draft);
  const files = chosen?.previewId === of.id ? chosen.files : undefined;
  const added = of.models.filter(({ version }) => version === 0);
  if (!files && (!of.reassessmentObstacle || added.length === 0)) return null;

  async function fetchFiles(): Promise<ResourceInput[]> {
    const ids = [...new Set(added.map(({ fileId }) => fileId))];
    const found = await Promise.all(ids.map((id) => request(ModelFileDocument, { id })));
    return found.flatMap(({ modelFile }) => modelFile ?? []);
  }

  return (
    <Deploy
      year={of.programYear}
      processId={of.processId}
      tone="primary"
      what={
        files?.map(({ name }) => name).join(', ') ??
        `the previewed ${added.map(({ id }) => id).join(', ')}, and no schema`
      }
      readFiles={files ? () => files : fetchFiles}
    />
  );
}
