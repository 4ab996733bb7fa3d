// What the commands about named saves have in common.
import type { Save } from '../store/saves.ts';
import { fold } from '../world/text.ts';
import type { Exchange } from './exchange.ts';
import type { Player } from './player.ts';

export const NO_SAVES = 'You have no saves. In a game, type save NAME to make one.';

export function saveNamed({ host }: Exchange, { account }: Player, name: string): Save | undefined {
  return host.store.saves.of(account.id).find((save) => fold(save.name) === fold(name));
}

/** The player's save of that name, or nothing after saying that they have none. */
export function chooseSave(exchange: Exchange, player: Player, name: string): Save | undefined {
  const save = saveNamed(exchange, player, name);
  if (!save) exchange.refuse(name ? `You have no save called "${name}". Type saves to list them.` : NO_SAVES);
  return save;
}

export function attachSaves(exchange: Exchange, { account }: Player): Save[] {
  const saves = exchange.host.store.saves.of(account.id);
  exchange.attach({ saves: saves.map(({ name, title, savedAt }) => ({ name, title, savedAt })) });
  return saves;
}
