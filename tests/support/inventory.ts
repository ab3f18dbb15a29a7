import { toStatement } from '../../src/advisory/statement';
import { advisoryData } from '../../src/inventory/advisory-data';
import { matcherFor } from '../../src/inventory/match/matcher';
import { readInventory } from '../../src/inventory/read';
import { scan } from '../../src/inventory/scan';
import { advisory, flaw } from './advisory';

const product = (name, vendor, rest = {}) => ({
  name,
  vendor,
  aliases: [],
  purl: null,
  cpe: null,
  hint: null,
  ...rest,
});

const CATALOGUE = [
  product('Edge Gateway', 'Acme', { aliases: ['EG'] }),
  product('Board', 'Board Labs', { aliases: ['Board Enterprise'], cpe: 'cpe:2.3:a:boardlabs:board_server' }),
  product('iOS and iPadOS', 'Apple', { aliases: ['iOS', 'iPadOS'] }),
  product('RW605', 'Re-Link', { aliases: ['Orbit RW605'] }),
];

export const before = (device, fixed, purl?, rest = {}) => ({
  device,
  affected: `< ${fixed}`,
  fixed,
  purl,
  ...rest,
});

export function article(id, rows, fields = {}, flawFields = {}) {
  return {
    route: `/blog/${id}`,
    title: id,
    advisory: advisory({
      products: [],
      vulnerabilities: [flaw({ cve: null, id, ...flawFields })],
      ...fields,
    }),
    affected: rows.map((row) => toStatement(row, CATALOGUE)),
  };
}

/** Made-up flaws, in products that are named and numbered as real ones are. */
export const ARTICLES = advisoryData([
  article(
    'WINDOWS',
    [
      before('Windows 10', '10.0.10240.500'),
      before('Windows 10 Version 22H2', '10.0.19045.500'),
      before('Windows 11 Version 23H2', '10.0.22631.500'),
      before('Windows 11 Version 24H2', '10.0.26100.500'),
      before('Windows Server 2025', '10.0.26100.900'),
      before('Windows Server 2022', '10.0.20348.500'),
      before('Windows Server 2012', '6.2.9200.500'),
      before('Windows Server 2012 R2', '6.3.9600.500'),
      before('Microsoft Edge (Chromium-based)', '141.0.3537.57'),
    ],
    { vendor: 'Microsoft', products: ['Windows'] },
  ),
  article(
    'APPLE',
    [
      before('iOS', '16.7'),
      { device: 'macOS Monterey', affected: '12.x before 12.7', fixed: '12.7' },
      { device: 'macOS Ventura', affected: '13.x before 13.6', fixed: '13.6' },
    ],
    { vendor: 'Apple' },
  ),
  article('ROUTER', [before('RW605', '1.3.3 Build 20251013')], {
    vendor: 'Re-Link',
    products: ['Orbit gateways'],
  }),
  article('GPU', [], { vendor: 'Quartz', products: ['Adamant GPU'] }),
  article('BOARD', [before('Board', '11.6.2'), { device: 'Board Cloud', affected: 'none' }], {
    action: 'The fix is not enough.',
  }),
  article('PACKAGES', [
    before('kit', '4.17.21', 'pkg:npm/kit'),
    before('@acme/core', '2.0.0', 'pkg:npm/%40acme/core'),
    before('Web Kit', '2.0', 'pkg:pypi/web-kit', { when: 'debug is on' }),
    before('Logger', '2.15.0', 'pkg:maven/com.acme/logger-core'),
    before('example.org/x/net', '0.17.0', 'pkg:golang/example.org/x/net'),
    before('relay', '2.9.7', 'pkg:golang/example.org/relay/v2'),
    before('Go standard library', '1.22.7', 'pkg:golang/stdlib'),
    before('quill', '2:9.0-3', 'pkg:deb/debian/quill'),
    before('acmed', '1:2.0-3.el9', 'pkg:rpm/redhat/acmed'),
    before('saslkit', '2.1.7-2', 'pkg:deb/debian/saslkit?distro=debian-11'),
    before('saslkit', '2.1.8-5', 'pkg:deb/debian/saslkit?distro=debian-12'),
    before('Café Manager', '2.10'),
  ]),
  article('LOW', [before('Edge Gateway', '1.9.0')], {}, { severity: 'Low', kevAdded: '2030-01-01' }),
  article('CRITICAL', [before('Edge Gateway', '1.5.0')], {}, { severity: 'Critical' }),
  article('GONE', [before('Printer', '2.0.0')], { withdrawn: { date: '2030-01-01', reason: 'A mistake.' } }),
]);

export const matcher = matcherFor(ARTICLES);
export const read = (input, options?) => readInventory(Buffer.from(input), matcher.findMentions, options);
export const check = (input, options?) => scan(read(input, options).items, matcher, options);

/** Such as "affected Board 11.6.0 on web01". Items that no advisory names are left out. */
export async function brief(input, options?) {
  return (await check(input, options))
    .filter(({ section }) => section !== 'not-covered')
    .map(({ section, name, version, items }) => {
      const hosts = items.flatMap(({ host }) => host ?? []).join(' and ');
      return [section, name, version, hosts && `on ${hosts}`].filter(Boolean).join(' ');
    })
    .join('; ');
}
