import { Field, Float, Int, ObjectType } from 'type-graphql';
import type { JsonObject } from '../values/json.js';
import { Day, JsonObjectScalar } from './scalars.js';

@ObjectType('AwardGroup', {
  description: 'Awards that have some values in common.',
  simpleResolvers: true,
})
export class AwardGroupType {
  @Field(() => JsonObjectScalar, { description: "The group's value of each path in groupBy." })
  key!: JsonObject;

  @Field(() => Int, { description: 'How many.' })
  count!: number;

  @Field(() => JsonObjectScalar, {
    description: 'The sum of each amount, by its dotted path in the result.',
  })
  amounts!: JsonObject;
}

@ObjectType('DayTotal', {
  description: "One amount's totals at the end of a day, in cents.",
  simpleResolvers: true,
})
export class DayTotalType {
  @Field(() => Day, { description: 'In UTC.' })
  day!: string;

  @Field(() => Float, { description: 'Of all live awards.' })
  committed!: number;

  @Field(() => Float, { description: 'Of those that are accepted or confirmed.' })
  accepted!: number;

  @Field(() => Float, { description: 'Of those that are confirmed.' })
  confirmed!: number;
}

@ObjectType('Amount', { description: 'A sum of money that results have.', simpleResolvers: true })
export class AmountType {
  @Field(() => String, { description: 'Its dotted path in a result.' })
  path!: string;

  @Field(() => String, { nullable: true, description: "From the year's `resultSchema`." })
  title!: string | undefined;

  @Field(() => String, {
    description: '`cents` or `dollars`, as it stands in a result. Totals are always in cents.',
  })
  unit!: string;

  @Field(() => Boolean, { description: 'Whether it is the one that stands for an award.' })
  isMain!: boolean;
}

@ObjectType('YearAmounts', { description: 'The amounts of one program year.' })
export class YearAmountsType {
  @Field(() => String, { description: 'The year.' })
  programYear!: string;

  @Field(() => [AmountType], { description: 'In the order of its schema.' })
  amounts!: AmountType[];
}
