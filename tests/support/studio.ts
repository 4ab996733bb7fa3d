// The studio's routes over real HTTP, as an author's script would call them.
import pino from 'pino';
import { onTestFinished } from 'vitest';
import { BUILT_CLIENT } from '../../server/cli/paths.ts';
import { listenWeb } from '../../server/transport/web/listener.ts';
import { startHost } from './host.ts';

/** `call('PUT drafts/mill', body)` resolves to `{ status, headers, bytes, body }`. A body is JSON, unless it is a form. */
export async function callApi(port, token, route, body) {
  const [method, path] = route.split(/ (.*)/);
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(`http://127.0.0.1:${port}/api/${path}`, {
    method,
    headers: { authorization: `Bearer ${token}`, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  });
  const { status, headers } = response;
  const bytes = Buffer.from(await response.arrayBuffer());
  return { status, headers, bytes, body: /json/.test(headers.get('content-type')) ? JSON.parse(bytes) : undefined };
}

export function formOf(files, fields = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  for (const [name, content] of Object.entries(files)) form.append('file', new Blob([content]), name);
  return form;
}

export const filesOf = (world) => ({ 'world.json': JSON.stringify(world, null, 1) });

/** Like `startHost`, with `author(name)`: a registered client that also has `call`, and `save(slug, world)`. */
export function startStudio(options) {
  const server = startHost(options);
  const listeners = new Map();
  onTestFinished(() => Promise.all([...listeners.values()].map(async (listener) => (await listener).close())));

  /** A restart makes a new host. */
  async function port() {
    const { host } = server;
    const web = { host: '127.0.0.1', port: 0, log: pino({ enabled: false }), clientFolder: BUILT_CLIENT };
    if (!listeners.has(host)) listeners.set(host, listenWeb(host, { ...web, allowedOrigins: [] }));
    return (await listeners.get(host)).port;
  }

  server.call = async ({ token }, route, body) => callApi(await port(), token, route, body);
  server.author = async (name) => {
    const client = await server.guest(name, 'register password1');
    const bases = new Map();
    client.call = (route, body) => server.call(client, route, body);
    client.save = async (slug, world) => {
      const { status, body } = await client.call(`PUT drafts/${slug}`, {
        files: filesOf(world),
        base: bases.get(slug),
      });
      if (status !== 200) throw new Error(`${slug} was not saved: ${body.error}`);
      bases.set(slug, body.revision);
      return body;
    };
    return client;
  };
  return server;
}
