import { readFileSync } from 'node:fs';

const DAY_MS = 86_400_000;
const CREATE = `mutation ($input: OfferingInput!, $key: String) {
  createOffering(input: $input, idempotencyKey: $key) { id } }`;

export const daysFromNow = (days) =>
  new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);

/** Creates an offering that is half over, so that a student can both apply and withdraw. */
export async function createOffering(api, token, programYear, name) {
  const input = {
    name,
    programYear,
    locationCode: 'ABCD',
    studyStartDate: daysFromNow(-54),
    studyEndDate: daysFromNow(54),
    tuitionCents: 320_000,
  };
  return (await api.ask(token, CREATE, { input, key: name })).id;
}

/** Makes the process in the file of the year's name that year's policy. */
export function openYear(api, ministry, year) {
  const xml = readFileSync(new URL(`${year}.bpmn`, import.meta.url), 'utf8');
  const deploy = `mutation ($xml: String!) {
    deployWorkflows(resources: [{ name: "${year}.bpmn", xml: $xml }],
                    policy: { programYear: "${year}", processId: "${year}" }) { processIds } }`;
  return api.ask(ministry, deploy, { xml });
}
