import { recordJson } from '../../../tests/support/cve-record';
import { readRecord } from './record';

const rejected = recordJson({ rejectedReasons: [{ lang: 'en', value: 'A duplicate.' }] }, [], {
  state: 'REJECTED',
});

test.each([
  [rejected, /CVE-2030-1000 was rejected.*A duplicate\./],
  [recordJson({}, [], { state: 'RESERVED' }), /not published.*RESERVED/],
  [recordJson({}, [], { cveId: '../../x' }), /not a CVE id/],
  ['{"cveMetadata":{"cveId":"CVE-2030-1000","state":"PUBLISHED"}}', /no CNA container/],
  ['{"CVE_data_meta":{}}', /CVE JSON 4/],
  ['{"vulnerabilities":[]}', /NVD/],
  ['[]', /list/],
  ['null', /no cveMetadata/],
  ['<html>', /not JSON/],
  [' \n', /empty/],
])('refusal %# says why', (text, reason) => {
  expect(readRecord(text)).toEqual({ refusal: expect.stringMatching(reason) });
});
