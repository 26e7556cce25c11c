import { type ReactNode, useEffect, useRef, useState } from 'react';
import {
  ChangeForecastDocument,
  ForecastFatesDocument,
  type OfferingChangeInput,
  type OwnOfferingFragment,
} from '../api/operations.generated.js';
import { useLive } from '../api/use-live.js';
import { differences } from '../forms/differences.js';
import { Fates } from '../offering-changes/fates.js';
import { Fold } from '../ui/fold.js';
import type { Fields } from '../ui/form.js';
import { count, counted } from '../ui/format.js';
import { Loaded } from '../ui/loaded.js';
import { Paged } from '../ui/paged.js';
import { termsIn } from './terms-fields.js';

const TYPING_PAUSE_MS = 300;

/** Only the terms that differ. Questions that were left empty do not change an offering that had no data. */
export function changeIn(fields: Fields, offering: OwnOfferingFragment): OfferingChangeInput {
  return differences(termsIn(fields), { ...offering, data: offering.data ?? {} });
}

/** Whom the terms in the form around it would cancel and reassess. It follows the typing. */
export function ChangeForecast({ offering }: { offering: OwnOfferingFragment }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [input, setInput] = useState<OfferingChangeInput>();

  useEffect(() => {
    const form = place.current?.closest('form');
    if (!form) return;
    let timer: number;
    const read = (): void => {
      try {
        setInput(changeIn(Object.fromEntries(new FormData(form)) as Fields, offering));
      } catch {
        // The form says what is wrong with half-typed terms when it is sent.
        setInput(undefined);
      }
    };
    const readSoon = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(read, TYPING_PAUSE_MS);
    };
    const listening = new AbortController();
    // A click may add or remove an item of a list.
    for (const type of ['input', 'click'])
      form.addEventListener(type, readSoon, { signal: listening.signal });
    readSoon();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [JSON.stringify(offering)]);

  return (
    <div ref={place} className="stack" aria-live="polite">
      {input && <Forecast id={offering.id} input={input} />}
    </div>
  );
}

function Forecast(variables: { id: string; input: OfferingChangeInput }): ReactNode {
  return (
    <Loaded result={useLive(ChangeForecastDocument, variables, 'once')}>
      {({ offering }) => {
        const { cancel = 0, reassess = 0 } = offering?.fatesIfChanged ?? {};
        if (cancel + reassess === 0)
          return <p className="notice good">These terms would cancel and reassess nobody.</p>;
        return (
          <>
            <p className={cancel > 0 ? 'notice bad' : 'notice'}>
              These terms would cancel {counted(cancel, 'application')} and reassess{' '}
              {count(reassess)}.
            </p>
            <Fold title="Who they are">
              <Paged
                query={ForecastFatesDocument}
                variables={variables}
                watch="once"
                list={(data) => data.offering?.previewIfChanged ?? undefined}
                empty="Nobody."
              >
                {(fates) => <Fates of={fates} area="school" />}
              </Paged>
            </Fold>
          </>
        );
      }}
    </Loaded>
  );
}
