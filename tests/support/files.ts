// Scratch folders, which go when their test ends.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** `files` maps names to text, or to values that are written as JSON. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'rushlight-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 1));
  }
  return folder;
}

/** Whether a text stands anywhere in a folder's own files, in any case, even in a database's free space. */
export function isOnDisk(folder, text) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.some(({ name }) =>
    readFileSync(join(folder, name), 'latin1').toLowerCase().includes(text.toLowerCase()),
  );
}
