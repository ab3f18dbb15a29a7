import { advisory, flaw, row } from '../../../tests/support/advisory';
import { verdictOn } from '../../../tests/support/verdicts';
import { readAdvice } from '../../versions/advice';
import { answerFor } from '.';
import { explain, headlineOf } from './sentences';

const inWords = (verdict) => `${headlineOf(verdict)}. ${explain(verdict)}`;

// prettier-ignore
test.each([
  [[{ affected: '< 2.5', fixed: 'No fix available' }], '2.1', /^Affected. No fix available.$/],
  [[{ affected: '< 2.5', fixed: 'No fix available' }], '2.5', /^Cannot tell.*no fixed version is named.*“No fix available”/],
  [[{ affected: '< 2.5', fixed: 'Apply the hotfix' }], '2.1', /^Affected unless the patch is applied. Apply the hotfix.$/],
  [[{ affected: '< 2.5' }], '2.1', /^Affected. No fixed version is named.$/],
  [[{ affected: '< 2.5' }], '2.5', /^Not affected.*only versions before 2.5/],
  [[{ affected: '< 2.0', fixed: '2.0' }, { affected: '< 2.5', fixed: '2.5' }], '1.0', /Move to 2.5.$/],
  [[{ affected: '< 2.0', fixed: '2.0' }, { affected: '2.0 to 2.4', fixed: '2.5' }], '1.0', /Move to 2.5.$/],
  [[{ affected: '5.6.0 to 5.6.1', fixed: '5.4.6' }], '5.6.1', /Move to 5.4.6.$/],
  [[{ affected: '< 2.0', fixed: '2.0', when: 'If the portal is on' }], '1.0', /^Affected when the portal is on. Move to 2.0.$/],
  [[{ affected: 'Not affected' }], '1.0', /^Not affected.*this product is not affected/],
  [[{ affected: 'none', when: 'it is hosted' }], '1.0', /^Cannot tell.*only when it is hosted/],
  [[{ affected: '1.x', unaffected: 'all other versions', when: 'A is on' }, { affected: '<= 2.0', when: 'B is on' }], '2.5', /^Cannot tell/],
  [[{ affected: 'before 0.10', fixed: '0.10' }], '0.097', /^Cannot tell.*as a decimal/],
  [[{ affected: 'before 3.0.15', fixed: '3.0.15' }], '3.0.2-0ubuntu1', /^Cannot tell.*security tracker/],
])('%j, asked about %s', (rows, typed, words) => {
  expect(inWords(verdictOn(rows, typed))).toMatch(words);
});

test.each([
  ['no-fix-planned', "Won't fix | Will not be fixed | End of life | No fix is planned | Unsupported"],
  ['none-available', 'None | No fix available | Not yet | Patch pending | TBD'],
  ['vendor-fix', 'Install the latest system update | Upgrade to a supported release'],
  ['patch', 'Apply the patch in the security alert | Install hotfix 12'],
  ['workaround', 'Disable the portal | Workaround: block port 80'],
  ['other', 'See the vendor’s advisory'],
])('advice of the kind %s', (kind, texts) => {
  for (const text of texts.split(' | ')) expect(readAdvice(text)).toEqual({ kind, text });
});

describe('an article’s answer', () => {
  const [first, second] = ['CVE-2030-1000', 'CVE-2030-1001'];
  const answer = (affected, typed, more = {}) =>
    answerFor(
      { advisory: advisory({ vulnerabilities: [flaw(), flaw({ cve: second })], ...more }), affected },
      'widget',
      typed,
      {},
    );
  const about = (id, affected, fixed, device = 'Widget') => row(affected, fixed, device, { for: [id] });

  test('leaves out a flaw of another product', () => {
    const { kind, flaws } = answer(
      [about(first, '< 2.0', '2.0'), about(second, '< 9.0', '9.0', 'Gadget')],
      '3.0',
    );
    expect([kind, flaws.map((each) => each.flaw.id)]).toEqual(['not-affected', [first]]);
  });

  test('does not move to a fix that another flaw reaches', () => {
    expect(answer([about(first, '< 2.0', '2.0'), about(second, '2.0 to 2.2', '2.3')], '1.0').moveTo).toBe(
      '2.3',
    );
    expect(
      answer([about(first, '< 2.0', '2.0'), about(second, 'all versions', 'None')], '1.0').moveTo,
    ).toBeUndefined();
  });

  test('points out a build of another product', () => {
    const rows = [row('< 10.0.26100.6899'), row('< 10.0.22631.6060', '', 'Gadget')];
    for (const typed of ['10.0.22631.6060', '22631.6060'])
      expect(explain(answer(rows, typed))).toContain('looks like Gadget');
  });

  test('accuses nothing once it is withdrawn', () => {
    const withdrawn = { date: '2030-04-01', reason: 'A mistake.' };
    expect(answer([row('< 2.0', '2.0')], '1.0', { withdrawn })).toMatchObject({
      reason: 'withdrawn',
      flaws: [],
    });
  });
});
