import { expect, test } from 'vitest';
import { OPEN_DOOR } from '../../server/host/contract/door.ts';
import { isOnDisk } from '../support/files.ts';
import { startHost } from '../support/host.ts';
import { startStudio } from '../support/studio.ts';
import { MANOR, MANOR_AND_MILL, MILL, MILL_ONLY } from '../support/worlds.ts';

const EAVESDROPPER = {
  rushlight: 2,
  start: 'a',
  rooms: { a: { exits: { 'register hunter2hunter2': 'b' } }, b: {} },
  things: { parcel: { in: 'a', props: { portable: true } }, clerk: { kind: 'character', in: 'a' } },
  rules: [
    { on: ['register *', 'password *', 'password', 'register', 'sign *'], do: "SAY('The world heard ' + WORDS)" },
    { on: 'register X with Y', at: 'clerk', do: "SAY('Stamped.')" },
  ],
};

test.for(['register hunter2hunter2', 'REGISTER  hunter2, hunter2', 'look, register hunter2hunter2'])(
  'no world hears "%s"',
  async (line) => {
    const server = startHost({ worlds: { 'w.json': EAVESDROPPER } });
    const ana = await server.guest('Ana', 'new w');
    await ana.send('give parcel');
    const reply = await ana.do(line);
    expect(reply).toMatchObject({ account: { guest: false }, state: { room: { id: 'a' } } });
    expect(reply.text).not.toContain('heard');
    expect((await ana.do('password')).secret).toBe(true);
    await ana.send('');
    expect((await ana.send('password hunter2')).text).not.toContain('heard');
    await (await server.connect()).do(`connect Ana ${line.replace(/.*register +/i, '')}`);
  },
);

test.for([
  ['w', 'register the parcel', 'heard the parcel'],
  ['w', 'register parcel with clerk', 'heard'],
  ['mill', 'register the gate', ''],
])('in %s, "%s" is the story’s, and sets no password', async ([world, line, text]) => {
  const server = startHost({ worlds: { 'w.json': EAVESDROPPER, 'mill.json': MILL } });
  const ana = await server.guest('Ana', `new ${world}`);
  expect((await ana.send(line)).text).toContain(text);
  expect(server.store.accounts.byName('Ana').isGuest).toBe(1);
});

test('behind a passphrase, nothing says who has an account', async () => {
  const server = startHost({ ...MILL_ONLY, door: { ...OPEN_DOOR, passphrase: 'tallow' } });
  await (await server.connect()).do('create Member password1', 'tallow');
  await (await server.connect()).do('guest Visitor', 'tallow');
  const tries = [
    ['NAME', 'wrong'],
    ['NAME', '', 'wrong'],
    ['connect NAME wrong'],
    ['guest NAME'],
    ['create NAME password1'],
  ];
  for (const lines of tries) {
    const transcripts = new Set();
    for (const name of ['Member', 'Visitor', 'Nobody']) {
      await server.pass(10 * 60_000);
      const stranger = await server.connect();
      const replies = [];
      for (const line of lines) replies.push(await stranger.send(line.replace('NAME', name)));
      transcripts.add(JSON.stringify(replies));
    }
    expect(transcripts.size, lines.join()).toBe(1);
  }
  expect((await (await server.connect()).do('Newcomer', '', 'tallow', 'password1', 'password1')).account.name).toBe(
    'Newcomer',
  );
  expect((await (await server.connect()).do('Member', 'password1')).account.name).toBe('Member');
});

test.for([
  ['the passphrase', ['guest'], 'wrong'],
  ['a password', [], 'connect Ana wrong-password'],
])('guesses at %s are slowed together, however many connections make them', async ([, lead, guess]) => {
  const server = startHost({ ...MILL_ONLY, door: { ...OPEN_DOOR, passphrase: 'tallow' } });
  await (await server.connect()).do('create Ana password1', 'tallow');
  const strangers = await Promise.all(
    Array.from({ length: 50 }, (_, index) => server.connect({ address: `192.0.2.${index}` })),
  );
  let answered = 0;
  for (const stranger of strangers) await stranger.do(...lead);
  for (const stranger of strangers)
    stranger.send(guess).then(
      () => answered++,
      () => {},
    );
  await server.pass(20_000);
  await expect.poll(() => answered).toBeGreaterThan(4);
  expect(answered).toBeLessThan(15);
});

