// The engine's one step: a game, an actor and an Action in; changes and events out. It does no I/O.

import type { Id, Rule } from '../world/world.ts';
import type { Game } from './game.ts';
import { makeQueuedMoves } from './movement.ts';
import { the } from './naming.ts';
import { type Candidate, runPass } from './pass.ts';
import { perceive } from './perception.ts';
import { type Outcome, perform } from './perform.ts';
import { hasFallen, roomOf } from './players.ts';
import { type Phrase, rulebookOf } from './rulebook.ts';
import { afterKey } from './triggers.ts';
import type { Turn } from './turn.ts';
import type { Objects, Verb } from './verb.ts';

export interface PhraseMatch {
  readonly phrase: Phrase;
  /** The thing that the rest of the line names, after an open phrase. */
  readonly x?: Id;
}

export interface Command extends Objects {
  readonly verb: Verb;
}

/** One line can be several of the world's phrases and a verb as well. The phrases are tried first. */
export interface Action {
  readonly phrases: readonly PhraseMatch[];
  readonly command?: Command;
}

export function step(game: Game, actor: Id, { phrases, command }: Action): Outcome {
  return perform(game, actor, (turn) => {
    if (hasFallen(game, actor)) {
      if (command?.verb.passive) command.verb.effect?.(turn, command);
      else if (command) turn.refuse('Your story has ended. Type respawn to start again.');
      return command !== undefined;
    }
    if (phrases.length > 0 && runPhrases(turn, phrases)) return true;
    if (command) runCommand(turn, command);
    return command !== undefined;
  });
}

/** The rules on a trigger that apply to this command, in this room. */
export function rulesAbout(game: Game, actor: Id, trigger: string, { x, y }: Objects): Rule[] {
  const { rules } = rulebookOf(game.world);
  // No rule takes another player as its target.
  if (!rules.has(trigger) || game.isPlayer(x) || game.isPlayer(y)) return [];
  return rules.find(trigger, [roomOf(game, actor), ...[x, y].filter(Boolean).map((id) => game.original(id))]);
}

function runPhrases(turn: Turn, phrases: readonly PhraseMatch[]): boolean {
  const { game, actor, room } = turn;
  const { rules } = rulebookOf(game.world);
  const places = [room, ...perceive(game, actor).withinReach.map((thing) => game.original(thing))];
  const candidates = phrases.flatMap(({ phrase, x }) =>
    rules.find(phrase.key, places).map((rule) => ({ rule, bindings: { x }, specificity: phrase.words.length })),
  );
  const worded = ({ phrase, x }: PhraseMatch): string => (x ? `${phrase.words} ${the(game, x)}` : phrase.words);
  return runInstead(turn, candidates, () => phrases.map(worded)[0] ?? '');
}

function runCommand(turn: Turn, command: Command): void {
  const { game, actor } = turn;
  const { verb, x, y } = command;
  const bindings = { x: x || undefined, y: y || undefined };
  const candidates = (trigger: string): Candidate[] =>
    rulesAbout(game, actor, trigger, command).map((rule) => ({ rule, bindings }));
  if (runInstead(turn, candidates(verb.name), () => describe(game, command))) return;

  const refusal = verb.check?.(turn, command) ?? (verb.effect ? undefined : 'Nothing happens.');
  if (refusal) {
    turn.refuse(refusal);
    return;
  }
  verb.effect?.(turn, command);
  makeQueuedMoves(turn);
  const afterwards = candidates(afterKey(verb.name));
  if (afterwards.length > 0) runPass(turn, afterwards);
}

/** Gives rules the chance to act in a verb's place, and says whether they did or refused. */
function runInstead(turn: Turn, candidates: readonly Candidate[], deed: () => string): boolean {
  if (candidates.length === 0) return false;
  const { game, room, events } = turn;
  const mark = game.changes.length;
  const { fired, refusal } = runPass(turn, candidates);
  if (!fired && refusal) turn.refuse(refusal);

  // Rules speak to the actor, so without this the room would see the world change by itself.
  const isUnseen = fired && !turn.refused && game.changes.length > mark && !events.some((event) => 'room' in event);
  if (isUnseen) events.unshift({ type: 'acted', room, command: deed() });
  return fired || refusal !== undefined;
}

function describe(game: Game, { verb, x, y, word }: Command): string {
  return [verb.words[0], word, x && the(game, x), y && `${verb.y?.prepositions[0]} ${the(game, y)}`]
    .filter(Boolean)
    .join(' ');
}
