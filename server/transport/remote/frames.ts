// Reads what a server sends to `connect`. The server may be anyone's, so its text is made safe for a terminal.
import { z } from 'zod';
import { preferencesSchema } from '../../host/contract/preferences.ts';
import type { News, Reply } from '../../protocol/messages.ts';
import { plainLine, plainText } from '../../world/text.ts';
import { parseJson } from '../json.ts';

const prompt = z.string().transform(plainLine);

const common = {
  kind: z.enum(['story', 'news', 'chat', 'notice']).catch('story'),
  text: z.string().transform(plainText),
  token: z.string().optional(),
  preferences: preferencesSchema.optional(),
  retry: z.literal(true).optional(),
};

const serverMessage = z.discriminatedUnion('type', [
  z.object({ ...common, type: z.literal('event'), prompt: prompt.optional() }),
  z
    .object({ ...common, type: z.literal('reply'), seq: z.number(), ok: z.boolean(), prompt, secret: z.boolean() })
    .transform((reply) => ({ ...reply, state: null })),
]);

/** Undefined for anything else, such as a message that a later release adds. */
export function readFrame(frame: string): Reply | News | undefined {
  return serverMessage.safeParse(parseJson(frame)).data;
}
