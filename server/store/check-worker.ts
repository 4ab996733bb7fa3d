// The thread behind `checkInBackground`. It posts a message only if the database is damaged.
import { parentPort, workerData } from 'node:worker_threads';
import { DamageError, inspect } from './inspect.ts';

try {
  inspect(workerData, true);
} catch (error) {
  if (!(error instanceof DamageError)) throw error;
  parentPort?.postMessage(error.message);
}
