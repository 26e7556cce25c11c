import { BigIntType, Entity, PrimaryKey, Property } from '@mikro-orm/core';

/**
 * One subject under which a student has signed in. The address is left out on purpose: only e-mail reads it.
 */
@Entity({ tableName: 'sign_ins' })
export class SignIn {
  @PrimaryKey({ type: 'text' }) subject!: string;
  @Property({ type: 'text', nullable: true }) name!: string | null;
  @Property({ type: new BigIntType('number') }) studentId!: number;
}
