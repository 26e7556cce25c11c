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
