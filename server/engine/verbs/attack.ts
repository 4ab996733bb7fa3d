import type { Id } from '../../world/world.ts';
import { roll } from '../dice.ts';
import { end } from '../endings.ts';
import type { Game } from '../game.ts';
import { winnerOf } from '../players.ts';
import { carriedBy, isDown } from '../surroundings.ts';
import { spill } from '../things.ts';
import type { Turn } from '../turn.ts';
import { HELD, type Verb, whereSomethingIs } from '../verb.ts';

/** A foe with strength is fought with dice. Any other is knocked out by one blow of a weapon. */
export const attack: Verb = {
  name: 'attack',
  words: ['attack', 'fight', 'kill', 'hit'],
  help: 'attack SOMEONE [with WEAPON]: strike a character. Players cannot be harmed.',
  x: { scope: (seen) => [seen.characters, seen.withinReach, seen.players] },
  y: { ...HELD, prepositions: ['with', 'using'], optional: (game, foe) => !needsWeapon(game, foe) },
  offered: (world) => world.kinds.has('character') && whereSomethingIs('strength', 'weapon')(world),
  check({ game }, { x, y }) {
    if (game.isPlayer(x)) return { key: 'no-duels' };
    if (game.kind(x) !== 'character') return { key: 'no-foe', x };
    if (isDown(game, x)) return { key: 'past-fighting', x };
    return y && !game.get(y, 'weapon') ? { key: 'no-weapon', x: y } : undefined;
  },
  effect(turn, { x, y }) {
    const { game, room } = turn;
    if (needsWeapon(game, x)) knockOut(turn, x, y);
    else fight(turn, x, y);
    if (y && game.get(y, 'fragile')) {
      game.put(y, undefined);
      turn.report({ type: 'happened', room, text: { key: 'breaks', x: y } });
    }
  },
};

function needsWeapon(game: Game, foe: Id): boolean {
  return game.kind(foe) === 'character' && !isDown(game, foe) && game.number(foe, 'strength') < 1;
}

function knockOut(turn: Turn, foe: Id, weapon: Id): void {
  const { game, room } = turn;
  turn.did({ key: 'act-with', word: 'hit', x: foe, y: weapon });
  const shrugsItOff = game.get(foe, 'invulnerable');
  turn.report({ type: 'happened', room, text: { key: shrugsItOff ? 'unharmed' : 'knocked-out', x: foe } });
  if (shrugsItOff) return;
  game.set(foe, 'unconscious', 1);
  dropEverything(turn, foe);
}

function fight(turn: Turn, foe: Id, weapon: Id): void {
  const { game, actor, room } = turn;
  const hit = beats(game, actor, foe, game.number(weapon, 'weapon')) && !game.get(foe, 'invulnerable');
  const killed = hit && weaken(game, foe) < 1;
  turn.report({ type: 'swung', room, foe, hit, killed });
  if (killed) {
    dropEverything(turn, foe);
    game.put(foe, undefined);
    return;
  }
  const struckBack = beats(game, foe, actor, 0);
  turn.report({ type: 'countered', room, foe, hit: struckBack });
  if (struckBack && !winnerOf(game) && weaken(game, actor) < 1) end(turn, 'lost', { key: 'killed-you', x: foe });
}

function beats(game: Game, attacker: Id, defender: Id, bonus: number): boolean {
  const blow = game.number(attacker, 'strength') + bonus + roll(game, 1, 6);
  return blow > game.number(defender, 'strength') + roll(game, 1, 6);
}

function weaken(game: Game, id: Id): number {
  const strength = game.number(id, 'strength') - 1;
  game.set(id, 'strength', strength);
  return strength;
}

function dropEverything(turn: Turn, foe: Id): void {
  const { game, room } = turn;
  const things = carriedBy(game, foe);
  spill(game, foe);
  if (things.length > 0) turn.report({ type: 'happened', room, text: { key: 'drops', x: foe, things } });
}
