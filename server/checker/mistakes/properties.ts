// Properties that are read and never set, set under a misspelt name, or set where they do nothing.

import { builtInProperties, builtInProperty } from '../../engine/properties.ts';
import { quote } from '../../formats/diagnostic.ts';
import type { Path } from '../../world/flaw.ts';
import { propertyOf } from '../../world/language/signatures.ts';
import { anyOf, ME } from '../../world/rule-usage.ts';
import { GAME, type Id, type Kind } from '../../world/world.ts';
import { idAsWritten, type Mistake, mistakeAt, nearSpelling } from './mistake.ts';
import type { WrittenCall, WrittenRules } from './written-rules.ts';

/** What authors bring from other systems, and what to write here. */
const EXPECTED: Readonly<Record<string, string>> = {
  name: '"name" is a key beside "props", and no rule can change it',
  aliases: '"aliases" is a key beside "props"',
  description: 'the description is "text"',
  open: 'what is shut is "locked" or, from version 2, "closed"',
  visible: 'what cannot be seen is "hidden"',
  invisible: 'what cannot be seen is "hidden"',
  takeable: 'what can be taken is "portable"',
  takable: 'what can be taken is "portable"',
  gettable: 'what can be taken is "portable"',
  edible: 'what can be eaten is "food"',
  drinkable: 'what can be drunk is "drink"',
  dark: 'darkness is the key "dark" beside a room\'s "props", from version 2',
  route: 'a route is the key "route" beside "props", from version 2',
};

export function* misusedProperties(written: WrittenRules): Generator<Mistake> {
  const isOwn = (name: string): boolean => !builtInProperty(name);
  const read = written.propertiesRead.filter(isOwn);
  const neverRead = [...written.world.propertyNames].filter(
    (name) => isOwn(name) && written.readsOf(name).length === 0,
  );
  const explained = new Set<string | undefined>();

  for (const name of read) {
    const site = firstUnsetRead(written, name);
    if (!site) continue;
    const near =
      nearSpelling(name, neverRead) ?? nearSpelling(name, [...written.world.propertyNames, ...builtInProperties()]);
    explained.add(near);
    yield mistakeAt(site, 'never-set', whyUnset(written, site, near));
  }

  const neverChanged = read.filter((name) => written.writesOf(name).length === 0);
  for (const name of neverRead.filter((name) => !explained.has(name))) {
    const [site] = written.writesOf(name);
    if (!site) continue;
    const [subject = ''] = written.subjectsOf(site) ?? [];
    const meant = nearSpelling(name, [...neverChanged, ...(written.world.entities.get(subject)?.props.keys() ?? [])]);
    if (meant)
      yield mistakeAt(
        site,
        'likely-typo',
        `${quote(name)} is set here and never read. It may be a slip for ${quote(meant)}.`,
      );
  }
}

function firstUnsetRead(written: WrittenRules, name: string): WrittenCall | undefined {
  const sets = written.writesOf(name);
  const owners = written.ownersOf(name);
  if (sets.length + owners.length === 0) return written.readsOf(name)[0];
  // Things of one sort are often tested alike, whether or not each has the property. The game and a player are not.
  const isEverSet = anyOf([owners, ...sets.map((site) => written.subjectsOf(site))]);
  return written.readsOf(name).find((site) => {
    if (site.node.name !== 'GET') return false;
    const [argument] = site.node.args;
    const isNamed =
      argument?.type === 'entity' || (argument?.type === 'binding' && ['ME', 'GAME'].includes(argument.name));
    return isNamed && !written.subjectsOf(site)?.some(isEverSet);
  });
}

function whyUnset(written: WrittenRules, site: WrittenCall, near: string | undefined): string {
  const name = propertyOf(site.node) ?? '';
  const [subject] = written.subjectsOf(site) ?? [];
  const [elsewhere] = [
    ...written.writesOf(name).flatMap((set) => written.subjectsOf(set) ?? []),
    ...written.ownersOf(name),
  ];
  if (subject !== undefined && elsewhere !== undefined) {
    return `${quote(name)} is read from ${idAsWritten(subject)} here, but it is only ever set on others, such as ${idAsWritten(elsewhere)}.`;
  }
  const guess = near ? ` It may be a slip for ${quote(near)}, or that for this.` : '';
  return `${quote(name)} is read here, but nothing ever sets it, so it is always 0.${guess}`;
}

export function* inertProperties(written: WrittenRules): Generator<Mistake> {
  const { definition, world } = written;
  const reported = new Set<string>();
  function* consider(name: string, id: Id | undefined, where: { path: Path; offset?: number }): Generator<Mistake> {
    if (name === 'score' && id === GAME && world.hasSharedScore) return;
    if (reported.has(name) || written.readsOf(name).length > 0) return;
    const reason = whyInert(name, id === ME ? 'player' : id === GAME ? 'game' : world.entities.get(id ?? '')?.kind);
    if (!reason) return;
    reported.add(name);
    yield { code: 'inert-property', ...where, message: `The property ${quote(name)} does nothing here: ${reason}.` };
  }

  for (const record of ['rooms', 'things'] as const) {
    for (const [id, { props = {} }] of Object.entries(definition[record] ?? {})) {
      for (const name of Object.keys(props)) yield* consider(name, id, { path: [record, id, 'props', name] });
    }
  }
  for (const name of Object.keys(definition.player ?? {})) yield* consider(name, ME, { path: ['player', name] });
  for (const [id, { props = {} }] of Object.entries(definition.roles ?? {}))
    for (const name of Object.keys(props)) yield* consider(name, ME, { path: ['roles', id, 'props', name] });
  for (const site of written.changing('property')) {
    const [subject, ...others] = written.subjectsOf(site) ?? [];
    const where = { path: site.script.path, offset: site.node.offset };
    yield* consider(propertyOf(site.node) ?? '', others.length === 0 ? subject : undefined, where);
  }
}

function whyInert(name: string, kind: Kind | 'game' | undefined): string | undefined {
  const property = builtInProperty(name);
  if (!property) return Object.hasOwn(EXPECTED, name) ? `no rule reads it, and ${EXPECTED[name]}` : undefined;
  // One kind of thing can often stand in for another, so only the plain cases are named.
  const isThing = (each: Kind | 'game'): boolean => !['room', 'player', 'game'].includes(each);
  const fits = !kind || property.on.some((each) => each === kind || (isThing(each) && isThing(kind)));
  return fits ? undefined : `the built-in verbs read it only on ${property.on.map((each) => `${each}s`).join(' and ')}`;
}
