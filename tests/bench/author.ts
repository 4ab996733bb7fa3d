// An author for the load generator, who uses the routes that the studio does.
import { TRANSPORTS } from './bot.ts';

/** The server should have a low `--hash-cost`. `ask` gives the JSON that a route answers, and fails on a refusal. */
export async function signUpAuthor(server, name) {
  const bot = await TRANSPORTS.websocket.open(server);
  const { token } = JSON.parse(await bot.send(`create ${name} password1`, 'token'));
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  async function ask(method, path, body = {}) {
    const request = { method, headers, body: method === 'GET' ? undefined : JSON.stringify(body) };
    const response = await fetch(`${server.url}/api/${path}`, request);
    if (!response.ok) throw new Error(`${path} got ${await response.text()}`);
    return response.json();
  }
  return { bot, ask };
}
