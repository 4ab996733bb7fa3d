import { availableParallelism } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const ROOT = import.meta.dirname;
const SLOW_FOLDERS = /\/tests\/(?:client|solver|end-to-end)\//;

/**
 * `npm test` builds the server, and then tests the build: Node runs it much faster than Vitest runs the source, and
 * its threads and processes start sooner. A bare `npx vitest` tests the source.
 */
const builtServer: Plugin = {
  name: 'built-server',
  enforce: 'pre',
  apply: () => process.env.npm_lifecycle_event === 'test',
  resolveId(specifier, importer) {
    const file = importer && specifier.startsWith('.') ? relative(ROOT, resolve(dirname(importer), specifier)) : '';
    return file.startsWith(`server${sep}`) ? join(ROOT, 'dist', file.replace(/\.ts$/, '.js')) : undefined;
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
  plugins: [builtServer],
  test: {
    include: ['tests/**/*.test.ts'],
    // The spare worker has the core while another waits for a browser, a server or the disk.
    maxWorkers: availableParallelism() + 1,
    // Vitest would load the whole server afresh for each file. No module holds state.
    isolate: false,
    server: { deps: { external: [/\/dist\/server\//] } },
    sequence: { sequencer: SlowestFirst },
    // No test leaves this machine, and with this set Node parses every root certificate each time that it starts.
    env: { NODE_EXTRA_CA_CERTS: '' },
    restoreMocks: true,
    chaiConfig: { truncateThreshold: 260 },
    // These only end a test that has hung. No test measures time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { requireAssertions: true, poll: { timeout: 120_000, interval: 20 } },
  },
});
