import { VARIABLES } from '../../dist/settings/variables.js';

export const settings = [
  ['Variable', 'Default', 'Range', 'Meaning'],
  ...Object.entries(VARIABLES).map(([name, { type, byDefault, whenUnset = '', meaning }]) => [
    `\`${name}\``,
    byDefault ? `\`${byDefault}\`` : whenUnset,
    type.description ?? '',
    meaning,
  ]),
];
