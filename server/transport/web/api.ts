// The routes below `/api/` that take a token. The host decides everything about them but how they are carried.
import multipart from '@fastify/multipart';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Answer, Caller, Endpoint } from '../../host/contract/api.ts';
import { readUpload } from './upload.ts';

type Fields = Record<string, unknown>;

const NOT_JSON = { status: 415, body: { error: 'Send JSON, with the header "Content-Type: application/json".' } };

export async function addApi(app: FastifyInstance, endpoints: readonly Endpoint[]): Promise<void> {
  await app.register(multipart);
  // Scripts send this type with every request, even one that has no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) =>
    parseJson(request, text || '{}', done),
  );
  for (const endpoint of endpoints) {
    const { method, path, bodyLimits } = endpoint;
    app.route<{ Querystring: Fields; Params: Fields }>({
      method,
      url: `/api/${path}`,
      bodyLimit: bodyLimits.maxBytes,
      // Not `onRequest`, so that the rate limit has counted it first.
      async preParsing(request, reply) {
        const refusal = endpoint.refusal(callerOf(request));
        if (refusal) await send(reply, refusal);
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

function callerOf({ headers, ip }: FastifyRequest): Caller {
  return { token: /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '', address: normalizeIP(ip) };
}

function send(reply: FastifyReply, { status, body, download }: Answer): FastifyReply {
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
