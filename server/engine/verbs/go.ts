import type { Exit } from '../../world/world.ts';
import { evaluate, expand } from '../evaluate.ts';
import { whyNotConveyed } from '../riding.ts';
import type { Sentence } from '../sentence.ts';
import { exitsOf, missingKeys } from '../surroundings.ts';
import type { Turn } from '../turn.ts';
import type { Verb } from '../verb.ts';
import { getOut } from './board.ts';

export const go: Verb = {
  name: 'go',
  words: ['go', 'walk'],
  abbreviable: true,
  help: 'go EXIT: leave the room. The exit alone will do, and so will n, s, e, w, ne, u, d and so on.',
  takesWord: 'exit',
  check(turn, { word }) {
    const exit = exitNamed(turn, word);
    if (!exit) return { type: 'no-exit', direction: word };
    if (turn.game.get(turn.actor, 'frozen')) return { key: 'frozen' };
    const unconveyed = whyNotConveyed(turn.game, turn.actor, exit);
    if (unconveyed && exit.by === undefined) return unconveyed;
    const obstacle = unconveyed ?? obstacleAt(turn, exit);
    return obstacle && ((exit.refusal && expand(turn, exit.refusal)) || obstacle);
  },
  effect(turn, { word }) {
    const exit = exitNamed(turn, word);
    if (!exit) return;
    if (exit.by === undefined) getOut(turn);
    if (exit.door !== undefined && turn.game.get(exit.door, 'closed')) {
      turn.game.set(exit.door, 'closed', 0);
      turn.did({ key: 'act', word: 'open', x: exit.door });
    }
    turn.queuedMoves.push({ to: exit.to, exit });
  },
};

function exitNamed({ game, room }: Turn, name: string): Exit | undefined {
  return exitsOf(game, room).find((exit) => exit.name === name);
}

function obstacleAt(turn: Turn, exit: Exit): Sentence | undefined {
  const { game, room } = turn;
  if (exit.door !== undefined && game.get(exit.door, 'locked')) return { key: 'way-locked', word: exit.name };
  const keys = missingKeys(game, room, exit);
  if (keys.length > 0) return { key: 'way-needs-keys', word: exit.name, keys };
  if (exit.condition && !evaluate(turn, exit.condition, {})) return { key: 'way-barred', word: exit.name };
  return undefined;
}