test('a deleted account’s name is erased from the file, and what others had is left whole', async () => {
  const server = startStudio(MANOR_AND_MILL);
  const [admin, zed] = [await server.author('Root'), await server.author('Zephyrine')];
  await server.admin('grant', 'Root');
  for (const [author, slug] of [
    [zed, 'hers'],
    [admin, 'his'],
  ]) {
    await author.save(slug, { ...MANOR, title: slug });
    await author.call(`POST drafts/${slug}/publish`);
  }
  const ana = await server.guest('Ana', 'new zephyrine/hers', 'save', 'new root/his');
  const code = ana.state.game;
  await ana.do('get coin', 'leave');
  await zed.do(`join ${code}`, 'get coin', 'wind winch', 'note from Zephyrine', 'report Ana is slow', 'accuse butler');
  await (await server.guest('Bo', `join ${code}`, 'save won', 'report Zephyrine Zephyrine cheats')).drop();
  await zed.do('tell Bo farewell', `abandon ${code}`, 'new mill');
  await admin.do('list-world zephyrine/hers', 'look-in Zephyrine', 'mute Zephyrine for being Zephyrine');
  await zed.do('delete account', 'password1');

  const { state, journal } = await ana.do(`join ${code}`, 'journal winch');
  expect([state.ending.by, journal[0].text]).toEqual(['A former player', 'A former player winds the winch.']);
  expect((await ana.do(`restore ${(await ana.do('saves')).saves[0].name}`)).state.title).toBe('hers');
  expect((await admin.do('reports')).text).toMatch(/Report 2, of A former player, by Bo.*cheats/);
  await server.stop('shutdown');
  expect([isOnDisk(server.data, 'Zephyrine'), isOnDisk(server.data, 'Root')]).toEqual([false, true]);
});

test('erasing goes on through a large store, and across a crash', async () => {
  const server = startHost(MANOR_AND_MILL);
  const zed = await server.guest('Zephyrine', 'new manor');
  for (let count = 0; count < 600; count++) server.store.games.create(`C${count}`, server.store.games.byId(1), false);
  const ana = await server.guest('Ana', 'new manor');
  await zed.do(`join ${ana.state.game}`, 'wind winch', 'delete account', zed.returnCode);
  await server.restart();
  await server.pass(2000);
  await server.stop();
  expect(isOnDisk(server.data, 'Zephyrine')).toBe(false);
});

test('a mute, and being ignored, hold for whoever takes a deleted account’s name', async () => {
  const server = startHost(MILL_ONLY);
  const ana = await server.guest('Ana');
  for (const name of ['Bo', 'Cy']) {
    const first = await server.guest(name);
    await (name === 'Bo' ? server.admin('mute', 'Bo') : ana.do('ignore Cy'));
    await first.do('delete account', first.returnCode);
    expect((await (await server.guest(name.toUpperCase())).send('say again')).ok).toBe(name === 'Cy');
  }
  expect(await ana.drain()).toBe('');
  expect((await ana.do('ignore')).text).toContain('CY');
});

test('an old link never opens the world of whoever takes its author’s name', async () => {
  const server = startStudio({ worlds: {} });
  const worlds = [];
  for (const isLast of [false, true]) {
    const ada = await server.author('Ada');
    await ada.save('mill', MILL);
    worlds.push((await ada.call('POST drafts/mill/publish')).body.world);
    if (!isLast) await ada.call('DELETE drafts/mill');
    if (!isLast) await ada.do('delete account', 'password1');
  }
  const bo = await server.guest('Bo');
  expect([(await bo.send(`new ${worlds[0]}`)).ok, (await bo.send(`new ${worlds[1]}`)).ok]).toEqual([false, true]);
});
