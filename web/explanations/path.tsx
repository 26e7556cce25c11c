import { type ReactNode, useState } from 'react';
import type { WholeExplanationFragment } from '../api/operations.generated.js';
import { Diagram } from '../models/diagram.js';
import { StoredFile } from '../models/stored-file.js';
import { versionOf } from '../models/version.js';
import { Facts } from '../ui/facts.js';
import { Choice } from '../ui/field.js';
import { Fold } from '../ui/fold.js';
import { useWording } from '../ui/policy-wording.js';

/** The path through one process at a time. It opens on the one where most happened. */
export function Path({ of: { path, steps } }: { of: WholeExplanationFragment }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const paths = (path ?? []).map((each) => ({
    ...each,
    key: `${each.model.id}, ${versionOf(each.model)}`,
  }));
  const shown =
    paths.find(({ key }) => key === chosen) ??
    paths.toSorted((a, b) => b.ids.length - a.ids.length)[0];
  if (!shown) return null;
  const { key, model, ids } = shown;
  const here = steps?.filter(({ processId }) => processId === model.id);
  return (
    <>
      <div className="heading">
        <h3>The path taken</h3>
        {paths.length > 1 && (
          <div className="buttons">
            <Choice
              label="Model"
              options={paths.map((each) => [each.key, each.key])}
              value={key}
              onChange={setChosen}
            />
          </div>
        )}
      </div>
      <StoredFile key={key} id={model.fileId}>
        {({ xml }, { nameOf }) => (
          <>
            <Diagram xml={xml} marks={ids.map((id) => ({ id, as: 'taken' }))} />
            <Fold title={here ? 'Each step, with its values' : 'Each step'}>
              <ol className="timeline steps">
                {here?.map(({ elementId, loop, inputs, wrote }, index) => (
                  <li key={index}>
                    <strong>
                      {nameOf(elementId)} {loop.map((turn) => `#${turn + 1} `)}
                    </strong>
                    <div className="groups">
                      <Values title="Given" of={inputs} />
                      <Values title="Wrote" of={wrote} />
                    </div>
                  </li>
                )) ?? ids.map((id) => <li key={id}>{nameOf(id)}</li>)}
              </ol>
            </Fold>
          </>
        )}
      </StoredFile>
    </>
  );
}

function Values({ title, of }: { title: string; of: object | null }): ReactNode {
  const wording = useWording();
  if (!of) return null;
  return (
    <div>
      <small>{title}</small>
      <Facts of={of} wording={wording} />
    </div>
  );
}
