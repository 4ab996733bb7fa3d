// Runs the built command line. Nothing here needs the test runner, so the benchmarks use it too.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');
export const ENTRY = join(ROOT, 'dist/server/cli/main.js');

/** Resolves to `{ code, stdout, stderr }`, whatever the exit status. */
export function rushlight(args, { input = '', ...options } = {}) {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [ENTRY, ...args],
      { maxBuffer: 2 ** 28, ...options },
      (error, stdout, stderr) => resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

/** Starts a program that prints the two address lines, and resolves once it has. */
export async function launch([program, ...args], env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  const exited = once(child, 'close').then(([code, signal]) => code ?? signal);
  child.stderr.on('data', (data) => {
    output.stderr += data;
  });
  const [, url, port, telnetPort] = await new Promise((resolve, reject) => {
    child.stdout.on('data', (data) => {
      output.stdout += data;
      const ready = /^Web: +(\S+:(\d+))\nTelnet: .*?(\d+)\n/m.exec(output.stdout);
      if (ready) resolve(ready);
    });
    exited.then((status) => reject(new Error(`The server exited with ${status}: ${output.stderr}`)));
  });
  return {
    pid: child.pid,
    url,
    port: Number(port),
    telnetPort: Number(telnetPort),
    output,
    exited,
    /** Resolves to the exit status. */
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
