import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses keep the page working under any path of a proxy.
  base: './',
  build: {
    target: ['es2022', 'safari16', 'ios16', 'chrome111', 'firefox115'],
    outDir: '../dist/client',
    emptyOutDir: true,
    // The Content-Security-Policy admits files, not data: addresses.
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      // The manifest names the icon, and the build does not rewrite a manifest.
      output: { assetFileNames: ({ names }) => `assets/[name]${names[0] === 'icon.png' ? '' : '-[hash]'}[extname]` },
    },
    // The studio holds an editor and the engine. It is one file, so that all of it goes on working offline.
    chunkSizeWarningLimit: 1000,
  },
});
