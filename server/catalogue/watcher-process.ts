// The process that watches a maps folder, and sends a survey of it at first and after each change. It is not the
// server's own, as watching a file opens it on some systems, and one of them may be the database.
import { dirname, relative, resolve, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { watch } from 'chokidar';
import { type DiskSurvey, surveyDisk } from '../formats/disk.ts';
import { isHidden, rulesFileOf } from '../formats/files.ts';

/** An editor saves in several steps, and chokidar drops a change that comes within 50 ms of another. */
const SETTLING_MS = 100;
/** For when the system will watch no more files. */
const POLLING_MS = 2000;

const [root = '.', rescanSeconds, ...unwatched] = process.argv.slice(2);
let sent: DiskSurvey | undefined;
let isSettling = false;

function survey(): DiskSurvey {
  isSettling = false;
  const found = surveyDisk(root);
  if (!isDeepStrictEqual(found, sent)) process.send?.(found);
  sent = found;
  return found;
}

function surveySoon(): void {
  if (!isSettling) setTimeout(survey, SETTLING_MS);
  isSettling = true;
}

// Ctrl-C reaches this process too, but it is for the server to say when it is done with.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());
// File events do not cross some container and network mounts.
setInterval(surveySoon, Math.min(Number(rescanSeconds) * 1000, 2 ** 31 - 1));

const { isFolder, home } = survey();
const folder = resolve(isFolder ? root : dirname(root));
const isBelowHidden = (path: string): boolean =>
  path.startsWith(folder + sep) && relative(folder, path).split(sep).some(isHidden);
watch([folder, resolve(rulesFileOf(home))], {
  ignoreInitial: true,
  ignorePermissionErrors: true,
  depth: isFolder ? undefined : 0,
  ignored: (path) => unwatched.includes(resolve(path)) || isBelowHidden(resolve(path)),
})
  .on('all', surveySoon)
  .on('ready', surveySoon)
  .on('error', surveySoon)
  .once('error', () => setInterval(surveySoon, POLLING_MS));
