// Turns a definition into a World. Every world passes through here, so this is where its text is made safe to show.

import { appendTo } from './collections.ts';
import { compileLiving } from './compile-living.ts';
import { compileParty } from './compile-party.ts';
import type { ExitDefinition, RoomDefinition, RuleDefinition, ThingDefinition, WorldDefinition } from './definition.ts';
import type { Flaw, Path } from './flaw.ts';
import { conjuncts, type Expression } from './language/syntax.ts';
import { WORLD_LIMITS } from './limits.ts';
import { Linker } from './linker.ts';
import { upgrade } from './migration/upgrade.ts';
import { PROSE_PROPERTIES } from './rule-text.ts';
import { fold, plainLine, plainText, squeeze } from './text.ts';
import { LATEST_VERSION } from './version.ts';
import { type Entity, type Exit, type Id, isReservedProperty, type Rule, type Value, type World } from './world.ts';

export type Compiled =
  { readonly world: World; readonly flaws?: never } | { readonly world?: never; readonly flaws: Flaw[] };

const NONE: readonly never[] = [];

/** A definition of an older version is left as it is, and an upgraded copy is compiled. */
export function compile(definition: WorldDefinition): Compiled {
  if (definition.rushlight < LATEST_VERSION) {
    const copy = structuredClone(definition);
    upgrade(copy);
    return compile(copy);
  }
  const linker = new Linker(definition);
  const rooms = Object.entries(definition.rooms);
  const things = Object.entries(definition.things ?? {});

  const entities = new Map<Id, Entity>();
  for (const [id, room] of rooms) entities.set(id, compileRoom(linker, id, room, entities.size + 1));
  for (const [id, thing] of things) entities.set(id, compileThing(linker, id, thing, entities.size + 1));
  for (const [id] of things) checkContainment(linker, entities, id);
  linker.refer(definition.start, ['start'], 'room');
  const playerProps = compileProps(linker, { props: definition.player }, ['player']);
  const rules = (definition.rules ?? []).map((rule, index) => compileRule(linker, rule, index));
  const living = compileLiving(linker, definition);
  const party = compileParty(linker, definition);
  if (linker.flaws.length > 0) return { flaws: linker.flaws };

  const alsoSeen = new Map<Id, Id[]>();
  for (const [id, { alsoIn = NONE }] of things) for (const room of alsoIn) appendTo(alsoSeen, room, id);
  const redirects = Object.entries(definition.redirects ?? {});
  return {
    world: {
      title: definition.title && squeeze(plainLine(definition.title)),
      blurb: definition.blurb && squeeze(plainLine(definition.blurb)),
      about: aboutOf(definition),
      spellings: spellingsOf(definition),
      wordLength: definition.wordLength,
      templates: linker.templates,
      hasVariants: linker.hasVariants,
      featured: definition.featured ?? false,
      voice: definition.voice ?? 'classic',
      hasExactWording: definition.exactWording ?? false,
      characters: things.flatMap(([id, { kind }]) => (kind === 'character' ? id : [])),
      start: definition.start,
      roomCount: rooms.length,
      entities,
      playerProps,
      carried: things.filter(([, thing]) => thing.carried).map(([id]) => id),
      carriedByAll: things.filter(([, thing]) => thing.carried === true).map(([id]) => id),
      seenAtStart: new Set(rooms.filter(([, room]) => room.seen).map(([id]) => id)),
      rules,
      redirects: new Map(redirects.map(([verb, word]) => [fold(verb), fold(plainLine(word))])),
      alsoSeen,
      seenFrom: new Map(things.flatMap(([id, { alsoIn }]) => (alsoIn ? [[id, alsoIn] as const] : []))),
      ...living,
      ...party,
      hasConditions:
        living.topics.size > 0 ||
        living.goals.some(({ text }) => typeof text !== 'string') ||
        [...entities.values()].some(({ exits }) => exits.some(({ condition }) => condition)),
      ...index(entities, new Set([...linker.propertiesSet, ...playerProps.keys()])),
    },
  };
}

function aboutOf({ author, version, licence, minutes }: WorldDefinition): World['about'] {
  if (!author && !version && !licence && !minutes) return undefined;
  const line = (text: string | undefined): string | undefined => text && squeeze(plainLine(text));
  return { author: line(author), version: line(version), licence: line(licence), minutes };
}

function spellingsOf({ words = {} }: WorldDefinition): World['spellings'] {
  const folded = (text: string): string => fold(plainLine(text));
  return new Map(
    Object.entries(words).flatMap(([word, others]) => others.map((other) => [folded(other), folded(word)])),
  );
}

