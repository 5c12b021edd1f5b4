import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Only a guard against a hang: no test asserts a time.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // It names each test that is skipped.
    reporters: ['verbose'],
    isolate: false,
    fileParallelism: true,
    maxWorkers: '100%',
  },
});
