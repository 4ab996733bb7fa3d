// The routes below `/api/` that take a token. The host decides everything about them but how they are carried.
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Answer, Caller, Endpoint } from '../../host/contract/api.ts';

type Fields = Record<string, unknown>;

export function addApi(app: FastifyInstance, endpoints: readonly Endpoint[]): void {
  for (const endpoint of endpoints) {
    const { method, path, maxBodyBytes } = endpoint;
    app.route<{ Querystring: Fields; Params: Fields }>({
      method,
      url: `/api/${path}`,
      bodyLimit: maxBodyBytes,
      // Not `onRequest`, so that the rate limit has counted it first.
      async preParsing(request, reply) {
        const refusal = endpoint.refusal(callerOf(request));
        if (refusal) await send(reply, refusal);
      },
      async handler(request, reply) {
        const { query, body = {}, params } = request;
        if (!isObject(body)) return send(reply, { status: 400, body: { error: 'The body must be a JSON object.' } });
        return send(reply, await endpoint.call(callerOf(request), { ...query, ...body, ...params }));
      },
      errorHandler(error: FastifyError, _request, reply) {
        const { statusCode: status = 500, message } = error;
        if (status >= 500) throw error;
        const tooLarge = `A request here may hold ${maxBodyBytes.toLocaleString('en')} bytes, which is the limit.`;
        return send(reply, { status, body: { error: status === 413 ? tooLarge : message } });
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
  if (download)
    reply.type(download.contentType).header('content-disposition', `attachment; filename="${download.name}"`);
  return reply.send(body);
}
