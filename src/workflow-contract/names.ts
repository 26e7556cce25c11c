/** The id of the process in workflows/run-assessment.bpmn, which every assessment runs. */
export const PROCESS_ID = 'run-assessment';
export const EXAMPLE_YEAR = 'example';

export const START_QUEUE = 'start-application-assessment';
export const CANCEL_QUEUE = 'cancel-application-assessment';

/** Every node with the `worker` role serves this queue. */
export const PREVIEW_QUEUE = 'preview-policy';

export const ASSOCIATE_JOB = 'associate-workflow-instance';
export const LOAD_DATA_JOB = 'load-assessment-data';
export const WRAP_UP_JOB = 'workflow-wrap-up';

/** A service task with this job type turns each entry of its input `variables` into a variable. */
export const UNPACK_JOB = 'unpack-variables';
export const UNPACK_NEEDS_CONTEXT = `A task of type ${UNPACK_JOB} needs the input "variables" to be a context.`;

export const JOB_TYPES = [START_QUEUE, CANCEL_QUEUE, ASSOCIATE_JOB, LOAD_DATA_JOB, WRAP_UP_JOB];

export const EXECUTION_SCHEDULER = 'assessment-workflow-execution-queue';
export const RETRY_SCHEDULER = 'assessment-workflow-execution-queue-retry';
