import type { ReactNode } from 'react';
import {
  DeployFilesDocument,
  PoliciesDocument,
  type ResourceInput,
  SetPolicyPartsDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { Note } from '../ministry/note.js';
import { Action } from '../ui/action.js';
import { announce } from '../ui/announcements.js';
import { draft, modelsIn, partsIn } from './draft.js';

interface DeployProps {
  year: string;
  processId: string;
  /** What the dialog says will be deployed. */
  what: string;
  readFiles: () => ResourceInput[] | Promise<ResourceInput[]>;
  tone?: 'primary';
  onDeployed?: () => void;
}

export function Deploy({
  year,
  processId,
  what,
  readFiles,
  tone,
  onDeployed,
}: DeployProps): ReactNode {
  return (
    <Action
      label="Deploy"
      tone={tone}
      onSubmit={async ({ note = '' }) => {
        const releases = await deploy(year, processId, await readFiles(), note);
        const names = releases.map(
          ({ programYear, version }) => `release ${version} of ${programYear}`,
        );
        announce(
          names.length > 0 ? `Now in force: ${names.join(', ')}.` : 'Deployed. No policy changed.',
        );
        if (draft.get()?.year === year) draft.set(undefined);
        onDeployed?.();
      }}
    >
      <p>You deploy {what}.</p>
      <p>
        New assessments use this at once, also in any year that shares these files. Awards stay as
        they are until they are reassessed.
      </p>
      <Note />
    </Action>
  );
}

async function deploy(
  programYear: string,
  processId: string,
  files: ResourceInput[],
  note: string,
): Promise<{ programYear: string; version: number }[]> {
  const [resources, parts] = [modelsIn(files), partsIn(files)];
  const policy = { programYear, processId, ...parts };
  if (resources.length === 0) {
    return [(await request(SetPolicyPartsDocument, { ...policy, note })).setPolicy];
  }
  const { policies } = await request(PoliciesDocument, {});
  const isSame =
    Object.keys(parts).length === 0 &&
    policies.some((each) => each.programYear === programYear && each.processId === processId);
  const sent = await request(DeployFilesDocument, {
    resources,
    policy: isSame ? null : policy,
    note,
  });
  return sent.deployWorkflows.releases;
}
