// Clients that add nothing of their own: a test writes every byte or frame, and sees every one that comes back.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { type ClientOptions, WebSocket } from 'ws';
import { until } from './stand-in.ts';

/** Bytes are written as strings, one to a character. */
export class RawClient {
  received = '';
  isClosed = false;
  socket: Socket;
  #taken = 0;

  constructor(target: number | Socket) {
    this.socket = typeof target === 'number' ? connect({ port: target, host: '127.0.0.1', noDelay: true }) : target;
    this.socket
      .on('data', (chunk) => {
        this.received += chunk.toString('latin1');
      })
      .on('error', () => undefined)
      .on('close', () => {
        this.isClosed = true;
      });
    onTestFinished(() => void this.socket.destroy());
  }

  send(bytes: string) {
    this.socket.write(bytes, 'latin1');
  }

  /** Waits for `ending`, and returns what has come since the last call, up to and including it. */
  async take(ending: string) {
    await until(() => this.received.includes(ending, this.#taken));
    const start = this.#taken;
    this.#taken = this.received.indexOf(ending, start) + ending.length;
    return this.received.slice(start, this.#taken);
  }

  /** Returns all that the server has to say to these bytes, by following them with an option that it must refuse. */
  async exchange(bytes = '') {
    this.send(`${bytes}\xff\xfd\x7b`);
    return (await this.take('\xff\xfc\x7b')).slice(0, -3);
  }
}

export const utf8 = (text: string) => Buffer.from(text).toString('latin1');

export const gmcp = (message: string) => `\xff\xfa\xc9${utf8(message)}\xff\xf0`;

export function gmcpIn(bytes: string) {
  return [...bytes.matchAll(/\xff\xfa\xc9([\w.]+) ?(.*?)\xff\xf0/gs)].map(([, name, json]) =>
    json ? [name, JSON.parse(Buffer.from(json, 'latin1').toString())] : [name],
  );
}

export async function openWebSocket(url: string, protocols: string[] = [], options: ClientOptions = {}) {
  const socket = new WebSocket(url, protocols, options);
  const frames: string[] = [];
  socket.on('message', (data) => frames.push(data.toString())).on('error', () => undefined);
  const closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve([code, reason.toString()])));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  await until(() => frames.length > 0);
  return { socket, frames, closed };
}
