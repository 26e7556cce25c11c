export const LIMIT_CENTS = 280_000;

/** The same policy twice, by how it lists the amounts that are already given. */
export const POLICIES = {
  'Without `earlierAwards`': '[]',
  'With `earlierAwards`': 'earlierAwards.result.totalCents',
};

const OPEN_YEAR = `mutation ($xml: String!) {
  deployWorkflows(resources: [{ name: "grant.bpmn", xml: $xml }]) { processIds }
  setPolicy(programYear: "grant", processId: "grant") { processId }
}`;

const modelOf = (given, rateCents) => `
  <definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL"
               xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="models" targetNamespace="urn:bench">
    <process id="grant" isExecutable="true">
      <startEvent id="start" />
      <sequenceFlow id="in" sourceRef="start" targetRef="award" />
      <scriptTask id="award"><extensionElements>
        <zeebe:script resultVariable="result"
          expression="={totalCents: max(0, min(${rateCents}, ${LIMIT_CENTS} - sum(append(${given}, 0))))}" />
      </extensionElements></scriptTask>
      <sequenceFlow id="out" sourceRef="award" targetRef="end" />
      <endEvent id="end" />
    </process>
  </definitions>`;

/** Makes the policy of the year "grant" give `rateCents` a term, up to what is left of the limit. */
export function deployGrant({ ministry }, policy, rateCents) {
  return ministry.ask(OPEN_YEAR, { xml: modelOf(POLICIES[policy], rateCents) });
}
