// Turns one command into an Action, or into the reason that it is not one.

import { type Command, type PhraseMatch, rulesAbout } from '../engine/action.ts';
import { nameOf } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { isOffered } from '../engine/rulebook.ts';
import { rehearse } from '../engine/step.ts';
import { exitsOf } from '../engine/surroundings.ts';
import type { Verb } from '../engine/verb.ts';
import { isWithPlayer } from '../engine/verbs/get.ts';
import { go } from '../engine/verbs/go.ts';
import { quit } from '../engine/verbs/quit.ts';
import { firstWord, squeeze } from '../world/text.ts';
import { directionOf, exitNamed, exitsStartingWith, exitTakenBy, exitToward } from './directions.ts';
import { matchExactly, spelledOut } from './nouns.ts';
import { type Clause, type ClauseReading, readObjects } from './objects.ts';
import { mayHoldPassword } from './passwords.ts';
import { fitsWholeLine, matchPhrases } from './phrases.ts';
import type { Problem, Reading, Speaker } from './reading.ts';
import { isNewWord } from './released.ts';
import { clausesOf, completions } from './verbs.ts';

/** Only the verbs and the world's own words. Synonyms and stock answers are for a line that this makes nothing of. */
export function parseCommand(speaker: Speaker, typed: string): Reading {
  const { game, actor } = speaker;
  const line = squeeze(typed).toLowerCase();
  if (mayHoldPassword(speaker, line)) return { problem: { type: 'unknown' } };
  const phrases = matchPhrases(speaker, line);
  const exits = exitsOf(game, roomOf(game, actor));
  const clauses = clausesOf(game.world, line);

  // An exit's name wins, except over a verb that only shows something: "go inventory" still reaches the exit.
  const isNew = clauses.every(isNewClause);
  const exit = !isNew && clauses.some(onlyShows) ? undefined : exitNamed(exits, line);
  if (exit) return going(exit.name, phrases);
  const direction = directionOf(line);
  if (direction) return going(exitToward(exits, direction)?.name ?? direction, phrases);
  const taken = phrases.length === 0 ? exitTakenBy(exits, line) : undefined;
  if (taken) return going(taken.name, phrases);
  const startsAnExit = isNew && exitsStartingWith(exits, line).length > 0;
  if (clauses.length > 0 && !startsAnExit) return readClauses(speaker, clauses, phrases);

  const verbs = completions(game.world, line);
  if (verbs[0] && verbs.length === 1) return readClauses(speaker, clausesOf(game.world, verbs[0].line), phrases);
  if (verbs.length > 1) return refuse(phrases, { type: 'ambiguous', among: 'verbs', lead: '', choices: verbs });
  if (startsAnExit) return readClauses(speaker, [{ verb: go, words: 'go', rest: line }], phrases);
  return refuse(phrases, { type: 'unknown' });
}

const isNewClause = ({ verb, words }: Clause): boolean => verb.since !== undefined && isNewWord(firstWord(words)[0]);
const onlyShows = ({ verb, rest }: Clause): boolean => !rest && verb.passive === true && !verb.x && verb !== quit;

function going(word: string, phrases: readonly PhraseMatch[]): Reading {
  return { action: { phrases, command: { verb: go, x: '', y: '', word } } };
}

/** Whether a line is one of the world's own phrases or exits, and so is not for the server. */
export function isWorldsOwn(speaker: Speaker, typed: string): boolean {
  const exits = exitsOf(speaker.game, roomOf(speaker.game, speaker.actor));
  if (exitNamed(exits, typed) || matchPhrases(speaker, typed).length > 0) return true;
  const clauses = clausesOf(speaker.game.world, squeeze(typed).toLowerCase());
  return clauses.some((clause) => !clause.verb.passive && hasRules(speaker, readObjects(speaker, clause)));
}

function refuse(phrases: readonly PhraseMatch[], problem: Problem): Reading {
  if (phrases.length === 0) return { problem };
  return { action: { phrases }, problem: problem.type === 'unknown' ? { type: 'no-effect' } : problem };
}

function hasRules({ game, actor }: Speaker, { command, candidates }: ClauseReading): boolean {
  if (!command) return false;
  return (candidates ?? [command]).some((each) => rulesAbout(game, actor, each.verb.name, each).length > 0);
}

