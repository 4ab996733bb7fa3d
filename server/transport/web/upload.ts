// Reads a multipart form as the fields that JSON would have, with its files' bytes under `files`.
import type { FastifyRequest } from 'fastify';
import type { UploadLimits } from '../../host/contract/api.ts';
import { counted } from '../../world/text.ts';

const MOST_FIELDS = 10;
const LONGEST_FIELD_BYTES = 4096;

/** Reads the form within its limits. An error that it throws has the HTTP status to answer with. */
export async function readUpload(request: FastifyRequest, limits: UploadLimits): Promise<Record<string, unknown>> {
  const { maxBytes, maxFiles } = limits;
  const refusal = (statusCode: number, message: string): Error => Object.assign(new Error(message), { statusCode });
  const pastLimit = (): Error =>
    refusal(
      413,
      `An upload may hold ${counted(maxBytes, 'byte')} in ${counted(maxFiles, 'file')}, which is the limit.`,
    );
  if (Number(request.headers['content-length']) > maxBytes) throw pastLimit();

  const fields = new Map<string, unknown>();
  const files: { name: string; content: Buffer }[] = [];
  let bytes = 0;
  const parts = request.parts({
    preservePath: true,
    limits: {
      fileSize: maxBytes + 1,
      files: maxFiles,
      parts: maxFiles + MOST_FIELDS,
      fields: MOST_FIELDS,
      fieldSize: LONGEST_FIELD_BYTES,
    },
  });
  try {
    for await (const part of parts) {
      if (part.type === 'field') {
        fields.set(part.fieldname, part.value);
        continue;
      }
      const chunks: Buffer[] = [];
      for await (const chunk of part.file) {
        bytes += chunk.length;
        if (bytes > maxBytes) throw pastLimit();
        chunks.push(chunk);
      }
      // "blob" is what a browser calls a part that was given no file name.
      const name = !part.filename || part.filename === 'blob' ? part.fieldname : part.filename;
      files.push({ name, content: Buffer.concat(chunks) });
    }
  } catch (error) {
    const { statusCode, message } = error as Error & { statusCode?: number };
    throw statusCode === 413 ? pastLimit() : refusal(400, `This form cannot be read: ${message}`);
  }
  return { ...Object.fromEntries(fields), files };
}
