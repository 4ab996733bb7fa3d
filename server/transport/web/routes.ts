// The plain HTTP routes.

import { resolve } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { HostApi } from '../../host/contract/peer.ts';
import { addApi, callerOf, send } from './api.ts';
import { LOOPBACK } from './guards.ts';

export interface Metrics {
  readonly isPublic: boolean;
  readonly contentType: string;
  render(): Promise<string>;
}

/** The paths that are served the client's one page, which then loads the code for that path. */
const CLIENT_PAGES = ['/admin', '/studio'];
const WORLD_QUERY = z.object({ page: z.coerce.number().int().min(1).optional(), search: z.string().optional() });
const PNG_FIRST_BYTE = 0x89;
const PROXY_HEADER = /^(?:forwarded|via|x-real-ip|x-forwarded-.*)$/;

/** A reverse proxy on this machine calls from loopback too, but on behalf of anyone. */
function isFromThisMachine({ socket, headers }: FastifyRequest): boolean {
  return LOOPBACK.test(socket.remoteAddress ?? '') && !Object.keys(headers).some((name) => PROXY_HEADER.test(name));
}

export async function addRoutes(
  app: FastifyInstance,
  host: HostApi,
  clientFolder: string,
  metrics: Metrics | undefined,
): Promise<void> {
  app.get('/healthz', (_request, reply) =>
    host.isHealthy() ? reply.send('ok\n') : reply.code(503).send('The store cannot be written.\n'),
  );

  app.get('/api/worlds', (request, reply) => {
    const refusal = host.whyWorldsHidden(callerOf(request));
    if (refusal) return send(reply, refusal);
    const { data: query } = WORLD_QUERY.safeParse(request.query);
    if (!query)
      return reply.code(400).send({ error: '"page" must be a whole number from 1, and "search" must be text.' });
    return query.page === undefined && query.search === undefined ? host.worlds() : host.pageOfWorlds(query);
  });
  app.get('/api/server', () => host.door);

  // An image cannot send a token, but only the lobby gives out the hash, so a private server stays private.
  app.get<{ Params: { hash: string } }>('/covers/:hash', ({ params }, reply) => {
    const picture = host.pictureOf(params.hash);
    if (!picture) return reply.callNotFound();
    const type = picture[0] === PNG_FIRST_BYTE ? 'image/png' : 'image/jpeg';
    return reply.type(type).header('cache-control', 'private, max-age=3600').send(picture);
  });
  // The API's routes have a scope of their own, so that only they pay for the hooks that read forms.
  await app.register((scope) => addApi(scope, host));

  if (metrics) {
    app.get('/metrics', async (request, reply) => {
      if (metrics.isPublic || isFromThisMachine(request)) {
        return reply.type(metrics.contentType).send(await metrics.render());
      }
      return reply.code(403).send('Metrics are for the server’s own machine. The host can use --public-metrics.\n');
    });
  }

  await app.register(staticFiles, { root: resolve(clientFolder), dotfiles: 'ignore' });
  for (const page of CLIENT_PAGES) {
    app.get(page, (_request, reply) => reply.sendFile('index.html'));
    // The address is relative, so that it holds under any path of a proxy.
    app.get(`${page}/`, ({ url }, reply) => reply.redirect(`..${url.replace(`${page}/`, page)}`));
  }
}