function readClauses(speaker: Speaker, clauses: readonly Clause[], phrases: readonly PhraseMatch[]): Reading {
  const only = clauses.length === 1 ? clauses[0] : undefined;
  if (only) return readClause(speaker, only, readObjects(speaker, only), phrases);
  const readings = clauses.map((clause) => ({ clause, objects: readObjects(speaker, clause) }));
  const understood = readings.filter(({ objects }) => !objects.problem);
  // A world's own verb yields to a built-in one of the same spelling where it has no rule to offer.
  const acts = ({ clause, objects }: (typeof readings)[number]): boolean =>
    clause.verb.effect !== undefined || hasRules(speaker, objects);
  const best = understood.find(acts) ?? understood[0] ?? readings[0];
  return best ? readClause(speaker, best.clause, best.objects, phrases) : refuse(phrases, { type: 'unknown' });
}

function readClause(
  speaker: Speaker,
  clause: Clause,
  objects: ClauseReading,
  typedPhrases: readonly PhraseMatch[],
): Reading {
  const { game } = speaker;
  const { verb, words, rest } = clause;
  const { list, problem } = objects;
  // A built-in verb that has no use in this world must not answer for one of the world's phrases.
  if (typedPhrases.length > 0 && (!isOffered(game.world, verb) || (list && fitsWholeLine(typedPhrases))))
    return refuse(typedPhrases, { type: 'no-effect' });
  if (list) {
    const entry = (noun: string): string => `${words} ${noun}${list.tail}`;
    const expansion = [
      ...list.things.map((thing) => entry(nameOf(game, thing))),
      ...list.nouns.map((noun) => (isCommand(speaker, verb, noun) ? noun : entry(noun))),
      ...list.strays.filter((noun) => isCommand(speaker, verb, noun)),
    ];
    return { expansion, list: { words, found: list.things.map((x) => ({ verb, x, y: list.y, word: '' })) } };
  }

  const command = choose(speaker, objects, typedPhrases);
  if (command) return readCommand(speaker, command, typedPhrases);
  const mayRestate = typedPhrases.length === 0 && verb.x && problem?.type !== 'ambiguous';
  const phrases = mayRestate ? restate(speaker, verb, spelledOut(speaker, rest)) : typedPhrases;
  return refuse(phrases, problem ?? { type: 'unknown' });
}

/**
 * Of things with one name, the first that the verb could use. Of things with different names, the only one that a
 * built-in verb could: with a world's own verb, which thing to try is the puzzle.
 */
function choose(
  speaker: Speaker,
  { command, candidates = [] }: ClauseReading,
  typedPhrases: readonly PhraseMatch[],
): Command | undefined {
  if (candidates.length < 2) return command;
  const { game, actor } = speaker;
  const works = (candidate: Command): boolean => {
    const { action } = readCommand(speaker, candidate, typedPhrases);
    return action !== undefined && rehearse(game, actor, action).result === 'done';
  };
  if (command) return candidates.find(works) ?? command;
  const working = candidates.filter((candidate) => candidate.verb.effect && works(candidate));
  return working.length === 1 ? working[0] : undefined;
}

/** Reads a line whose things are already known. */
export function readFound(speaker: Speaker, command: Command, line: string): Reading {
  return readCommand(speaker, command, matchPhrases(speaker, line));
}

function readCommand(speaker: Speaker, command: Command, typedPhrases: readonly PhraseMatch[]): Reading {
  const { game } = speaker;
  const { verb, x, y } = command;
  const isRedirected = game.world.redirects.has(verb.name);
  // What a sleeper holds has already passed the world's test for being picked up.
  if (isRedirected && isWithPlayer(game, x)) return { action: { phrases: [], command } };
  // Phrases hear the line as it was typed, and failing that in its usual words.
  const second = y && !verb.y?.holdsX ? ` ${verb.y?.prepositions[0]} ${nameOf(game, y)}` : '';
  const phrases = typedPhrases.length === 0 && x ? restate(speaker, verb, nameOf(game, x) + second) : typedPhrases;
  return isRedirected && phrases.length > 0 ? refuse(phrases, { type: 'no-effect' }) : { action: { phrases, command } };
}

/** The phrases that fit the command in its usual words, so that "x it" finds a rule on "examine coat". */
function restate(speaker: Speaker, verb: Verb, nouns: string): PhraseMatch[] {
  return matchPhrases(speaker, `${speaker.game.world.redirects.get(verb.name) ?? verb.words[0]} ${nouns}`);
}

/** Whether an entry of a list is a command of its own: "get lamp and go north". */
function isCommand({ game, actor }: Speaker, verb: Verb, noun: string): boolean {
  const isExit = directionOf(noun) ?? exitNamed(exitsOf(game, roomOf(game, actor)), noun);
  if (!isExit && clausesOf(game.world, noun).length === 0 && completions(game.world, noun).length === 0) return false;
  return matchExactly(game, verb.x?.scope(perceive(game, actor)) ?? [], noun).length === 0;
}
