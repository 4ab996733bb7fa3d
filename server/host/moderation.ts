// What the admins' commands have in common.
import type { Account, Standing } from '../store/accounts.ts';
import type { ServerCommand } from './command.ts';
import type { Exchange } from './exchange.ts';
import { type Player, reloadAccount } from './player.ts';

/** Read from the store each time, as `rushlight admin` changes it from outside. */
export function isAdmin({ host }: Exchange, { account }: Player): boolean {
  return host.store.accounts.byId(account.id)?.isAdmin === 1;
}

export function logAct({ batch, host }: Exchange, { account }: Player, act: string, subject: string): void {
  host.store.adminLog.record({ at: batch.now, admin: account.name, act, subject });
  batch.afterCommit(() => host.log.info({ admin: account.name, act, subject }, 'An admin acted'));
}

/** The account that an admin names, or nothing after saying why it cannot be acted on. */
export function findSubject(exchange: Exchange, name: string): Account | undefined {
  const account = exchange.host.store.accounts.byName(name);
  if (account && !account.isAdmin) return account;
  exchange.refuse(account ? `${account.name} is an admin.` : `There is no account called "${name}".`);
  return undefined;
}

interface StandingChange {
  readonly act: string;
  readonly help: string;
  readonly standing: Standing;
  readonly value: boolean;
  /** As in "Bo is now muted". */
  readonly result: string;
  /** What happens to the player, if they are signed in. */
  readonly affect?: (exchange: Exchange, player: Player) => void;
}

export function standingCommand({ act, help, standing, value, result, affect }: StandingChange): ServerCommand {
  return {
    usage: `${act} NAME`,
    help,
    group: 'Admin',
    run(exchange, admin, name) {
      const { batch, host } = exchange;
      const subject = findSubject(exchange, name);
      if (!subject) return;
      host.store.accounts.setStanding(subject.id, standing, value);
      logAct(exchange, admin, act, subject.name);
      exchange.say(`${subject.name} is ${result}.`);
      const player = host.players.get(subject.id);
      if (!player) return;
      reloadAccount(batch, player);
      affect?.(exchange, player);
    },
  };
}
