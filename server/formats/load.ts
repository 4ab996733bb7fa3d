// Loads a world in any format, with its rules file, and says all that is wrong with it.

import { basename, dirname, join } from 'node:path';
import type { WorldDefinition } from '../world/definition.ts';
import type { Path } from '../world/flaw.ts';
import { upgrade } from '../world/migration/upgrade.ts';
import { listOf } from '../world/text.ts';
import type { World } from '../world/world.ts';
import type { Diagnostic } from './diagnostic.ts';
import { type Found, isWorldByItself, type Role, worldsAmong } from './discover.ts';
import { DISK, surveyDisk } from './disk.ts';
import { Draft } from './draft.ts';
import { readEvents } from './events/events.ts';
import { type EventsParts, isWholeGame } from './events/parts.ts';
import {
  type Files,
  inMemory,
  isJsonFile,
  isRulesFile,
  type NamedFiles,
  rulesFilesOf,
  withoutExtension,
} from './files.ts';
import { appraise, type Content, identify } from './identify.ts';
import { native } from './native/native.ts';
import { applyRulesFile } from './native/rules-file.ts';
import { type Place, startOf } from './reading/source.ts';
import { readSource } from './reading/text.ts';
import { cannotRead, diagnose, Report } from './report.ts';
import { verify } from './verify.ts';

/** What came of loading a world. The parts of `Built` are there if and only if there is no error. */
export type Loaded = (Built | { readonly [Key in keyof Built]?: undefined }) & {
  readonly format: string | undefined;
  readonly diagnostics: Diagnostic[];
  /** The keys in its files that had no effect, so that a verdict can say what it did not take into account. */
  readonly ignoredKeys: string[];
};

export interface Built {
  readonly definition: WorldDefinition;
  readonly world: World;
  /** Where a part of the definition was written, or as near as is known. `offset` is within its rule text. */
  readonly placeOf: (part: Path, offset?: number) => Place;
  /** Whether that very part is in the files, and was not made by an importer. */
  readonly isWritten: (part: Path) => boolean;
}

interface Opened {
  readonly format: string;
  /** What its rules file would be named after. */
  readonly stem: string;
  readonly read: (draft: Draft) => void;
}

const MOST_FILES_NAMED = 5;

/** The worlds in a file, a folder or a tree of folders on the disk. */
export function findWorlds(root: string): Found {
  const survey = surveyDisk(root);
  const found = worldsAmong(survey, (file) => appraise(file, DISK, new Report()).role);
  return { ...found, diagnostics: [...survey.diagnostics, ...found.diagnostics] };
}

/** Loads the one world among files that came together. `name` is what they are called as a whole. It never throws. */
export function loadFiles(named: NamedFiles, name: string): Loaded {
  const { files, survey } = inMemory(named, name);
  const { worlds, duplicates, passedOver, diagnostics } = worldsAmong(
    survey,
    (file) => appraise(file, files, new Report()).role,
  );
  const paths = [...worlds, ...duplicates].map(({ path }) => path);
  // A file that came alone was meant as a world, and loading it says why it is none.
  const [path, second] = paths.length === 0 && passedOver.length === 1 ? passedOver : paths;
  if (path !== undefined && second === undefined) {
    const loaded = loadWorld(path, files);
    return { ...loaded, diagnostics: [...diagnostics, ...loaded.diagnostics] };
  }
  const names = listOf(paths, 'and', MOST_FILES_NAMED);
  const fault =
    second === undefined
      ? diagnose('unknown-format', startOf(survey.paths[0] ?? name), 'None of these files is a world.')
      : diagnose('several-worlds', startOf(second), `These files hold more than one world: ${names}.`);
  return { format: undefined, diagnostics: [fault], ignoredKeys: [] };
}

/** `path` is a file, or the folder of an events game. It never throws. */
export function loadWorld(path: string, files: Files = DISK): Loaded {
  return load(path, files, new Report());
}

