/** What every suite shares. The suites that need more than Node extend it from their own folders. */
export const base = {
  rootDir: import.meta.dirname,
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: { '\\.tsx?$': '<rootDir>/test/support/transform.js' },
  testEnvironment: '<rootDir>/test/support/environment.js',
  setupFiles: ['<rootDir>/test/support/offline.js'],
  modulePathIgnorePatterns: ['<rootDir>/(dist|cdk.out|.cache)/'],
  coverageProvider: 'v8',
  testTimeout: 60_000,
};

/** These need only Node too, but would take `npm test` past two minutes. `npm run test:slow` runs them. */
export const SLOW = [
  'released/',
  'releases/shipped.',
  'releases/own-files.',
  'engine/paycheck/properties.',
  'engine/planning/w4-advice.',
  'capabilities/explain.',
  'capabilities/release-parts.',
  'capabilities/summary-detail.',
  'capabilities/year/agreement.',
  'functions/fuzz/',
  'functions/oauth/fuzz.',
  'functions/oauth/official-clients.',
  'functions/mcp/clients.',
  'functions/mcp/limits.',
  'infra/',
  'web/',
  'registers/false-passes.',
  'cli/batch/',
  'cli/offline-commands.',
  'cli/stdio.',
  'cli/server-commands.',
  'cli/tables.',
  'cli/own-tables.',
];

export default {
  ...base,
  testMatch: ['<rootDir>/test/**/*.test.ts'],
  testPathIgnorePatterns: ['aws/', 'browser/', 'clients/', 'package/', 'load/', ...SLOW].map(
    (path) => `<rootDir>/test/${path}`,
  ),
  // Jest's default leaves one core free, which halves a two-core CI machine.
  maxWorkers: '100%',
};
