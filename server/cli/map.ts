// `rushlight map`: prints a whole world as SVG, with the solver's way through it.
import { svgOf } from '../mapping/svg.ts';
import { openingOf, type Solution, solve } from '../solver/solve.ts';
import { counted } from '../world/text.ts';
import { openWorld } from './open-world.ts';

/** With more rooms, the picture is too large for a viewer to open, or for anyone to read. */
const MOST_ROOMS = 2500;

export function map(path: string, options: { budget: number }): void {
  const opened = openWorld(path);
  if (!opened) return;
  const { id, world } = opened;
  if (world.roomCount > MOST_ROOMS) {
    throw new Error(
      `This world has ${counted(world.roomCount, 'room')}, and the limit for a map is ${counted(MOST_ROOMS, 'room')}.`,
    );
  }
  const solution = solve(world, { budgetMs: options.budget * 1000 });
  // A world's opening rules may set its things out, so it is drawn as its first player finds it.
  const { game } = openingOf(world, solution.seed ?? 1);
  process.stdout.write(
    svgOf(game, { title: world.title ?? id, route: solution.route ?? [], caption: captionOf(solution) }),
  );
}

function captionOf({ verdict, goal, walkthrough = [], seed, reason }: Solution): string {
  if (verdict === 'no-goal') return 'This world has no goal.';
  if (verdict === 'unwinnable') return `This world cannot be won. ${reason}`;
  if (verdict === 'unknown') return `No route is drawn. ${reason}`;
  const route = `The gold route ${goal === 'won' ? 'wins' : 'reaches an ending'}${seed === undefined ? '' : ` with seed ${seed}`}`;
  return `${route}, and the red numbers give its order. In ${counted(walkthrough.length, 'command')}: ${walkthrough.join('; ')}.`;
}
