import { Logger, makeWorkerUtils, run } from 'graphile-worker';

export async function start(url, business) {
  const logger = new Logger(() => (level, message) => level === 'error' && console.error(message));
  await run({
    connectionString: url,
    logger,
    noHandleSignals: true,
    taskList: { assess: (job) => business.assess([job]) },
    preset: { worker: { concurrentJobs: 64, pollInterval: 1, localQueue: { size: 500 } } },
  });
  const utils = await makeWorkerUtils({ connectionString: url, logger });
  // Jobs of one queue run in the order of their run_at, so each call gets a later one, in the past.
  let runAt = Date.now() - 3_600_000;
  return (jobs) => {
    const when = new Date(++runAt);
    return utils.addJobs(
      jobs.map((payload) => ({
        identifier: 'assess',
        payload,
        queueName: payload.application,
        runAt: when,
      })),
    );
  };
}
