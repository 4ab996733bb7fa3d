import { expect, test } from 'vitest';
import { socketClient } from '../../support/clients.ts';
import { LIGHTHOUSE } from '../../support/lighthouse.ts';
import { startListening } from '../../support/listening.ts';

test('over telnet, a secret says that it is one, choices are numbered, and an ending reaches both players', async () => {
  const server = await startListening({ worlds: { 'light.json': LIGHTHOUSE } });
  const ana = await server.guest('Ana', 'new light');
  const bo = await socketClient(server.telnetPort);
  await bo.send('guest Bo', 'Bo');
  await bo.send(`join ${ana.state.game}`, 'Your role: pilot');
  await bo.send('read chart', '(For you alone) Steer for the pines.');
  await bo.send('ask widow about oars', '2. To save a ship.');
  await bo.send('2', 'Take them.');
  expect(await ana.drain()).toMatch(/Bo reads the chart\.\nBo asks the widow/);
  await ana.do('give up');
  expect(await bo.until('You have lost.')).toContain('Ending: The wreck');
});
