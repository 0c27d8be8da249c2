import { base } from '../../jest.config.js';

export default {
  ...base,
  testMatch: ['<rootDir>/test/browser/*.test.ts'],
  globalSetup: '<rootDir>/test/browser/support/programs.js',
  maxWorkers: 2,
  // CI runs this beside another heavy suite, on two cores.
  testTimeout: 180_000,
};
