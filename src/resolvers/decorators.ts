import { Authorized, FieldResolver, Mutation, Query } from 'type-graphql';
import type { Role } from '../auth/caller.js';
import type { TypeOf } from '../schema/decorators.js';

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
