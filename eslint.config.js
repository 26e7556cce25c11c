import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

// A folder of src/ may import only the folders after it.
const layers = [
  'cli',
  'service',
  'server',
  'gateway',
  'resolvers',
  'schema',
  'workers',
  'scheduler',
  'delivery',
  'reports',
  'imports',
  'offerings',
  'batches',
  'applications',
  'students',
  'policies',
  'assessments',
  'cluster',
  'records',
  'feed',
  'engine',
  'models',
  'jobs',
  'entities',
  'database',
  'auth',
  'tracing',
  'settings',
  'logging',
  'concurrency',
];
// These do no I/O, and are all that the model code may import.
const pureLayers = ['workflow-contract', 'input', 'values', 'errors'];
const allLayers = [...layers, ...pureLayers];

const forbid = (files, regex, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});
const anyOf = (folders) => `^\\.\\.?/(\\.\\./)*(${folders.join('|')})/`;
const oneWay = 'Imports point one way, down the layers listed in eslint.config.js.';

export default defineConfig(
  { ignores: ['dist/', '**/*.generated.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  // Scripts and tests use Node's globals, and the type checker covers the source.
  { rules: { 'no-undef': 'off' } },
  {
    files: ['src/**/*.ts', 'web/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  forbid(
    ['web/**'],
    '(^|/)src/(?!policies/decode-policy-file|values/for-spreadsheet|models/schemas/(choices|drafts|references))',
    'The pages use only the public API.',
  ),
  allLayers
    .slice(1)
    .map((layer, index) =>
      forbid([`src/${layer}/**`], anyOf(allLayers.slice(0, index + 1)), oneWay),
    ),
  forbid(
    ['src/models/**'],
    `${anyOf(layers)}|^node:(fs|net|http|child_process)`,
    'The model code is pure: no I/O, and nothing from the rest of the service.',
  ),
);
