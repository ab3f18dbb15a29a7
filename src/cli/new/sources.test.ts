import { recordJson } from '../../../tests/support/cve-record';
import { mockService } from '../../../tests/support/mock-service';
import { loadRecords } from './sources';

const service = mockService({
  '/api/cve/CVE-2030-1000': recordJson(),
  '/api/cve/CVE-2030-1001': recordJson(),
  '/api/cve/CVE-2030-1002': (response) => response.writeHead(503).end(),
  '/api/cve/CVE-2030-1003': '<html>Sign in</html>',
  '/api/cve/CVE-2030-1004': (response) => response.writeHead(403).end(),
  '/api/cve/CVE-2030-1005': (response) => response.writeHead(429, { 'retry-after': '86400' }).end(),
  '/api/cve/CVE-2030-1006': (response) =>
    response.writeHead(200, { 'content-length': 9999 }).write(recordJson(), () => response.destroy()),
  '/api/cve/CVE-2030-1007': recordJson().slice(0, 200),
});
beforeAll(() => void (process.env.CVE_API_URL = `${service.url}/api/cve/`));

test('downloads an id however it is typed, and takes it once', async () => {
  const records = await loadRecords(['cve-2030-1000', 'CVE‑2030‑1000'], 'from-cve', String);
  expect(records.map(({ id }) => id)).toEqual(['CVE-2030-1000']);
});

test.each([
  ['CVE-2030-1001', /the record of CVE-2030-1000/],
  ['CVE-2030-1002', /status 503/],
  ['CVE-2030-1003', /not JSON/],
  ['CVE-2030-1004', /status 403/],
  ['CVE-2030-1005', /status 429/],
  ['CVE-2030-1006', /download from 127\.0\.0\.1:\d+ failed/],
  ['CVE-2030-1007', /not JSON/],
  ['CVE-2030-9999', /CVE-2030-9999: .* has no such record/],
])('refuses %s with %s', async (id, reason) => {
  await expect(loadRecords([id], 'from-cve', String)).rejects.toThrow(reason);
});

test('asks again after a 429', async () => {
  service.answers['/api/cve/CVE-2030-1008'] = (response) =>
    service.requests.length === 1
      ? response.writeHead(429, { 'retry-after': '0' }).end()
      : response.end(recordJson({}, [], { cveId: 'CVE-2030-1008' }));
  expect(await loadRecords(['CVE-2030-1008'], 'from-cve', String)).toMatchObject([{ id: 'CVE-2030-1008' }]);
});

test('gives up on an answer that stalls', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] });
  service.answers['/api/cve/CVE-2030-1009'] = (response) =>
    response.write('{', () => jest.advanceTimersByTime(15_000));
  await expect(loadRecords(['CVE-2030-1009'], 'from-cve', String)).rejects.toThrow(
    /did not answer within 15 seconds/,
  );
  jest.useRealTimers();
});
