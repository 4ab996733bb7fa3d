// The zip in which a revision of a draft is stored. An upload's zips are not trusted, and are opened by `zips.ts`.
import { unzipSync, zipSync } from 'fflate';

export const archiveOf = (files: ReadonlyMap<string, Uint8Array>): Uint8Array =>
  zipSync(Object.fromEntries(files), { level: 3 });

export const unpack = (archive: Uint8Array): Record<string, Uint8Array> => unzipSync(archive);