function index(
  entities: ReadonlyMap<Id, Entity>,
  propertyNames: Set<string>,
): Pick<World, 'contents' | 'sides' | 'lockedApproaches' | 'keys' | 'thingByName' | 'kinds' | 'propertyNames'> {
  const contents = new Map<Id, Id[]>();
  const sides = new Map<Id, { room: Id; exit: Exit }[]>();
  const lockedApproaches = new Map<Id, Id[]>();
  const keys = new Set<string>();
  const thingByName = new Map<string, Id>();
  const kinds = new Set<Entity['kind']>();
  for (const { id, kind, labels, place, props, exits } of entities.values()) {
    kinds.add(kind);
    if (place !== undefined) appendTo(contents, place, id);
    for (const exit of exits) {
      if (exit.door !== undefined) appendTo(sides, exit.door, { room: id, exit });
      if (exit.keys.length > 0) appendTo(lockedApproaches, exit.to, id);
      for (const key of exit.keys) keys.add(key).add(fold(key));
    }
    for (const label of labels) if (!thingByName.has(label)) thingByName.set(label, id);
    for (const name of props.keys()) propertyNames.add(name);
  }
  return { contents, sides, lockedApproaches, keys, thingByName, kinds, propertyNames };
}

function compileRoom(linker: Linker, id: Id, room: RoomDefinition, ordinal: number): Entity {
  const exits = Object.entries(room.exits ?? {}).map(([key, exit]) => {
    const path = ['rooms', id, 'exits', key];
    const full = typeof exit === 'string' ? { to: exit } : exit;
    linker.refer(full.to, typeof exit === 'string' ? path : [...path, 'to'], 'room');
    return compileExit(linker, key, full, path);
  });
  const props = compileProps(linker, room, ['rooms', id, 'props'], id);
  return { id, kind: 'room', name: plainLine(room.name ?? id), labels: NONE, ordinal, place: undefined, props, exits };
}

function compileExit(linker: Linker, key: string, exit: ExitDefinition, path: Path): Exit {
  if (exit.door !== undefined) linker.refer(exit.door, [...path, 'door'], 'thing');
  if (exit.by !== undefined) linker.refer(exit.by, [...path, 'by'], 'thing');
  const condition = linker.condition(exit.if, [...path, 'if']);
  const keysAskedFor = condition && keysIn(condition);
  return {
    name: plainLine(exit.name ?? key),
    to: exit.to,
    text: exit.text && linker.text(exit.text, [...path, 'text']),
    by: exit.by,
    via: exit.via,
    door: exit.door,
    keys: exit.keys || keysAskedFor ? [...(exit.keys ?? NONE), ...(keysAskedFor ?? NONE)].map(plainLine) : NONE,
    condition: keysAskedFor ? undefined : condition,
    refusal: exit.else ? linker.text(exit.else, [...path, 'else']) : undefined,
  };
}

/** A condition that is only `HAS(ME, key) AND ...` is a lock with keys, and so admits the whole party. */
function keysIn(condition: Expression): Id[] | undefined {
  const keys: Id[] = [];
  for (const part of conjuncts(condition)) {
    const [holder, key] = part.type === 'query' && part.name === 'HAS' ? part.args : NONE;
    if (holder?.type !== 'binding' || holder.name !== 'ME' || key?.type !== 'entity') return undefined;
    keys.push(key.id);
  }
  return keys;
}

function compileThing(linker: Linker, id: Id, thing: ThingDefinition, ordinal: number): Entity {
  const path = ['things', id];
  if (thing.in !== undefined) linker.refer(thing.in, [...path, 'in']);
  for (const [at, room] of (thing.alsoIn ?? NONE).entries()) linker.refer(room, [...path, 'alsoIn', at], 'room');
  const name = plainLine(thing.name ?? id);
  return {
    id,
    kind: thing.kind ?? 'item',
    name,
    labels: [name, ...(thing.aliases ?? NONE)].map(fold).filter(Boolean),
    ordinal,
    place: thing.in,
    props: compileProps(linker, thing, [...path, 'props'], id),
    exits: NONE,
  };
}

function checkContainment(linker: Linker, entities: ReadonlyMap<Id, Entity>, id: Id): void {
  let place = entities.get(id)?.place;
  for (let depth = 0; place !== undefined; depth++) {
    if (depth === WORLD_LIMITS.nesting) {
      const message = `"${id}" is inside itself, or passes the limit of nesting ${WORLD_LIMITS.nesting} deep.`;
      linker.report('containment-loop', message, ['things', id, 'in']);
      return;
    }
    place = entities.get(place)?.place;
  }
}

function compileProps(
  linker: Linker,
  { text, props = {} }: Pick<ThingDefinition, 'text' | 'props'>,
  path: Path,
  id?: Id,
): Map<string, Value> {
  const values = new Map<string, Value>();
  const textValue = (name: string, source: string, where: Path): string =>
    id !== undefined && PROSE_PROPERTIES.has(name) ? linker.proseProperty(id, name, source, where) : plainText(source);
  if (text && typeof text === 'string') values.set('text', textValue('text', text, [...path.slice(0, -1), 'text']));
  for (const [name, value] of Object.entries(props)) {
    if (isReservedProperty(name))
      linker.report('reserved-name', `The property name "${name}" is reserved.`, [...path, name]);
    else if (typeof value === 'string') values.set(name, textValue(name, value, [...path, name]));
    else if (value) values.set(name, Number(value));
  }
  return values;
}

function compileRule(linker: Linker, rule: RuleDefinition, index: number): Rule {
  const path = ['rules', index];
  if (rule.at !== undefined) linker.refer(rule.at, [...path, 'at']);
  return linker.rule(rule, index, path, linker.condition(rule.if, [...path, 'if']));
}
