// The grammar lines of a verb, and what a clause of one means once its nouns are found.

import { type Command, rulesAbout } from '../engine/action.ts';
import { nameOf } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { rehearse } from '../engine/step.ts';
import type { Verb } from '../engine/verb.ts';
import { examine } from '../engine/verbs/examine.ts';
import { get, isWithPlayer } from '../engine/verbs/get.ts';
import { VERBS } from '../engine/verbs/index.ts';
import { contains } from '../world/language/syntax.ts';
import { directionOf, exitMeant } from './directions.ts';
import {
  type Act,
  type Candidate,
  type Clause,
  type GrammarLine,
  type ParseContext,
  problemAt,
  RANK,
  type Rank,
  remarkAt,
} from './meaning.ts';
import { isInsideAWord } from './nouns.ts';
import { type Found, findObjects, isAtHand, type Miss } from './objects.ts';
import { lineOf } from './patterns.ts';
import { matchPhrases, withNounFound } from './phrases.ts';
import { anyReferent, firstReferent, nounsIn, resolve } from './resolver.ts';
import { readExit } from './ways.ts';

const ABBREVIABLE = VERBS.filter((verb) => verb.abbreviable);
const PUBLISHED_WORDS = /^(?:go|get?|take|pickup|dro?p?|attack)$/;

export const abbreviableVerbs = (start: string): Verb[] =>
  ABBREVIABLE.filter(({ name }) => start !== '' && name !== start && name.startsWith(start));

/** Whether this is one of a published format's own commands, which must be refused in that format's own words. */
export const isPublishedWord = ({ game }: ParseContext, word: string): boolean =>
  game.world.hasExactWording && PUBLISHED_WORDS.test(word);

export const hasRules = ({ game, actor }: ParseContext, command: Command): boolean =>
  rulesAbout(game, actor, command.verb.name, command).length > 0;

/** Whether a rule that comes before or after every command could tell this one from another in its place. */
export function isWatched({ game, actor }: ParseContext, command: Command): boolean {
  const rules = ['before', 'every turn'].flatMap((moment) => rulesAbout(game, actor, moment, command));
  return rules.some(({ condition, effect }) =>
    contains(condition ? [condition, ...effect] : effect, (node) => node.type === 'binding' && node.name === 'VERB'),
  );
}

/** Those that follow from one spelling of a verb and its slots, such as `pick up X`, `pick X up` and `pick up`. */
export function usualLinesOf({ verb, words }: { readonly verb: Verb; readonly words: string }): GrammarLine[] {
  const start = words.split(' ');
  const [head = '', particle] = start;
  const links = verb.y?.prepositions.map((link) => link.split(' ')) ?? [];
  const shapes = verb.topicAfter
    ? [
        ['X', verb.topicAfter, 'TEXT'],
        ['X', verb.topicAfter],
      ]
    : verb.x
      ? [...links.map((link) => ['X', ...link, 'Y']), ...links.map((link) => ['X', ...link]), ['X'], []]
      : verb.takesWord
        ? [['TEXT'], []]
        : [[]];
  const spellings = shapes.map((shape) => [...start, ...shape]);
  if (verb.x && !verb.topicAfter && particle && start.length === 2) spellings.push([head, 'X', particle]);
  const bestRank = VERBS.includes(verb) ? RANK.builtIn : RANK.worldsOwn;
  return spellings.map((parts) => {
    const line = lineOf(parts, bestRank, (context, clause) => readVerb(context, clause, verb, bestRank));
    return { ...line, words };
  });
}

/** `rank` is what the clause earns if all of it is understood. */
export function readVerb(context: ParseContext, clause: Clause, verb: Verb, rank: Rank): Candidate | undefined {
  if (verb.takesWord === 'exit') return readExit(context, clause, rank);
  if (!verb.x) return { rank, meaning: actOf(context, { verb, x: '', y: '', word: clause.text }) };
  const objects = findObjects(context, clause, verb);
  if (objects.type === 'list') return { rank, meaning: objects };
  if (objects.type === 'miss') return readMiss(context, clause, verb, objects);
  if (objects.type === 'found') return readFound(context, clause, objects, rank);
  const { problem } = objects;
  if (problem.type !== 'missing') return problemAt(rank, problem);
  return problemAt(problem.slot === 'x' ? RANK.noNoun : RANK.incomplete, problem);
}

