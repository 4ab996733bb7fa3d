// Where a running server can be reached, and what it prints of that when it starts.

import { resolve } from 'node:path';
import type { Addresses } from '../host/core/context.ts';
import type { Listener } from '../transport/listener.ts';
import { listOf } from '../world/text.ts';
import { addressesAt, isEveryInterface, isLoopbackHost, lanAddresses } from './addresses.ts';
import type { ServeOptions } from './serve-options.ts';

export const listeningHost = ({ lan, host }: ServeOptions): string =>
  lan && !isEveryInterface(host) ? '0.0.0.0' : host;

export interface StartupFacts {
  readonly isNewDatabase: boolean;
  readonly isDoorClosed: boolean;
  readonly firstAdminCode: string | undefined;
}

export class ServerAddresses {
  readonly #options: ServeOptions;
  readonly #listeners: readonly Listener[];
  readonly #onDefaultRoute: string | undefined;

  /** `listeners` are the web port's and then the telnet port's, once they are open. */
  constructor(options: ServeOptions, listeners: readonly Listener[], onDefaultRoute: string | undefined) {
    this.#options = options;
    this.#listeners = listeners;
    this.#onDefaultRoute = onDefaultRoute;
  }

  /** A proxy or a tunnel carries only the web port, so behind one a terminal must use that too. */
  forInvitations(): Addresses {
    const { publicUrl, trustProxy } = this.#options;
    if (!publicUrl) return this.#at(this.#hosts()[0]);
    const { hostname, origin } = new URL(publicUrl);
    const direct = this.#at(hostname.replace(/^\[|\]$/g, ''));
    const isUnreachable = isLoopbackHost(listeningHost(this.#options)) && !isLoopbackHost(hostname);
    const isProxied = trustProxy || isUnreachable || new URL(direct.web).origin !== origin;
    return { web: publicUrl, telnet: isProxied ? `rushlight connect ${publicUrl}` : direct.telnet };
  }

  announcement({ isNewDatabase, isDoorClosed, firstAdminCode }: StartupFacts): string {
    const { publicUrl, passphrase, data } = this.#options;
    const [first, ...others] = this.#hosts();
    const { web, telnet } = this.#at(first);
    const lines = [`Web:    ${web}`, `Telnet: ${telnet}`, `Data:   ${resolve(data)}`];
    if (isNewDatabase)
      lines.push('This database is new. If you have played here before, name that folder with --data.');
    if (others.length > 0)
      lines.push(
        `If friends cannot reach that address, try ${listOf(
          others.map((host) => this.#at(host).web),
          'or',
        )}`,
      );
    if (isLoopbackHost(listeningHost(this.#options)) && !publicUrl)
      lines.push('Only this machine can connect. Start with --lan to let friends on your network in.');
    else if (isDoorClosed) lines.push('The door is closed: an admin has shut it to newcomers.');
    else if (passphrase) lines.push('The door is shut: a newcomer needs the passphrase.');
    else
      lines.push('The door is open: anyone who can reach this server may come in. Start with --passphrase to shut it.');
    if (firstAdminCode) {
      const link = `${this.forInvitations().web}/admin#claim=${firstAdminCode}`;
      lines.push('This server has no admin. To become it, open this link, which works once:', `  ${link}`);
    }
    return `${lines.join('\n')}\n`;
  }

  /** The addresses at which the server may be reached, the likeliest first. */
  #hosts(): string[] {
    const host = listeningHost(this.#options);
    return isEveryInterface(host) ? lanAddresses(this.#onDefaultRoute) : [host];
  }

  #at(host = '127.0.0.1'): Addresses {
    const [web, telnet] = this.#listeners;
    return addressesAt(host, web?.port ?? 0, telnet?.port ?? 0, Boolean(this.#options.tlsCert));
  }
}
