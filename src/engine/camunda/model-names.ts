import { Parser } from 'saxen';
import { invalid } from '../../errors/errors.js';
import type { Resource } from '../../models/bpmn/protocol.js';
import { isForm, loadForm } from '../../models/forms/load-form.js';
import type { ModelVersion } from '../../models/runs/journal.js';
import type { ModelNames } from '../reserved.js';

const DEFINES = /(^|:)(process|decision)$/;
const NAMES_A_JOB_TYPE = /(^|:)(taskDefinition|executionListener|taskListener)$/;

type NamesInFile = ModelNames & { defines: Pick<ModelVersion, 'kind' | 'id'>[] };

/** Reads the names alone, since whether a model can run is for Camunda to say. */
export function readModelNames({ name: file, xml }: Resource): NamesInFile {
  const names: NamesInFile = { file, ids: [], jobTypes: [], defines: [] };
  if (isForm({ xml })) {
    const { id } = loadForm({ name: file, xml });
    return { ...names, defines: [{ kind: 'form', id }] };
  }
  new Parser({ proxy: true })
    .on('openTag', ({ name, attrs }, decode) => {
      const text = (value = ''): string => decode(value).trim();
      const kind = DEFINES.exec(name)?.[2] as ModelVersion['kind'] | undefined;
      if (kind) {
        names.ids.push(text(attrs.id));
        names.defines.push({ kind, id: text(attrs.id) });
      }
      if (NAMES_A_JOB_TYPE.test(name)) names.jobTypes.push(text(attrs.type));
    })
    .on('error', refuse)
    .on('warn', refuse)
    .parse(xml);
  return names;

  function refuse(error: Error, position: () => { line: number }): never {
    const line = position().line + 1;
    throw invalid(`${file}: line ${line}: the file is not well-formed XML (${error.message})`);
  }
}
