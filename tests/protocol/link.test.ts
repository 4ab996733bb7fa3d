import { describe, expect, test } from 'vitest';
import { Link, LOST_QUESTION } from '../../server/protocol/link.ts';

/** A link whose sockets and timer are in the test's hands. */
function openLink(token?) {
  const sockets = [];
  const phases = [];
  const heard = [];
  const outcomes = [];
  let timer;
  const link = new Link(
    {
      dial(listener) {
        const socket = { ...listener, sent: [], send: (message) => socket.sent.push(message), close() {} };
        sockets.push(socket);
        return socket;
      },
      after(ms, act) {
        timer = { ms, act };
        return () => {
          timer = undefined;
        };
      },
      random: () => 1,
    },
    {
      phase: (phase, closure) => phases.push(closure ?? phase),
      news: ({ text }) => heard.push(text),
      resumed: ({ text }) => heard.push(text),
    },
  );
  const rig = {
    link,
    sockets,
    phases,
    heard,
    outcomes,
    sent: () => sockets.at(-1).sent,
    texts: () => rig.sent().map(({ type, text }) => text ?? `<${type}>`),
    send: (text, purpose = 'typed') => link.send(text, purpose, ({ reply }) => outcomes.push(reply?.text ?? null)),
    greet: () => sockets.at(-1).message({ type: 'event', text: 'Type your name', prompt: 'Name: ' }),
    reply(text, more = {}) {
      const seq = rig.sent().findLast(({ type }) => type !== 'ping').seq ?? 0;
      sockets.at(-1).message({ type: 'reply', seq, ok: true, text, prompt: '> ', secret: false, ...more });
    },
    drop: (code?) => sockets.at(-1).closed(code),
    /** Lets the timer run out, and says how long that took. */
    wait() {
      const { ms, act } = timer;
      act();
      return ms;
    },
    hasTimer: () => timer !== undefined,
    redial() {
      rig.drop();
      rig.wait();
      rig.greet();
    },
  };
  link.open(token);
  return rig;
}

function signedIn() {
  const rig = openLink('T');
  rig.greet();
  rig.reply('Back', { lastSeq: 7 });
  return rig;
}

const ASKS = { secret: true, prompt: 'Password: ' };

test('it resumes, counts on from lastSeq, and sends one line at a time', () => {
  const rig = signedIn();
  rig.send('north');
  rig.send('south');
  expect(rig.sent()).toEqual([
    { type: 'resume', token: 'T' },
    { type: 'command', seq: 8, text: 'north' },
  ]);
  rig.reply('Stray', { seq: 3 });
  rig.reply('Went');
  expect([rig.outcomes, rig.sent().at(-1).seq]).toEqual([['Went'], 9]);
  expect(rig.phases).toEqual(['connecting', 'resuming', 'signed-in']);
});

test('after a drop it resends under the same seq, hides the greeting, and is deaf to the old socket', () => {
  const rig = signedIn();
  rig.send('north');
  rig.redial();
  rig.sockets[0].message({ type: 'reply', seq: 8, text: 'Late' });
  rig.sockets[0].closed(4001);
  rig.reply('', { lastSeq: 8 });
  rig.reply('Went');
  expect(rig.sent()).toEqual([
    { type: 'resume', token: 'T', brief: true },
    { type: 'command', seq: 8, text: 'north' },
  ]);
  expect([rig.outcomes, rig.heard]).toEqual([['Went'], ['Back', '']]);
});

test('it waits longer after each failure, up to a limit, and not at all when asked to check', () => {
  const rig = signedIn();
  const waits = Array.from({ length: 7 }, () => {
    rig.drop();
    return rig.wait();
  });
  expect(waits).toEqual([250, 500, 1000, 2000, 4000, 5000, 5000]);
  rig.drop();
  rig.link.check();
  expect(rig.link.phase).toBe('connecting');
});

