import fc from 'fast-check';
import { versionsOf } from '../../formats/csaf/versions';
import { osvRanges } from '../../formats/osv/ranges';
import { locate } from '../../versions/intervals';
import { SCHEMES } from '../../versions/schemes/all';
import { judge } from '../answer/judge';
import { changesBetween } from '../compare';
import { toStatement } from '../statement';
import { resolve } from '.';

/** A purl in each scheme, with endings for the rows' versions and for the installed ones. */
const PACKAGES = [
  ['pkg:npm/w', ['-rc.1'], ['-rc.1', '-alpha', '+b7']],
  ['pkg:pypi/w', ['rc1', '.post1', '+cpu'], ['rc1', '+cpu', '+7', '.post1', '.post1+cpu', '.dev1']],
  ['pkg:maven/a/w', ['-rc1'], ['-rc1', '.Final', '-1']],
  ['pkg:deb/debian/w', ['-1', '-2'], ['~rc1', '-1', '-1+b1', '-2']],
  ['pkg:rpm/redhat/w', ['-1.el9'], ['~rc1', '-1.el9', '-3.el9', '^git1-1']],
  ['pkg:cpan/W', [''], ['']],
  ['pkg:gem/w', [''], ['', '.1']],
];
const digit = fc.integer({ min: 1, max: 3 });
const versionWith = (endings) =>
  fc
    .tuple(digit, fc.nat(2), fc.nat(2), fc.oneof(fc.constant(''), fc.constantFrom(...endings)))
    .map(([major, minor, patch, ending]) => `${major}.${minor}.${patch}${ending}`);

function rowsWith(purl, version) {
  const range = fc.tuple(version, version, digit).chain(([first, second, line]) => {
    const [a, b] = [first, second].sort();
    // prettier-ignore
    return fc.constantFrom(`< ${a}`, `<= ${a}`, `> ${b}`, `>= ${a}, < ${b}`, `> ${a}, <= ${b}`, `${line}.x`, `^${a}`,
      `= ${a}`, `= ${a}; = ${b}`, 'all versions');
  });
  const cells = fc.record({
    affected: fc.oneof({ arbitrary: range, weight: 6 }, fc.constantFrom('all other versions', 'none')),
    fixed: fc.oneof(fc.constantFrom('', "Won't fix"), version, fc.tuple(version, version).map(String)),
    unaffected: fc.oneof(fc.constantFrom('', '', 'all other versions'), range),
    when: fc.constantFrom(null, null, null, 'it is on'),
  });
  return fc.array(
    cells.map((each) => toStatement({ device: 'W', purl, ...each })),
    { minLength: 1, maxLength: 3 },
  );
}

/** OSV's own evaluation. Like CSAF's below, it only compares, as other people's tools do. */
function isInOsv(version, { events }, { compare }) {
  const { introduced, fixed, limit, last_affected } = Object.assign({}, ...events);
  const isBefore = (bound) => !bound || compare(version, bound) < 0;
  const hasStarted = introduced === '0' || compare(version, introduced) >= 0;
  return hasStarted && isBefore(fixed ?? limit) && (!last_affected || compare(version, last_affected) <= 0);
}

function isInCsaf(version, { name }, { compare }) {
  const ORDERS = { '<': [-1], '<=': [-1, 0], '': [0], '>=': [0, 1], '>': [1] };
  return name
    .replace(/^vers:\w+\//, '')
    .split('|')
    .map((clause) => /^([<>]?=?)(.*)/.exec(clause))
    .every(([, sign, bound]) => bound === '*' || ORDERS[sign].includes(compare(version, bound)));
}

describe.each(PACKAGES)('%s', (purl, named, installed) => {
  const check = (test) =>
    fc.assert(
      fc.property(
        rowsWith(purl, versionWith(named)),
        fc.array(versionWith(installed), { minLength: 8 }),
        test,
      ),
      { seed: 11, numRuns: Number(process.env.RUNS ?? 80) },
    );

  test('the page, CSAF and OSV agree, and neither export leaves out an affected version', () => {
    check((rows, versions) => {
      const scheme = SCHEMES[rows[0].scheme];
      const [leaves, ranges] = [versionsOf(rows).filter(({ branch }) => branch), osvRanges(rows)];
      // Maven's "after 1.0.0" has no first version, so there OSV starts one early.
      const isEarlyStart = (version) =>
        resolve(rows, scheme).some(
          ({ range: { lower } }) =>
            lower?.inclusive === false &&
            !scheme.successor?.(lower.version) &&
            scheme.compare(version, lower.version) === 0,
        );
      for (const version of versions) {
        const page = judge(rows, version, SCHEMES).kind;
        const csaf = leaves.filter(({ branch }) => isInCsaf(version, branch, scheme));
        const says = {
          csafAffected: csaf.some(({ status }) => status === 'known_affected'),
          csafUnaffected: csaf.some(({ status, condition }) => status !== 'known_affected' && !condition),
          osv: ranges.some((range) => isInOsv(version, range, scheme)),
        };
        const expected = {
          affected: { csafAffected: true, csafUnaffected: false, osv: true },
          'not-affected': { csafAffected: false, ...(!isEarlyStart(version) && { osv: false }) },
          unknown: { csafAffected: false, ...(scheme.name !== 'vendor' && { csafUnaffected: false }) },
        };
        expect({ version, page, ...says }).toMatchObject({ version, page, ...expected[page] });
      }
    });
  });

  test('each version lies in exactly one segment, and the order of the rows changes none', () => {
    check((rows, versions) => {
      const scheme = SCHEMES[rows[0].scheme];
      for (const version of versions)
        expect(
          resolve(rows, scheme).filter(({ range }) => locate(version, range, scheme) === 'inside'),
        ).toHaveLength(1);
      expect(changesBetween(rows, rows.toReversed())).toEqual([]);
    });
  });
});
