import { readFileSync } from 'node:fs';

const DAY_MS = 86_400_000;
const CREATE = `mutation ($input: OfferingInput!, $key: String) {
  createOffering(input: $input, idempotencyKey: $key) { id } }`;

export const daysFromNow = (days) =>
  new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);

/** Its first and last days are counted from today. */
export async function createOffering(api, token, programYear, name, [first, last] = [-54, 54]) {
  const input = {
    name,
    programYear,
    locationCode: 'ABCD',
    studyStartDate: daysFromNow(first),
    studyEndDate: daysFromNow(last),
    tuitionCents: 320_000,
  };
  return (await api.ask(token, CREATE, { input, key: name })).id;
}

/** Makes the process in the file of its name the year's policy. */
export function openYear(api, ministry, year, processId = year) {
  const xml = readFileSync(new URL(`${processId}.bpmn`, import.meta.url), 'utf8');
  const deploy = `mutation ($xml: String!) {
    deployWorkflows(resources: [{ name: "${processId}.bpmn", xml: $xml }],
                    policy: { programYear: "${year}", processId: "${processId}" }) { processIds } }`;
  return api.ask(ministry, deploy, { xml });
}
