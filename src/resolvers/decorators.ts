import { Authorized, FieldResolver, ID, Mutation, Query } from 'type-graphql';
import type { Role } from '../auth/caller.js';
import { OptionalArg, RequiredArg, type TypeOf } from '../schema/decorators.js';

// As in the schema's decorators, each of these needs a description.
export const Reads = (type: TypeOf, description: string): MethodDecorator =>
  Query(type, { description });
export const Finds = (type: TypeOf, description: string): MethodDecorator =>
  Query(type, { description, nullable: true });
export const Changes = (type: TypeOf, description: string): MethodDecorator =>
  Mutation(type, { description });
export const Resolves = (type: TypeOf, description: string): MethodDecorator =>
  FieldResolver(type, { description });
export const MayResolve = (type: TypeOf, description: string): MethodDecorator =>
  FieldResolver(type, { description, nullable: true });

/** Refuses a caller with none of these roles. */
export const Only = (...roles: Role[]): MethodDecorator => Authorized(roles);

export const IdArg = (name: string, description: string): ParameterDecorator =>
  RequiredArg(name, () => ID, description);
export const NoteArg = (): ParameterDecorator =>
  RequiredArg('note', () => String, 'Why; for the ministry only.');
export const OptionalNoteArg = (): ParameterDecorator =>
  OptionalArg('note', () => String, 'Why; for the ministry only.');
export const IdempotencyKeyArg = (): ParameterDecorator =>
  OptionalArg(
    'idempotencyKey',
    () => String,
    'Asking again with the same key gives the same answer; with other content, a CONFLICT.',
  );
