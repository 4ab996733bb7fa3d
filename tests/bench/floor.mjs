// The floor: a bare Node socket, and a bare WebSocket, that answer each line with 200 bytes.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { WebSocketServer } from 'ws';

const ANSWER = `${'x'.repeat(198)}? `;

const web = new WebSocketServer({ host: '127.0.0.1', port: 0 });
web.on('connection', (socket) => socket.on('error', () => {}).on('message', () => socket.send(ANSWER)));
const telnet = createServer({ noDelay: true }, (socket) => {
  socket.on('error', () => {});
  socket.on('data', (data) => {
    for (let at = data.indexOf(10); at >= 0; at = data.indexOf(10, at + 1)) socket.write(ANSWER);
  });
}).listen({ host: '127.0.0.1', port: 0, backlog: 4096 });

await Promise.all([once(web, 'listening'), once(telnet, 'listening')]);
console.log(`Web:    http://127.0.0.1:${web.address().port}\nTelnet: telnet 127.0.0.1 ${telnet.address().port}`);
