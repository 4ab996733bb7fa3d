import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const ROOT = import.meta.dirname;
const SLOW_FOLDERS = /\/tests\/(?:client|solver|end-to-end)\//;

/** The server finds its threads and processes beside its own files. The built ones start several times as quickly. */
const builtHelpers: Plugin = {
  name: 'built-helpers',
  transform(code, file) {
    const source = relative(ROOT, file);
    if (!source.startsWith('server') || !code.includes('import.meta.url')) return undefined;
    const built = pathToFileURL(join(ROOT, 'dist', source.replace(/\.ts$/, '.js')));
    return { code: code.replaceAll('import.meta.url', JSON.stringify(built)), map: null };
  },
};

/** So that no core is left idle while the other ends on a long file. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOW_FOLDERS.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  plugins: [builtHelpers],
  test: {
    include: ['tests/**/*.test.ts'],
    // Vitest would leave a core idle, and load the whole server afresh for each file. No module holds state.
    maxWorkers: Math.max(2, availableParallelism()),
    isolate: false,
    sequence: { sequencer: SlowestFirst },
    // No test leaves this machine, and with this set Node parses every root certificate each time that it starts.
    env: { NODE_EXTRA_CA_CERTS: '' },
    restoreMocks: true,
    // These only end a test that has hung. No test measures time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { requireAssertions: true, poll: { timeout: 120_000, interval: 20 } },
  },
});
