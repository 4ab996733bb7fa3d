// Loaded into a server that is being measured. On SIGUSR2 it prints what the process has used, on all its threads.
process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  console.log(`probe ${JSON.stringify({ cpuMicros: user + system, rss, heapUsed })}`);
});
