import { expect, test } from 'vitest';
import { startStudio } from '../support/studio.ts';
import { MANOR, MILL } from '../support/worlds.ts';

async function listedWorld(limits) {
  const server = startStudio({ worlds: {}, limits });
  const [admin, ada, bo] = [await server.author('Root'), await server.author('Ada'), await server.guest('Bo')];
  await server.admin('grant', 'Root');
  async function publish(title, slug = 'mill') {
    await ada.save(slug, { ...MILL, title });
    return ada.call(`POST drafts/${slug}/publish`);
  }
  await publish('Approved');
  await admin.do('list-world ada/mill');
  return { server, admin, ada, bo, publish };
}

test('the lobby keeps the approved revision until an admin approves the next', async () => {
  const { server, admin, bo, publish } = await listedWorld();
  expect((await publish('Rude')).body).toMatchObject({ revision: 1, waitingRevision: 2 });
  await admin.hear('waits for approval');
  await server.pass(20 * 60_000);
  expect([server.host.worlds()[0].title, (await bo.do('new ada/mill')).state.title]).toEqual(['Approved', 'Approved']);
  expect((await admin.do('new ada/mill@next')).state.title).toBe('Rude');
  await publish('Mended');
  expect((await admin.send('list-world ada/mill 2')).ok).toBe(false);
  await admin.do('list-world ada/mill 3');
  expect([server.host.worlds()[0].title, (await bo.do('restart')).state.title]).toEqual(['Mended', 'Mended']);
});

test('a removal holds against every way of beginning a game, until it is lifted', async () => {
  const { admin, ada, bo, publish } = await listedWorld();
  await bo.do('new ada/mill', 'save');
  await bo.do(`abandon ${bo.state.game}`, 'new ada/mill');
  await admin.do('remove-world ada/mill');
  for (const line of ['restore', 'restart', 'recover', 'onward', 'new ada/mill'])
    expect((await bo.send(line)).ok, line).toBe(false);
  await bo.do('get key');
  expect((await publish('Approved', 'copy')).status).toBe(403);
  expect((await publish('Changed')).status).toBe(403);
  await admin.do('allow-world ada/mill');
  await bo.do('restore');
  expect((await ada.call('POST drafts/mill/publish')).body.isListed).toBe(false);
});

test('past the cap on all drafts, new ones are refused and the rest can still be saved', async () => {
  const { admin, ada } = await listedWorld({ maxDraftsInAll: 1 });
  await expect(admin.save('more', MILL)).rejects.toThrow('1 draft, which is its limit');
  expect((await ada.save('mill', MANOR)).revision).toBe(2);
});

test('notes and hints follow a room that is renamed, from games of the old version too', async () => {
  const { ada, bo } = await listedWorld();
  await bo.do('new ada/mill', 'note before', 'hint');
  for (const id of ['court', 'close'])
    await ada.save('mill', JSON.parse(JSON.stringify(MILL).replaceAll('"yard"', `"${id}"`)));
  await bo.do('note after', 'hint', 'leave');
  expect((await ada.call('GET drafts/mill/feedback')).body).toMatchObject({
    notes: [{ room: 'close' }, { room: 'close' }],
    rooms: [{ room: 'close', hints: 2, gaveUp: 1 }],
  });
});
