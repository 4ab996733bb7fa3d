// The figures at /metrics. prom-client is loaded at the first scrape, so a server that nobody watches pays nothing.
import type { Registry } from 'prom-client';
import type { BackupStatus, Figures } from '../protocol/admin.ts';

export const METRICS_CONTENT_TYPE = 'text/plain; version=0.0.4; charset=utf-8';

interface Measures extends Figures {
  readonly backedUpAt: number;
  readonly isBackupFailing: number;
  readonly failedBackups: number;
}

export function measuresOf(figures: Figures, { lastAt = 0, failure, failures }: BackupStatus): Measures {
  return { ...figures, backedUpAt: lastAt / 1000, isBackupFailing: failure ? 1 : 0, failedBackups: failures };
}

/** A name that ends in `_total` is a counter. */
const METRICS: Record<keyof Measures, readonly [name: string, help: string]> = {
  connections: ['rushlight_connections', 'Open connections.'],
  players: ['rushlight_players', 'Players who are signed in.'],
  games: ['rushlight_games_in_memory', 'Games in which somebody is awake.'],
  waitingHashes: ['rushlight_waiting_hashes', 'Passwords that wait to be hashed.'],
  commands: ['rushlight_commands_total', 'Lines that have been run.'],
  commits: ['rushlight_commits_total', 'Transactions that have been committed.'],
  failedCommits: ['rushlight_failed_commits_total', 'Batches that were undone because they could not be stored.'],
  faults: ['rushlight_faults_total', 'Commands that threw, and were undone.'],
  backedUpAt: ['rushlight_last_backup_timestamp_seconds', 'When the newest good backup was taken, or 0.'],
  isBackupFailing: ['rushlight_backup_failing', '1 if the latest try at a backup failed.'],
  failedBackups: ['rushlight_failed_backups_total', 'Tries at a backup that failed.'],
};

export function metricsRenderer(measure: () => Measures): () => Promise<string> {
  let registry: Promise<Registry> | undefined;
  return async () => {
    registry ??= register(measure);
    return (await registry).metrics();
  };
}

async function register(measure: () => Measures): Promise<Registry> {
  const { Registry, Counter, Gauge, collectDefaultMetrics } = await import('prom-client');
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  for (const [figure, [name, help]] of Object.entries(METRICS)) {
    const Metric = name.endsWith('_total') ? Counter : Gauge;
    const metric: { reset(): void; inc(value: number): void } = new Metric({
      name,
      help,
      registers: [registry],
      collect(): void {
        metric.reset();
        metric.inc(measure()[figure as keyof Measures]);
      },
    });
  }
  return registry;
}
