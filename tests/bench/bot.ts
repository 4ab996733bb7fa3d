// A player for the load generator. It does as little as it can, as it shares the machine with the server.
import { once } from 'node:events';
import { connect } from 'node:net';
import WebSocket from 'ws';

class Bot {
  #waiting;
  heard = 0;

  /** Resolves to the reply, and fails unless that holds `expected`. */
  send(line, expected) {
    return new Promise((resolve, reject) => {
      this.#waiting = (reply) =>
        reply.includes(expected) ? resolve(reply) : reject(new Error(`"${line}" got ${reply}`));
      this.write(line);
    });
  }

  answer(reply) {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    waiting?.(reply);
  }
}

const PROMPT_END = /(?:\? |> )$/;
/** What others do. It is followed by the prompt again, which is no reply. */
const NEWS = /^P\d+ [^\r]*\r\n/gm;
const ONLY_PROMPTS = /^(?:\s|What would you like to do\?|Lobby>)*$/;

class TelnetBot extends Bot {
  static async open({ telnetPort }, { isFloor = false } = {}) {
    const bot = new TelnetBot();
    let unread = '';
    bot.socket = connect({ host: '127.0.0.1', port: telnetPort, noDelay: true }).setEncoding('latin1');
    await once(bot.socket, isFloor ? 'connect' : 'data');
    bot.socket.on('data', (data) => {
      unread += data;
      if (!PROMPT_END.test(unread)) return;
      const parts = unread.split(NEWS);
      const reply = parts.join('');
      bot.heard += parts.length - 1;
      unread = '';
      if (!ONLY_PROMPTS.test(reply)) bot.answer(reply);
    });
    return bot;
  }

  write(line) {
    this.socket.write(`${line}\r\n`);
  }

  close() {
    this.socket.destroy();
  }
}

class WebSocketBot extends Bot {
  seq = 0;

  static async open({ port }, { wantsMap = false } = {}) {
    const bot = new WebSocketBot();
    bot.socket = new WebSocket(`ws://127.0.0.1:${port}/ws${wantsMap ? '?map=1' : ''}`, 'rushlight.v1', {
      perMessageDeflate: false,
      skipUTF8Validation: true,
    });
    bot.socket.on('message', (data) => {
      const message = data.toString('latin1');
      if (!message.startsWith('{"type":"event"')) bot.answer(message);
      else if (message.includes('"kind":"chat"')) bot.heard++;
    });
    await once(bot.socket, 'open');
    return bot;
  }

  write(text) {
    this.socket.send(`{"type":"command","seq":${++this.seq},"text":"${text}"}`);
  }

  close() {
    this.socket.terminate();
  }
}

export const TRANSPORTS = { telnet: TelnetBot, websocket: WebSocketBot };

/** Makes `count` of something, a hundred at a time. */
export async function inWaves(count, make) {
  const made = [];
  while (made.length < count) {
    const from = made.length;
    made.push(
      ...(await Promise.all(Array.from({ length: Math.min(100, count - from) }, (_, index) => make(from + index)))),
    );
  }
  return made;
}
