import type { ReactNode } from 'react';
import {
  DeployFilesDocument,
  type ResourceInput,
  SetPolicyPartsDocument,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { announce } from '../ui/announcements.js';
import { draft, modelsIn, partsIn } from './draft.js';
import { YearAction } from './year-action.js';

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
    <YearAction
      label="Deploy"
      tone={tone}
      onSubmit={async (given) => {
        const releases = await deploy(year, processId, await readFiles(), given);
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
      <p>New assessments use this at once. Awards stay as they are until they are reassessed.</p>
    </YearAction>
  );
}

async function deploy(
  programYear: string,
  processId: string,
  files: ResourceInput[],
  { note, alsoChanges }: { note: string; alsoChanges: string[] },
): Promise<{ programYear: string; version: number }[]> {
  const [resources, parts] = [modelsIn(files), partsIn(files)];
  const policy = { programYear, processId, ...parts };
  if (resources.length === 0) {
    return [(await request(SetPolicyPartsDocument, { ...policy, note })).setPolicy];
  }
  const sent = await request(DeployFilesDocument, { resources, policy, note, alsoChanges });
  return sent.deployWorkflows.releases;
}