function readFound(context: ParseContext, clause: Clause, found: Found, earned: Rank): Candidate {
  const { game } = context;
  const command = choose(context, found);
  if (!command) return problemAt(earned, found.question ?? { type: 'unknown' });
  const { verb, x, y } = command;
  const meaning = actOf(context, command);

  // A whole word of one name beats part of a word in another: "Bo" is the player, and not the notebook.
  const isExact = isPublishedWord(context, clause.line.words);
  for (const [id, noun] of [
    [x, clause.x],
    [y, clause.y],
  ] as const) {
    if (isExact || !id || !isInsideAWord(game, id, noun)) continue;
    const other = resolve(context, noun);
    const isMention = other?.type === 'mentioned' && other.sentence && verb === examine && !game.world.hasExactWording;
    const isPerson =
      other?.id !== undefined &&
      other.id !== id &&
      !isInsideAWord(game, other.id, noun) &&
      game.kind(other.id) !== 'item';
    if (other && (isMention || isPerson)) return remarkAt(RANK.outOfReach, { type: 'cannot', verb, x: other });
    if (earned === RANK.synonym) return { rank: RANK.loose, meaning };
  }

  const isSuited = verb.effect ? (verb.suits?.(game, command) ?? true) : false;
  const isUnsuited = !isSuited && !hasRules(context, command) && !(verb.effect && isWatched(context, command));
  const otherwise: Act['otherwise'] = () => {
    const typed = firstReferent(context, clause.x);
    return typed?.id === x && !isExact && verb.effect
      ? { type: 'remark', remark: { type: 'cannot', verb, x: typed } }
      : undefined;
  };
  return { rank: isUnsuited ? RANK.unsuited : earned, meaning: isSuited ? meaning : { ...meaning, otherwise } };
}

/**
 * Of things with one name, the first that the verb could use. Of things with different names, the only one that a
 * built-in verb could: with a world's own verb, which thing to try is the puzzle.
 */
function choose(context: ParseContext, { commands, question }: Found): Command | undefined {
  if (commands.length < 2) return question ? undefined : commands[0];
  const works = (command: Command): boolean =>
    rehearse(context.game, context.actor, actOf(context, command).action).result === 'done';
  if (!question) return commands.find(works) ?? commands[0];
  const working = commands.filter((command) => command.verb.effect && works(command));
  return working.length === 1 ? working[0] : undefined;
}

/** For a command whose things are known. The world's phrases hear it in its usual words, as "x it" is "examine coat". */
export function actOf(context: ParseContext, command: Command): Act {
  const { game } = context;
  const { verb, x, y } = command;
  const isRedirected = game.world.redirects.has(verb.name);
  // What a sleeper holds has already passed the world's test for being picked up.
  if (!x || (isRedirected && isWithPlayer(game, x))) return { type: 'action', action: { phrases: [], command } };
  const second = y && !verb.y?.holdsX ? ` ${verb.y?.prepositions[0]} ${nameOf(game, y)}` : '';
  const phrases = restate(context, verb, nameOf(game, x) + second);
  if (isRedirected && phrases.length > 0) return { type: 'action', action: { phrases }, isRedirected };
  return { type: 'action', action: { phrases, command }, isRedirected, takesFirst: thingToTake(context, command) };
}

function restate(context: ParseContext, verb: Verb, nouns: string): Act['action']['phrases'] {
  const { world } = context.game;
  const { wholePhrases, openPhrases } = rulebookOf(world);
  if (wholePhrases.size + openPhrases.size === 0) return [];
  return withNounFound(context, matchPhrases(context, `${world.redirects.get(verb.name) ?? verb.words[0]} ${nouns}`));
}

function thingToTake(context: ParseContext, command: Command): Command | undefined {
  const { game, actor } = context;
  const { verb, x, y } = command;
  const isNeeded = verb.needsHeld?.(game, x) && !hasRules(context, command) && !isWatched(context, command);
  const thing = [verb.x?.heldOnly || isNeeded ? x : '', verb.y?.heldOnly ? y : ''].find(
    (id) => id && game.place(id) !== actor && isAtHand(perceive(game, actor), verb, id),
  );
  return thing ? { verb: get, x: thing, y: '', word: '' } : undefined;
}

/** The noun is not one that the verb can take, but may still be something that the player knows of. */
function readMiss(context: ParseContext, clause: Clause, verb: Verb, { noun, typed, slot }: Miss): Candidate {
  const { game, actor } = context;
  const isExact = isPublishedWord(context, clause.line.words);
  // Of "the torch in the well", it is the well that is missing.
  const nouns = isExact ? [] : nounsIn(noun);
  const lacking = nouns.find((each) => resolve(context, each)?.type !== 'here');
  const type = slot.heldOnly && (!lacking || lacking === nouns[0]) ? 'not-held' : 'not-here';
  const missed = problemAt(RANK.notFound, { type, noun: lacking ?? noun, verb, isExact });
  const phrases = restate(context, verb, clause.y ? `${clause.x} ${verb.y?.prepositions[0]} ${clause.y}` : noun);
  const candidate = (isExact ? undefined : remarkOn()) ?? missed;
  if (phrases.length === 0) return candidate;
  return { rank: candidate.rank, meaning: { type: 'action', action: { phrases }, otherwise: () => candidate.meaning } };

  function remarkOn(): Candidate | undefined {
    const way = typed.replace(/^to(?:wards?)? (?:the )?/, '');
    if (verb === examine && (directionOf(way) || exitMeant(perceive(game, actor).exits, way)))
      return remarkAt(RANK.stock, { type: 'look-toward', noun: way });
    const x = (verb === examine ? anyReferent : resolve)(context, typed);
    if (verb === examine && x?.type === 'here')
      return { rank: RANK.loose, meaning: actOf(context, { verb, x: x.id, y: '', word: '' }) };
    if (!x || (slot.heldOnly && x.type !== 'absent') || (slot.heldOnly && game.kind(x.id ?? '') === 'item'))
      return undefined;
    return remarkAt(RANK.outOfReach, { type: 'cannot', verb, x });
  }
}
