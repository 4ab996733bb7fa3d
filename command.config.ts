// Bundles the `rushlight` command and its jobs, as finding and loading their several hundred modules took most of a
// start. It takes the place of the compiled entry alone. Tests go on using the compiled modules beside it.
import { dirname, join, relative, sep } from 'node:path';
import { defineConfig, type Plugin } from 'vite';

const SOURCE = join(import.meta.dirname, 'server');
const ENTRY_FOLDER = join(SOURCE, 'cli');
/** The address of a module of jobs in the same folder. A story's jobs are not, and run confined to their own files. */
const JOBS_ADDRESS = /new URL\((['"])([a-z-]+-jobs)\1, import\.meta\.url\)|import\.meta\.url/g;

/** Each module of jobs gets a bundle. Any other address must still be taken from where its module was compiled to. */
const keepAddresses: Plugin = {
  name: 'keep-addresses',
  transform(code, file) {
    if (!code.includes('import.meta.url') || relative(SOURCE, file).startsWith('..')) return undefined;
    const compiled = relative(ENTRY_FOLDER, file).replaceAll(sep, '/').replace(/\.ts$/, '.js');
    return code.replace(JOBS_ADDRESS, (_address, _quote, jobs?: string) => {
      if (!jobs) return `new URL(${JSON.stringify(compiled)}, import.meta.url).href`;
      const id = join(dirname(file), `${jobs}.ts`);
      this.emitFile({ type: 'chunk', id, fileName: `${jobs}.entry.js`, preserveSignature: 'strict' });
      return `new URL('${jobs}.entry', import.meta.url)`;
    });
  },
};

const LAZY_WIDTH = '\0lazy-string-width';

/** Leaves until it is used what a start seldom needs. */
const loadLate: Plugin = {
  name: 'load-late',
  enforce: 'pre',
  resolveId(id, importer) {
    // iconv-lite's tables for East Asian encodings are a quarter of all the code that `play` would have to parse.
    if (id.startsWith('./tables/') && importer?.includes('iconv-lite'))
      return { id: `iconv-lite/encodings/${id.slice('./'.length)}`, external: true };
    // string-width loads Unicode's tables as it is imported. A bundled `require` runs its module only when it is called.
    return id === 'string-width' && importer !== LAZY_WIDTH ? LAZY_WIDTH : undefined;
  },
  load: (id) =>
    id === LAZY_WIDTH ? "export default (...args) => require('string-width').default(...args);" : undefined,
};

export default defineConfig({
  plugins: [keepAddresses, loadLate],
  // The other packages load files of their own at run time, or only a server needs them.
  ssr: {
    noExternal: [
      'ansi-regex',
      'charset-detector',
      'commander',
      'emoji-regex',
      'fastest-levenshtein',
      'get-east-asian-width',
      'iconv-lite',
      'jsonc-parser',
      'lru-cache',
      'pure-rand',
      'safer-buffer',
      'string-width',
      'strip-ansi',
      'zod',
    ],
  },
  build: {
    ssr: join(ENTRY_FOLDER, 'main.ts'),
    target: 'node20',
    outDir: 'dist/server/cli',
    emptyOutDir: false,
    rolldownOptions: {
      output: {
        chunkFileNames: '[name].bundled.js',
        // Fewer files load sooner. A group of higher priority has first claim on what they import.
        codeSplitting: {
          groups: [
            { name: 'text', test: /server.world.text\.ts/, priority: 4 },
            { name: 'formats', test: /server.(?:world|formats)./, priority: 3 },
            { name: 'engine', test: /server.engine./, priority: 2 },
            { name: 'interpreter', test: /server.(?:parser|narration|interpreter)./, priority: 1 },
          ],
        },
        comments: { jsdoc: false, annotation: false },
        // ASCII is quicker to read and takes half the memory. Names and lines stay, for the stack of a fault.
        minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
      },
    },
  },
});
