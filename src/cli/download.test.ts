import { mockService } from '../../tests/support/mock-service';
import { download, NotFound } from './download';

const service = mockService({
  '/text': '\ufeffCafé',
  '/accept': (response, request) => response.end(request.headers.accept),
  '/down': (response) => response.writeHead(503).end(),
  '/cut': (response) => response.destroy(),
  '/endless': (response) => response.write('{'),
  '/large': Buffer.alloc(1024 * 1024 + 1, ' '),
  '/tomorrow': (response) => response.writeHead(429, { 'retry-after': '86400' }).end(),
});
const get = (path, options = {}) =>
  download({ address: service.url + path, variable: 'SOME_URL', notFound: 'has none.', ...options });

test('gives the text, in the type that was asked for', async () => {
  expect(await get('/text')).toBe('Café');
  expect(await get('/accept', { accept: 'application/xml' })).toBe('application/xml');
});

test.each([
  ['/down', {}, /answered with status 503/, 3],
  ['/cut', {}, /download from 127\.0\.0\.1:\d+ failed/, 3],
  ['/endless', { seconds: 0.5 }, /did not answer within 0.5 seconds/, 1],
  ['/large', { maxMegabytes: 1 }, /over the limit of 1 MB/, 1],
  ['/tomorrow', {}, /status 429/, 1],
  ['', { address: 'catalogue.json' }, /SOME_URL is not a web address/, 0],
])('refuses %s %j with %s, after %i requests', async (path, options, reason, requests) => {
  await expect(get(path, options)).rejects.toThrow(reason);
  expect(service.requests).toHaveLength(requests);
});

test('tells a missing file from a service that is down', async () => {
  await expect(get('/missing')).rejects.toThrow(NotFound);
});

test.each(['retry-after', 'ratelimit-reset'])('waits for as long as a 429 asks in %s', async (header) => {
  let opensAt;
  service.answers['/busy'] = (response) => {
    opensAt ??= Date.now() + 950;
    if (Date.now() < opensAt) response.writeHead(429, { [header]: '1' }).end();
    else response.end('At last');
  };
  expect(await get('/busy')).toBe('At last');
  expect(service.requests).toHaveLength(2);
});
