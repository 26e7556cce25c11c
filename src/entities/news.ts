export enum NewsKind {
  APPEAL_REQUESTED = 'APPEAL_REQUESTED',
  APPEAL_DECIDED = 'APPEAL_DECIDED',
  OFFERING_CHANGE_REQUESTED = 'OFFERING_CHANGE_REQUESTED',
  OFFERING_CHANGE_DECIDED = 'OFFERING_CHANGE_DECIDED',
  BATCH_FINISHED = 'BATCH_FINISHED',
  PAUSED = 'PAUSED',
  RESUMED = 'RESUMED',
  STUDENT_ERASED = 'STUDENT_ERASED',
}

/** Something that staff should hear of, other than a change of an application. */
export interface News {
  id: number;
  kind: NewsKind;
  /** The id of the appeal, the offering change or the batch. */
  aboutId: number | null;
  at: Date;
}