test('it finds a silent line by a ping, and bears with a slow reply', () => {
  const rig = signedIn();
  expect(rig.wait()).toBe(10_000);
  rig.sockets[0].message({ type: 'pong' });
  rig.send('hint');
  for (let i = 0; i < 5; i++) {
    rig.wait();
    rig.sockets[0].message({ type: 'pong' });
  }
  expect(rig.link.phase).toBe('signed-in');
  expect([rig.wait() + rig.wait(), rig.link.phase]).toEqual([6500, 'waiting']);
});

test.each([
  [1000, 'quit'],
  [4001, 'replaced'],
  [4002, 'removed'],
  [4003, 'limit'],
])('after %i it stays closed, and sends nothing to the name prompt', (code, closure) => {
  const rig = signedIn();
  rig.send('north');
  rig.drop(code);
  rig.send('look');
  rig.link.check();
  expect([rig.phases.at(-1), rig.outcomes, rig.sockets.length, rig.hasTimer()]).toEqual([
    closure,
    [null, null],
    1,
    false,
  ]);
});

test('a token that is refused takes the waiting lines with it', () => {
  const rig = openLink('T');
  rig.send('look');
  rig.greet();
  rig.reply('No', { ok: false });
  expect([rig.phases.at(-1), rig.outcomes, rig.texts()]).toEqual(['refused', [null], ['<resume>']]);
});

test('a line goes only to the prompt that it is for', () => {
  const rig = openLink();
  rig.greet();
  rig.send('look', 'command');
  rig.send('hunter22', 'secret');
  rig.send('guest', 'sign-in');
  rig.send('create Ana hunter22', 'sign-in');
  rig.reply('Welcome', { token: 'T' });
  expect([rig.texts(), rig.outcomes]).toEqual([['guest'], [null, null, 'Welcome', null]]);
});

describe('a hidden question', () => {
  function asked() {
    const rig = signedIn();
    rig.send('password');
    rig.reply('', ASKS);
    return rig;
  }

  test('takes what is typed, and is left before a button acts', () => {
    const rig = asked();
    rig.send('hunter22');
    rig.send('north', 'command');
    rig.reply('', ASKS);
    rig.reply('Cancelled');
    expect(rig.texts().slice(2)).toEqual(['hunter22', '', 'north']);
  });

  test.each([
    ['before', []],
    ['after', ['hunter22']],
  ])('that is dropped %s its answer swallows every line until an empty one', (_when, answers) => {
    const rig = asked();
    for (const answer of answers) rig.send(answer);
    rig.redial();
    rig.reply('');
    expect(rig.link.secretPrompt).toBe(LOST_QUESTION);
    for (const line of ['hunter22', 'hunter22', '', 'look']) rig.send(line);
    expect([rig.texts(), rig.link.secretPrompt]).toEqual([['<resume>', 'look'], undefined]);
  });

  test('that changed the password is followed to its new token', () => {
    const rig = asked();
    rig.send('hunter22');
    const { nextToken } = rig.sent().at(-1);
    rig.redial();
    rig.reply('No', { ok: false });
    rig.reply('Back');
    expect([rig.link.token, rig.outcomes.at(-1), rig.link.secretPrompt]).toEqual([nextToken, 'Back', undefined]);
  });
});

test.each([
  ['had worked, resumes', true, ['<resume>']],
  ['had not, is sent again', false, ['<resume>', 'guest Ana']],
])('a sign-in that got no reply and %s', (_name, ok, texts) => {
  const rig = openLink();
  rig.send('guest Ana', 'sign-in');
  rig.greet();
  const [{ nextToken }] = rig.sent();
  rig.redial();
  rig.reply('', { ok });
  expect([rig.texts(), rig.sent()[0].token, rig.link.phase]).toEqual([
    texts,
    nextToken,
    ok ? 'signed-in' : 'signing-in',
  ]);
});

test('with nobody signed in, it does not keep trying a server that is not there', () => {
  const rig = openLink();
  rig.send('guest Ana', 'sign-in');
  rig.drop();
  expect([rig.phases, rig.outcomes]).toEqual([['connecting', 'unreachable'], [null]]);
});
