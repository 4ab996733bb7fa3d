// Friends in one private game, on a host in this process.
import { startHost } from './host.ts';
import { MANOR_AND_MILL } from './worlds.ts';

export async function startParty(world = 'manor', options = MANOR_AND_MILL) {
  const server = startHost(options);
  const ana = await server.guest('Ana', `new ${world}`);
  const code = ana.state.game;
  const bo = await server.guest('Bo', `join ${code}`);
  const cy = await server.guest('Cy', `join ${code}`);
  for (const client of [ana, bo, cy]) await client.drain();
  return { server, code, ana, bo, cy };
}

/** A new connection for a client, with the reply to its `resume` as `welcome`. */
export async function comeBack(server, { token }, { brief, wantsMap, lastEvent } = {}) {
  const client = await server.connect({ wantsMap });
  return Object.assign(client, { token, welcome: await client.request({ type: 'resume', token, brief, lastEvent }) });
}
