// Times the solver, on the bundled worlds unless it is given others.
// Usage: npx tsx tests/bench/solver.ts [--generated] [--budget SECONDS] [--seed FIRST] [WORLD or FOLDER...]
import { parseArgs } from 'node:util';
import { BUNDLED_MAPS } from '../../server/cli/paths.ts';
import { findWorlds, loadWorld } from '../../server/formats/load.ts';
import { solve } from '../../server/solver/solve.ts';
import { keysAndLocks, levers, mystery, plain, treasures } from '../solver/support/large-worlds.ts';
import { followHints, pupils } from '../solver/support/pupils.ts';
import { worldOf } from '../support/table.ts';

const GENERATED = {
  '22 rooms, 5 routes, timers': () => mystery(1),
  '400 rooms, 39 keys': () => keysAndLocks(10, 40),
  '400 rooms, carry 40 gems': () => treasures(20, 40, 'carry'),
  '400 rooms, store 40 gems': () => treasures(20, 40, 'store'),
  '400 rooms, score 40 gems': () => treasures(20, 40, 'score'),
  '100,000 rooms in a line': () => plain(1, 100_000),
  '100,000 rooms in a grid': () => plain(250, 400),
  '40 levers, no way to win': () => levers(40),
};

const { values, positionals } = parseArgs({
  options: {
    generated: { type: 'boolean' },
    budget: { type: 'string', default: '15' },
    seed: { type: 'string', default: '1' },
  },
  allowPositionals: true,
});
const found = (positionals.length > 0 ? positionals : [BUNDLED_MAPS]).flatMap((path) => findWorlds(path).worlds);
const cases = values.generated
  ? Object.entries(GENERATED).map(([name, make]) => [name, () => worldOf(make())])
  : found.map(({ id, path }) => [id, () => loadWorld(path).world]);

/** Of all those that the fewest players follow to the win, in a world that has not been analysed yet. */
function slowestHintMs(world) {
  const party = pupils(world, ...Array.from({ length: world.fewestPlayers - 1 }, (_, index) => `Friend${index}`));
  let slowestMs = 0;
  for (const pupil of party) {
    const { askFully } = pupil;
    pupil.askFully = () => {
      const began = performance.now();
      const advice = askFully();
      slowestMs = Math.max(slowestMs, performance.now() - began);
      return advice;
    };
  }
  followHints(party);
  return Math.round(slowestMs);
}

const rows = {};
for (const [name, load] of cases) {
  const world = load();
  if (!world) continue;
  const [began, used] = [performance.now(), process.cpuUsage()];
  const { verdict, walkthrough, partyWalkthrough, positions, seed } = solve(world, {
    budgetMs: 1000 * Number(values.budget),
    seed: Number(values.seed),
  });
  const { user, system } = process.cpuUsage(used);
  const times = { 'wall ms': Math.round(performance.now() - began), 'CPU ms': Math.round((user + system) / 1000) };
  const hint =
    values.generated || positionals.length > 0 || verdict !== 'winnable'
      ? {}
      : { 'slowest hint, ms': slowestHintMs(load()) };
  if (verdict !== 'no-goal')
    rows[name] = {
      verdict,
      commands: (walkthrough ?? partyWalkthrough)?.length ?? 0,
      seed,
      positions,
      ...times,
      ...hint,
    };
}
console.table(rows);
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MiB`);
