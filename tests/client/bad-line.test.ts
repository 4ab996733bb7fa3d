// The browser's Session against a real host, over a line that drops, delays and duplicates at every step.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { afterEach, expect, test, vi } from 'vitest';
import { Session } from '../../client/session/session.ts';
import { CLOSE_CODES } from '../../server/protocol/messages.ts';
import { jsonFraming } from '../../server/transport/web/json-framing.ts';
import { startHost } from '../support/host.ts';

const BELFRY = {
  rushlight: 1,
  start: 'belfry',
  rooms: { belfry: {} },
  rules: [{ on: 'ring bell', do: "SET(ME, 'score', GET(ME, 'score') + 1); SAY('Dong.')" }],
};
const SECRET = /hush\d/;
const SEEDS = Number(process.env.RUSHLIGHT_LINE_SEEDS ?? 18);

afterEach(() => vi.unstubAllGlobals());

function stubStorage() {
  const kept = new Map();
  const area = {
    getItem: (key) => kept.get(key),
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
  };
  vi.stubGlobal('location', { href: 'http://rushlight.test/' });
  vi.stubGlobal('window', { localStorage: area, sessionStorage: area });
  return kept;
}

/** Nothing crosses it, and no timer of a client's runs out, but by `step`. */
class BadLine {
  /** Lines that reached the host with a password in them, where no password belonged. */
  misplaced = [];
  mishaps = new Set();
  #wires = new Set();
  #timers = new Set();

  constructor(server, seed) {
    const generator = xoroshiro128plus(seed);
    this.server = server;
    this.roll = (sides) => uniformInt(generator, 0, sides - 1);
    this.platform = {
      dial: (listener) => this.#dial(listener),
      after: (_ms, act) => {
        this.#timers.add(act);
        return () => this.#timers.delete(act);
      },
    };
  }

  #dial(listener) {
    const wire = { up: [], down: [], listener };
    wire.session = this.server.host.connect({
      address: 'test',
      resumable: true,
      wantsState: true,
      deliver: (messages) => wire.down.push(...messages.map((message) => () => listener.message(message))),
      resumeReading() {},
      close: (farewell) => wire.down.push(() => this.#cut(wire, CLOSE_CODES[farewell])),
    });
    this.#wires.add(wire);
    return {
      send: (message) => wire.up.push(() => this.#arrive(wire, message)),
      // What was sent before may still arrive, after the next connection has been made.
      close: () => wire.up.push(() => this.#cut(wire)),
    };
  }

  #arrive({ session, down, listener }, message) {
    const { input, answer } = jsonFraming.read(JSON.stringify(message), false);
    if (answer) return down.push(() => listener.message(JSON.parse(answer)));
    const isInPlace = session.player
      ? session.question?.secret || input.text?.startsWith('/register ')
      : session.question?.secret || /^(?:create|connect) /.test(input.text);
    if (SECRET.test(input.text) && !isInPlace && session.isOpen) this.misplaced.push(input.text);
    return session.submit(input);
  }

  #cut(wire, code?) {
    this.#wires.delete(wire);
    wire.session.hungUp();
    wire.listener.closed(code);
  }

  #pick(things) {
    const list = [...things];
    return list[this.roll(Math.max(list.length, 1))];
  }

  async step() {
    const wire = this.#pick(this.#wires);
    const roll = this.roll(200);
    if (wire && roll < 8) {
      this.mishaps.add(wire.down.length > 0 ? 'lost reply' : 'drop');
      this.#cut(wire);
    } else if (wire && roll < 14) {
      // The client gives up on a line that the host still believes in.
      this.mishaps.add('ghost');
      wire.listener.closed();
    } else if (roll === 14 && this.roll(4) === 0) {
      this.mishaps.add('crash');
      for (const each of this.#wires) this.#cut(each);
      await this.server.restart();
    } else if (roll < 20 || !wire) this.#pick(this.#timers)?.();
    else (roll % 2 ? wire.up : wire.down).shift()?.();
    await nextTurn();
    // A hash takes real time, which must not change what the seed does. So it is cut short at once, or waited for.
    for (const each of this.#wires) {
      const { session } = each;
      if (session.isWaiting && this.roll(6) === 0) {
        this.mishaps.add('drop while hashing');
        this.#cut(each);
      }
      // A guess that was cut short counts as wrong, so the next may have to wait its turn.
      if (session.isWaiting) await this.server.pass(4000);
      while (session.isOpen && (session.isWaiting || session.hasWork)) await nextTurn();
    }
  }
}

