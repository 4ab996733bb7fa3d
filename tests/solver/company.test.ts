// Worlds for company: what the solver proves of them, and what hints will and will not say.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkLoaded } from '../../server/checker/check.ts';
import { fallAsleep } from '../../server/engine/membership.ts';
import { loadWorld } from '../../server/formats/load.ts';
import { hear } from '../../server/solver/advice/ladder.ts';
import { solve } from '../../server/solver/solve.ts';
import { GAME } from '../../server/world/world.ts';
import { scratchFolder } from '../support/files.ts';
import { ROOT } from '../support/process.ts';
import { worldOf } from '../support/table.ts';
import { followHints, pupils } from './support/pupils.ts';

const PATIENCE_MS = 600_000;

/** A ferry whose place is computed, a latch that one must hold for the other, and a code that only one can read. */
const CROSSING = {
  rushlight: 3,
  players: 2,
  start: 'quay',
  roles: { clerk: { briefing: 'You can read.' }, porter: { briefing: 'You can lift. The watchword is heron.' } },
  endings: {
    paid: { title: 'Paid', text: 'Paid.' },
    drowned: { title: 'Drowned', text: 'Wet.', outcome: 'lost' },
    knighted: { title: 'Knighted', text: 'Arise.' },
  },
  rooms: {
    quay: { exits: { east: 'hut' } },
    hut: { exits: { west: 'quay' } },
    deck: {},
    isle: { exits: { north: { to: 'vault', if: 'latch.held' } } },
    vault: { exits: { south: 'isle' } },
  },
  things: {
    ferry: { in: 'quay' },
    latch: { in: 'hut' },
    ledger: {
      in: 'hut',
      private: true,
      text: [{ if: "ROLE(ME) = 'clerk'", text: 'The number is {GAME.code}.', else: 'Squiggles.' }],
    },
  },
  rules: [
    { on: 'start', once: true, do: 'GAME.code = RAND(1000, 9999)' },
    { on: 'hail', at: 'ferry', do: 'MOVE(deck)' },
    { on: "'sail *'", at: 'deck', if: "WORDS = 'isle' OR WORDS = 'quay'", do: 'PUT(ferry, WORDS)' },
    { on: 'land', at: 'deck', do: 'MOVE(AT(ferry))' },
    { on: 'dive', at: 'deck', do: "FINISH('drowned')" },
    { on: 'watchword heron', at: 'hut', if: "ROLE(ME) = 'clerk'", do: 'latch.held = ME' },
    { on: 'leave', at: 'hut', if: 'latch.held = ME', do: 'latch.held = 0' },
    { on: "'dial *'", at: 'vault', if: "ROLE(ME) = 'porter' AND WORDS = GAME.code", do: "FINISH('paid')" },
    { on: 'kneel', if: 'ME.king', do: "FINISH('knighted')" },
  ],
};

describe('a world for two', () => {
  const world = worldOf(CROSSING);

  test('is won in few positions, though its places are computed', () => {
    const { verdict, positions } = solve(world, { budgetMs: PATIENCE_MS });
    expect(verdict).toBe('winnable');
    expect(positions).toBeLessThan(100);
  });

  test('has a verdict for each ending, and a warning for one that cannot be reached', () => {
    const path = join(scratchFolder({ 'crossing.json': JSON.stringify(CROSSING) }), 'crossing.json');
    const { endings, diagnostics } = checkLoaded('crossing', loadWorld(path), { budgetMs: PATIENCE_MS });
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(endings).toEqual([
      { id: 'paid', verdict: 'winnable' },
      { id: 'drowned', verdict: 'winnable' },
      { id: 'knighted', verdict: 'unwinnable' },
    ]);
    const warnings = diagnostics.filter(({ code }) => code === 'unreachable-ending');
    expect(warnings).toMatchObject([{ message: expect.stringMatching(/"knighted".*king/) }]);
  });

  test('hints say whom to ask for a secret, and spell it out only once that player has told it', () => {
    const [clerk, porter] = pupils(world, 'Bo');
    const code = String(clerk.game.get(GAME, 'code'));
    // A lucky guess tells nothing.
    hear([porter], clerk, code);
    clerk.play('east, examine ledger, watchword heron');
    for (const line of ['hail ferry', 'sail isle', 'land', 'north']) porter.play(line);
    hear([porter], clerk, 'try 12');
    const asked = porter.askFully();
    expect(asked.at(-1)).toMatchObject({ text: expect.stringContaining('Ask Ana what they learnt from the ledger.') });
    expect(JSON.stringify(asked.map(({ text, suggestion }) => [text, suggestion]))).not.toContain(code);
    expect(clerk.askFully().at(-1).suggestion).toBe(`tell Bo The ledger: ${code}`);
    hear([porter], clerk, `I think that it is ${code}!`);
    expect(porter.askFully().at(-1).suggestion).toBe(`dial ${code}`);
  });

  test('a word that only one role is given is a secret too', () => {
    const [clerk, porter] = pupils(world, 'Bo');
    clerk.play('east, examine ledger');
    for (const line of ['hail ferry', 'sail isle', 'land']) porter.play(line);
    hear([porter], clerk, String(clerk.game.get(GAME, 'code')));
    const texts = clerk.askFully().map(({ text }) => text);
    expect(texts.join()).not.toContain('heron');
    expect(texts.at(-1)).toContain('Ask Bo what they learnt from the briefing.');
    expect(followHints([clerk, porter]).lines).toContain('tell Ana The briefing: heron');
    expect(clerk.state().status).toBe('won');
  });

  test('a role that nobody awake is playing is offered to one who can be spared', () => {
    const [, porter, second] = pupils(world, 'Bo', 'Cy');
    fallAsleep(porter.game, porter.id);
    expect(second.ask().suggestion).toBe('role porter');
  });
});

test.for([2, 4])(
  'Vacant Possession is won by %i who only follow hints, and none is told a secret by them',
  { timeout: PATIENCE_MS },
  (players) => {
    const party = pupils(loadWorld(join(ROOT, 'maps/vacant.json')).world, ...['Bo', 'Cy', 'Di'].slice(0, players - 1));
    const { game } = party[0];
    const secrets = [
      ['living', 'flowerpots', `pot ${game.get(GAME, 'pot')}`],
      ['living', 'safe', `dial ${game.get(GAME, 'code')}`],
      ['living', 'music', game.get(GAME, 'tuneWord')],
      ['dead', 'bills', `dial ${game.get(GAME, 'code')}`],
      ['dead', 'postcard', game.get(GAME, 'portWord')],
      ['dead', 'letter', game.get(GAME, 'trystWord')],
    ];
    for (const pupil of party) {
      const { askFully } = pupil;
      pupil.askFully = () => {
        const advice = askFully();
        for (const [role, source, secret] of secrets)
          if (pupil.state().role.id === role && !pupil.heard.some(({ words }) => words.includes(source)))
            expect(advice.map(({ text }) => text).join()).not.toContain(secret);
        return advice;
      };
    }
    const { lines, texts } = followHints(party);
    expect(party[0].state().status, texts.at(-1)).toBe('won');
    expect(lines.filter((line) => line.startsWith('tell ')).length).toBeGreaterThanOrEqual(7);
  },
);
