// Loaded into a server that is being measured. On SIGUSR2 it prints what the process has used, on all its threads,
// and how long its serving thread has been busy.
process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const busyMs = performance.eventLoopUtilization().active;
  console.log(`probe ${JSON.stringify({ cpuMicros: user + system, busyMs, rss, heapUsed })}`);
});
