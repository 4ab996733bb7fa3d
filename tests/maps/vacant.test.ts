// Vacant Possession, played as friends must: each secret is read on one screen, and typed on the other.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fallAsleep, newGame, remove } from '../../server/engine/membership.ts';
import { loadWorld } from '../../server/formats/load.ts';
import { ROOT } from '../support/process.ts';
import { readBy, sit } from '../support/table.ts';

const { world } = loadWorld(join(ROOT, 'maps/vacant.json'));

/** `{name}` is a secret that has been told, `?words` picks the choice that has them, and a pattern reads a secret. */
const TO_THE_CHOICE = [
  ['dead', 'x pots', { pot: /pot number (\d+)/ }],
  ['living', 'lift pot {pot}; unlock door; e; e; read magazines', { exhibit: /exhibit (\d+)/ }],
  ['living', 'w; n; x windows', { side: /on the (\w+) side is not/ }],
  ['living', 's; w; n; ask operator for Lisle; n; e; read postcard', { port: /view of (\w+)/ }],
  ['dead', 'e; n; ask dabney about the tree; ?{side}; s; w; n; ask quill about his son; ?{port}'],
  ['dead', 'w; ask miss harbottle about tom; e; e; x safe', { first: /figures are (\d+)/ }],
  ['dead', 'w; n; e; x jars', { quince: /quince is exhibit (\d+)/ }],
  ['dead', 'w; ask oake about the show; ?{jam}; d; d'],
  ['living', 'w; get key; d'],
  ['dead', 'open hatch'],
  ['living', 'n; get pincers; u; w; n; pull horseshoe; unlock study door; e; read bills', { last: /now (\d+)/ }],
  ['living', 'dial {first}{last}; w; u; u'],
  ['dead', 'u; u; s; u; w; read music', { keys: /from the left: ([\d, ]+)/ }],
  ['dead', 'e; u; n'],
  ['living', 'open trunk; read letter', { tryst: /at the ([\w -]+) instead/ }],
  ['living', 'd; d; s; e; n; climb tree; play {tune}; d; s; w; n'],
  ['dead', 's; d; d; w; ask miss harbottle about the letter; ?{tryst}'],
];
const PROVING = ['living', 'ask operator for Lisle; ?read it'];
const ENDINGS = {
  morning: [PROVING, ['dead', 'ask miss harbottle about midnight; ?midnight come'], ['living', 'wind clock']],
  tenants: [PROVING, ['dead', 'ask miss harbottle about midnight; ?go on'], ['living', 'take pendulum']],
  sold: [['living', 'ask operator for Grice; ?paid; ?burn']],
};

/** Two of the answers have to be worked out from what both have seen. */
const withDeductions = ({ exhibit, quince, keys = '', ...told }) => ({
  ...told,
  jam: ['quince', 'damson', 'medlar', 'gooseberry'][exhibit - quince],
  tune: keys.replace(/(\d)\W*/g, (_, key) => 'abcdefg'[key - 1]),
});

/** `between` is called before each part, and may change who has a role. */
function evening(seed, ending, between = () => {}) {
  const game = newGame(world, seed);
  const party = { living: sit(game, 'Ana'), dead: sit(game, 'Bo') };
  const told = {};
  let overheard = '';
  for (const [index, [role, lines, secrets = {}]] of [...TO_THE_CHOICE, ...ENDINGS[ending]].entries()) {
    between(index, party, game);
    let output;
    for (const line of lines.replace(/\{(\w+)\}/g, (_, name) => withDeductions(told)[name]).split('; ')) {
      const choice = line[0] === '?' && party[role].state().choices.find(({ text }) => text.includes(line.slice(1)));
      output = party[role].play(choice ? choice.command : line);
      if (!output.ok) throw new Error(`"${line}" was refused: ${output.text}`);
    }
    for (const [name, pattern] of Object.entries(secrets)) {
      [, told[name]] = pattern.exec(output.text);
      overheard += pattern.exec(readBy(party[role === 'dead' ? 'living' : 'dead'], output))?.[0] ?? '';
    }
  }
  return { state: party.dead.state(), told, overheard };
}

test.for(Object.keys(ENDINGS))('two who tell each other what they see can reach the ending %s', (ending) => {
  const { state, overheard } = evening(1, ending);
  expect([state.ending.id, overheard]).toEqual([ending, '']);
});

test('each secret differs from game to game', () => {
  const evenings = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => evening(seed, 'morning').told);
  for (const name of Object.keys(evenings[0]))
    expect(new Set(evenings.map((told) => told[name])).size, name).toBeGreaterThan(1);
});

/** A sleeper may come back, so they keep their place and things, and a newcomer has to search the house for them. */
function catchUp(newcomer, sleeper) {
  const tries = new Map();
  const roomOf = ({ game, id }) => game.place(id);
  const count = (way) => tries.get(roomOf(newcomer) + way) ?? 0;
  for (let moves = 0; moves < 2000 && roomOf(newcomer) !== roomOf(sleeper); moves++) {
    const [way] = [...'nsewud'].sort((a, b) => count(a) - count(b));
    tries.set(roomOf(newcomer) + way, count(way) + 1);
    newcomer.play(way);
  }
  for (const thing of sleeper.holding()) newcomer.play(`take ${thing}`);
}

test.for([
  ['living', 'leaves for good', remove],
  ['dead', 'leaves for good', remove],
  ['living', 'drops out', fallAsleep],
  ['dead', 'drops out', fallAsleep],
])('a newcomer can finish for the %s, who %s at any step', ([role, , depart]) => {
  for (let step = 0; step <= TO_THE_CHOICE.length + 2; step++) {
    const { state } = evening(1, 'morning', (index, party, game) => {
      if (index !== step) return;
      const holder = party[role];
      depart(game, holder.id);
      party[role] = sit(game, 'Cy', 3);
      if (party[role].state().role.id !== role) party[role].play(`role ${role}`);
      if (depart !== fallAsleep) return;
      catchUp(party[role], holder);
      // The cellar thaws in the time that a search takes.
      party.dead.play('open hatch');
    });
    expect(state.ending.id, `at step ${step}`).toBe('morning');
  }
});
