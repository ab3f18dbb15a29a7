import http from 'node:http';
import { recordJson } from '../../../tests/support/cve-record';
import { download, MAX_INPUT_BYTES } from '../input';
import { loadRecords } from './sources';

const ANSWERS = {
  '/api/cve/CVE-2030-1000': (response) => response.end(recordJson()),
  '/api/cve/CVE-2030-1001': (response) => response.end(recordJson()),
  '/api/cve/CVE-2030-1002': (response) => response.writeHead(503).end(),
  '/api/cve/CVE-2030-1003': (response) => response.end('<html>Sign in</html>'),
  '/api/cve/CVE-2030-1004': (response) => response.end(Buffer.alloc(MAX_INPUT_BYTES + 1, ' ')),
  '/api/cve/CVE-2030-1005': (response) => response.destroy(),
  '/api/cve/CVE-2030-1006': (response) => response.write('{'),
};
const server = http.createServer(({ url }, response) =>
  (ANSWERS[url] ?? (() => response.writeHead(404).end()))(response),
);

beforeAll(async () => {
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  process.env.CVE_API_URL = `http://127.0.0.1:${server.address().port}/api/cve/`;
});
afterAll(() => {
  server.close();
  server.closeAllConnections();
});

test('downloads an id however it is typed, and takes it once', async () => {
  const records = await loadRecords(['cve-2030-1000', 'CVE‑2030‑1000'], 'from-cve', String);
  expect(records.map(({ id }) => id)).toEqual(['CVE-2030-1000']);
});

test.each([
  ['CVE-2030-1001', /the record of CVE-2030-1000/],
  ['CVE-2030-1002', /status 503/],
  ['CVE-2030-1003', /not JSON/],
  ['CVE-2030-1004', /over the limit of 8 MB/],
  ['CVE-2030-1005', /download from 127\.0\.0\.1:\d+ failed/],
  ['CVE-2030-9999', /CVE-2030-9999: .* has no such record/],
])('refuses %s with %s', async (id, reason) => {
  await expect(loadRecords([id], 'from-cve', String)).rejects.toThrow(reason);
});

test('gives up on an answer that never ends', async () => {
  const address = `${process.env.CVE_API_URL}CVE-2030-1006`;
  await expect(download({ address }, 200)).rejects.toThrow(/did not answer within/);
});
