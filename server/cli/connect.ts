// `rushlight connect`: plays on a server from this terminal, for computers that have no telnet.
import { webSocketUrl } from '../transport/remote/address.ts';
import { type Console, pipeConsole } from '../transport/remote/console.ts';
import { Link } from '../transport/remote/link.ts';
import { TerminalConsole } from '../transport/remote/terminal-console.ts';

export async function connect(address: string): Promise<void> {
  const { stdin, stdout } = process;
  const link = new Link(webSocketUrl(address), (message) => user.show(message));
  const user: Console =
    stdin.isTTY && stdout.isTTY ? new TerminalConsole(stdin, stdout, () => link.leave()) : pipeConsole(stdin, stdout);

  async function sendLines(): Promise<void> {
    await link.greeted;
    for await (const line of user.lines) await link.command(line);
    link.leave();
  }

  try {
    await Promise.race([link.run(), sendLines()]);
  } finally {
    user.close();
  }
}
