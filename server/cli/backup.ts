// `rushlight backup`.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { copyDatabase } from '../store/backup.ts';
import { existingDatabase } from '../store/open.ts';

export function backup(destination: string, { data }: { readonly data: string }): void {
  const file = existingDatabase(data);
  if (existsSync(destination))
    throw new Error(`${destination} already exists. Choose a new name, so that nothing is overwritten.`);
  if (!existsSync(dirname(destination)))
    throw new Error(`There is no folder ${dirname(destination)} to put the backup in.`);
  copyDatabase(file, destination);
  console.log(`Backed up to ${destination}.`);
}
