// Loads a world in any format, with its rules file, and says all that is wrong with it.
import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { WorldDefinition } from '../world/definition.ts';
import type { Path } from '../world/flaw.ts';
import type { World } from '../world/world.ts';
import type { Diagnostic } from './diagnostic.ts';
import { Draft } from './draft.ts';
import { readEvents } from './events/events.ts';
import { type EventsParts, isWholeGame } from './events/parts.ts';
import { identify } from './identify.ts';
import { isHidden, isJsonFile, isRulesFile, rulesFileOf, statOf } from './names.ts';
import { native } from './native/native.ts';
import { applyRulesFile } from './native/rules-file.ts';
import { cannotRead } from './reading/file.ts';
import { type Place, startOf } from './reading/source.ts';
import { Report } from './report.ts';
import { verify } from './verify.ts';

export interface Loaded {
  readonly format: string | undefined;
  readonly diagnostics: Diagnostic[];
  /** The keys in its files that had no effect, so that a verdict can say what it did not take into account. */
  readonly ignoredKeys: string[];
  /** Present, with `world`, if and only if there is no error. */
  readonly definition?: WorldDefinition;
  readonly world?: World;
  /** With `world`: where a part of the definition was written. */
  readonly placeOf?: (part: Path) => Place;
}

type Built = Pick<Loaded, 'definition' | 'world' | 'placeOf'>;

interface Opened {
  readonly format: string;
  readonly rulesFile: string;
  readonly read: (draft: Draft) => void;
}

/** `path` is a file, or the folder of an events game. It never throws. */
export function loadWorld(path: string): Loaded {
  const report = new Report();
  let opened: Opened | undefined;
  let built: Built | undefined;
  try {
    opened = report.attempt(() => (statOf(path)?.isDirectory() ? openFolder(path, report) : openFile(path, report)));
    built = opened && build(opened, path, report);
  } catch (error) {
    // One strange file must not stop a server, or the check of a whole class.
    report.add('import-failed', startOf(path), `This world could not be loaded: ${String(error)}`);
  }
  return { format: opened?.format, diagnostics: report.diagnostics(), ignoredKeys: [...report.ignoredKeys], ...built };
}

function build({ format, rulesFile, read }: Opened, path: string, report: Report): Built {
  const draft = new Draft(report);
  const isRead = report.attempt(() => {
    read(draft);
    return true;
  });
  // Another format's faults leave gaps in the draft, which would be reported again in terms that its author never used.
  const isSound = isRead && (report.errorCount === 0 || format === native.name);
  if (statOf(rulesFile)) report.attempt(() => applyRulesFile(rulesFile, draft));
  for (const check of draft.lateChecks) check();
  const world = isSound ? verify(draft, startOf(path)) : undefined;
  const placeOf = (part: Path): Place => draft.placeOf(part).place ?? startOf(path);
  return world && report.errorCount === 0 ? { definition: draft.definition, world, placeOf } : {};
}

function openFile(file: string, report: Report): Opened {
  if (isRulesFile(file)) {
    report.abandon(
      'unknown-format',
      startOf(file),
      'This is a rules file. It is read with the world of the same name.',
    );
  }
  const content = identify(file, report);
  const rulesFile = rulesFileOf(file, false);
  if (content.type === 'world') return { ...content, rulesFile };
  if (content.type === 'other') {
    report.abandon('unknown-format', content.place, 'This file has no rooms in any format that Rushlight reads.');
  }
  if (isWholeGame(content.parts)) {
    return { format: 'events', rulesFile, read: (draft) => readEvents([content.parts], startOf(file), draft) };
  }
  return openFolder(dirname(file), report, { file, parts: content.parts });
}

/** `known` is a file in the folder that has been read already. */
function openFolder(folder: string, report: Report, known?: { file: string; parts: EventsParts }): Opened {
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => isJsonFile(name) && !isHidden(name));
  } catch (error) {
    report.abandon('unreadable-file', startOf(folder), cannotRead(error));
  }
  const files = names.sort().map((name) => join(folder, name));
  const found = known ? [known.parts] : [];
  for (const file of files.filter((file) => statOf(file)?.isFile() && file !== join(known?.file ?? ''))) {
    const content = report.attempt(() => identify(file, report));
    if (content?.type === 'parts') found.push(content.parts);
  }
  const hasBrokenFile = report.errorCount > 0;
  if (found.length === 0 && !hasBrokenFile) {
    report.abandon(
      'unknown-format',
      startOf(folder),
      'This folder is not an events game. Name one of the worlds in it.',
    );
  }
  return {
    format: 'events',
    rulesFile: rulesFileOf(folder, true),
    read(draft) {
      draft.definition.title = basename(resolve(folder));
      // What a broken file holds would be reported as missing.
      if (!hasBrokenFile) readEvents(found, startOf(folder), draft);
    },
  };
}
