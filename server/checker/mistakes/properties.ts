// Properties that are read and never set, set under a misspelt name, or set where they do nothing.
import { builtInProperties, builtInProperty } from '../../engine/properties.ts';
import { quote } from '../../formats/diagnostic.ts';
import type { Path } from '../../world/flaw.ts';
import { GAME, type Id, type Kind } from '../../world/world.ts';
import { A_PLAYER, anyOf, type CallSite, type Logic, textOf } from './logic.ts';
import { idAsWritten, type Mistake, mistakeAt, nearSpelling } from './mistake.ts';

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

const propertyOf = ({ node }: CallSite): string => textOf(node.args[1]) ?? '';

export function* misusedProperties(logic: Logic): Generator<Mistake> {
  const namesIn = (...calls: string[]): string[] => [...new Set(logic.calls(...calls).map(propertyOf))];
  const isOwn = (name: string): boolean => !builtInProperty(name);
  const read = namesIn('GET', 'ANY').filter(isOwn);
  const neverRead = [...logic.world.propertyNames].filter((name) => isOwn(name) && !logic.isRead(name));
  const explained = new Set<string | undefined>();

  for (const name of read) {
    const site = firstUnsetRead(logic, name);
    if (!site) continue;
    const near =
      nearSpelling(name, neverRead) ?? nearSpelling(name, [...logic.world.propertyNames, ...builtInProperties()]);
    explained.add(near);
    yield mistakeAt(site, 'never-set', whyUnset(logic, site, near));
  }

  const neverChanged = read.filter((name) => logic.callsOn('SET', name).length === 0);
  for (const name of neverRead.filter((name) => !explained.has(name))) {
    const [site] = logic.callsOn('SET', name);
    if (!site) continue;
    const [subject = ''] = logic.candidates(site) ?? [];
    const meant = nearSpelling(name, [...neverChanged, ...(logic.world.entities.get(subject)?.props.keys() ?? [])]);
    if (meant)
      yield mistakeAt(
        site,
        'likely-typo',
        `${quote(name)} is set here and never read. It may be a slip for ${quote(meant)}.`,
      );
  }
}

function firstUnsetRead(logic: Logic, name: string): CallSite | undefined {
  const sets = logic.callsOn('SET', name);
  const owners = logic.ownersOf(name);
  if (sets.length + owners.length === 0) return logic.callsOn('GET', name)[0] ?? logic.callsOn('ANY', name)[0];
  // Things of one sort are often tested alike, whether or not each has the property. The game and a player are not.
  const isEverSet = anyOf([owners, ...sets.map((site) => logic.candidates(site))]);
  return logic.callsOn('GET', name).find((site) => {
    const [argument] = site.node.args;
    const isNamed =
      argument?.type === 'entity' || (argument?.type === 'binding' && ['ME', 'GAME'].includes(argument.name));
    return isNamed && !logic.candidates(site)?.some(isEverSet);
  });
}

function whyUnset(logic: Logic, site: CallSite, near: string | undefined): string {
  const name = propertyOf(site);
  const [subject] = logic.candidates(site) ?? [];
  const [elsewhere] = [
    ...logic.callsOn('SET', name).flatMap((set) => logic.candidates(set) ?? []),
    ...logic.ownersOf(name),
  ];
  if (subject !== undefined && elsewhere !== undefined) {
    return `${quote(name)} is read from ${idAsWritten(subject)} here, but it is only ever set on others, such as ${idAsWritten(elsewhere)}.`;
  }
  const guess = near ? ` It may be a slip for ${quote(near)}, or that for this.` : '';
  return `${quote(name)} is read here, but nothing ever sets it, so it is always 0.${guess}`;
}

export function* inertProperties(logic: Logic): Generator<Mistake> {
  const { definition, world } = logic;
  const reported = new Set<string>();
  function* consider(name: string, id: Id | undefined, where: { path: Path; offset?: number }): Generator<Mistake> {
    if (reported.has(name) || logic.isRead(name)) return;
    const reason = whyInert(
      name,
      id === A_PLAYER ? 'player' : id === GAME ? 'game' : world.entities.get(id ?? '')?.kind,
    );
    if (!reason) return;
    reported.add(name);
    yield { code: 'inert-property', ...where, message: `The property ${quote(name)} does nothing here: ${reason}.` };
  }

  for (const record of ['rooms', 'things'] as const) {
    for (const [id, { props = {} }] of Object.entries(definition[record] ?? {})) {
      for (const name of Object.keys(props)) yield* consider(name, id, { path: [record, id, 'props', name] });
    }
  }
  for (const name of Object.keys(definition.player ?? {})) yield* consider(name, A_PLAYER, { path: ['player', name] });
  for (const site of logic.calls('SET')) {
    const [subject, ...others] = logic.candidates(site) ?? [];
    const where = { path: site.script.path, offset: site.node.offset };
    yield* consider(propertyOf(site), others.length === 0 ? subject : undefined, where);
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
