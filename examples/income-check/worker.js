// Answers the income-check task of income-check.bpmn. It knows only Camunda's SDK, so it runs
// unchanged against a broker or against the service's gateway. docs/gateway.md shows how.
import { Camunda8 } from '@camunda8/sdk';

// Invented records, in place of a tax authority's.
const ASSESSED_INCOME_CENTS = new Map([
  ['T-1001', 1_850_000],
  ['T-1002', 6_400_000],
]);

const zeebe = new Camunda8().getZeebeGrpcApiClient();

zeebe.createWorker({
  taskType: 'income-check',
  // The student's other answers stay in the workflow.
  fetchVariable: ['taxReference'],
  taskHandler(job) {
    const incomeCents = ASSESSED_INCOME_CENTS.get(job.variables.taxReference);
    return incomeCents === undefined
      ? job.error('NO_TAX_RECORD', 'There is no record with that reference.')
      : job.complete({ incomeCents });
  },
});