async function evening(seed) {
  const kept = stubStorage();
  const server = startHost({ worlds: { 'belfry.json': BELFRY } });
  const line = new BadLine(server, seed);
  const shown = new Set();

  function openTab() {
    const session = new Session(line.platform);
    session.onChange = ({ transcript, alert }) => {
      for (const { text } of [...transcript.entries, { text: alert }]) shown.add(text);
    };
    session.resume();
    return session;
  }
  let tab = openTab();

  async function until(isDone) {
    for (let steps = 0; !isDone(); steps++) {
      if (steps > 20_000) throw new Error(`Stuck while ${tab.link.phase}`);
      await line.step();
    }
  }
  async function done(promise) {
    let result;
    void promise.then((value) => {
      result = { value };
    });
    await until(() => result);
    return result.value;
  }
  /** As a player does: presses Play here if it is offered, and tries again until it has worked. */
  async function persist(act, hasWorked) {
    for (let tries = 0; tries < 200; tries++) {
      if (tab.view.closure) tab.resume();
      if (hasWorked(await act())) return;
    }
    throw new Error('It never worked');
  }
  const type = (...lines) => {
    for (const text of lines) tab.commands.enter(text);
    return until(() => tab.view.waiting.length === 0);
  };
  const signIn = (text, ...answers) =>
    persist(
      async () => {
        const reply = await done(tab.signIn(text, answers));
        expect(reply.text ?? '').not.toMatch(/is taken|went wrong/);
      },
      () => tab.view.account,
    );

  let rung = 0;
  let unsure = 0;
  async function ring() {
    if (tab.view.closure) tab.resume();
    const reply = await done(tab.commands.run('ring bell'));
    if (reply?.ok) rung++;
    else unsure++;
  }

  // In by each door: as a guest who registers, in one line, or by the hidden questions.
  if (seed % 3 === 0) await signIn('guest Ana');
  else if (seed % 3 === 1) await signIn('create Ana hush1111');
  else await signIn('Ana', 'hush1111', 'hush1111');
  await persist(
    () => done(tab.commands.travel('/join belfry')),
    () => tab.view.state,
  );
  await ring();
  await persist(
    () => tab.view.account.guest && done(tab.commands.ask('/register hush1111')),
    () => !tab.view.account.guest,
  );
  await ring();

  // A password typed at its prompts, one typed ahead of them, and then one by the form.
  await persist(
    () => type('', 'password'),
    () => tab.view.secretPrompt?.includes('current'),
  );
  for (let delay = line.roll(30); delay > 0; delay--) await line.step();
  for (const answer of ['hush1111', 'hush1111', 'hush1111']) if (tab.view.secretPrompt) await type(answer);
  await ring();
  await type('password', 'hush1111');
  await ring();
  await persist(
    () => done(tab.commands.ask('/password', 'hush1111', 'hush1111', 'hush1111')),
    (reply) => reply?.ok,
  );

  // A second tab takes over, while the first still has a command on its way.
  const first = tab;
  void first.commands.run('ring bell');
  unsure++;
  tab = openTab();
  await until(() => tab.view.account || tab.link.phase === 'closed');
  first.link.close();
  await persist(
    async () => tab.view.account || tab.resume(),
    () => true,
  );
  await until(() => tab.view.account || tab.link.phase === 'closed');
  tab.signOut();
  await signIn('connect Ana hush1111');
  for (let i = 0; i < 4; i++) await ring();
  await persist(
    () => done(tab.commands.run('look')),
    (reply) => reply?.ok,
  );
  tab.keepTranscript();

  expect(line.misplaced).toEqual([]);
  expect([...shown, ...kept.values()].filter((text) => SECRET.test(text) || /Type your name/.test(text))).toEqual([]);
  expect(tab.view.account.name).toBe('Ana');
  expect(tab.view.state.score).toBeGreaterThanOrEqual(rung);
  expect(tab.view.state.score).toBeLessThanOrEqual(rung + unsure);
  expect(server.logged).toEqual([]);
  await server.stop();
  return line.mishaps;
}

test('on a bad line no secret is shown or run, no command runs twice, and every step can be tried again', async () => {
  const mishaps = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const met = await evening(seed).catch((cause) => Promise.reject(new Error(`With seed ${seed}`, { cause })));
    for (const mishap of met) mishaps.add(mishap);
  }
  expect([...mishaps].sort()).toEqual(['crash', 'drop', 'drop while hashing', 'ghost', 'lost reply']);
});
