import { Arg, ArgsType, Field, InputType, ObjectType, registerEnumType } from 'type-graphql';

/** A GraphQL type, given lazily so that types can refer to each other. */
export type TypeOf = NonNullable<Parameters<typeof Field>[0]>;

// type-graphql's decorators, with the description required: everything in the API has one.
export const Type = (name: string, description: string): ClassDecorator =>
  ObjectType(name, { description, simpleResolvers: true });
export const Input = (name: string, description: string): ClassDecorator =>
  InputType(name, { description });
export const Arguments = ArgsType;
export const Required = (type: TypeOf, description: string): PropertyDecorator =>
  Field(type, { description });
export const Optional = (type: TypeOf, description: string): PropertyDecorator =>
  Field(type, { description, nullable: true });

export const RequiredArg = (name: string, type: TypeOf, description: string): ParameterDecorator =>
  Arg(name, type, { description }) as ParameterDecorator;
export const OptionalArg = (name: string, type: TypeOf, description: string): ParameterDecorator =>
  Arg(name, type, { description, nullable: true }) as ParameterDecorator;
export const FlagArg = (name: string, description: string): ParameterDecorator =>
  Arg(name, () => Boolean, { description, defaultValue: false }) as ParameterDecorator;

export function describeEnum<Values extends object>(
  values: Values,
  name: string,
  description: string,
  meanings: Record<keyof Values, string>,
): void {
  const entries = Object.entries(meanings).map(([value, meaning]) => [
    value,
    { description: meaning },
  ]);
  registerEnumType(values, {
    name,
    description,
    valuesConfig: Object.fromEntries(entries) as object,
  });
}
