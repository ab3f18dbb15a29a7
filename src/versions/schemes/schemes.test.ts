import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { locate } from '../intervals';
import { SCHEMES } from './all';
import { schemeForPurl } from '../../advisory/purl';
import { loadScheme } from './load';

/** Oldest first. Versions joined by = are the same version. */
const ORDER = {
  semver: `0.0.0-20190101000000-abcdef123456 v0.0.0-20200101000000-123456abcdef 0.9.0 0.10.0 1.4.0-2 1.4.0-10 1.4.0-RC
    1.4.0-beta 1.4.0-beta.9 1.4.0-beta.10 1.4.0-beta.x 1.4.0=v1.4.0=1.4.0+build.7 v1.4.1-0.20240101000000-abcdef123456
    1.4.1 v2.0.0+incompatible 9007199254740992.0.0 9007199254740993.0.0`,
  pep440: `0.9 1.4.dev2 1.4a1.dev1 1.4a1=1.4.ALPHA-1 1.4b2 1.4rc1=1.4c1 1.4=1.4.0=v1.4 1.4+cpu 1.4+7 1.4.post1=1.4-1 1.10
    2024.1 1!0.1`,
  maven: `2.0-alpha-2=2.0a2 2.0-beta9=2.0.Beta9 2.0-beta10 2.0.M1 2.0-rc1=2.0.CR1 2.0-SNAPSHOT 2=2.0.0=2.0.Final=2-ga
    2.0.SP1 2.0-android 2.0-jre 2.0-1 2.0.0.1 2.0.1 2.10 2.99999999999999999998 2.99999999999999999999`,
  debian: `3.1~~ 3.1~rc1 3.1=0:3.1=3.1-0=3.01 3.1-1~bpo12+1 3.1-1 3.1-1ubuntu2 3.1-1+deb12u2 3.1-1+deb12u10 3.1a 3.1+dfsg
    3.1.0 3.10 1:0.5`,
  cpan: `0.09 0.097 0.1=0.10=v0.100 v1.2.3=1.002003 1.10 1.195 1.20=1.2 1.20_01 1.9 2`,
  rpm: `3.1~rc1 3.1=0:3.1=3_01 3.1-2.el9 3.1-2.el9_4 3.1-10.el9 3.1^git7 3.1a 3.1.0 3.10 1:0.5`,
};

describe.each(Object.keys(ORDER))('%s', (name) => {
  const scheme = SCHEMES[name];

  test('orders every pair of its table', () => {
    const ranked = ORDER[name]
      .split(/\s+/)
      .flatMap((same, rank) => same.split('=').map((version) => [version, rank]));
    for (const [a, aRank] of ranked) {
      for (const [b, bRank] of ranked)
        expect([a, b, scheme.compare(a, b)]).toEqual([a, b, Math.sign(aRank - bRank)]);
    }
  });

  test.each(['', 'latest', '1.0 or so', '${app.version}', '>=1.0'])('cannot place "%s"', (text) => {
    expect(locate(text, { upper: { version: '2.0.0', inclusive: false } }, scheme)).toBe('unsure');
  });

  test('never throws, and gives the opposite order for the opposite pair', () => {
    const piece = fc.constantFrom(
      ...'0 1 10 1.2.0 . - + ~ ^ : a rc v * < >= , [ ) || constructor'.split(' '),
      ' ',
    );
    const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
    const property = fc.property(text, text, (a, b) => {
      const order = scheme.compare(a, b);
      expect(scheme.compare(b, a)).toBe(order && -order);
      const bounds = (scheme.parseRange(a) ?? [])
        .flatMap(({ lower, upper }) => [lower, upper])
        .filter(Boolean);
      expect(bounds.filter(({ version }) => !scheme.isValid(version))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test('loads on demand', async () => expect(await loadScheme(name)).toBe(scheme));
});

test.each([
  ['semver', '^6.0.0', '6.0.0 6.4.0-beta.1 6.9.9', '5.9.9 7.0.0-rc.1 7.0.0'],
  ['semver', '^0.2.3', '0.2.9', '0.3.0'],
  ['semver', '~1.2', '1.2.0-rc.1 1.2.9', '1.3.0'],
  ['semver', '1.x || >= 3.1.0 < 3.2.4', '1.9.0 3.2.4-rc.1', '2.0.0 3.2.4'],
  ['semver', '>= 1.2, < 2', '1.2.0 2.0.0-rc.1', '1.1.9 2.0.0'],
  ['semver', '1.2.3 - 1.4', '1.2.3 1.4.9', '1.2.2 1.5.0'],
  ['semver', '< v0.0.0-20220101000000-abcdef123456', 'v0.0.0-20210101000000-123456abcdef', 'v0.1.0'],
  ['semver', '*', '0.0.0-0 9.0.0', ''],
  ['pep440', '~=1.4', '1.4 1.9rc1', '1.3 2.0a1'],
  ['pep440', '~= 1.4.2', '1.4.9', '1.5'],
  ['pep440', '==1.*', '1.0.dev1 1.99', '0.9 2.0.dev0'],
  ['pep440', '>=1, <2, !=1.5, !=1.7.*', '1.4 1.5.1 1.8 2.0rc1', '1.5 1.7.3 2.0'],
  ['pep440', '<=2.1.0', '2.1.0+cu118', '2.1.0.post1'],
  ['maven', '[1.0,2.0)', '1 2.0-rc1', '0.9 2.0'],
  ['maven', '(,1.0], [1.2], (1.5, )', '0.1 1.0 1.2.0 1.6', '1.1 1.5'],
  ['maven', '>= 2.0-beta9, < 2.15.0', '2.0 2.14.1', '2.0-beta8 2.15'],
  ['debian', '<< 1.2-3', '1.2-3~bpo1', '1.2-3'],
  ['debian', '(>> 1.0), (<= 1:1.0)', '1.0-1 9', '1.0 1:1.1'],
  ['rpm', '<= 1.2', '1.2-3.el9', '1.2.1-1'],
  ['rpm', '>= 1.2-2 < 1.2-10', '1.2-9.el9', '1.2-1 1.2-10.el9'],
])('%s reads %s', (name, text, inside, outside) => {
  const ranges = SCHEMES[name].parseRange(text);
  const versions = `${inside} ${outside}`.trim().split(' ');
  const found = versions.filter((version) =>
    ranges.some((range) => locate(version, range, SCHEMES[name]) === 'inside'),
  );
  expect(found.join(' ')).toBe(inside);
});

test.each(Object.keys(ORDER))('%s does not read a list, or words, as one range', (name) => {
  const texts = [
    '< 1.4.2, < 2.0.1',
    '< 2.0.0, 1.5.0',
    '1.0.0, 1.1.0',
    '> 2.0.0 < 1.0.0',
    '1.2.0-1.4.0',
    'before 2',
    '',
  ];
  expect(texts.filter((text) => SCHEMES[name].parseRange(text))).toEqual([]);
});

test("a purl's type picks the scheme", () => {
  const purls = [
    'pkg:golang/a.example/b',
    'PKG:PyPI/a',
    'pkg:deb/debian/a',
    'pkg:generic/a',
    'pkg:constructor/a',
    null,
  ];
  expect(purls.map(schemeForPurl)).toEqual(['semver', 'pep440', 'debian', 'vendor', 'vendor', 'vendor']);
});
