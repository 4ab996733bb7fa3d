// Frames under the subprotocol `rushlight.v1`: one JSON object in each.
import { z } from 'zod';
import type { ClientMessage, ProtocolError } from '../../protocol/messages.ts';
import { parseJson } from '../json.ts';
import type { Frame, Framing } from './connection.ts';

const seq = z.int('"seq" must be a whole number, 0 or more.').min(0);

const clientMessage: z.ZodType<ClientMessage> = z.discriminatedUnion(
  'type',
  [
    z.object({ type: z.literal('command'), seq, text: z.string('"text" must be a string.') }),
    z.object({ type: z.literal('resume'), token: z.string('"token" must be a string.'), seq: seq.optional() }),
  ],
  'A frame must be one JSON object, whose "type" is "command" or "resume".',
);

function refuse(message: string): Frame {
  return { refusal: JSON.stringify({ type: 'error', message } satisfies ProtocolError) };
}

export const jsonFraming: Framing = {
  isStructured: true,
  read(frame, isBinary) {
    if (isBinary) return refuse('A frame must be text, not binary.');
    const { data, error } = clientMessage.safeParse(parseJson(frame));
    if (error) return refuse(error.issues.map(({ message }) => message).join(' '));
    return { input: data.type === 'resume' ? data : { type: 'line', text: data.text, seq: data.seq } };
  },
  write: (messages) => messages.map((message) => JSON.stringify(message)),
};
