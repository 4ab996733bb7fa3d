// What a player means to do, and how it is carried out: by the world's phrases, by its rules, or by a verb.

import { NONE } from '../world/collections.ts';
import type { Id, Rule } from '../world/world.ts';
import type { Bindings } from './evaluate.ts';
import { type Event, isEvent } from './events.ts';
import type { Game } from './game.ts';
import { makeQueuedMoves } from './movement.ts';
import { the } from './naming.ts';
import { type Candidate, runPass } from './pass.ts';
import { perceive } from './perception.ts';
import { hasFallen, hasPartyFallen, roomOf } from './players.ts';
import { type Phrase, rulebookOf } from './rulebook.ts';
import type { Sentence } from './sentence.ts';
import { isPrivateThing } from './surroundings.ts';
import { afterKey } from './triggers.ts';
import type { Deed, Turn } from './turn.ts';
import type { Objects, Verb } from './verb.ts';

/** Whether a verb refused by its own check, so that nothing in it is the world's. */
export const isBareRefusal = (event: Event): boolean =>
  event.type === 'no-exit' || (event.type === 'told' && event.isBareRefusal === true);

export interface PhraseMatch {
  readonly phrase: Phrase;
  /** The thing that the rest of the line names, after an open phrase. */
  readonly x?: Id;
  /** The rest of the line itself, in lower case. */
  readonly rest?: string;
}

export interface Command extends Objects {
  readonly verb: Verb;
}

/** One line can be several of the world's phrases and a verb as well. The phrases are tried first. */
export interface Action {
  readonly phrases: readonly PhraseMatch[];
  readonly command?: Command;
}

/** Tries an action's phrases and then its verb, and says whether anything handled it. */
export function carryOut(turn: Turn, { phrases, command }: Action): boolean {
  if (hasFallen(turn.game, turn.actor)) {
    if (command?.verb.passive) command.verb.effect?.(turn, command);
    else if (command) turn.refuse({ key: hasPartyFallen(turn.game) ? 'story-over-for-all' : 'story-over' });
    return command !== undefined;
  }
  if (phrases.length > 0 && runPhrases(turn, phrases)) return true;
  if (command) runCommand(turn, command);
  return command !== undefined;
}

export function bindingsOf({ phrases, command }: Action): Bindings {
  return { x: command?.x || phrases.find(({ x }) => x)?.x, y: command?.y || undefined };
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
  const candidates = phrases.flatMap(({ phrase, x, rest }) =>
    rules
      .find(phrase.key, places)
      .map((rule) => ({ rule, bindings: { x, words: rest }, specificity: phrase.words.length })),
  );
  // Of a player's own words, only a short number is shown: the rest could be chat.
  const worded = ({ phrase, x, rest = '' }: PhraseMatch): string =>
    [phrase.words, x ? the(game, x) : /^\d{1,9}$/.exec(rest)?.[0]].filter(Boolean).join(' ');
  const things = phrases.flatMap(({ x }) => x ?? []);
  // The words of a private rule's phrase may be the very secret.
  const isPrivate = (): boolean => turn.fired.some((rule) => rule.isPrivate);
  const deed = {
    things,
    isPassive: false,
    worded: () => (isPrivate() ? 'try something' : (phrases.map(worded)[0] ?? '')),
  };
  return runInstead(turn, candidates, deed);
}

function runCommand(turn: Turn, command: Command): void {
  const { game } = turn;
  const { verb, x, y } = command;
  const deed = { things: [x, y], isPassive: verb.passive === true, worded: () => describe(game, command) };
  if (runInstead(turn, candidatesFor(turn, verb.name, command), deed)) return;

  const substitute = verb.yieldsTo?.(game, command);
  if (substitute) return runCommand(turn, { ...command, verb: substitute });
  const earlier = verb.needsFirst?.(game, command);
  if (earlier) runCommand(turn, { ...command, verb: earlier });
  if (earlier && (turn.refused || turn.ending || turn.movesMade > 0)) return;
  turn.deed = deed;

  if (!applyVerb(turn, command)) return;
  makeQueuedMoves(turn);
  const afterwards = candidatesFor(turn, afterKey(verb.name), command);
  if (afterwards.length > 0) runPass(turn, afterwards);
}

function candidatesFor({ game, actor }: Turn, trigger: string, command: Command): readonly Candidate[] {
  if (!rulebookOf(game.world).rules.has(trigger)) return NONE;
  const bindings = { x: command.x || undefined, y: command.y || undefined };
  return rulesAbout(game, actor, trigger, command).map((rule) => ({ rule, bindings }));
}

const NO_EFFECT: Sentence = { key: 'no-effect' };

/** The verb alone, with no rule asked. Says whether it took effect. */
export function applyVerb(turn: Turn, command: Command): boolean {
  const { verb } = command;
  const refusal = verb.check?.(turn, command) ?? (verb.effect ? undefined : NO_EFFECT);
  if (refusal) turn.refuse(isEvent(refusal) ? refusal : { type: 'told', text: refusal, isBareRefusal: true });
  else turn.privately(isPrivateThing(turn.game, command.x), () => verb.effect?.(turn, command));
  return !refusal;
}

/** Gives rules the chance to act in a verb's place, and says whether they did or refused. */
function runInstead(turn: Turn, candidates: readonly Candidate[], deed: Deed): boolean {
  turn.deed = deed;
  if (candidates.length === 0) return false;
  const { game, room, events } = turn;
  const mark = game.changes.length;
  const { fired, refusal } = runPass(turn, candidates);
  if (!fired && refusal) turn.refuse(refusal);

  // Rules speak to the actor, so without this the room would see the world change by itself.
  const isUnseen = fired && !turn.refused && game.changes.length > mark && !events.some((event) => 'room' in event);
  if (isUnseen) events.unshift({ type: 'acted', room, command: deed.worded() });
  return fired || refusal !== undefined;
}

function describe(game: Game, { verb, x, y, word }: Command): string {
  // A topic is left out: it is a player's own words, which only chat may show to others.
  return [verb.words[0], !verb.topicAfter && word, x && the(game, x), y && `${verb.y?.prepositions[0]} ${the(game, y)}`]
    .filter(Boolean)
    .join(' ');
}
