// A backup, without waiting for the schedule.
import { done, type Operation, refused } from './operation.ts';

export const backUp: Operation<never> = {
  name: 'back-up',
  parameters: [],
  help: 'Take a backup now. Play goes on meanwhile.',
  who: 'admin',
  run(batch) {
    const { backups } = batch.context;
    if (!backups) return refused('This server takes no backups.');
    if (backups.status.isRunning) return refused('A backup is being taken already.');
    batch.afterCommit(() => void backups.take('manual'));
    return done(`A backup is being taken, into ${backups.status.folder}.`);
  },
};
