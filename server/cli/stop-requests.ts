// The ways in which a host asks the server to stop.
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';

const PARENT_POLL_MS = 250;

export function onStopRequest(stop: () => void): void {
  // A terminal sends Ctrl-C to npm too, which passes it on, so a second signal must not cut the first short.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, stop);

  // As it exits, Node resets any terminal that it still has open, and aborts if that has hung up.
  const terminals = [0, 1, 2].filter(isatty);
  process.once('SIGHUP', () =>
    process.once('exit', () => {
      for (const descriptor of terminals) closeSync(descriptor);
    }),
  );

  // npm passes a signal only to the shell that it started. Debian's dies of it, and would leave the server running.
  if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) stop();
  }, PARENT_POLL_MS).unref();
}
