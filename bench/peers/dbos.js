import { DBOS } from '@dbos-inc/dbos-sdk';
import { inParallel } from '../support/statistics.js';

const QUEUE = 'assessments';

export async function start(url, business) {
  const assess = DBOS.registerWorkflow(
    async (job) => {
      const begun = await DBOS.runStep(() => business.begin([job]), { name: 'begin' });
      await DBOS.runStep(() => business.save(begun), { name: 'save' });
      await DBOS.runStep(() => business.complete([job]), { name: 'complete' });
    },
    { name: 'assess' },
  );
  DBOS.setConfig({
    name: 'bench',
    systemDatabaseUrl: url,
    runAdminServer: false,
    enableOTLP: false,
    logLevel: 'error',
  });
  await DBOS.launch();
  await DBOS.registerQueue(QUEUE, { partitionConcurrency: 1, minPollingIntervalMs: 1 });
  return (jobs) =>
    inParallel(10, jobs.length, (index) => {
      const job = jobs[index];
      return DBOS.startWorkflow(assess, {
        workflowID: job.id.padStart(12, '0'),
        queueName: QUEUE,
        enqueueOptions: { queuePartitionKey: job.application },
      })(job);
    });
}
