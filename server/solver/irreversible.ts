// A cheap test of whether a change might have left somebody stuck, so that most moves need no search.
import type { Change } from '../engine/fact.ts';
import type { Game } from '../engine/game.ts';
import { builtInProperties } from '../engine/properties.ts';
import { OF_PLAYER } from '../engine/records.ts';
import { exitsOf, isLocked } from '../engine/surroundings.ts';
import { propertyOf } from '../world/language/signatures.ts';
import { type Node, walk } from '../world/language/syntax.ts';
import { scriptsInPlay } from '../world/rule-usage.ts';
import type { Id, World } from '../world/world.ts';

const testedProperties = new WeakMap<World, ReadonlySet<string>>();

export function isIrreversible(game: Game, { before, after }: Change): boolean {
  if (after.property === OF_PLAYER.asleep) return Boolean(after.value);
  if (after.property === 'fuel' && game.world.fuelled.size > 0 && !game.get(after.entity, 'fuel')) return true;
  if (after.property !== undefined) return propertiesTested(game.world).has(after.property);
  if (before.property !== undefined) return false;
  const { entity } = after;
  const from = (before.placement ?? game.world.entities.get(entity))?.place;
  const to = after.placement?.place;
  // What a newcomer starts with, and their own arrival, take nothing away.
  if (from === undefined) return !game.isPlayer(entity) && !game.isPlayer(to ?? '');
  if (to === undefined) return true;
  if (game.isPlayer(entity)) return !hasWayBack(game, to, from);
  const isOnItsRounds = game.world.routes.has(entity) || game.get(entity, 'follows');
  if (isOnItsRounds && game.kind(from) === 'room' && game.kind(to) === 'room') return false;
  const isHandled = game.isPlayer(from) || game.isPlayer(to);
  return !isHandled || game.kind(to) === 'character';
}

function hasWayBack(game: Game, here: Id, there: Id): boolean {
  return exitsOf(game, here).some(
    (exit) => exit.to === there && !exit.condition && !exit.by && !isLocked(game, here, exit),
  );
}

function propertiesTested(world: World): ReadonlySet<string> {
  const known = testedProperties.get(world);
  if (known) return known;
  const names = new Set([...builtInProperties('barsTheWay'), OF_PLAYER.fate]);
  const note = (node: Node): void => {
    const name = node.type === 'query' ? propertyOf(node) : undefined;
    if (name !== undefined) names.add(name);
  };
  for (const node of scriptsInPlay(world).flatMap(({ nodes }) => nodes)) {
    // What an action only shows or stores cannot stand in anybody's way.
    if (node.type === 'if') walk([node], (inner) => inner.type === 'if' && walk([inner.condition], note));
    else if (node.type !== 'action') walk([node], note);
  }
  testedProperties.set(world, names);
  return names;
}
