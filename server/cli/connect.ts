// `rushlight connect`: plays on a server from this terminal, for computers that have no telnet.
import type { Preferences } from '../protocol/messages.ts';
import { invitationIn, webSocketUrl } from '../transport/remote/address.ts';
import { type Console, pipeConsole } from '../transport/remote/console.ts';
import { Link } from '../transport/remote/link.ts';
import { TerminalConsole } from '../transport/remote/terminal-console.ts';

export async function connect(address: string): Promise<void> {
  const { stdin, stdout } = process;
  let preferences: Preferences = {};
  const link = new Link(webSocketUrl(address), (message) => {
    preferences = message.preferences ?? preferences;
    user.show(message, preferences);
  });
  const user: Console =
    stdin.isTTY && stdout.isTTY ? new TerminalConsole(stdin, stdout, () => link.leave()) : pipeConsole(stdin, stdout);

  async function sendLines(): Promise<void> {
    let invitation = invitationIn(address);
    await link.greeted;
    for await (const line of user.lines) {
      await link.command(line);
      if (!invitation || !link.isSignedIn) continue;
      await link.command(`/join ${invitation}`);
      invitation = undefined;
    }
    link.leave();
  }

  try {
    await Promise.race([link.run(), sendLines()]);
  } finally {
    user.close();
  }
}
