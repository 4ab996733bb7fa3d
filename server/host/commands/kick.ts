import type { Member, StoredGame } from '../../store/games.ts';
import { sendWithState } from '../audience.ts';
import type { ServerCommand } from '../command.ts';
import { disconnect, removeMember } from '../departure.ts';
import type { Exchange } from '../exchange.ts';
import { unusedCode } from '../loading.ts';
import { lobbyOf, lobbyText } from '../lobby.ts';
import { notice } from '../messages.ts';
import { findSubject, isAdmin, logAct } from '../moderation.ts';
import { whyNotOwner } from '../ownership.ts';
import type { Player } from '../player.ts';
import type { RunningGame } from '../running-game.ts';

export const kick: ServerCommand = {
  usage: 'kick NAME',
  help: 'Put a player out of a private game of yours, and change its code. An admin disconnects them.',
  group: 'Games',
  run(exchange, player, name) {
    const { host } = exchange;
    const running = player.presence?.running;
    const objection = running
      ? whyNotOwner(host, player, running)
      : "Only a private game's owner can do that, from inside it.";
    const members = running && !objection ? host.store.games.members(running.id) : [];
    const member = members.find((other) => other.name.toLowerCase() === name.toLowerCase());
    if (!host.store.accounts.byName(name)) exchange.refuse(`"kick" is for players, and none is called "${name}".`);
    else if (member?.account === player.account.id) exchange.refuse('To give this game up, type abandon and its code.');
    else if (running && member) putOut(exchange, player, running, member);
    else if (isAdmin(exchange, player)) kickFromServer(exchange, player, name);
    else exchange.refuse(objection ?? `Nobody called "${name}" is in this game.`);
  },
};

function putOut(exchange: Exchange, owner: Player, running: RunningGame, member: Member): void {
  const { batch, host } = exchange;
  const kicked = host.players.get(member.account);
  const wasInside = kicked?.account.currentGame === running.id;
  removeMember(batch, host.store.games.byId(running.id) as StoredGame, member.account);
  batch.set(running, 'code', unusedCode(host));
  host.store.games.setCode(running.id, running.code);

  const outcome = `${member.name} has been put out of this game, and its code is now ${running.code}.`;
  for (const { session } of running.present.values()) {
    if (session !== owner.session) sendWithState(batch, session, notice(outcome));
  }
  exchange.say(outcome);
  if (!kicked) return;
  batch.send(kicked.session, notice(`${owner.account.name} has put you out of their game of ${running.pin.title}.`));
  if (!wasInside) return;
  const lobby = lobbyOf(host, kicked);
  sendWithState(batch, kicked.session, {
    type: 'event',
    kind: 'story',
    text: lobbyText(host, lobby),
    lobby,
    prompt: kicked.session.prompt,
  });
}

function kickFromServer(exchange: Exchange, admin: Player, name: string): void {
  const subject = findSubject(exchange, name);
  if (!subject) return;
  if (!exchange.host.players.has(subject.id)) return exchange.refuse(`${subject.name} is not signed in.`);
  disconnect(exchange.batch, subject.id, 'An admin has disconnected you.');
  logAct(exchange, admin, 'kick', subject.name);
  exchange.say(`${subject.name} has been disconnected.`);
}
