// Bundles the `rushlight` command, as finding and loading its several hundred modules took most of its start.
// It takes the place of the compiled entry alone. Jobs and tests go on using the compiled modules beside it.
import { join, relative, sep } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const SOURCE = join(import.meta.dirname, 'server');
const ENTRY_FOLDER = join(SOURCE, 'cli');

/** A module that names a job or a folder by its own address must still do so from where it was compiled to. */
const keepAddresses: Plugin = {
  name: 'keep-addresses',
  transform(code, file) {
    if (!code.includes('import.meta.url') || relative(SOURCE, file).startsWith('..')) return undefined;
    const compiled = relative(ENTRY_FOLDER, file).replaceAll(sep, '/').replace(/\.ts$/, '.js');
    return code.replaceAll('import.meta.url', `new URL(${JSON.stringify(compiled)}, import.meta.url).href`);
  },
};

export default defineConfig({
  plugins: [keepAddresses],
  // The other packages load files of their own at run time, or only a server needs them.
  ssr: {
    noExternal: [
      'charset-detector',
      'commander',
      'fastest-levenshtein',
      'iconv-lite',
      'jsonc-parser',
      'lru-cache',
      'pure-rand',
      'safer-buffer',
      'zod',
    ],
  },
  build: {
    ssr: join(ENTRY_FOLDER, 'main.ts'),
    target: 'node20',
    outDir: 'dist/server/cli',
    emptyOutDir: false,
    rolldownOptions: { output: { chunkFileNames: '[name].bundled.js' } },
  },
});
