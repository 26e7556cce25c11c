import {
  defaultFieldResolver,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
} from 'graphql';

type Resolve<Context> = GraphQLFieldResolver<unknown, Context>;

/** Returns the resolver that takes the place of a field's own, or the same one to leave it alone. */
export type FieldWrapper<Needs> = <Context extends Needs>(
  resolve: Resolve<Context>,
  field: GraphQLField<unknown, Context>,
) => Resolve<Context>;

/**
 * Wraps every field's resolver, with the first wrapper innermost. type-graphql's global middleware would skip
 * every field that is marked `simple`, and would make promises for each value of the others.
 */
export function wrapFields<Context>(
  schema: GraphQLSchema,
  wrappers: FieldWrapper<Context>[],
): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values<GraphQLField<unknown, Context>>(type.getFields())) {
      for (const wrap of wrappers) {
        field.resolve = wrap(field.resolve ?? defaultFieldResolver, field);
      }
    }
  }
}
