// The ways between rooms: their exits, and the commands by which a rule moves a player, such as `go tree`.
import { holdsFor } from '../engine/conditions.ts';
import type { Game } from '../engine/game.ts';
import { hasSeen } from '../engine/players.ts';
import { exitsOf } from '../engine/surroundings.ts';
import { readTrigger } from '../engine/triggers.ts';
import { appendTo } from '../world/collections.ts';
import { argumentsOf, rollsDice, signatureOf } from '../world/language/signatures.ts';
import { conjuncts, contains, type Expression, isBinding, type Node } from '../world/language/syntax.ts';
import { equatedWith } from '../world/rule-usage.ts';
import type { Exit, Id, Rule, World } from '../world/world.ts';

/** A way that a rule makes. Its `name` is the whole command. */
interface RuleWay extends Exit {
  /** Whether a player's map may show it. Any other command may be a puzzle's answer. */
  readonly isPlain: boolean;
}

/** By the room where each way begins, or the thing beside which it does. */
type RuleWays = ReadonlyMap<Id, readonly RuleWay[]>;

const GOING = /^go /;
const known = new WeakMap<World, RuleWays>();

export const isRuleWay = (way: Exit): boolean => 'isPlain' in way;

/** What a map calls a way. `go` and that name take it, unless it is only on the author's map. */
export const labelOf = (way: Exit): string => (isRuleWay(way) ? way.name.replace(GOING, '') : way.name);

export const hasRuleWays = (world: World): boolean => ruleWaysOf(world).size > 0;

/** A room's exits, and the ways by `go` that are open just now to a room that the player has seen. */
export function waysKnownTo(game: Game, player: Id, room: Id): readonly Exit[] {
  const [exits, ruleWays] = [exitsOf(game, room), ruleWaysOf(game.world)];
  if (ruleWays.size === 0) return exits;
  const origins = [room, ...game.contents(room).filter((thing) => !game.get(thing, 'hidden'))];
  const open = origins
    .flatMap((origin) => ruleWays.get(origin) ?? [])
    .filter(
      ({ isPlain, to, condition }) => isPlain && hasSeen(game, player, to) && holdsFor(game, player, condition, room),
    );
  return joined(room, exits, open);
}

/** Gives every way out of a room, whatever it takes to open it. */
export function allWaysIn(world: World): (room: Id) => readonly Exit[] {
  const byRoom = new Map<Id, RuleWay[]>();
  const ruleWays = ruleWaysOf(world);
  const roomsOf = ruleWays.size > 0 ? whereabouts(world) : () => [];
  for (const [origin, ways] of ruleWays)
    for (const room of roomsOf(origin)) for (const way of ways) appendTo(byRoom, room, way);
  return (room) => joined(room, world.entities.get(room)?.exits ?? [], byRoom.get(room) ?? []);
}

/** A rule's way is left out if it goes nowhere new. */
function joined(room: Id, exits: readonly Exit[], ruleWays: readonly RuleWay[]): readonly Exit[] {
  const ways = [...exits];
  for (const way of ruleWays) if (way.to !== room && !ways.some(({ to }) => to === way.to)) ways.push(way);
  return ways;
}

function ruleWaysOf(world: World): RuleWays {
  const ways = known.get(world) ?? findRuleWays(world);
  known.set(world, ways);
  return ways;
}

function findRuleWays(world: World): RuleWays {
  const moves = world.rules.flatMap((rule) => {
    const to = destinationOf(rule);
    return to === undefined ? [] : { rule, to, origin: originOf(rule), commands: commandsOf(world, rule) };
  });
  // A room to which a player can be whisked from anywhere, such as that of the dead, is no room's neighbour.
  const apart = new Set(moves.flatMap(({ to, origin, commands }) => (!origin && commands.length === 0 ? to : [])));
  const ways = new Map<Id, RuleWay[]>();
  for (const { rule, to, origin, commands } of moves) {
    const name = commands.find((command) => GOING.test(command)) ?? commands[0];
    if (origin === undefined || name === undefined || apart.has(to)) continue;
    const tests = rule.condition ? conjuncts(rule.condition) : [];
    const condition = tests.length > Number(rule.at === undefined) ? rule.condition : undefined;
    const isPlain = GOING.test(name) && !rule.isPrivate && !rule.once && !contains(tests, rollsDice);
    appendTo(ways, origin, { name, to, keys: [], condition, isPlain });
  }
  return ways;
}

const idOf = (node: Node | undefined): Id | undefined => (node?.type === 'entity' ? node.id : undefined);

/** The room in which a rule is sure to leave its player. */
function destinationOf({ effect }: Rule): Id | undefined {
  const move = effect.findLast((statement) => signatureOf(statement).changes === 'player-room');
  return move && idOf(argumentsOf(move, 'room')[0]);
}

/** The room in which a rule applies, or a thing that must be there. */
function originOf(rule: Rule): Id | undefined {
  const named = (side: Expression): Id | undefined =>
    side.type === 'query' && side.name === 'AT' ? idOf(side.args[0]) : idOf(side);
  const sides = equatedWith(rule, (side) => isBinding(side, 'HERE'));
  return rule.at ?? sides.map(named).find((id) => id !== undefined);
}

function commandsOf(world: World, rule: Rule): string[] {
  return rule.triggers.flatMap((on) => {
    const trigger = readTrigger(world, rule, on);
    return trigger.type === 'phrase' ? trigger.words : [];
  });
}

/** Gives the rooms in which a thing begins or, if it begins in none, those into which rules bring it. */
function whereabouts({ entities, rules }: World): (id: Id) => Id[] {
  const arrivals = new Map<Id, Id[]>();
  for (const rule of rules) {
    for (const statement of rule.effect) {
      const [thing, swapped] = argumentsOf(statement, 'moved').map(idOf);
      const [holder] = argumentsOf(statement, 'holder', 'room');
      const place = swapped ?? (isBinding(holder, 'HERE') ? originOf(rule) : idOf(holder));
      if (thing === undefined || place === undefined) continue;
      appendTo(arrivals, thing, place);
      if (swapped !== undefined) appendTo(arrivals, swapped, thing);
    }
  }
  const isRoom = (id: Id): boolean => entities.get(id)?.kind === 'room';
  return (id) => {
    const places = new Set([id]);
    for (const each of places) {
      const start = entities.get(each)?.place;
      if (!isRoom(each))
        for (const place of start === undefined ? (arrivals.get(each) ?? []) : [start]) places.add(place);
    }
    return [...places].filter(isRoom);
  };
}
