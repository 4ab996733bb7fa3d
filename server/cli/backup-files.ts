// The files in a backup folder: what they are called, and which of them can go.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';

/** Each kind is counted apart, so that no run of presses or restarts can push out the scheduled ones. */
export type BackupKind = 'scheduled' | 'manual' | 'stop';

export interface BackupFile {
  readonly file: string;
  readonly kind: BackupKind;
  readonly takenAt: number;
}

/** The names of our own backups, which are the only files in the folder that are ever deleted. */
const OUR_NAME = /^rushlight-(?:(manual|stop)-)?(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z\.db$/;

export function newBackupFile(folder: string, kind: BackupKind): BackupFile {
  const date = new Date();
  const name = `rushlight-${kind === 'scheduled' ? '' : `${kind}-`}${date.toISOString().replace(/[-:.]/g, '')}.db`;
  return { file: resolve(folder, name), kind, takenAt: date.getTime() };
}

/** The backups in a folder, the newest first. */
export function backupsIn(folder: string): BackupFile[] {
  const names = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  return names
    .filter((name) => OUR_NAME.test(name))
    .map((name) => ({
      file: resolve(folder, name),
      kind: (name.replace(OUR_NAME, '$1') || 'scheduled') as BackupKind,
      takenAt: Date.parse(name.replace(OUR_NAME, '$2-$3-$4T$5:$6:$7.$8Z')),
    }))
    .sort((a, b) => b.takenAt - a.takenAt);
}

/**
 * The backups that `newest` replaces. Of the automatic kinds, one is kept from each of the latest `kept` periods that
 * have any, so they always reach that far back. Of those taken by hand, the latest `kept` are.
 */
export function surplusBackups(
  all: readonly BackupFile[],
  newest: BackupFile,
  kept: number,
  periodMs: number,
): BackupFile[] {
  const periodOf = ({ takenAt }: BackupFile): number =>
    newest.kind === 'manual' ? takenAt : Math.floor(takenAt / periodMs);
  // The one just taken stays even if the date has been set back.
  const periods = new Set([periodOf(newest)]);
  return all.filter((backup) => {
    if (backup.kind !== newest.kind || backup.file === newest.file) return false;
    const isSurplus = periods.size >= kept || periods.has(periodOf(backup));
    periods.add(periodOf(backup));
    return isSurplus;
  });
}

export const restoreCommand = (file: string, data: string): string =>
  `rushlight restore "${file}" --data "${resolve(data)}"`;
