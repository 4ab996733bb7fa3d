import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // Vitest would leave a core idle, and load the whole server afresh for each file. No module holds state.
    maxWorkers: Math.max(2, availableParallelism()),
    isolate: false,
    restoreMocks: true,
    // These only end a test that has hung. No test measures time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { requireAssertions: true, poll: { timeout: 120_000, interval: 20 } },
  },
});
