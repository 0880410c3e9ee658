import { WebSocketServer } from 'ws';

// The baseline for phones: a server that checks nothing and saves nothing. It gives a receipt for each response, and
// passes a view on to every other socket.
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`${server.address().port}`),
);
server.on('connection', (socket) => {
  socket.on('error', () => {});
  socket.on('message', (data) => {
    const text = data.toString();
    const { kind, number } = JSON.parse(text);
    if (kind === 'respond') socket.send(JSON.stringify({ kind: 'receipt', number, outcome: 'saved' }));
    if (kind === 'view') for (const other of server.clients) if (other !== socket) other.send(text);
  });
});
