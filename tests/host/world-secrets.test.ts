// Random parties play a world that is full of secrets, each of which names its reader. Nobody else is ever sent one.
import { expect, test } from 'vitest';
import { inventoryItems, roomInfo, roomItems, vitals } from '../../server/transport/telnet/gmcp-bodies.ts';
import { startHost } from '../support/host.ts';

const secret = (label) => `<${label} for {NAME(ME)} as {ROLE(ME)}>`;
const SECRET = /<(\w+) for (\w+) as (\w+)>/g;

const WORLD = {
  rushlight: 3,
  start: 'hall',
  roles: {
    seer: { most: 1, briefing: secret('briefing') },
    scribe: { most: 2, briefing: secret('briefing'), start: 'loft' },
  },
  endings: { dawn: { text: 'Day breaks.' }, dusk: { text: 'Night falls.', outcome: 'ended' } },
  goals: [{ text: 'Ring the bell', done: 'GAME.rung' }],
  rooms: {
    hall: { exits: { up: 'loft', east: { to: 'loft', by: 'cart' } } },
    loft: { exits: { down: 'hall', west: { to: 'hall', by: 'cart' } } },
  },
  things: {
    cart: { in: 'hall', props: { vehicle: true } },
    orb: { carried: 'seer', private: true, text: secret('look'), props: { writing: secret('writing') } },
    tome: { in: 'hall', private: true, text: secret('cover'), props: { portable: true, writing: secret('page') } },
    ghost: { kind: 'character', in: 'hall', private: true, props: { speech: secret('speech') } },
    monk: {
      kind: 'character',
      in: 'hall',
      alsoIn: ['loft'],
      topics: [
        {
          about: ['vows'],
          text: secret('topic'),
          private: true,
          do: 'GAME.n += 1',
          choices: [{ say: secret('choice'), text: secret('answer'), do: `GAME.n += 1; SAY('${secret('deed')}')` }],
        },
      ],
    },
  },
  rules: [
    {
      on: 'ring',
      do: ['GAME.rung = TRUE', 'GAME.n += 1', { say: 'Dong.' }, `FOR(GAME, WHISPER('${secret('bell')}'))`],
    },
    { on: 'after examine', at: 'tome', do: ['GAME.n += 1', { say: secret('after') }] },
    { on: 'read', if: 'X = ghost', do: ['GAME.n += 1', { say: secret('instead') }] },
    { on: 'chant *', private: true, do: ['GAME.n += 1', { say: secret('chant') }] },
    { on: 'enter', at: 'loft', private: true, do: ['GAME.n += 1', { say: secret('arrival') }] },
    { on: 'light fuse', do: "START('fuse', 1)" },
    { on: 'timer fuse', private: true, do: `GAME.n += 1; FOR(GAME, SAY('${secret('tick')}'))` },
    { on: 'leap', private: true, do: `END('lost', '${secret('death')}')` },
    { on: 'triumph', private: true, do: `END('won', '${secret('win')}')` },
    { on: 'greet dawn', do: `FOR(GAME, WHISPER('${secret('last')}')); FINISH('dawn')` },
    { on: 'greet dusk', private: true, do: [{ say: secret('last') }, "FINISH('dusk')"] },
  ],
};

const LINES = [
  ...[
    'x orb',
    'read orb',
    'x tome',
    'read tome',
    'get all',
    'drop all',
    'talk to ghost',
    'read ghost',
    'ask monk about vows',
    'ask monk about vows, 1',
  ],
  ...[
    'ring',
    'chant om',
    'light fuse, wait',
    'up',
    'down',
    'board cart, east',
    'west',
    'get out',
    'leap',
    'respawn',
    'undo',
  ],
  ...['role', 'role seer', 'journal', 'look', 'follow Ana', 'where', 'options monk', 'leave', 'abandon'],
];
const NAMES = ['Ana', 'Bo', 'Cy', 'Di', 'Ed'];

test('no secret is in anything that another player or an admin is sent', async () => {
  const told = new Set();
  for (const [seed, ending] of [
    'triumph',
    'greet dawn',
    'greet dusk',
    'triumph',
    'greet dawn',
    'greet dusk',
  ].entries()) {
    let state = seed + 1;
    const pick = (list) => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return list[Math.floor((state / 2 ** 32) * list.length)];
    };
    const server = startHost({ worlds: { 'w.json': WORLD } });
    const admin = await server.connect();
    await admin.do('create Root password1');
    await server.admin('grant', 'Root');
    const adminSaw = [];

    const party = [];
    for (const name of NAMES.slice(0, 2 + (seed % 4))) {
      const client = await server.connect({ wantsMap: true });
      const player = { name, client, sent: [], roles: new Set() };
      client.socket.on('message', (data) => {
        const message = JSON.parse(data);
        const gmcp = message.state
          ? [roomInfo, vitals, inventoryItems, roomItems].map((view) => view(message.state))
          : [];
        if (message.state?.role) player.roles.add(message.state.role.id);
        player.sent.push([message, gmcp]);
      });
      await client.do(`guest ${name}`, party[0] ? `join ${party[0].client.state.game}` : 'new w');
      party.push(player);
    }
    const code = party[0].client.state.game;
    const lookIn = async () =>
      adminSaw.push(
        await admin.send(`look-in ${code}`),
        await server.request(admin, 'GET admin/games/:code', { code }),
      );

    for (let step = 0; step < 160; step++) {
      const { name, client } = pick(party);
      const line = client.state ? pick(LINES) : `join ${code}`;
      // Somebody must stay, or there would be no game to come back to.
      if (name !== 'Ana' || !['leave', 'abandon'].includes(line))
        await client.send(line === 'abandon' ? `abandon ${code}` : line);
      if (step % 30 === 0) await lookIn();
    }
    await party[0].client.send('respawn');
    await party[0].client.do(ending);
    await lookIn();
    expect(adminSaw.at(-1).body.journal.length).toBeGreaterThan(1);
    expect(JSON.stringify([adminSaw, admin.events])).not.toMatch(SECRET);

    for (const { client } of party) await client.do(...(client.state ? [] : [`join ${code}`]), 'journal');
    for (const { name, sent, roles } of party) {
      for (const [message, gmcp] of sent) {
        for (const [whole, label, reader, role] of JSON.stringify([message, gmcp]).matchAll(SECRET)) {
          // A role's secrets pass to its next holder, who finds them in the journal and nowhere else.
          const isInherited =
            roles.has(role) && message.journal?.some(({ secret, detail }) => secret && detail.includes(whole));
          expect(reader === name || isInherited, `seed ${seed}: ${name} was sent ${whole} in ${message.text}`).toBe(
            true,
          );
          told.add(label);
        }
      }
    }
    // Ana never left, so all that she was told and did not take back is in her journal.
    const { journal } = await party[0].client.do('journal');
    expect(
      journal
        .filter(({ secret }) => secret)
        .map(({ detail }) => detail)
        .join(),
    ).toMatch(/<(?:last|win) for Ana/);
    await server.stop();
  }
  // The test means little unless every way of telling a secret came up.
  const labels = [...JSON.stringify(WORLD).matchAll(/<(\w+) for/g)].map(([, label]) => label);
  expect(labels.filter((label) => !told.has(label))).toEqual([]);
});
