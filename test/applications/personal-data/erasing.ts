export const ERASE =
  'mutation ($student: String!, $note: String! = "Case 7") { eraseStudent(student: $student, note: $note) }';

/** The notes of the reassessment batches, oldest first, as each batch and the audit log give them. */
export async function generalNotes({ ministry }) {
  const { batches, auditEntries } = await ministry.request(`{
    batches { nodes { kind note } }
    auditEntries(filter: { action: "reassessApplications" }) { nodes { note application { id } } }
  }`);
  const notesOf = (nodes) => nodes.map(({ note }) => note).reverse();
  return {
    onBatches: notesOf(batches.nodes.filter(({ kind }) => kind === 'REASSESSMENT')),
    audited: notesOf(auditEntries.nodes.filter(({ application }) => application === null)),
  };
}

/** Nobody with a live award can be erased while its year takes applications. */
export const closeYear = ({ ministry }, programYear = 'example') =>
  ministry.request(`mutation {
    setProgramYear(programYear: "${programYear}", input: { isOpen: false }, note: "Over") { isOpen } }`);
