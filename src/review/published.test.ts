import http from 'node:http';
import { dataPath, digestOf, FORMAT, MANIFEST_PATH } from './format';
import { openPublished } from './published';

const manifest = { format: FORMAT, pages: [], addresses: [], hosts: [] };
const json = (value) => (_, response) => response.end(JSON.stringify(value));
const status = (code) => (_, response) => response.writeHead(code, { location: '/elsewhere' }).end();
let server;

async function serve(answer) {
  server = http.createServer(answer);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return `http://127.0.0.1:${server.address().port}`;
}

afterEach(() => {
  server?.closeAllConnections();
  server?.close();
});

test.each([
  ['404', status(404), 'has no manifest'],
  ['503', status(503), 'answered with status 503'],
  ['a redirect', status(301), 'redirects elsewhere'],
  ['HTML', (_, response) => response.end('<html></html>'), 'not a manifest'],
  ['null', json(null), 'not a manifest'],
  ['a route that leaves the site', json({ ...manifest, addresses: ['@other.test'] }), 'not a manifest'],
  ['a newer format', json({ format: FORMAT + 1 }), 'Bring this branch up to date'],
  ['an older format', json({ ...manifest, format: FORMAT - 1 }), 'after its next production deploy'],
  ['too much', (_, response) => response.end(Buffer.alloc(5_000_000)), 'sent more than'],
  ['a dropped connection', (request) => request.socket.destroy(), 'could not be reached'],
])('explains an answer of %s', async (_, answer, words) => {
  expect((await openPublished(await serve(answer))).problem).toContain(words);
});

test.each([
  ['never answers', () => {}],
  ['never finishes', (_, response) => response.write('{')],
])('gives up on a server that %s', async (_, answer) => {
  expect((await openPublished(await serve(answer), 100)).problem).toContain('did not answer');
});

test.each([undefined, 'not an address', 'file:///site'])(
  'asks for a proper address in place of %s',
  async (address) => {
    expect((await openPublished(address)).problem).toContain('REVIEW_BASE_URL');
  },
);

test('never shows a password that the address holds', async () => {
  const origin = await serve(status(401));
  const { problem } = await openPublished(origin.replace('//', '//name:secret@'));
  expect(problem).toBe(`The published site at ${origin} answered with status 401.`);
});

test('keeps only the pages that arrive whole, well formed and in time', async () => {
  const good = { text: 'Words', links: [], facts: [], files: [] };
  const [whole, malformed, swapped, silent] = [good, { text: 1 }, 'a', 'b'].map((data) =>
    digestOf(JSON.stringify(data)),
  );
  const answers = {
    [MANIFEST_PATH]: json(manifest),
    [dataPath(whole)]: json(good),
    [dataPath(malformed)]: json({ text: 1 }),
    [dataPath(swapped)]: json(good),
  };
  const published = await openPublished(
    await serve((request, response) => answers[request.url]?.(request, response)),
    1000,
  );
  expect([...(await published.load([silent, malformed, swapped, whole]))]).toEqual([[whole, good]]);
});
