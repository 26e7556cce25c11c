import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { HistoryKind, Party } from '../entities/action-record.js';
import { Moment } from './scalars.js';

registerEnumType(HistoryKind, {
  name: 'HistoryKind',
  description: 'What happened to an application.',
  valuesConfig: {
    IMPORTED: { description: 'The ministry brought it over from an earlier system.' },
    SUBMITTED: { description: 'The student applied.' },
    EDITED: { description: 'The student changed their answers.' },
    ASSESSED: { description: 'An assessment gave its result.' },
    REASSESSED: { description: 'A new assessment was created; the reason says why.' },
    ASSESSMENT_CANCELLED: { description: 'An unfinished assessment was called off.' },
    ACCEPTED: { description: 'The student accepted an award.' },
    CONFIRMED: { description: 'The school confirmed enrolment.' },
    APPEALED: { description: 'The student appealed.' },
    APPEAL_APPROVED: { description: 'The ministry approved an appeal.' },
    APPEAL_DECLINED: { description: 'The ministry declined an appeal.' },
    APPEAL_CLOSED: { description: 'An edit or a cancellation closed a pending appeal.' },
    APPEAL_REVERSED: { description: 'The ministry undid an approval.' },
    WITHDRAWN: { description: 'The school reported a withdrawal.' },
    STANDING_REPORTED: { description: 'The school reported another standing.' },
    STANDING_REVERSED: { description: 'The ministry reversed a standing.' },
    FACTS_SET: { description: 'The ministry set facts.' },
    RELEASED: { description: 'The ministry released it from a hold.' },
    OVERLAP_ALLOWED: { description: 'The ministry let its award overlap another.' },
    TASK_ANSWERED: { description: "A task was answered; the reason is the task's name." },
    ANSWER_NOT_USED: {
      description: 'The task had been withdrawn before its answer reached Camunda.',
    },
    CANCELLED: { description: 'The application was cancelled.' },
    ENROLMENT_DECLINED: {
      description: 'The school said that the student is not enrolled, which cancelled it.',
    },
    VOIDED: { description: 'The ministry voided its confirmed award, which cancelled it.' },
    ERASED: { description: "The ministry erased the student's data." },
  },
});

registerEnumType(Party, {
  name: 'Party',
  description: 'On whose behalf something was done.',
  valuesConfig: {
    STUDENT: { description: "The application's student." },
    SCHOOL: { description: "The offering's school." },
    MINISTRY: { description: 'The ministry.' },
    SERVICE: { description: 'The service, as a result of something else.' },
  },
});

@ObjectType('HistoryEntry', {
  description: 'One thing that happened to an application.',
  simpleResolvers: true,
})
export class HistoryEntryType {
  @Field(() => Moment, { description: 'When.' })
  at!: Date;

  @Field(() => HistoryKind, { description: 'What.' })
  kind!: HistoryKind;

  @Field(() => Party, { description: 'Which side did it.' })
  party!: Party;

  @Field(() => String, {
    nullable: true,
    description: "Who did or caused it. A student and a school read only their own side's names.",
  })
  actor!: string | null;

  @Field(() => String, {
    nullable: true,
    description:
      'Why, in words for the student. A school reads only those of its own reports and tasks.',
  })
  reason!: string | null;

  @Field(() => Boolean, {
    description: 'Whether an approved offering change caused this cancellation or reassessment.',
  })
  isFromOfferingChange!: boolean;

  @Field(() => String, { nullable: true, description: 'Ministry: its private note.' })
  note!: string | null;

  @Field(() => ID, { nullable: true, description: 'The assessment that it is about, if any.' })
  assessmentId!: number | null;
}
