// Carries out the rule language's actions. Given an entity that does not exist, or another player, one does nothing.

import type { ActionName } from '../world/language/signatures.ts';
import type { Ending, Statement } from '../world/language/syntax.ts';
import { WORLD_LIMITS } from '../world/limits.ts';
import { GAME, type Id, NOBODY, type Value } from '../world/world.ts';
import { end, finish } from './endings.ts';
import { asNumber, type Bindings, evaluate } from './evaluate.ts';
import { witnessesOf } from './perception.ts';
import { awakePlayers, ownerOf } from './players.ts';
import { moveAtOnce, showsRoom } from './relocation.ts';
import { awakeIn, playersIn } from './surroundings.ts';
import { fitsIn, moveThing, spawn, spill, take } from './things.ts';
import { cancelTimer, startTimer } from './timers.ts';
import { RuleLimitError, type Turn } from './turn.ts';
import { bringFollowers, walkTo } from './walking.ts';

function target({ game, actor }: Turn, value: Value | undefined): Id | undefined {
  if (typeof value !== 'string' || !game.exists(value)) return undefined;
  return value === actor || !game.isPlayer(value) ? value : undefined;
}

function isThing({ game }: Turn, id: Id | undefined): id is Id {
  return id !== undefined && (game.entity(id)?.kind ?? 'room') !== 'room';
}

const isPlace = (id: Id | undefined): id is Id => id !== undefined && id !== GAME;

function putWithFollowers(turn: Turn, thing: Id, place: Id): void {
  const { game } = turn;
  const from = game.place(thing) ?? NOBODY;
  moveThing(game, thing, place);
  if (game.kind(from) === 'room' && game.kind(place) === 'room') bringFollowers(turn, thing, from, place);
}

function move(turn: Turn, room: Id, mostMoves: Value | undefined): void {
  if (mostMoves === undefined || turn.movesMade + turn.queuedMoves.length < asNumber(mostMoves))
    turn.queuedMoves.push({ to: room });
  else turn.report({ type: 'warning', message: `One command caused ${mostMoves} moves, and the rest were dropped.` });
}

/** Everyone awake in the game, in a room, or in sight of a thing. */
function audienceOf({ game }: Turn, where: Value | undefined): Id[] {
  if (where === GAME) return awakePlayers(game);
  if (typeof where !== 'string' || !game.exists(where)) return [];
  return game.kind(where) === 'room' ? awakeIn(game, where) : witnessesOf(game, where);
}