/** Tells what a file on the disk is good for and, with no second reading, loads it if it is a world by itself. */
export function loadIfWorld(file: string): { role: Role; loaded: Loaded } {
  const report = new Report();
  const { role, content } = appraise(file, DISK, report);
  const isWanted = isWorldByItself(role) && report.errorCount === 0;
  const unloaded = (): Loaded => ({ format: undefined, diagnostics: report.diagnostics(), ignoredKeys: [] });
  return { role, loaded: isWanted ? load(file, DISK, report, content) : unloaded() };
}

function load(path: string, files: Files, report: Report, content?: Content): Loaded {
  let opened: Opened | undefined;
  let built: Built | undefined;
  try {
    opened = report.attempt(() =>
      files.kindOf(path) === 'folder' ? openFolder(path, files, report) : openFile(path, files, report, content),
    );
    built = opened && build(opened, path, files, report);
  } catch (error) {
    // One strange file must not stop a server, or the check of a whole class.
    report.add('import-failed', startOf(path), `This world could not be loaded: ${String(error)}`);
  }
  const facts = { format: opened?.format, diagnostics: report.diagnostics(), ignoredKeys: [...report.ignoredKeys] };
  return built ? { ...facts, ...built } : facts;
}

function build({ format, stem, read }: Opened, path: string, files: Files, report: Report): Built | undefined {
  const draft = new Draft(report, startOf(path));
  // Every other format has a published wording for its commands.
  if (format !== native.name) draft.definition.exactWording = true;
  const isRead = report.attempt(() => {
    read(draft);
    return true;
  });
  upgrade(draft.definition);
  // Another format's faults leave gaps in the draft, which would be reported again in terms that its author never used.
  const isSound = isRead && (report.errorCount === 0 || format === native.name);
  const rulesFile = rulesFilesOf(stem).find((file) => files.kindOf(file));
  if (rulesFile) report.attempt(() => applyRulesFile(readSource(rulesFile, files, report), draft));
  for (const check of draft.lateChecks) check();
  const world = isSound && draft.isWithinLimits() ? verify(draft) : undefined;
  if (!world || report.errorCount > 0) return undefined;
  return {
    definition: draft.definition,
    world,
    placeOf: (part, offset) => draft.locate(part, offset),
    isWritten: (part) => draft.placeOf(part).isExact,
  };
}

function openFile(file: string, files: Files, report: Report, known?: Content): Opened {
  if (isRulesFile(file)) {
    report.abandon(
      'unknown-format',
      startOf(file),
      'This is a rules file. It is read with the world of the same name.',
    );
  }
  const content = known ?? identify(file, files, report);
  const stem = withoutExtension(file);
  if (content.type === 'world') return { ...content, stem };
  if (content.type === 'other') {
    report.abandon('unknown-format', content.place, 'This file has no rooms in any format that Rushlight reads.');
  }
  if (isWholeGame(content.parts)) {
    return { format: 'events', stem, read: (draft) => readEvents([content.parts], startOf(file), draft) };
  }
  return openFolder(dirname(file), files, report, { file, parts: content.parts });
}

/** `known` is a file in the folder that has been read already. */
function openFolder(
  folder: string,
  files: Files,
  report: Report,
  known?: { file: string; parts: EventsParts },
): Opened {
  let paths: string[];
  try {
    paths = files.filesIn(folder).filter(isJsonFile);
  } catch (error) {
    report.abandon('unreadable-file', startOf(folder), cannotRead(error));
  }
  const found = known ? [known.parts] : [];
  for (const file of paths.filter((file) => file !== join(known?.file ?? ''))) {
    const content = report.attempt(() => identify(file, files, report));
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
    stem: files.named(folder),
    read(draft) {
      draft.definition.title = basename(files.named(folder));
      // What a broken file holds would be reported as missing.
      if (!hasBrokenFile) readEvents(found, startOf(folder), draft);
    },
  };
}
