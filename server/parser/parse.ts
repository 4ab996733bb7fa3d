// Turns one command into an Action, or into the reason that it is not one.

import { type Command, type PhraseMatch, rulesAbout } from '../engine/action.ts';
import { nameOf } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { isOffered } from '../engine/rulebook.ts';
import { exitsOf } from '../engine/surroundings.ts';
import { isWithPlayer } from '../engine/verbs/get.ts';
import { go } from '../engine/verbs/go.ts';
import { quit } from '../engine/verbs/quit.ts';
import { nearestWord } from '../world/spelling.ts';
import { firstWord, squeeze } from '../world/text.ts';
import { directionOf, exitNamed, exitsStartingWith, exitTakenBy, exitToward } from './directions.ts';
import { matchExactly, spelledOut } from './nouns.ts';
import { type Clause, type ClauseReading, readObjects } from './objects.ts';
import { fitsWholeLine, matchPhrases } from './phrases.ts';
import type { Problem, Reading, Speaker } from './reading.ts';
import { clausesOf, completions, offeredWords } from './verbs.ts';

/** `otherWords` are words that mean something outside the game, and are worth suggesting. */
export function parseCommand(speaker: Speaker, typed: string, otherWords: readonly string[] = []): Reading {
  const { game, actor } = speaker;
  const line = squeeze(typed).toLowerCase();
  const phrases = matchPhrases(speaker, line);
  const exits = exitsOf(game, roomOf(game, actor));
  const clauses = clausesOf(game.world, line);
  const goes = (word: string): Reading => ({ action: { phrases, command: { verb: go, x: '', y: '', word } } });

  // An exit's name wins, except over a verb that only shows something: "go inventory" still reaches the exit.
  const onlyShows = clauses.some(({ verb, rest }) => !rest && verb.passive && !verb.x && verb !== quit);
  const exit = onlyShows ? undefined : exitNamed(exits, line);
  if (exit) return goes(exit.name);
  const direction = directionOf(line);
  if (direction) return goes(exitToward(exits, direction)?.name ?? direction);
  const taken = phrases.length === 0 ? exitTakenBy(exits, line) : undefined;
  if (taken) return goes(taken.name);
  if (clauses.length > 0) return readClauses(speaker, clauses, phrases);

  const verbs = completions(game.world, line);
  if (verbs[0] && verbs.length === 1) return readClauses(speaker, clausesOf(game.world, verbs[0].line), phrases);
  if (verbs.length > 1) return refuse(phrases, { type: 'ambiguous', among: 'verbs', lead: '', choices: verbs });
  if (exitsStartingWith(exits, line).length > 0)
    return readClauses(speaker, [{ verb: go, words: 'go', rest: line }], phrases);

  // A line that is one of the world's phrases is no slip of the finger.
  if (phrases.length > 0) return refuse(phrases, { type: 'no-effect' });
  const known = [...offeredWords(game.world), ...exits.map(({ name }) => name.toLowerCase()), ...otherWords];
  return refuse(phrases, { type: 'unknown', suggestion: nearestWord(firstWord(line)[0], known) });
}

/** Whether a line is one of the world's own phrases or exits, and so is not for the server. */
export function isWorldsOwn(speaker: Speaker, typed: string): boolean {
  const exits = exitsOf(speaker.game, roomOf(speaker.game, speaker.actor));
  if (exitNamed(exits, typed) || matchPhrases(speaker, typed).length > 0) return true;
  const clauses = clausesOf(speaker.game.world, squeeze(typed).toLowerCase());
  return clauses.some((clause) => !clause.verb.passive && hasRules(speaker, readObjects(speaker, clause).command));
}

function refuse(phrases: readonly PhraseMatch[], problem: Problem): Reading {
  if (phrases.length === 0) return { problem };
  return { action: { phrases }, problem: problem.type === 'unknown' ? { type: 'no-effect' } : problem };
}

function hasRules({ game, actor }: Speaker, command: Command | undefined): boolean {
  return command !== undefined && rulesAbout(game, actor, command.verb.name, command).length > 0;
}

function readClauses(speaker: Speaker, clauses: readonly Clause[], phrases: readonly PhraseMatch[]): Reading {
  const readings = clauses.map((clause) => ({ clause, objects: readObjects(speaker, clause) }));
  const understood = readings.filter(({ objects }) => !objects.problem);
  // A world's own verb yields to a built-in one of the same spelling where it has no rule to offer.
  const acts = ({ clause, objects }: (typeof readings)[number]): boolean =>
    clause.verb.effect !== undefined || hasRules(speaker, objects.command);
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
  const { command, problem } = objects;
  // A built-in verb that has no use in this world must not answer for one of the world's phrases.
  if (typedPhrases.length > 0 && !isOffered(game.world, clause.verb))
    return refuse(typedPhrases, { type: 'no-effect' });
  if (objects.nouns) {
    if (fitsWholeLine(typedPhrases)) return refuse(typedPhrases, { type: 'no-effect' });
    return { expansion: objects.nouns.map((noun) => listed(speaker, clause, noun, objects.tail)) };
  }

  const redirect = game.world.redirects.get(clause.verb.name);
  // What a sleeper holds has already passed the world's test for being picked up.
  if (redirect && command && isWithPlayer(game, command.x)) return { action: { phrases: [], command } };
  // Phrases hear the line as it was typed, and failing that in its usual words.
  const mayRestate = typedPhrases.length === 0 && clause.verb.x && problem?.type !== 'ambiguous';
  const phrases = mayRestate ? restate(speaker, clause, command, redirect) : typedPhrases;

  if (!command) return refuse(phrases, problem ?? { type: 'unknown' });
  return redirect && phrases.length > 0 ? refuse(phrases, { type: 'no-effect' }) : { action: { phrases, command } };
}

/** The phrases that fit the command in its usual words, so that "x it" finds a rule on "examine coat". */
function restate(
  speaker: Speaker,
  { verb, rest }: Clause,
  command: Command | undefined,
  redirect?: string,
): PhraseMatch[] {
  const { game } = speaker;
  const second = command?.y && !verb.y?.holdsX ? ` ${verb.y?.prepositions[0]} ${nameOf(game, command.y)}` : '';
  const nouns = command ? nameOf(game, command.x) + second : spelledOut(speaker, rest);
  return matchPhrases(speaker, `${redirect ?? verb.words[0]} ${nouns}`);
}

/** One entry of a list, which may be a command of its own: "get lamp and go north". */
function listed(speaker: Speaker, { verb, words }: Clause, noun: string, tail: string): string {
  const { game, actor } = speaker;
  const isExit = directionOf(noun) ?? exitNamed(exitsOf(game, roomOf(game, actor)), noun);
  const isCommand = isExit || clausesOf(game.world, noun).length > 0 || completions(game.world, noun).length > 0;
  const isThing = matchExactly(game, verb.x?.scope(perceive(game, actor)) ?? [], noun) !== undefined;
  return isCommand && !isThing ? noun : `${words} ${noun}${tail}`;
}
