// The WebSocket beneath `connect`. The server may be anyone's, so its text is made safe for a terminal.
import { WebSocket } from 'ws';
import { z } from 'zod';
import { preferencesSchema } from '../../host/contract/preferences.ts';
import { SUBPROTOCOL } from '../../protocol/messages.ts';
import type { Socket, SocketListener } from '../../protocol/reconnecting-socket.ts';
import { plainLine, plainText } from '../../world/text.ts';
import { parseJson } from '../json.ts';

const CAUSES: ReadonlyMap<string | undefined, string> = new Map([
  ['ECONNREFUSED', 'nothing is listening there'],
  ['HPE_INVALID_CONSTANT', 'it does not speak HTTP. If that is the telnet port, use the web port instead'],
]);

const prompt = z.string().transform(plainLine);

const text = z.string().transform(plainText);

/** A terminal sets only these apart, so any other block is prose to it. */
const block = z.union([
  z.object({ form: z.literal('heading'), title: prompt, text }),
  z.object({ form: z.literal('ending'), ending: z.enum(['won', 'lost', 'ended']), text }),
  z.object({ form: z.literal('secret'), body: text, text }),
  z.object({ form: z.literal('prose').catch('prose'), text }),
]);

const common = {
  kind: z.enum(['story', 'news', 'chat', 'notice']).catch('story'),
  text,
  blocks: z.array(block).optional(),
  token: z.string().optional(),
  lastSeq: z.number().optional(),
  id: z.number().optional(),
  lastEvent: z.number().optional(),
  preferences: preferencesSchema.optional(),
  retry: z.literal(true).optional(),
};

const serverMessage = z.discriminatedUnion('type', [
  z.object({ ...common, type: z.literal('event'), prompt: prompt.optional() }),
  z
    .object({ ...common, type: z.literal('reply'), seq: z.number(), ok: z.boolean(), prompt, secret: z.boolean() })
    .transform((reply) => ({ ...reply, state: null })),
]);

export function dial(url: string, listener: SocketListener, onError: (cause: string) => void): Socket {
  const socket = new WebSocket(`${url}?blocks=1`, SUBPROTOCOL)
    // Any other frame, such as one that a later release adds, says only that the server is there.
    .on('message', (data) => listener.message(serverMessage.safeParse(parseJson(`${data}`)).data ?? { type: 'pong' }))
    .on('error', (error: NodeJS.ErrnoException) => onError(CAUSES.get(error.code) ?? error.message.trim()))
    .on('close', (code) => listener.closed(code));
  return { send: (message) => socket.send(JSON.stringify(message)), close: () => socket.terminate() };
}
