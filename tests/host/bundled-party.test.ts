import { expect, test } from 'vitest';
import { startHost } from '../support/host.ts';

test('three players win the bundled castle-format world, though the holder of the key quits half-way', async () => {
  const server = startHost();
  const ana = await server.guest('Ana', 'new curtain');
  const bo = await server.guest('Bo', `join ${ana.state.game}`);
  const cy = await server.guest('Cy', `join ${ana.state.game}`);

  await ana.do('buy pie, n, give pie to doorman, n, w, pour tea, give tea to conductor, n, get bottle');
  await bo.do('n, n, w, n, get lantern, light lantern, s, e, d, d, get key, u', 'quit');
  await cy.do('e, get violets, w, n, n, e, give violets to madame, read script, w, u');
  expect((await cy.send('unlock door')).ok).toBe(false);

  expect((await cy.do('d, d')).text).toMatch(/Bo is asleep here, holding: .*key/);
  await cy.do('get key, u, u, unlock door, e, get coat, wear coat, w, d, n');
  await ana.do('s, e, n, hit bailiff with bottle, u, raise curtain');
  expect((await cy.do('n, speak line')).state.status).toBe('won');
  expect((await ana.hear('Cy has won')).state.status).toBe('won');

  const back = await server.connect();
  expect((await back.resume(bo.token)).text).toMatch(/While you slept, Cy took your key\..*Cy has won this game/s);
});
