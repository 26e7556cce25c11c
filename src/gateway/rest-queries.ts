import type { Router } from 'express';
import { parseKey } from '../engine/embedded/keys.js';
import { readResource } from '../engine/resources.js';
import { Refusal } from '../errors/errors.js';
import type { Backend } from './backend.js';
import { incidentsOf } from './rest-items.js';
import { answering, keyedRouter } from './rest-requests.js';
import { findItem, searching, type Searchable } from './rest-search.js';
import {
  DELIVERIES,
  ELEMENT_INSTANCES,
  INCIDENTS,
  JOBS,
  PROCESS_INSTANCES,
  SUBSCRIPTIONS,
  VARIABLES,
} from './searchables.js';

export function queryRoutes({ runtime: { database, catalog }, topology }: Backend): Router {
  const router = keyedRouter();
  function serve<Item>(path: string, kind: Searchable<Item>, { byKey = true } = {}): void {
    router.post(
      `${path}/search`,
      searching(database, () => kind),
    );
    if (byKey)
      router.get(
        `${path}/:key`,
        answering(({ key }) => findItem(database, kind, key)),
      );
  }
  serve('/process-instances', PROCESS_INSTANCES);
  serve('/incidents', INCIDENTS);
  serve('/element-instances', ELEMENT_INSTANCES);
  serve('/variables', VARIABLES);
  serve('/jobs', JOBS, { byKey: false });
  serve('/message-subscriptions', SUBSCRIPTIONS, { byKey: false });
  serve('/correlated-message-subscriptions', DELIVERIES, { byKey: false });

  return router
    .get(
      '/topology',
      answering(() => topology({ role: 'leader', health: 'healthy' })),
    )
    .post(
      '/process-instances/:key/incidents/search',
      searching(database, async (key) => {
        await findItem(database, PROCESS_INSTANCES, key);
        const { instanceId, localId } = parseKey(key);
        return {
          ...INCIDENTS,
          itemsOf: (instance) => incidentsOf(instance, localId),
          scan: { ids: [instanceId] },
        };
      }),
    )
    .get('/process-definitions/:key/xml', async ({ params: { key } }, response) => {
      await catalog.refresh();
      const definition = catalog.findByKey(Number(key));
      if (definition?.kind !== 'process')
        throw new Refusal('NOT_FOUND', `There is no process with the key ${key}.`);
      response.type('text/xml').send((await readResource(database, definition.resourceId)).xml);
    });
}
