// netlify-cli has no setting for its host, and opens its ports to the whole network. Loaded before it, this moves
// every port to loopback. It is JavaScript so that the program need not start through tsx.
const { Server } = require('node:net');

const LOOPBACK = /^(?:localhost|::1|127\.0\.0\.1)$/;
const onLoopback = (host) => (LOOPBACK.test(host) ? host : '127.0.0.1');
const { listen } = Server.prototype;

Server.prototype.listen = function (...args) {
  const callback = args.filter((value) => typeof value === 'function');
  const [first = 0, host] = args.filter((value) => typeof value !== 'function');
  const options = typeof first === 'object' ? first : { port: Number(first), host };
  // Without a port, this is a pipe or a file descriptor.
  if (!('port' in options) || Number.isNaN(options.port)) return listen.apply(this, args);
  return listen.call(this, { ...options, host: onLoopback(options.host) }, ...callback);
};
