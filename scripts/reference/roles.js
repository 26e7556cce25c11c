import { getMetadataStorage } from 'type-graphql';
import * as catalog from '../../dist/applications/catalog.js';
import { ROLES } from '../../dist/auth/caller.js';
import { apiSchema } from '../../dist/resolvers/build-schema.js';

const code = (name) => `\`${name}\``;
const inOrder = (roles) => ROLES.filter((role) => roles.includes(role));
const sentence = (text) => text[0].toUpperCase() + text.slice(1);

const allActions = Object.values(catalog).flatMap(Object.values);

export const actions = [
  ['Mutation', 'Roles', 'What it does'],
  ...allActions.map(({ name, who, description }) => [
    code(name),
    inOrder(who).join(', '),
    sentence(description.split(/(?<=\.) /)[0]),
  ]),
];

// Building the schema puts each guard's roles on its operation.
apiSchema();
const { queries, mutations, subscriptions } = getMetadataStorage();
const namesByRoles = new Map();
for (const { schemaName, roles } of [...queries, ...mutations, ...subscriptions]) {
  if (allActions.some(({ name }) => name === schemaName)) continue;
  const key = roles?.length ? inOrder(roles).join(', ') : 'any';
  namesByRoles.set(key, [...(namesByRoles.get(key) ?? []), schemaName]);
}

export const operations = [
  ['Roles', 'Operations'],
  ...[...namesByRoles].sort().map(([roles, names]) => [roles, names.sort().map(code).join(', ')]),
];
