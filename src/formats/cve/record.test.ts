import { recordJson } from '../../../tests/support/cve-record';
import { readCveRecord } from './record';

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
  ['{"id":"GO-2030-1","modified":"2030-01-01"}', /Did you mean --from-osv/],
  [recordJson({ affected: Array(1001).fill({}) }), /over the limit of 1000 products/],
  ['[]', /list/],
  ['null', /no cveMetadata/],
  ['<html>', /not JSON/],
  [' \n', /empty/],
])('refusal %# says why', (text, reason) => {
  expect(readCveRecord(text)).toMatchObject({ refusal: expect.stringMatching(reason) });
});
