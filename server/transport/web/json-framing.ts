// Frames under the subprotocol `rushlight.v1`: one JSON object in each.
import { z } from 'zod';
import type { ClientMessage, ServerMessage } from '../../protocol/messages.ts';
import type { Bytes } from '../bytes.ts';
import { parseJson } from '../json.ts';
import type { Frame, Framing } from './connection.ts';
import { textFrame } from './text-frame.ts';

const seq = z.int('"seq" must be a whole number, 0 or more.').min(0);
const nextToken = z.stringFormat('token', /^[\w-]{43,128}$/, '"nextToken" must be 43 to 128 random letters or digits.');

const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion(
  'type',
  [
    z.object({
      type: z.literal('command'),
      seq,
      text: z.string('"text" must be a string.'),
      nextToken: nextToken.optional(),
    }),
    z.object({
      type: z.literal('resume'),
      token: z.string('"token" must be a string.'),
      seq: seq.optional(),
      brief: z.boolean('"brief" must be true or false.').optional(),
      lastEvent: z.int('"lastEvent" must be a whole number, 0 or more.').min(0).optional(),
    }),
    z.object({ type: z.literal('ping') }),
  ],
  'A frame must be one JSON object, whose "type" is "command" or "resume".',
);

const answer = (message: ServerMessage): Frame => ({ answer: JSON.stringify(message) });
const refuse = (message: string): Frame => answer({ type: 'error', message });

/** The events of the batch that is being delivered, so that each is framed once for a whole roomful. */
let framed: Map<ServerMessage, Bytes> | undefined;

/** The map is replaced, as V8 links a cleared map's table to its next, and an old one would keep them all alive. */
function framedInThisTurn(): Map<ServerMessage, Bytes> {
  if (framed) return framed;
  framed = new Map();
  queueMicrotask(() => {
    framed = undefined;
  });
  return framed;
}

function frameOf(message: ServerMessage): Bytes {
  // A reply or a State is for one reader alone.
  if (message.type !== 'event' || message.state) return textFrame(JSON.stringify(message));
  const frames = framedInThisTurn();
  const frame = frames.get(message) ?? textFrame(JSON.stringify(message));
  frames.set(message, frame);
  return frame;
}

export const jsonFraming: Framing = {
  isStructured: true,
  read(frame, isBinary) {
    if (isBinary) return refuse('A frame must be text, not binary.');
    const { data, error } = clientMessage.safeParse(parseJson(frame));
    if (error) return refuse(error.issues.map(({ message }) => message).join(' '));
    if (data.type === 'ping') return answer({ type: 'pong' });
    if (data.type === 'resume') return { input: data };
    return { input: { type: 'line', text: data.text, seq: data.seq, nextToken: data.nextToken } };
  },
  write: (messages) => messages.reduce((frames, message) => frames + frameOf(message), ''),
};
