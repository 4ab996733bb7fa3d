// Mistakes in what is written for a party, a vehicle or a world's own spellings.

import { builtInProperty } from '../../engine/properties.ts';
import { rulebookOf } from '../../engine/rulebook.ts';
import { quote } from '../../formats/diagnostic.ts';
import { directionOf } from '../../parser/directions.ts';
import { isFirstWord } from '../../parser/grammar.ts';
import { clipped } from '../../parser/spellings.ts';
import { printExpression } from '../../world/language/printer.ts';
import { argumentsOf, propertyOf } from '../../world/language/signatures.ts';
import type { Expression, Node } from '../../world/language/syntax.ts';
import { isBinding, textOf } from '../../world/language/syntax.ts';
import { ME } from '../../world/rule-usage.ts';
import { firstWord, fold } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import { isPlayerId } from '../../world/world.ts';
import type { Mistake } from './mistake.ts';
import { mistakeAt, nameInQuotes } from './mistake.ts';
import type { WrittenRules } from './written-rules.ts';

/** An action on a player who is not the actor does nothing, which is easily missed where a rule remembers somebody. */
export function* actionsOnOthers(written: WrittenRules): Generator<Mistake> {
  const remembers = (property = ''): boolean => {
    const writes = written.writesOf(property);
    return writes.some(({ node }) => isBinding(node.args[2], 'ME'));
  };
  const isPlayersOwn = (property = ''): boolean =>
    builtInProperty(property)?.on.join() === 'player' || written.ownersOf(property).join() === ME;
  const mayBeAnother = (subject: Expression, action: Node): boolean =>
    isPlayerId(textOf(subject) ?? '') ||
    (subject.type === 'query' && subject.name === 'GET' && remembers(propertyOf(subject))) ||
    (subject.type === 'query' &&
      subject.name === 'AT' &&
      !isBinding(subject.args[0], 'ME') &&
      isPlayersOwn(propertyOf(action)));

  for (const site of written.changing('property', 'place', 'copies')) {
    const subject = argumentsOf(site.node, 'entity', 'holder').find((each) => mayBeAnother(each, site.node));
    if (!subject) continue;
    const spelt = printExpression(subject);
    const isComparedWithMe = written.comparisons.some(({ script, node: { left, right } }) => {
      const sides = script.rule === site.script.rule ? [left, right].map((side) => printExpression(side)) : [];
      return sides.includes('ME') && sides.includes(spelt);
    });
    if (isComparedWithMe) continue;
    const message = `${site.node.name} does nothing when ${spelt} is a player other than the one who acts. From version 3, write FOR(GAME, IF(ME = ${spelt}, ...)) and act on ME.`;
    yield mistakeAt(site, 'inert-property', message);
  }
}

export function* exitsByNoVehicle(written: WrittenRules): Generator<Mistake> {
  const { world, definition } = written;
  const mayBeBoarded = (thing: Id): boolean =>
    ['vehicle', 'enterable'].some(
      (property) => world.entities.get(thing)?.props.has(property) || written.maySet(thing, property),
    );
  for (const [room, { exits = {} }] of Object.entries(definition.rooms)) {
    for (const [way, exit] of Object.entries(exits)) {
      if (typeof exit === 'string' || exit.by === undefined || mayBeBoarded(exit.by)) continue;
      const message = `Nobody can take this exit, as ${nameInQuotes(world, exit.by)} cannot be boarded. Give it the property "vehicle".`;
      yield { code: 'never-fires', path: ['rooms', room, 'exits', way, 'by'], message };
    }
  }
}

export function* spellingsOfNothing({ world, definition }: WrittenRules): Generator<Mistake> {
  if (world.spellings.size === 0) return;
  const { wholePhrases, openPhrases } = rulebookOf(world);
  const ways = [...world.entities.values()].flatMap(({ exits }) => exits.map(({ name }) => fold(name)));
  const starts = [...wholePhrases.keys(), ...openPhrases.keys(), ...ways];
  const known = new Set(starts.map((words) => clipped(world, firstWord(words)[0])));
  for (const key of Object.keys(definition.words ?? {})) {
    const [word] = firstWord(fold(key));
    if (isFirstWord(world, word) || directionOf(word) || known.has(clipped(world, word))) continue;
    const message = `${quote(key)} is no verb, direction or phrase of this world, so its spellings mean nothing.`;
    yield { code: 'ignored-value', path: ['words', key], message };
  }
}
