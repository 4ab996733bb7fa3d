// Reads every page of a large database on another thread, so that damage is found without slowing the start.
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';

/** Returns the function that stops it. */
export function checkInBackground(file: string, onDamage: (error: Error) => void): () => Promise<unknown> {
  const worker = new Worker(new URL(`check-worker${extname(import.meta.url)}`, import.meta.url), { workerData: file });
  worker.on('message', (message: string) => onDamage(new Error(message)));
  // Failing to check is no evidence of damage, and SQLite still reports any that play runs into.
  worker.on('error', () => {});
  return () => worker.terminate();
}
