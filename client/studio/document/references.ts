// Everything in a world that names a room or a thing, so that renaming can follow it and deleting can warn of it.

import type { ChoiceDefinition, WorldDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import type { Node } from '../../../server/world/language/syntax.ts';
import { fold } from '../../../server/world/text.ts';
import { idsOf, nameOf, sortOf } from './parts.ts';
import { valueAt } from './reading.ts';
import {
  entityProperties,
  mentionsAmong,
  mentionsOfId,
  mentionsOfName,
  type ParsedText,
  parsedTextsOf,
  respell,
} from './rule-text.ts';

export interface Reference {
  readonly path: Path;
  /** The value at `path`, with another word in place of this one. */
  readonly respelt: (word: string) => string;
  /** What makes no sense without it. Rule text has none, as only its author can mend that. */
  readonly dependent?: Path;
}

/** A value that is a whole id or, if it is a lock's key, perhaps a name. */
interface Slot {
  readonly path: Path;
  readonly dependent: Path | undefined;
  readonly takesName: boolean;
}

export function referencesToId(world: WorldDefinition, id: string): Reference[] {
  const texts = parsedTextsOf(world);
  const properties = entityProperties(texts);
  return [
    ...slotsOf(world, properties)
      .filter(({ path }) => valueAt(world, path) === id)
      .map(whole),
    ...inRuleText(texts, (text) => mentionsOfId(text, id, properties)),
  ];
}

/** The references to a thing by its name. There are none if another thing has that name too, as it would lose them. */
export function referencesToName(world: WorldDefinition, id: string): Reference[] {
  const name = fold(nameOf(world, id));
  const isName = (text: unknown): boolean => typeof text === 'string' && fold(text) === name;
  const namesakes = idsOf(world, 'thing').filter((thing) => isName(nameOf(world, thing)));
  if (sortOf(world, id) === 'room' || namesakes.length > 1) return [];
  const isByName = (value: unknown): boolean => isName(value) && !sortOf(world, `${value}`);
  return [
    ...slotsOf(world, new Set(['key']))
      .filter(({ path, takesName }) => takesName && isByName(valueAt(world, path)))
      .map(whole),
    ...inRuleText(parsedTextsOf(world), (text) => mentionsOfName(text, isName)),
  ];
}

/** The references to a role or to a named ending, whose ids are apart from those of rooms and things. */
export function referencesAmong(world: WorldDefinition, among: 'roles' | 'endings', id: string): Reference[] {
  const things = among === 'roles' ? Object.entries(world.things ?? {}) : [];
  const paths = things.flatMap(([thing, { carried }]) => (carried === id ? [['things', thing, 'carried']] : []));
  return [
    ...paths.map((path) => whole({ path, dependent: path, takesName: false })),
    ...inRuleText(parsedTextsOf(world), (text) => mentionsAmong(text, among, id)),
  ];
}

const whole = ({ path, dependent }: Slot): Reference => ({ path, dependent, respelt: (word) => word });

function inRuleText(texts: readonly ParsedText[], mentionsIn: (text: ParsedText) => Node[]): Reference[] {
  return texts.flatMap((text) => {
    const mentions = mentionsIn(text);
    return mentions.length > 0 ? { path: text.path, respelt: (word) => respell(text.source, mentions, word) } : [];
  });
}

function slotsOf(world: WorldDefinition, properties: ReadonlySet<string>): Slot[] {
  const slots: Slot[] = [{ path: ['start'], dependent: undefined, takesName: false }];
  const add = (path: Path, dependent = path, takesName = false): number => slots.push({ path, dependent, takesName });
  function addEach(path: Path, list: readonly string[] = [], takesName = false): void {
    // A route may not be empty.
    const goesWhole = new Set(list).size === 1;
    for (const index of list.keys()) add([...path, index], goesWhole ? path : [...path, index], takesName);
  }
  function addProperties(path: Path): void {
    for (const name of properties) add([...path, name], [...path, name], name === 'key');
  }

  function addClues(path: Path, answers: readonly Pick<ChoiceDefinition, 'choices'>[] = []): void {
    for (const [index, { choices }] of answers.entries()) {
      add([...path, index, 'clue']);
      addClues([...path, index, 'choices'], choices);
    }
  }

  addProperties(['player']);
  for (const id of Object.keys(world.roles ?? {})) {
    add(['roles', id, 'start']);
    addProperties(['roles', id, 'props']);
  }
  for (const [id, { exits = {} }] of Object.entries(world.rooms)) {
    addProperties(['rooms', id, 'props']);
    for (const [key, exit] of Object.entries(exits)) {
      const path = ['rooms', id, 'exits', key];
      add(typeof exit === 'string' ? path : [...path, 'to'], path);
      for (const key of ['door', 'by', 'via']) add([...path, key]);
      if (typeof exit !== 'string') addEach([...path, 'keys'], exit.keys, true);
    }
  }
  for (const [id, { alsoIn, route, topics = [] }] of Object.entries(world.things ?? {})) {
    addProperties(['things', id, 'props']);
    add(['things', id, 'in']);
    addEach(['things', id, 'alsoIn'], alsoIn);
    addEach(['things', id, 'route'], route);
    addClues(['things', id, 'topics'], topics);
  }
  for (const index of (world.rules ?? []).keys()) {
    add(['rules', index, 'at'], ['rules', index]);
    add(['rules', index, 'clue']);
  }
  return slots;
}
