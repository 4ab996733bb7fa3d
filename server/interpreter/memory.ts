import type { Action } from '../engine/action.ts';
import type { Change } from '../engine/fact.ts';
import type { Game } from '../engine/game.ts';
import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { VARIETY_RECORD } from '../engine/records.ts';
import { wait } from '../engine/verbs/wait.ts';
import type { ParseContext, Problem } from '../parser/meaning.ts';
import { type Mentions, mentioning } from '../parser/pronouns.ts';
import { wordsOf } from '../world/text.ts';
import type { Exit, Id } from '../world/world.ts';
import { GAME } from '../world/world.ts';

/** It is changed in place, so whoever may take a line back keeps a `copyOf` it. */
export interface Memory {
  mentions: Mentions | undefined;
  question: Problem | undefined;
  lastCommand: string | undefined;
  /** What has been examined or read, so that a hint need not lead there. */
  studied: readonly { readonly verb: string; readonly thing: Id }[] | undefined;
  /** The room in which each character was last seen, so that the player can be told which way they went. */
  lastSeen: ReadonlyMap<Id, Id> | undefined;
  /** What the player was told on joining, whose nouns may be asked about though they are not here. */
  introduction: string | undefined;
  /** The rooms that `back` retraces, ending with the present one. */
  trail: Id[];
  /** The ways that a `go to` which has paused has found to be deadly. */
  shunned: readonly Exit[] | undefined;
  /** Whether a room's text is left out on coming back to it. */
  isBrief: boolean;
}

/** A player, as the parts of the interpreter see them. */
export interface PlayerContext extends ParseContext {
  readonly memory: Memory;
  readonly pausesAtMoves: boolean;
}

const MOST_STUDIES_KEPT = 500;
const LONGEST_TRAIL = 30;

/** With nothing to copy, it is a new one. */
export function copyOf(memory: Partial<Memory> = {}): Memory {
  const {
    mentions,
    question,
    lastCommand,
    studied,
    lastSeen,
    introduction,
    trail = [],
    shunned,
    isBrief = false,
  } = memory;
  return { mentions, question, lastCommand, studied, lastSeen, introduction, trail: trail.slice(), shunned, isBrief };
}

export function noteStudy(context: PlayerContext, { command }: Action): void {
  const verb = command?.verb.name;
  if (!command || (verb !== 'examine' && verb !== 'read')) return;
  const { studied = [] } = context.memory;
  const thing = context.game.original(command.x);
  if (!studied.some((study) => study.verb === verb && study.thing === thing))
    context.memory.studied = [...studied, { verb, thing }].slice(-MOST_STUDIES_KEPT);
}

export function noteCompany({ game, actor, memory }: PlayerContext): void {
  if (game.world.characters.length === 0) return;
  const room = roomOf(game, actor);
  const isNews = (id: Id): boolean => game.kind(id) === 'character' && memory.lastSeen?.get(id) !== room;
  if (!game.nonItemsIn(room).some(isNews)) return;
  const met = perceive(game, actor).characters.map((id) => [id, room] as const);
  // Whoever has just been come upon is the likeliest "him" or "her".
  const [newcomer] = (met.length === 1 && met[0]) || [];
  if (newcomer && game.place(memory.mentions?.person ?? '') !== room)
    memory.mentions = { ...memory.mentions, person: newcomer };
  memory.lastSeen = new Map([...(memory.lastSeen ?? []), ...met].slice(-MOST_STUDIES_KEPT));
}

export function noteRoom(context: PlayerContext, room: Id, isRetracing = false): void {
  const { trail } = context.memory;
  if (trail.at(-1) === room) return;
  const index = isRetracing ? trail.lastIndexOf(room) : -1;
  if (index >= 0) trail.length = index + 1;
  else if (trail.push(room) > LONGEST_TRAIL) trail.shift();
}

/** `refusal` is what the player read, if the action was refused. */
export function noteMentions(
  context: PlayerContext,
  action: Action,
  refusal: string,
  changes: readonly Change[],
): void {
  const { command, phrases } = action;
  const named = command?.x || phrases.find(({ x }) => x)?.x;
  const gain = refusal ? undefined : gainIn(context, changes);
  const x = named || (refusal ? obstacleIn(context, action, refusal) : phrases[0] && gain);
  if (!x) return;
  const mentions = mentioning(context.game, context.actor, context.mentions ?? {}, x, command?.y);
  // After cutting the rushes, "it" may as well mean the rush that was cut.
  context.memory.mentions = named && gain ? { ...mentions, thing: gain } : mentions;
}

/** What a world's phrase, such as "pick rose", put in the player's hands. */
function gainIn({ actor }: ParseContext, changes: readonly Change[]): Id | undefined {
  return changes.find(({ after }) => after.property === undefined && after.placement?.place === actor)?.after.entity;
}

/** The door that barred the way, or else the first thing that a refusal names. */
function obstacleIn({ game, actor }: ParseContext, { command }: Action, refusal: string): Id | undefined {
  const seen = perceive(game, actor);
  const exit = seen.exits.find(({ name }) => name === command?.word);
  if (command && !exit) return undefined;
  const things = seen.withinReach;
  if (exit?.door !== undefined && things.includes(exit.door)) return exit.door;
  game.work.spend(things.length);
  const text = ` ${wordsOf(refusal)} `;
  const places = things.flatMap((id) =>
    (game.entity(id)?.labels ?? []).map((label) => ({ id, at: text.indexOf(` ${label} `) })),
  );
  return places.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.id;
}

/** Moves a world's variants on, unless the action only looks. */
export function varyTexts(game: Game, { phrases, command }: Action): void {
  if (!game.world.hasVariants || (phrases.length === 0 && command?.verb.passive && command.verb !== wait)) return;
  game.set(GAME, VARIETY_RECORD, (game.number(GAME, VARIETY_RECORD) + 1) | 0);
}
