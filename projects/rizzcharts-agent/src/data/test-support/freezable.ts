import {once} from 'node:events';
import {connect, createServer, type AddressInfo, type Socket} from 'node:net';

/** Passes connections on to the test's database, holds all that they carry, or refuses them. */
export async function freezable(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const {port, hostname} = url;
  const sockets: Socket[] = [];
  let isFrozen = false;
  const relay = createServer(client => {
    const server = connect(Number(port), hostname);
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      from
        .on('data', data => to.write(data))
        .on('error', () => undefined)
        .on('close', () => to.destroy());
      if (isFrozen) from.pause();
      sockets.push(from);
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  const freeze = (frozen: boolean) => {
    isFrozen = frozen;
    for (const socket of sockets) socket[frozen ? 'pause' : 'resume']();
  };
  const stop = () => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  };
  return {url: url.href, freeze, stop};
}
