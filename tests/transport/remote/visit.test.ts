import { expect, onTestFinished, test } from 'vitest';
import { Visit } from '../../../server/transport/remote/visit.ts';
import { news, reply, standIn, until } from '../support/stand-in.ts';

/** A visit that has signed in, and whose second command is unanswered. */
async function midCommand(text: string, signInReply = {}) {
  const { web, lines } = await standIn();
  const shown: string[] = [];
  const visit = new Visit(`ws://127.0.0.1:${web.port}/ws`, (message) => shown.push(message.text));
  const outcome = visit.ended.then(() => 'ended', String);
  onTestFinished(() => visit.leave());
  await visit.greeted;
  const signedIn = visit.type('guest');
  await until(() => lines[0]!.inputs.length);
  lines[0]!.peer.deliver([reply('In.\n', { seq: 1, token: 'T', ...signInReply })]);
  await signedIn;
  const answered = visit.type(text);
  await until(() => lines[0]!.inputs[1] ?? lines[0]!.hangUps);

  /** Waits for the visit to come back, and answers its `resume`. */
  async function resumed(more = {}) {
    await expect.poll(() => lines[1]?.inputs).toEqual([{ type: 'resume', token: 'T', brief: true }]);
    lines[1]!.peer.deliver([reply('Back.\n', more)]);
    return lines[1]!;
  }
  return { visit, lines, shown, outcome, answered, resumed, peer: lines[0]!.peer };
}

test('after a drop it resumes, and sends the unanswered command again with its seq', async () => {
  const { peer, resumed, answered, shown } = await midCommand('get lamp');
  peer.close('shutdown');
  const line = await resumed();
  await expect.poll(() => line.inputs[1]).toEqual({ type: 'line', seq: 2, text: 'get lamp' });
  line.peer.deliver([reply('Taken.\n', { seq: 2 })]);
  await answered;
  expect(shown).toEqual(['Hello.\n', 'In.\n', 'The connection was lost. Reconnecting...\n', 'Back.\n', 'Taken.\n']);
});

test.each([
  ['a password', 'hunter22', { secret: true }],
  ['a line that is too long for the server', 'x'.repeat(20_000), {}],
])('%s is not sent again', async (_name, text, signInReply) => {
  const { visit, peer, resumed, answered } = await midCommand(text, signInReply);
  peer.close('shutdown');
  const line = await resumed();
  await answered;
  // Enter leaves a question that was lost.
  if (signInReply.secret) await visit.type('');
  visit.type('look');
  await expect.poll(() => line.texts).toEqual(['<resume>', 'look']);
});

test('a resume that the server could not save is tried again', async () => {
  const { peer, resumed, lines } = await midCommand('get lamp');
  peer.close('shutdown');
  await resumed({ ok: false, retry: true });
  await expect.poll(() => lines[2]?.texts).toEqual(['<resume>']);
});

test('a token that is refused ends it, with nothing typed at the name prompt', async () => {
  const { peer, resumed, outcome } = await midCommand('get lamp');
  peer.close('shutdown');
  const line = await resumed({ ok: false });
  expect(await outcome).toContain('sign in');
  expect(line.texts).toEqual(['<resume>']);
});

test.each([
  ['quit', 'ended'],
  ['replaced', 'somewhere else'],
  ['removed', 'removed'],
  ['limit', 'limits'],
] as const)('it does not come back after %s', async (farewell, words) => {
  const { peer, outcome, lines } = await midCommand('look');
  peer.close(farewell);
  expect(await outcome).toContain(words);
  expect(lines).toHaveLength(1);
});

test("a server's control codes never reach the terminal", async () => {
  const { peer, shown } = await midCommand('look');
  peer.deliver([news('a\x1b]0;title\x07b\x1b[2Jc\n')]);
  await expect.poll(() => shown.at(-1)).toBe('abc\n');
});
