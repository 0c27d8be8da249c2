import { base } from '../../jest.config.js';

export default {
  ...base,
  testMatch: ['<rootDir>/test/clients/*.test.ts'],
  globalSetup: '<rootDir>/test/clients/support/programs.js',
  maxWorkers: 1,
  testTimeout: 120_000,
};
