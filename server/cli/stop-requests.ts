// The ways in which a host asks the server to stop.

const PARENT_POLL_MS = 250;

export function onStopRequest(stop: () => void): void {
  // A terminal sends Ctrl-C to npm too, which passes it on, so a second signal must not cut the first short.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, stop);

  // npm passes a signal only to the shell that it started. Debian's dies of it, and would leave the server running.
  if (!['start', 'npx'].includes(process.env.npm_lifecycle_event ?? '')) return;
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) stop();
  }, PARENT_POLL_MS).unref();
}
