import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { withPreload } from './processes';

export const LOOPBACK = '127.0.0.1';

export interface Listener {
  port: number;
  /** The address of an HTTP server. */
  url: string;
  close: () => Promise<void>;
}

/** Listens on this machine only. Port 0 is any free one. */
export async function listen(server: Server, wantedPort = 0): Promise<Listener> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
  });
  await once(server.listen(wantedPort, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    port,
    url: `http://${LOOPBACK}:${port}`,
    async close(): Promise<void> {
      sockets.forEach((socket) => socket.destroy());
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

/** The environment in which a Node program, and each one that it starts, can listen on this machine only. */
export function onLoopbackOnly(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return withPreload(env, require.resolve('./loopback-only.js'));
}

/** The same, and it answers no other website that is open in the user's browser. */
export function forOwnPagesOnly(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return withPreload(onLoopbackOnly(env), require.resolve('./own-pages-only.js'));
}

/** Throws if a wanted port is taken. */
export async function freePort(wantedPort = 0): Promise<number> {
  const { port, close } = await listen(createServer(), wantedPort);
  await close();
  return port;
}

export async function untilAnswering(port: number, exited: Promise<number>): Promise<void> {
  let hasExited = false;
  void exited.then(() => (hasExited = true));
  while (!(await fetch(`http://${LOOPBACK}:${port}`, { method: 'HEAD' }).catch(() => null))) {
    if (hasExited) throw new Error('The site did not start. The reason is above.');
    await sleep(250);
  }
}

/** A port that is open at once. It holds each connection until `ready`, and then passes it on to `port`. */
export function relayWhenReady(port: number, ready: Promise<void>): Promise<Listener> {
  const relay = (socket: Socket): void => {
    const close = (): void => void socket.destroy();
    socket.on('error', close);
    const passOn = (): unknown =>
      // netlify-cli tries the port and hangs up, long before Gatsby is ready.
      socket.destroyed || pipeline(socket, connect({ port, host: LOOPBACK, noDelay: true }), socket, close);
    // Whoever awaits `ready` reports its failure.
    ready.then(passOn, () => {});
  };
  return listen(createServer({ noDelay: true }, relay));
}
