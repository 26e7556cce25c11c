/** The parts of Zeebe's gRPC protocol that are used here. Every 64-bit number is a string. */

export const DEFAULT_TENANT = '<default>';

export interface ActivatedJob {
  key: string;
  type: string;
  processInstanceKey: string;
  bpmnProcessId: string;
  processDefinitionVersion: number;
  processDefinitionKey: string;
  elementId: string;
  elementInstanceKey: string;
  customHeaders: string;
  worker: string;
  retries: number;
  deadline: string;
  variables: string;
  tenantId: string;
  kind?: string;
  listenerEventType?: string;
}

export interface StreamJobsRequest {
  type: string;
  worker: string;
  timeout: string;
  fetchVariable: string[];
  tenantIds: string[];
}

export interface ActivateJobsRequest extends StreamJobsRequest {
  maxJobsToActivate: number;
  requestTimeout: string;
}

export interface CreateRequest {
  processDefinitionKey: string;
  bpmnProcessId: string;
  version: number;
  variables: string;
  startInstructions: { elementId: string }[];
  tenantId: string;
}

/** The request of each unary call. */
export interface Requests {
  topology: object;
  deployResource: { resources: { name: string; content: Buffer }[]; tenantId: string };
  createProcessInstance: CreateRequest;
  createProcessInstanceWithResult: {
    request: CreateRequest | null;
    requestTimeout: string;
    fetchVariables: string[];
  };
  cancelProcessInstance: { processInstanceKey: string };
  completeJob: { jobKey: string; variables: string };
  failJob: {
    jobKey: string;
    retries: number;
    errorMessage: string;
    retryBackOff: string;
    variables: string;
  };
  throwError: { jobKey: string; errorCode: string; errorMessage: string; variables: string };
  updateJobRetries: { jobKey: string; retries: number };
  updateJobTimeout: { jobKey: string; timeout: string };
  resolveIncident: { incidentKey: string };
  publishMessage: {
    name: string;
    correlationKey: string;
    timeToLive: string;
    messageId: string;
    variables: string;
    tenantId: string;
  };
  broadcastSignal: { signalName: string; variables: string; tenantId: string };
  deleteResource: { resourceKey: string };
  setVariables: { elementInstanceKey: string; variables: string; local: boolean };
  evaluateDecision: {
    decisionKey: string;
    decisionId: string;
    variables: string;
    tenantId: string;
  };
}

export interface Deployment {
  process?: { bpmnProcessId: string; version: number; processDefinitionKey: string };
  decision?: { dmnDecisionId: string; version: number };
  form?: { formId: string; version: number };
}

/** What the REST API's searches return. */
export interface Page<Item> {
  items: Item[];
  page: {
    totalItems: number;
    hasMoreTotalItems?: boolean;
    startCursor?: string;
    endCursor?: string;
  };
}

interface InProcess {
  processInstanceKey: string;
  processDefinitionKey: string;
  processDefinitionId: string;
  tenantId: string;
  state: string;
}

export interface ProcessInstanceItem extends InProcess {
  processDefinitionName: string;
  processDefinitionVersion: number;
  parentProcessInstanceKey?: string;
  parentElementInstanceKey?: string;
  hasIncident: boolean;
  startDate: string;
  endDate?: string;
}

export interface IncidentItem extends InProcess {
  incidentKey: string;
  elementInstanceKey: string;
  elementId: string;
  jobKey?: string;
  errorType: string;
  errorMessage: string;
  creationTime: string;
}

export interface ElementInstanceItem extends InProcess {
  elementInstanceKey: string;
  elementId: string;
  elementName: string;
  type: string;
  hasIncident: boolean;
  startDate: string;
}

export interface JobItem extends InProcess {
  jobKey: string;
  type: string;
  elementInstanceKey: string;
  elementId: string;
  endTime?: string;
}

export interface UserTaskItem extends InProcess {
  userTaskKey: string;
  elementInstanceKey: string;
  elementId: string;
  name?: string;
  processDefinitionVersion?: number;
  assignee?: string | null;
  candidateGroups?: string[];
  candidateUsers?: string[];
  priority?: number;
  creationDate: string;
  dueDate?: string | null;
  followUpDate?: string | null;
  formKey?: string | null;
  externalFormReference?: string;
  customHeaders?: Record<string, string>;
}

export interface FormItem {
  formKey: string;
  formId: string;
  version: number;
  /** The file's text, although the SDK's types have an object. */
  schema: string | object;
  tenantId: string;
}

export interface VariableItem {
  variableKey: string;
  scopeKey: string;
  processInstanceKey: string;
  name: string;
  /** As JSON. */
  value: string;
  isTruncated: boolean;
  tenantId: string;
}

export interface SubscriptionItem extends Omit<InProcess, 'state'> {
  messageSubscriptionKey: string;
  messageSubscriptionState: string;
  elementInstanceKey: string;
  elementId: string;
  messageName: string;
  correlationKey: string;
}

/** A message that has reached a process. */
export interface DeliveryItem {
  messageKey: string;
  messageName: string;
  correlationKey: string | null;
  processDefinitionId: string;
  tenantId: string;
}
