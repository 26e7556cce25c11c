import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { useEffect, useState } from 'react';
import { useStore } from '../store.js';
import { erasureCount, mutationCount, nextChange, type Watch } from './changes.js';
import { FeedCursorDocument } from './operations.generated.js';
import { request } from './request.js';
import { STAFF, useRole } from './roles.js';

/** After a failed refresh it has both: the last answer, and the error. */
export interface Result<Data> {
  data?: Data;
  error?: Error;
}

const LEAST_REST_MS = 1000;
/** A slow service is asked less often: the rest is this many times as long as the answer took. */
const REST_FACTOR = 3;
const MOST_REST_MS = 10_000;
const RETRY_MS = 2000;

/** A query that stays up to date: read the cursor, query, wait for a change after it, and repeat. */
export function useLive<Data, Variables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  watch: Watch | 'once',
): Result<Data> {
  const question = JSON.stringify([variables, watch]);
  const isMinistry = useRole(STAFF);
  const mutations = useStore(mutationCount);
  const erasures = useStore(erasureCount);
  const [result, setResult] = useState<Result<Data> & { question?: string }>({});

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;

    async function follow(): Promise<void> {
      while (!signal.aborted) {
        try {
          const startedAt = performance.now();
          const cursor = watch === 'once' ? '' : await readCursor();
          const data = await request(document, variables);
          if (signal.aborted) return;
          setResult({ question, data });
          if (watch === 'once') return;
          const restMs = Math.min(REST_FACTOR * (performance.now() - startedAt), MOST_REST_MS);
          await pause(Math.max(watch.leastRestMs ?? LEAST_REST_MS, restMs));
          // For one who watches the whole feed, a moved cursor says as much as a burst of events.
          const watchesAll =
            isMinistry && !watch.applicationId && !watch.tasksOnly && !signal.aborted;
          if (!watchesAll || cursor === (await readCursor()))
            await nextChange(cursor, watch, signal);
        } catch (error) {
          if (signal.aborted) return;
          setResult((last) => ({
            question,
            data: last.question === question ? last.data : undefined,
            error: error as Error,
          }));
          await pause(RETRY_MS);
        }
        // A hidden tab gets no frames, so it asks nothing more until it is shown.
        await new Promise(requestAnimationFrame);
      }
    }

    void follow();
    return () => controller.abort();
  }, [document, question, watch === 'once' || mutations, erasures]);

  return result.question === question ? result : {};
}

async function readCursor(): Promise<string> {
  return (await request(FeedCursorDocument, {})).feedCursor;
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