const ACTIONS: Record<ActionName, (turn: Turn, args: readonly Value[]) => void> = {
  SET(turn, [subject, property, value = 0]) {
    const entity = target(turn, subject);
    if (entity !== undefined) turn.game.set(ownerOf(turn.game, entity, String(property)), String(property), value);
  },
  PUT(turn, [subject, destination]) {
    const thing = target(turn, subject);
    const place = target(turn, destination);
    if (!isThing(turn, thing)) return;
    if (destination === 0) moveThing(turn.game, thing, undefined);
    else if (isPlace(place) && fitsIn(turn.game, thing, place)) putWithFollowers(turn, thing, place);
  },
  TAKE(turn, [subject]) {
    const thing = target(turn, subject);
    if (isThing(turn, thing) && turn.game.place(thing) !== turn.actor) take(turn, thing);
  },
  SPILL(turn, [subject]) {
    const holder = target(turn, subject);
    if (holder === turn.actor || isThing(turn, holder)) spill(turn.game, holder);
  },
  SPAWN(turn, [subject, destination]) {
    const thing = target(turn, subject);
    const place = target(turn, destination);
    if (!isThing(turn, thing) || !isPlace(place) || !fitsIn(turn.game, thing, place)) return;
    const original = turn.game.original(thing);
    if (turn.game.copyCount(original) >= WORLD_LIMITS.liveCopies) {
      throw new RuleLimitError(`There are ${WORLD_LIMITS.liveCopies} of those about already, which is the limit.`);
    }
    spawn(turn.game, original, place);
  },
  MOVE(turn, [destination, mostMoves]) {
    const room = target(turn, destination);
    if (room === undefined || turn.game.kind(room) !== 'room') return;
    for (const each of turn.affected()) move(each, room, mostMoves);
  },
  FREEZE(turn, [frozen]) {
    for (const { game, actor, room } of turn.affected()) {
      // A freeze is personal but its cause is shared, so a cure that works once must free the whole room.
      for (const player of frozen ? [actor] : playersIn(game, room)) game.set(player, 'frozen', frozen ? 1 : 0);
    }
  },
  SAY(turn, [text]) {
    for (const each of turn.affected()) each.tell(String(text), { source: 'rule' });
  },
  ECHO(turn, [text]) {
    if (turn.actor === NOBODY) ACTIONS.SAY(turn, [text ?? '']);
    else turn.report({ type: 'echoed', room: turn.room, text: String(text) });
  },
  REFUSE(turn, [text]) {
    turn.refuse(String(text));
    turn.stopped = true;
  },
  END(turn, [ending, text]) {
    for (const each of ending === 'won' ? [turn.winner()] : turn.affected()) {
      if (each) end(each, ending as Ending, String(text || ''));
    }
  },
  STOP(turn) {
    turn.stopped = true;
  },
  START(turn, [name, ticks]) {
    startTimer(turn, String(name), asNumber(ticks));
  },
  CANCEL({ game }, [name]) {
    cancelTimer(game, String(name));
  },
  WALK(turn, [subject, destination]) {
    const thing = target(turn, subject);
    const room = target(turn, destination);
    if (isThing(turn, thing) && room !== undefined && turn.game.kind(room) === 'room') walkTo(turn, thing, room);
  },
  TELL(turn, [where, text]) {
    turn.tellEach(audienceOf(turn, where), String(text));
  },
  WHISPER(turn, [text]) {
    turn.privately(true, () => turn.tell(String(text), { source: 'rule' }));
  },
  LOOK(turn) {
    // A room is worded once the step is over, so a second view of it would only repeat the first.
    if (!showsRoom(turn, turn.actor)) turn.report({ type: 'viewed', view: 'room', of: turn.room });
  },
  INVENTORY(turn) {
    turn.report({ type: 'viewed', view: 'inventory', of: turn.room });
  },
  SWAP(turn, [first, second]) {
    const { game } = turn;
    const [a, b] = [target(turn, first), target(turn, second)];
    if (!isThing(turn, a) || !isThing(turn, b)) return;
    const [placeOfA, placeOfB] = [game.place(a), game.place(b)];
    const fits = (thing: Id, place: Id | undefined): boolean => place === undefined || fitsIn(game, thing, place);
    if (!fits(a, placeOfB) || !fits(b, placeOfA)) return;
    moveThing(game, a, placeOfB);
    moveThing(game, b, placeOfA);
  },
  GOTO(turn, [destination]) {
    const room = target(turn, destination);
    if (room === undefined || turn.game.kind(room) !== 'room') return;
    for (const each of turn.affected()) if (!each.ending) moveAtOnce(each, room);
  },
  FINISH(turn, [id]) {
    const [finisher, ending] = [turn.winner(), turn.game.world.endings.get(String(id))];
    if (finisher && ending) finish(finisher, ending);
  },
};

/** Players go in the order of their ids. `STOP` and `REFUSE` end only that player's share. */
function executeForEach(turn: Turn, where: Value, body: readonly Statement[], bindings: Bindings): void {
  for (const player of audienceOf(turn, where).sort()) {
    const own = turn.turnOf(player);
    const wasStopped = own.stopped;
    own.stopped = false;
    execute(own, body, bindings);
    own.stopped = wasStopped;
  }
}

export function execute(turn: Turn, statements: readonly Statement[], bindings: Bindings): void {
  for (const statement of statements) {
    if (turn.stopped) return;
    turn.spendStep();
    if (statement.type === 'if') {
      const holds = evaluate(turn, statement.condition, bindings);
      execute(turn, holds ? statement.whenTrue : statement.whenFalse, bindings);
    } else if (statement.type === 'for') {
      executeForEach(turn, evaluate(turn, statement.where, bindings), statement.body, bindings);
    } else {
      const args = statement.args.map((arg) => evaluate(turn, arg, bindings));
      ACTIONS[statement.name as ActionName](turn, args);
    }
  }
}
