import { recordJson } from '../../../tests/support/cve-record';
import { mockService } from '../../../tests/support/mock-service';
import { loadRecords } from './sources';

const service = mockService({
  '/api/cve/CVE-2030-1000': recordJson(),
  '/api/cve/CVE-2030-1001': recordJson(),
  '/api/cve/CVE-2030-1002': (response) => response.writeHead(503).end(),
  '/api/cve/CVE-2030-1003': '<html>Sign in</html>',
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
  ['CVE-2030-9999', /CVE-2030-9999: .* has no such record/],
])('refuses %s with %s', async (id, reason) => {
  await expect(loadRecords([id], 'from-cve', String)).rejects.toThrow(reason);
});
