// A game with players seated at it, and no server.

import { join, newGame } from '../../server/engine/membership.ts';
import { Interpreter } from '../../server/interpreter/interpreter.ts';
import { readingsOf } from '../../server/interpreter/onlookers.ts';
import { withoutServer } from '../../server/interpreter/outer-commands.ts';
import { flattened } from '../../server/protocol/blocks.ts';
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

export function sit(game, name, number = game.players.size + 1) {
  const interpreter = new Interpreter(game, playerId(number));
  const opening = interpreter.narrate(join(game, interpreter.actor, name));
  return {
    game,
    interpreter,
    id: interpreter.actor,
    opening: opening.text,
    play: (line) => interpreter.play(line),
    say(line) {
      const { text, request } = interpreter.play(line);
      return text + (request ? withoutServer(interpreter, request).text : '');
    },
    state: () => interpreter.state({ world: 'test', title: 'Test' }),
    holding: () => interpreter.state({ world: 'test', title: 'Test' }).inventory.map((item) => item.name),
  };
}

/** What an onlooker reads of a line's output. */
export function readBy({ game, id }, { onlookerMessages }) {
  return flattened(readingsOf(game, onlookerMessages).get(id) ?? '');
}

/** Ana, alone in a new game of a compiled world. */
export function alone(world, seed = 1) {
  return sit(newGame(world, seed), 'Ana');
}
