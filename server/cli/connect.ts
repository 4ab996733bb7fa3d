// `rushlight connect`: plays on a server from this terminal, for computers that have no telnet.
import type { Preferences } from '../protocol/messages.ts';
import { invitationIn, webSocketUrl } from '../transport/remote/address.ts';
import { type Console, pipeConsole } from '../transport/remote/console.ts';
import { TerminalConsole } from '../transport/remote/terminal-console.ts';
import { Visit } from '../transport/remote/visit.ts';

export async function connect(address: string): Promise<void> {
  const { stdin, stdout } = process;
  let preferences: Preferences = {};
  const visit = new Visit(webSocketUrl(address), (message) => {
    preferences = message.preferences ?? preferences;
    user.show(message, preferences);
  });
  const user: Console =
    stdin.isTTY && stdout.isTTY ? new TerminalConsole(stdin, stdout, () => visit.leave()) : pipeConsole(stdin, stdout);

  async function sendLines(): Promise<void> {
    let invitation = invitationIn(address);
    await visit.greeted;
    for await (const line of user.lines) {
      const wasHeard = await visit.type(line);
      // A script cannot see that its question has gone, and would go on answering it.
      if (!wasHeard && !stdin.isTTY) throw new Error('The connection was lost at a hidden prompt.');
      if (!invitation || !visit.isSignedIn) continue;
      await visit.type(`/join ${invitation}`);
      invitation = undefined;
    }
    visit.leave();
  }

  try {
    await Promise.race([visit.ended, sendLines()]);
  } finally {
    visit.leave();
    user.close();
  }
}
