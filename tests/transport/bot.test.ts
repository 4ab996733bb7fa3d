import { execFile } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { startListening } from '../support/listening.ts';
import { ROOT } from '../support/process.ts';
import { sampleFrom } from './support/samples.ts';
import { WORLDS } from './support/worlds.ts';

test('the bot in the protocol reference walks for ten moves, and quits', async () => {
  const server = await startListening({ worlds: WORLDS });
  const cwd = scratchFolder({ 'bot.mjs': sampleFrom('protocol.md', 'js') });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  const url = `ws://127.0.0.1:${server.port}/ws`;
  const { stdout } = await promisify(execFile)(process.execPath, ['bot.mjs', url], { cwd });
  expect(stdout).toBe(Array.from({ length: 11 }, (_, move) => `${move}: ${move % 2 ? 'Loft' : 'Yard'}\n`).join(''));
});
