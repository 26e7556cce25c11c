import { ID, Int } from 'type-graphql';
import { Fate } from '../applications/offering-changes.js';
import { OfferingChangeStatus } from '../entities/offering-change.js';
import { connectionOf } from './connections.js';
import { describeEnum, Input, Optional, Required, Type } from './decorators.js';
import { Day, Moment } from './scalars.js';

describeEnum(OfferingChangeStatus, 'OfferingChangeStatus', 'Where a requested change stands.', {
  PENDING: 'The ministry has yet to decide.',
  APPROVED: 'The offering has the new terms.',
  DECLINED: 'The offering keeps its terms.',
});

describeEnum(Fate, 'Fate', 'What approving an offering change does to an application.', {
  REASSESS: 'It is Completed, and is reassessed on the new terms.',
  CANCEL: 'It is not Completed yet, and is cancelled.',
});

@Type('Offering', "A term of a program at a school's location.")
export class OfferingType {
  @Required(() => ID, 'Its id.') id!: number;
  @Required(() => String, 'What the school calls it.') name!: string;
  @Required(() => String, "The school's location.") locationCode!: string;
  @Required(() => String, 'The year whose policy assesses it.') programYear!: string;
  @Required(() => Day, 'The first day of studies.') studyStartDate!: string;
  @Required(() => Day, 'The last day of studies.') studyEndDate!: string;
  @Required(() => Int, 'Tuition, in cents.') tuitionCents!: number;
}

export const OfferingConnection = connectionOf('Offering', OfferingType);

@Input('OfferingInput', 'A new offering.')
export class OfferingInput {
  @Required(() => String, 'What the school calls it.') name!: string;
  @Required(() => String, "The school's location.") locationCode!: string;
  @Required(() => String, 'The year whose policy assesses it.') programYear!: string;
  @Required(() => Day, 'The first day of studies.') studyStartDate!: string;
  @Required(() => Day, 'The last day of studies; not before the first.') studyEndDate!: string;
  @Required(() => Int, 'Tuition, in cents; not negative.') tuitionCents!: number;
}

@Input('OfferingChangeInput', 'New terms for an offering. What is left out stays as it is.')
export class OfferingChangeInput {
  @Optional(() => String, 'The new name.') name?: string | null;
  @Optional(() => Day, 'The new first day of studies.') studyStartDate?: string | null;
  @Optional(() => Day, 'The new last day of studies.') studyEndDate?: string | null;
  @Optional(() => Int, 'The new tuition, in cents.') tuitionCents?: number | null;
}

@Type('OfferingChange', "A school's request for new terms, which the ministry decides.")
export class OfferingChangeType {
  @Required(() => ID, 'Its id.') id!: number;
  @Required(() => OfferingChangeStatus, 'Where it stands.') status!: OfferingChangeStatus;
  @Required(() => String, 'The name asked for.') name!: string;
  @Required(() => Day, 'The first day asked for.') studyStartDate!: string;
  @Required(() => Day, 'The last day asked for.') studyEndDate!: string;
  @Required(() => Int, 'The tuition asked for, in cents.') tuitionCents!: number;
  @Required(() => String, 'Why the school asks.') reason!: string;
  @Required(() => Moment, 'When it asked.') requestedOn!: Date;
  @Optional(() => Moment, 'When the ministry decided.') decidedOn!: Date | null;
}

export const OfferingChangeConnection = connectionOf('OfferingChange', OfferingChangeType);

@Type('ApplicationFate', 'One application in the preview of an offering change.')
export class ApplicationFateType {}

export const ApplicationFateConnection = connectionOf('ApplicationFate', ApplicationFateType);

@Type('FateCounts', 'How many applications an approval would touch.')
export class FateCountsType {
  @Required(() => Int, 'Those that would be reassessed.') reassess!: number;
  @Required(() => Int, 'Those that would be cancelled.') cancel!: number;
}
