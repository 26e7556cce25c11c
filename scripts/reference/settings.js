import { VARIABLES } from '../../dist/settings/variables.js';

export const settings = [
  ['Variable', 'Default', 'Meaning'],
  ...Object.entries(VARIABLES).map(([name, { type, byDefault, whenUnset = '', meaning }]) => [
    `\`${name}\``,
    byDefault ? `\`${byDefault}\`` : whenUnset,
    type.description ? `${meaning} Range: ${type.description}.` : meaning,
  ]),
];
