import { ID } from 'type-graphql';
import { StandingKind } from '../entities/scholastic-standing.js';
import { describeEnum, Optional, Required, Type } from './decorators.js';
import { Day, Moment } from './scalars.js';

describeEnum(StandingKind, 'StandingKind', 'How the studies ended.', {
  WITHDREW: 'The student withdrew. Reassesses on the end date.',
  TRANSFERRED: 'The student moved to another school. Reassesses on the end date.',
  COMPLETED_EARLY: 'The student finished early. Reassesses on the end date.',
  DID_NOT_COMPLETE: 'The student stayed but did not complete. Recorded and notified only.',
});

@Type('ScholasticStanding', "A school's report on how a student's studies ended.")
export class StandingType {
  @Required(() => ID, 'Its id.') id!: number;
  @Required(() => StandingKind, 'What was reported.') kind!: StandingKind;
  @Optional(() => Day, 'The last day of studies; null for DID_NOT_COMPLETE.') endDate!:
    string | null;
  @Required(() => Moment, 'When it was reported.') reportedOn!: Date;
  @Optional(() => Moment, 'When the ministry reversed it.') reversedOn!: Date | null;
}
