// Loaded into a server that is being measured. On SIGUSR2 it prints what the process has used, on all its threads,
// how long its serving thread has been busy, and how many full garbage collections it has made.
import { constants, PerformanceObserver } from 'node:perf_hooks';

let fullCollections = 0;
new PerformanceObserver((list) => {
  for (const { detail } of list.getEntries())
    if (detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR) fullCollections++;
}).observe({ entryTypes: ['gc'] });

process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const busyMs = performance.eventLoopUtilization().active;
  console.log(`probe ${JSON.stringify({ cpuMicros: user + system, busyMs, rss, heapUsed, fullCollections })}`);
});
