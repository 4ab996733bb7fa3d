// The command by which a player reaches the author of a published world.
import { nameOf } from '../../engine/naming.ts';
import { roomOf } from '../../engine/players.ts';
import { counted, squeeze } from '../../world/text.ts';
import { objectionTo } from '../games/chat.ts';
import { draftBehind } from '../studio/feedback.ts';
import { inGame, type ServerCommand } from './command.ts';

export const note: ServerCommand = {
  usage: 'note TEXT',
  help: "Tell this world's author something, such as a slip or where you got stuck. They see your name and the room.",
  group: 'Talk',
  run: inGame((exchange, player, { running }, words) => {
    const { batch, context } = exchange;
    const { store, limits } = context;
    const { name } = player.account;
    const draft = draftBehind(context, running);
    if (draft === undefined)
      return exchange.refuse('This world is not published from the studio, so no author here would read a note.');
    const full = (most: number, whose: string): void =>
      exchange.refuse(`The author has ${counted(most, 'note')}${whose} still to deal with, which is the limit.`);
    if (store.feedback.countNotes(draft, name) >= limits.maxNotesPerPlayer)
      return full(limits.maxNotesPerPlayer, ' of yours');
    if (store.feedback.countNotes(draft) >= limits.maxNotes) return full(limits.maxNotes, '');
    const objection = objectionTo(exchange, player);
    if (objection) return exchange.refuse(objection);

    const room = roomOf(running.game, player.entity);
    const roomName = nameOf(running.game, room);
    store.feedback.addNote(draft, { player: name, room, roomName, text: squeeze(words), at: batch.now });
    exchange.say(`Your note is with the author, marked "${roomName}". Thank you.`);
  }),
};
