// Gatsby's development server answers any origin, so a website open in the writer's browser could read the drafts
// through it. Loaded before Gatsby, this refuses each request and web socket that a page from elsewhere starts.
const { Server } = require('node:http');

const OWN_ORIGIN = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/;
const { emit } = Server.prototype;

Server.prototype.emit = function (event, request, ...rest) {
  const origin = (event === 'request' || event === 'upgrade') && request.headers.origin;
  if (!origin || OWN_ORIGIN.test(origin)) return emit.call(this, event, request, ...rest);
  request.socket.end('HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n');
  return true;
};
