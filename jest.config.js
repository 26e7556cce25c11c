import { availableParallelism } from 'node:os';

const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    keepClassNames: true,
    experimental: { keepImportAttributes: true },
  },
};

// A suite is named *.slow.test.ts if it takes long, or needs programs that only .ci/run installs.
const runsSlowTests =
  process.env.SLOW_TESTS || process.argv.some((word) => word.startsWith('test/'));

export default {
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: runsSlowTests ? [] : ['\\.slow\\.test\\.ts$'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: {
    '^(\\.{1,2}/.*)\\.js$': '$1',
    // We import it and Apollo requires it. On Node 24 jest takes that for a cycle in its ESM build.
    '^lru-cache$': '<rootDir>/node_modules/lru-cache/dist/commonjs/index.js',
  },
  transform: { '\\.ts$': ['@swc/jest', swc] },
  testEnvironment: '<rootDir>/test/support/environment.js',
  testEnvironmentOptions: { globalsCleanup: 'off' },
  globalSetup: '<rootDir>/test/support/postgres-setup.ts',
  // Many tests wait for other processes, so it takes more workers than cores to fill them.
  maxWorkers: Math.min(availableParallelism() + 1, 8),
  workerIdleMemoryLimit: '1GB',
  testTimeout: 120_000,
};
