// Makes a world in which no answer works until its clue has been studied, so that a plan for it goes by way of the clues.

import { Game } from '../../engine/game.ts';
import { rulebookOf } from '../../engine/rulebook.ts';
import { afterKey } from '../../engine/triggers.ts';
import { appendTo } from '../../world/collections.ts';
import type { Expression, Statement } from '../../world/language/syntax.ts';
import { wordsOf } from '../../world/text.ts';
import { GAME, type Id, type Rule, type World } from '../../world/world.ts';
import { staticsOf } from '../model/statics.ts';
import { literal } from '../model/terms.ts';
import type { Study } from './knowledge.ts';
import { knowersOf } from './knowledge.ts';
import { isTyped, keyWordsOf, secretsIn } from './secrets.ts';

interface Clued {
  readonly world: World;
  /** The verb that shows each clue. */
  readonly verbs: ReadonlyMap<Id, string>;
}

const THE_GAME: Expression = { type: 'binding', name: 'GAME', offset: 0 };
const SHORTEST_MAGIC_WORD = 4;

const recordOf = (clue: Id): string => `$studied ${clue}`;

const recordOfSecret = (index: number): string => `$learnt ${index}`;

const cluedWorlds = new WeakMap<World, Clued>();

/** A copy of a game, in a variant of its world where clues must be studied. A world with no clues is its own variant. */
export function heedingClues(state: Game, studied: readonly Study[]): Game {
  const { world, verbs } = cluedWorlds.get(state.world) ?? cluedWorldOf(state.world);
  cluedWorlds.set(state.world, { world, verbs });
  const game = new Game(world, state.facts());
  for (const { verb, thing } of studied) if (verbs.get(thing) === verb) game.set(GAME, recordOf(thing), 1);
  for (const [index, secret] of secretsIn(state.world).entries())
    if (knowersOf(state, secret, { studied }).length > 0) game.set(GAME, recordOfSecret(index), 1);
  game.settle();
  return game;
}

const noting = (record: string): Statement => ({
  type: 'action',
  name: 'SET',
  args: [THE_GAME, literal(record), literal(1)],
  offset: 0,
});

const noted = (record: string): Expression => ({
  type: 'query',
  name: 'GET',
  args: [THE_GAME, literal(record)],
  offset: 0,
});

function allOf([left = literal(1), ...rest]: readonly Expression[]): Expression {
  return rest.length === 0 ? left : { type: 'binary', operator: 'AND', left, right: allOf(rest), offset: 0 };
}

const onlyIf = (conditions: readonly Expression[], whenTrue: readonly Statement[]): Statement => ({
  type: 'if',
  condition: allOf(conditions),
  whenTrue,
  whenFalse: [],
  offset: 0,
});

function cluedWorldOf(world: World): Clued {
  const { rules } = staticsOf(world);
  const tellers = tellersIn(world);
  /** For each rule, the records that it waits for, and those that it makes. */
  const [needs, notes] = [new Map<number, string[]>(), new Map<number, Statement[]>()];
  const studies: Rule[] = [];
  const study = (at: Id, verb: string, note: Statement): number =>
    studies.push({ index: rules.length + studies.length, triggers: [afterKey(verb)], at, effect: [note] });
  const showing = (at: Id, verb: string): Rule[] =>
    rulebookOf(world)
      .rules.find(verb, [at])
      .filter((rule) => rule.at === at);

  const secrets = secretsIn(world);
  const isStudied = (number: number): boolean => secrets[number]?.tellers.every(({ verb }) => verb) === true;
  const verbs = new Map<Id, string>();
  for (const rule of rules.filter((each) => isTyped(world, each))) {
    const clue = rule.clue ?? keyWordsOf(world, rule).flatMap((word) => tellers.get(word) ?? [])[0];
    if (clue === undefined || world.entities.get(clue)?.kind === 'room') continue;
    // A clue that tells a secret counts only when it is studied by a player to whom it does.
    const told = secrets.flatMap(({ tellers }, number) =>
      isStudied(number) && tellers.some(({ source }) => source === clue) ? number : [],
    );
    for (const number of told) appendTo(needs, rule.index, recordOfSecret(number));
    if (told.length > 0) continue;
    appendTo(needs, rule.index, recordOf(clue));
    const isRead =
      world.entities.get(clue)?.props.has('writing') || showing(clue, 'read').some(({ condition }) => condition);
    verbs.set(clue, isRead ? 'read' : 'examine');
  }
  for (const [clue, verb] of verbs) {
    study(clue, verb, noting(recordOf(clue)));
    for (const { index } of showing(clue, verb)) appendTo(notes, index, noting(recordOf(clue)));
  }
  for (const [number, secret] of secrets.entries()) {
    if (!isStudied(number)) continue;
    for (const index of secret.answers) appendTo(needs, index, recordOfSecret(number));
    for (const { source = '', verb = '', rule, conditions } of secret.tellers) {
      const note = onlyIf(conditions, [noting(recordOfSecret(number))]);
      if (rule) appendTo(notes, rule.index, note);
      else study(source, verb, note);
    }
  }
  if (needs.size === 0) return { world, verbs };

  const altered = (rule: Rule, isChoice = false): Rule => {
    const waits = (needs.get(rule.index) ?? []).map(noted);
    const effect = [...(notes.get(rule.index) ?? []), ...rule.effect];
    if (waits.length === 0) return { ...rule, effect };
    // Closing a choice would give the others new numbers.
    if (isChoice) return { ...rule, effect: [onlyIf(waits, effect)] };
    return { ...rule, effect, condition: allOf([...waits, ...(rule.condition ? [rule.condition] : [])]) };
  };
  const topics = new Map(
    [...world.topics].map(([thing, own]) => [thing, own.map((topic) => ({ ...topic, rule: altered(topic.rule) }))]),
  );
  const menus = new Map(
    [...world.menus].map(([index, own]) => [index, own.map((each) => ({ ...each, rule: altered(each.rule, true) }))]),
  );
  return {
    world: { ...world, rules: [...world.rules.map((rule) => altered(rule)), ...studies], topics, menus },
    verbs,
  };
}

/** The first thing that has each word written on it, or each number in its description. No thing's name counts. */
function tellersIn({ entities }: World): Map<string, Id> {
  const things = [...entities.values()].filter(({ kind }) => kind !== 'room');
  const tellers = new Map<string, Id>();
  for (const { id, props } of things) {
    const source = props.has('writing') ? 'writing' : 'text';
    const isSecret = (word: string): boolean =>
      /\d./.test(word) || (source === 'writing' && word.length >= SHORTEST_MAGIC_WORD);
    for (const word of wordsOf(String(props.get(source) ?? '')).split(' '))
      if (isSecret(word) && !tellers.has(word)) tellers.set(word, id);
  }
  for (const { labels } of things) for (const word of wordsOf(labels.join(' ')).split(' ')) tellers.delete(word);
  return tellers;
}
