// The routes below `/api/` that take a token. The host decides everything about them but how they are carried.

import { finished } from 'node:stream';
import multipart from '@fastify/multipart';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { createScanner } from 'jsonc-parser';
import type { Answer, BodyLimits, Caller } from '../../host/contract/api.ts';
import type { HostApi } from '../../host/contract/peer.ts';
import { counted } from '../../world/text.ts';
import { readUpload } from './upload.ts';

type Fields = Record<string, unknown>;

const NOT_JSON = { status: 415, body: { error: 'Send JSON, with the header "Content-Type: application/json".' } };

/** A field of JSON is a name, a colon, a value and a comma. */
const TOKENS_IN_A_FIELD = 4;
const FIELDS_BESIDE_FILES = 20;

export async function addApi(app: FastifyInstance, { endpoints, limits: { maxUploadFiles } }: HostApi): Promise<void> {
  const mostTokens = (maxUploadFiles + FIELDS_BESIDE_FILES) * TOKENS_IN_A_FIELD;
  await app.register(multipart);
  // Scripts send this type with every request, even one that has no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (!hasMoreTokensThan(text, mostTokens)) return parseJson(request, text || '{}', done);
    const message = `A request's JSON may hold ${counted(maxUploadFiles, 'file')} or other values, which is the limit.`;
    done(Object.assign(new Error(message), { statusCode: 413 }));
  });
  for (const endpoint of endpoints) {
    const { method, path, bodyLimits } = endpoint;
    app.route<{ Querystring: Fields; Params: Fields }>({
      method,
      url: `/api/${path}`,
      bodyLimit: bodyLimits.maxBytes,
      // Admitting comes after `onRequest`, so that the rate limit has counted the request first.
      async preParsing(request, reply) {
        const admitted = endpoint.admit(callerOf(request), mostBytesOf(request, bodyLimits));
        if (typeof admitted === 'function') finished(reply.raw, admitted);
        else await send(reply, admitted);
      },
      async handler(request, reply) {
        const { query, params } = request;
        const { upload } = bodyLimits;
        if (request.isMultipart() && !upload) return send(reply, NOT_JSON);
        const { body = {} } = request.isMultipart() && upload ? { body: await readUpload(request, upload) } : request;
        if (!isObject(body)) return send(reply, { status: 400, body: { error: 'The body must be a JSON object.' } });
        return send(reply, await endpoint.call(callerOf(request), { ...query, ...body, ...params }));
      },
      errorHandler(error: FastifyError, _request, reply) {
        const { statusCode: status = 500, code, message } = error;
        if (status >= 500) throw error;
        if (status === 415) return send(reply, NOT_JSON);
        return send(reply, {
          status,
          body: { error: code === 'FST_ERR_CTP_BODY_TOO_LARGE' ? bodyLimits.tooLarge : message },
        });
      },
    });
  }
}

const isObject = (body: unknown): body is Fields => typeof body === 'object' && body !== null && !Array.isArray(body);

/** The most that reading a body can take. One that is longer than its limit is refused unread. */
function mostBytesOf({ headers }: FastifyRequest, { maxBytes, upload }: BodyLimits): number {
  const most = Math.max(maxBytes, upload?.maxBytes ?? 0);
  const declared = headers['transfer-encoding'] ? most : Number(headers['content-length'] ?? 0);
  // A small body is always read, so that uploads cannot keep an admin from acting.
  return upload && declared <= most ? declared : 0;
}

/** Counts tokens before parsing, as millions of tiny values fit in a few megabytes, and would take gigabytes. */
function hasMoreTokensThan(json: string, most: number): boolean {
  const scanner = createScanner(json, true);
  for (let count = 0; count <= most; count++) {
    scanner.scan();
    if (scanner.getPosition() >= json.length) return false;
  }
  return true;
}

export function callerOf({ headers, ip }: FastifyRequest): Caller {
  return { token: /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '', address: normalizeIP(ip) };
}

export function send(reply: FastifyReply, { status, body, download }: Answer): FastifyReply {
  reply.code(status).header('cache-control', 'no-store');
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (download) reply.type(download.contentType).header('content-disposition', attachment(download.name));
  return reply.send(body);
}

/** A name that is more than plain ASCII goes in the header's second form, with a stand-in in the first. */
function attachment(name: string): string {
  const plain = name.replace(/[^\w .-]/g, '_');
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${plain}"${plain === name ? '' : `; filename*=UTF-8''${encoded}`}`;
}
