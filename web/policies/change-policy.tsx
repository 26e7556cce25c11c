import { type ReactNode, useMemo } from 'react';
import { decodePolicyFile } from '../../src/policies/decode-policy-file.js';
import {
  PoliciesDocument,
  PreviewPolicyDocument,
  type ResourceInput,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { useLive } from '../api/use-live.js';
import { useStore } from '../store.js';
import { announce } from '../ui/announcements.js';
import { Choice, Field } from '../ui/field.js';
import { Form } from '../ui/form.js';
import { Loaded } from '../ui/loaded.js';
import { Card, Page } from '../ui/page.js';
import { previewAddress, yearAddress } from './addresses.js';
import { Deploy } from './deploy.js';
import { type Draft, draft, modelsIn, processesIn, SETTING_NAMES, SETTINGS } from './draft.js';
import { DrawnPolicyFile } from './drawn-policy-file.js';

const SETTING_FILES = SETTING_NAMES.map((name) => SETTINGS[name].file);

export function ChangePolicy({ year }: { year: string }): ReactNode {
  const stored = useStore(draft);
  const own = stored?.year === year ? stored : { year, files: [] };
  const setFiles = (files: ResourceInput[]): void => draft.set({ year, files });

  /** A file takes the place of one with the same name, so that a mended one can be chosen again. */
  async function add(input: HTMLInputElement): Promise<void> {
    const chosen = [...(input.files ?? [])];
    // Otherwise a file that is refused, and then mended, could not be chosen again.
    input.value = '';
    const added = await Promise.all(
      chosen.map(async (file) => {
        const bytes = new Uint8Array(await file.arrayBuffer());
        return { name: file.name, xml: decodePolicyFile(file.name, bytes, SETTING_FILES) };
      }),
    );
    setFiles([...new Map([...own.files, ...added].map((file) => [file.name, file])).values()]);
  }

  return (
    <Page
      title="Upload new files"
      about={
        <>
          For the <a href={yearAddress(year)}>policy for {year}</a>. Nothing changes until you
          deploy.
        </>
      }
    >
      <Card title="Files">
        <Field
          label="Models, forms and schemas"
          hint={`Only those that change: .bpmn, .dmn, forms, ${SETTING_FILES.join(', ')}.`}
          type="file"
          accept=".bpmn,.dmn,.form,.json"
          multiple
          onChange={({ target }) =>
            void add(target).catch((error: Error) => announce(error.message))
          }
        />
        <Loaded result={useLive(PoliciesDocument, {}, 'once')}>
          {({ policies }) =>
            own.files.length > 0 && (
              <NextSteps
                of={own}
                present={policies.find(({ programYear }) => programYear === year)?.processId}
              />
            )
          }
        </Loaded>
      </Card>
      {own.files.map((file) => (
        <Card
          key={file.name}
          title={file.name}
          actions={
            <button onClick={() => setFiles(own.files.filter((other) => other !== file))}>
              Remove
            </button>
          }
        >
          <DrawnPolicyFile file={file} />
        </Card>
      ))}
    </Page>
  );
}

/** `present` is the process that the year runs now, if it has a policy. */
function NextSteps({ of, present }: { of: Draft; present?: string }): ReactNode {
  const { year, files } = of;
  const uploaded = useMemo(() => processesIn(files), [files]);
  const processes = [...new Set(present ? [present, ...uploaded] : uploaded)];
  const processId = of.processId ?? processes[0];
  if (!processId) return <p className="notice">A new year needs a process. Add its .bpmn file.</p>;
  const resources = modelsIn(files);
  const canPreview = present !== undefined && resources.length > 0;

  async function preview(idempotencyKey: string): Promise<void> {
    const sent = await request(PreviewPolicyDocument, {
      year,
      processId,
      resources,
      idempotencyKey,
    });
    draft.set({ ...of, previewId: sent.previewPolicy.id });
    location.hash = yearAddress(year, 'previews', sent.previewPolicy.id);
  }

  return (
    <>
      {processes.length > 1 && (
        <div className="buttons">
          <Choice
            label="Process to run"
            options={processes.map((id) => [id, id])}
            value={processId}
            onChange={(chosen) => draft.set({ year, files, processId: chosen })}
          />
        </div>
      )}
      {present && present !== processId && (
        <p className="notice">
          Another process does not keep the year's schemas or school fields. Add those that it
          needs.
        </p>
      )}
      <div className="buttons ends">
        {canPreview && (
          <Form
            submit="Preview on this year's awards"
            onSubmit={(_fields, key) => preview(key)}
            receivedAt={(id) => previewAddress({ id, programYear: year })}
          />
        )}
        <Deploy
          {...{ year, processId }}
          tone={canPreview ? undefined : 'primary'}
          what={files.map(({ name }) => name).join(', ')}
          readFiles={() => files}
          onDeployed={() => (location.hash = yearAddress(year))}
        />
      </div>
    </>
  );
}
