/**
 * A request for each mutation that took an idempotency key in 0.1.0, on the records of its dump,
 * with the fingerprint that 0.1.0 stored for it. Like the dumps, these are never edited.
 */
export const RELEASED_REQUESTS = [
  {
    role: 'institution',
    name: 'createOffering',
    given: `input: { name: "Baking", locationCode: "ABCD", programYear: "example", studyStartDate: "2026-09-08", studyEndDate: "2026-12-18", tuitionCents: 1 }`,
    fingerprint: '3b45ba21d7e3b9d8687d5fb90233e5b66dd7a54c9ca02e969d2fbb906c43e699',
  },
  {
    role: 'student',
    name: 'submitApplication',
    given: `input: { offeringId: 1, sin: "046 454 286", data: { b: [1.5, "é"], a: null } }`,
    fingerprint: '0c210a0d36990859ef6f82230afaf23fd0bd61b38db7667dc367810f1eb9f74f',
  },
  {
    role: 'student',
    name: 'editApplication',
    given: `id: 7, data: { incomeCents: "12" }`,
    fingerprint: 'b1f8f9ece7b772f4403f588bbad268ef3d2c2f1b50c96fae14602e4ea6f1753e',
  },
  {
    role: 'student',
    name: 'requestAppeal',
    given: `applicationId: 1, data: { incomeCents: 2 }, reason: "Ill"`,
    fingerprint: '0072e10ba88d773da76e9eb20b0595b653a69ebad92b65e623724f6aa21484ce',
  },
  {
    role: 'ministry',
    name: 'reassessApplication',
    given: `applicationId: 7, note: "Again"`,
    fingerprint: '901d0c1cfa5df0479de2533fb94081b511817fe123773368a0daa14a16fd478c',
  },
  {
    role: 'ministry',
    name: 'reassessApplications',
    given: `numbers: ["1000000007"], note: "Audit"`,
    fingerprint: '7f78a54da9971107f6850fbcf838a153a92ad3867a29b61afb0b8ddca21b8c05',
  },
  {
    role: 'institution',
    name: 'requestOfferingChange',
    given: `offeringId: 1, input: { tuitionCents: 2, name: null }, reason: "A grant"`,
    fingerprint: '43b3833213a695e6e984fd54d073d05331cd1954ca80e3342fbf6f756d92c5e4',
  },
  {
    role: 'institution',
    name: 'reportScholasticStanding',
    given: `applicationId: 1, kind: WITHDREW, endDate: "2026-10-30"`,
    fingerprint: 'b96936e77da933b651e2d8d452848c39b56b11db72a0c69e236abb7a14fa3542',
  },
  {
    role: 'institution',
    name: 'uploadWithdrawals',
    given: `content: "SIN,Application number,Withdrawal date\\n046454286,1000000001,2026-10-30"`,
    fingerprint: '27c870a27b61dc5ce75d0949ee48fa709a4747ef020d3cf2b658461d19db6b68',
  },
] as const;
