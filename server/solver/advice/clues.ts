// Makes a world in which no answer works until its clue has been studied, so that a plan for it goes by way of the clues.
import { Game } from '../../engine/game.ts';
import { readTrigger } from '../../engine/triggers.ts';
import { type Expression, type Statement, walk } from '../../world/language/syntax.ts';
import { fold, wordsOf } from '../../world/text.ts';
import { GAME, type Id, type Rule, type World } from '../../world/world.ts';
import { staticsOf } from '../model/statics.ts';
import { literal } from '../model/terms.ts';

/** Something that a player has looked at, and by which verb. */
export interface Study {
  readonly verb: string;
  readonly thing: Id;
}

interface Clued {
  readonly world: World;
  /** The verb that shows each clue. */
  readonly verbs: ReadonlyMap<Id, string>;
}

const THE_GAME: Expression = { type: 'binding', name: 'GAME', offset: 0 };
const SHORTEST_MAGIC_WORD = 4;

const recordOf = (clue: Id): string => `$studied ${clue}`;

const cluedWorlds = new WeakMap<World, Clued>();

/** A copy of a game, in a variant of its world where clues must be studied. A world with no clues is its own variant. */
export function heedingClues(state: Game, studied: readonly Study[]): Game {
  const { world, verbs } = cluedWorlds.get(state.world) ?? cluedWorldOf(state.world);
  cluedWorlds.set(state.world, { world, verbs });
  const game = new Game(world, state.facts());
  for (const { verb, thing } of studied) if (verbs.get(thing) === verb) game.set(GAME, recordOf(thing), 1);
  game.settle();
  return game;
}

function cluedWorldOf(world: World): Clued {
  const { rules } = staticsOf(world);
  const tellers = tellersIn(world);
  const clues = new Map<Rule, Id>();
  const verbs = new Map<Id, string>();
  for (const rule of rules) {
    const triggers = rule.triggers.map((on) => readTrigger(world, rule, on));
    // A rule that no typed line sets off needs no clue.
    if (triggers.some(({ type }) => type === 'moment' || type === 'clock')) continue;
    const clue = rule.clue ?? secretsOf(world, rule).flatMap((secret) => tellers.get(secret) ?? [])[0];
    if (clue === undefined || world.entities.get(clue)?.kind === 'room') continue;
    clues.set(rule, clue);
    verbs.set(clue, world.entities.get(clue)?.props.has('writing') ? 'read' : 'examine');
  }
  if (clues.size === 0) return { world, verbs };

  const noting = (clue: Id): Statement => ({
    type: 'action',
    name: 'SET',
    args: [THE_GAME, literal(recordOf(clue)), literal(1)],
    offset: 0,
  });
  const altered = (rule: Rule): Rule => {
    const clue = clues.get(rule);
    const showsAClue = rule.at !== undefined && rule.triggers.some((on) => fold(on) === verbs.get(rule.at as Id));
    const effect = showsAClue ? [noting(rule.at as Id), ...rule.effect] : rule.effect;
    if (clue === undefined) return showsAClue ? { ...rule, effect } : rule;
    const left: Expression = { type: 'query', name: 'GET', args: [THE_GAME, literal(recordOf(clue))], offset: 0 };
    const right = rule.condition;
    return { ...rule, effect, condition: right ? { type: 'binary', operator: 'AND', left, right, offset: 0 } : left };
  };
  const studies = [...verbs].map(([at, verb], index) => ({
    index: rules.length + index,
    triggers: [`after ${verb}`],
    at,
    effect: [noting(at)],
  }));
  const topics = new Map(
    [...world.topics].map(([thing, own]) => [thing, own.map((topic) => ({ ...topic, rule: altered(topic.rule) }))]),
  );
  return { world: { ...world, rules: [...world.rules.map(altered), ...studies], topics }, verbs };
}

/** Where an author names no clue: the words of a rule that nobody would guess, such as a number or a password. */
function secretsOf(world: World, rule: Rule): string[] {
  const phrases = rule.triggers.flatMap((on) => {
    const trigger = readTrigger(world, rule, on);
    return trigger.type === 'phrase' && !trigger.open ? trigger.words : [];
  });
  walk(rule.condition ? [rule.condition] : [], (node) => {
    if (node.type !== 'binary' || node.operator !== '=' || node.right.type !== 'literal') return;
    if (node.left.type === 'binding' && node.left.name === 'WORDS') phrases.push(String(node.right.value));
  });
  return phrases.map((phrase) => wordsOf(phrase).split(' ').at(-1) ?? '');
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
