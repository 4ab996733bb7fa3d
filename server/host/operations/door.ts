// The operations on who may come in.
import { isIP } from 'node:net';
import { normalizeIP } from '@fastify/rate-limit';
import { PAGE_ROWS } from '../../protocol/admin.ts';
import type { StoredRestriction } from '../../store/restrictions.ts';
import { counted, listOf } from '../../world/text.ts';
import { followAccount } from '../accounts/standing.ts';
import type { Context } from '../core/context.ts';
import { readTerms, TIME_AND_REASON, wordTerms } from '../security/terms.ts';
import { done, type Operation, refused, shown } from './operation.ts';

const MOST_SHARERS_NAMED = 6;

export const closeDoor: Operation<'time' | 'reason'> = {
  name: 'close-door',
  parameters: ['time', 'reason'],
  optional: TIME_AND_REASON,
  help: 'Take no new accounts or guests. Those who have one still come and go.',
  who: 'admin',
  isOnCommandLine: true,
  run({ context, now }, actor, args) {
    const terms = readTerms(args, now);
    if (typeof terms === 'string') return refused(terms);
    context.store.restrictions.impose({ kind: 'door' }, terms, actor.name);
    return done(`The door is closed to newcomers.${wordTerms(terms, now)}`);
  },
};

export const openDoor: Operation<never> = {
  name: 'open-door',
  parameters: [],
  help: 'Take newcomers again.',
  who: 'admin',
  isOnCommandLine: true,
  run({ context: { store, door } }) {
    store.restrictions.lift({ kind: 'door' });
    return done(`The door is open to newcomers${door.passphrase === undefined ? '' : ' who know the passphrase'}.`);
  },
};

/** An address as the transports give it, or the one that a player last signed in from. */
function addressOf({ store }: Context, typed: string): string | undefined {
  return isIP(typed) ? normalizeIP(typed) : (store.accounts.byName(typed)?.address ?? undefined);
}

export const banAddress: Operation<'name' | 'confirm' | 'time' | 'reason'> = {
  name: 'ban-address',
  parameters: ['name', 'confirm', 'time', 'reason'],
  optional: { confirm: /^confirm$/i, ...TIME_AND_REASON },
  help: "Keep out all but admins at a player's address, or at one that you type. Without confirm, it only says who shares it.",
  who: 'admin',
  run(batch, actor, args) {
    const { context, now } = batch;
    const { store, players } = context;
    const address = addressOf(context, args.name);
    const terms = readTerms(args, now);
    if (!address) return refused(`${args.name} is not an address, or a player whose address is known.`);
    if (typeof terms === 'string') return refused(terms);
    const present = [...players.values()]
      .filter(({ session }) => session.peer.address === address)
      .map(({ account }) => account)
      .filter(({ isAdmin }) => !isAdmin);
    if (args.confirm.toLowerCase() !== 'confirm') {
      const others = store.accounts.sharingAddress(address, args.name, MOST_SHARERS_NAMED);
      const unnamed = others.count - others.names.length;
      const names = listOf(unnamed > 0 ? [...others.names, counted(unnamed, 'other')] : others.names);
      const on = present.filter(({ name }) => name.toLowerCase() !== args.name.toLowerCase()).length;
      const warning = names
        ? `${address} is shared by ${counted(others.count, 'other player')} (${on} on now), who would be shut out too: ${names}.`
        : `No other player is known at ${address}.`;
      return { ...refused(warning), needsConfirming: true };
    }
    store.restrictions.impose({ kind: 'address', address }, terms, actor.name);
    for (const { id } of present) followAccount(batch, id);
    const name = isIP(args.name) ? address : `${address} (${args.name})`;
    return done(`${address} is now banned.${wordTerms(terms, now)}`, { name, confirm: '' });
  },
};

export const unbanAddress: Operation<'address'> = {
  name: 'unban-address',
  parameters: ['address'],
  help: 'Let an address in again.',
  who: 'admin',
  isOnCommandLine: true,
  run({ context }, _, args) {
    const target = { kind: 'address', address: addressOf(context, args.address) ?? args.address } as const;
    if (!context.store.restrictions.on(target))
      return refused(`${target.address} is not banned. Type bans for the list.`);
    context.store.restrictions.lift(target);
    return done(`${target.address} is no longer banned.`, { address: target.address });
  },
};

const STATES: Record<StoredRestriction['kind'], string> = {
  mute: 'is muted',
  ban: 'is banned',
  address: 'is banned',
  door: 'is closed to newcomers',
};

export const bans: Operation<never> = {
  name: 'bans',
  parameters: [],
  help: 'List the mutes and bans.',
  who: 'admin',
  isOnCommandLine: true,
  run({ context: { store }, now }) {
    const lines = store.restrictions.page(0, PAGE_ROWS).map((each) => {
      const { target, kind, admin } = each;
      return `${target || 'The door'} ${STATES[kind]}${admin && `, by ${admin}`}.${wordTerms(each, now)}`;
    });
    const unlisted = store.restrictions.count() - lines.length;
    if (unlisted > 0) lines.push(`The admin page lists ${unlisted} more.`);
    return shown(lines.join('\n') || 'Nobody is muted or banned.');
  },
};
