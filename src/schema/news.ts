import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { NewsKind } from '../entities/news.js';
import { Moment } from './scalars.js';

registerEnumType(NewsKind, {
  name: 'NewsKind',
  description: 'What staff hear of. A school hears only of its own offerings and uploads.',
  valuesConfig: {
    APPEAL_REQUESTED: { description: 'A student appealed.' },
    APPEAL_DECIDED: { description: 'An appeal was approved or declined.' },
    OFFERING_CHANGE_REQUESTED: { description: "A school asked to change an offering's terms." },
    OFFERING_CHANGE_DECIDED: { description: 'Such a change was approved or declined.' },
    BATCH_FINISHED: { description: 'A batch has dealt with all its items, or was cancelled.' },
    PAUSED: { description: 'Assessments were paused.' },
    RESUMED: { description: 'Assessments were resumed.' },
    STUDENT_ERASED: { description: 'A student was erased.' },
  },
});

@ObjectType('News', { description: 'Something that staff should know.', simpleResolvers: true })
export class NewsType {
  @Field(() => String, {
    description: 'Pass as `after` to resume, on any node, with nothing missed.',
  })
  cursor!: string;

  @Field(() => NewsKind, { description: 'What happened.' })
  kind!: NewsKind;

  @Field(() => ID, { nullable: true, description: 'The appeal, the offering change or the batch.' })
  aboutId!: number | null;

  @Field(() => Moment, { description: 'When it happened.' })
  at!: Date;
}
