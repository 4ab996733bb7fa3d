// Refuses the versions of Node that are known to crash. It is plain JavaScript, as set-up runs it before any build.

/** From 24.19 to 24.21, a fault in Node aborts the SQLite driver during garbage collection: nodejs/node#65446. */
const CRASHES = /^24\.(?:19|20|21)\./;

if (CRASHES.test(process.versions.node)) {
  console.error(
    `rushlight: Node ${process.versions.node} has a fault that crashes Rushlight, so install Node 24.22 or later.`,
  );
  process.exit(1);
}
