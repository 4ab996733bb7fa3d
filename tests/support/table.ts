// A game with players seated at it, and no server.

import { join, newGame } from '../../server/engine/membership.ts';
import { withoutServer } from '../../server/seat/outer-commands.ts';
import { Seat } from '../../server/seat/seat.ts';
import { compile } from '../../server/world/compile.ts';
import { definitionSchema } from '../../server/world/definition.ts';
import { playerId } from '../../server/world/world.ts';

/** Compiles a native definition. `rushlight` and `start` may be left out. */
export function worldOf(definition) {
  const { world, flaws } = compile(
    definitionSchema.parse({ rushlight: 1, start: Object.keys(definition.rooms)[0], ...definition }),
  );
  if (!world) throw new Error(flaws.map(({ message }) => message).join('\n'));
  return world;
}

export function sit(game, name) {
  const seat = new Seat(game, playerId(game.players.size + 1));
  const opening = seat.narrate(join(game, seat.actor, name));
  return {
    game,
    seat,
    id: seat.actor,
    opening: opening.text,
    play: (line) => seat.play(line),
    say(line) {
      const { text, request } = seat.play(line);
      return text + (request ? withoutServer(seat, request).text : '');
    },
    state: () => seat.state({ world: 'test', title: 'Test' }),
    holding: () => seat.state({ world: 'test', title: 'Test' }).inventory.map((item) => item.name),
  };
}

/** Ana, alone in a new game of a compiled world. */
export function alone(world, seed = 1) {
  return sit(newGame(world, seed), 'Ana');
}
