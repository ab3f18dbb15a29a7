import { article, before, brief, check, matcher } from '../../../tests/support/inventory';
import { advisoryData } from '../advisory-data';
import { scan } from '../scan';
import { matcherFor } from './matcher';

const sbom = (component) => JSON.stringify({ bomFormat: 'CycloneDX', components: [component] });

describe('a name that fits several products is settled by its version', () => {
  test.each([
    ['Microsoft Windows 11 Pro 10.0.26100.100', 'affected Windows 11 Version 24H2 10.0.26100.100'],
    ['Windows 11 22631.600', 'not-affected Windows 11 Version 23H2 10.0.22631.600'],
    ['Windows 11 Pro 10.0.19045.100', 'affected Windows 10 Version 22H2 10.0.19045.100'],
    ['Windows Server 2012 10.0.20348.600', 'unknown Windows Server 2012 10.0.20348.600'],
    ['Windows 10 10.0.19045.100', 'affected Windows 10 Version 22H2 10.0.19045.100'],
    ['Windows 10.0.26100.600', 'affected Windows 11 Version 24H2 or Windows Server 2025 10.0.26100.600'],
    ['Windows 11 10.0.26100.600', 'not-affected Windows 11 Version 24H2 10.0.26100.600'],
    ['Windows 10.0.19045.9200', 'not-affected Windows 10 Version 22H2 10.0.19045.9200'],
    ['Win 2022 10.0.20348.100', 'affected Windows Server 2022 10.0.20348.100'],
    ['Windows Server 2012 6.3.9600.100', 'affected Windows Server 2012 R2 6.3.9600.100'],
    ['Windows 11 Famille 10.0.22631.100', 'affected Windows 11 Version 23H2 10.0.22631.100'],
    ['Windows 10.0.22000.100', 'unknown Windows 10.0.22000.100'],
    ['Windows 11 Pro', 'unknown Windows 11 Pro'],
    ['Windows PC 10.0.22631.100', 'affected Windows 11 Version 23H2 10.0.22631.100'],
    ['Windows SDK 10.0.22631.100', 'near-miss Windows SDK 10.0.22631.100'],
    ['Windows Terminal 1.18', ''],
    ['macOS 13.5', 'affected macOS Ventura 13.5'],
    ['Mac OS X 12.7', 'not-affected macOS Monterey 12.7'],
    ['macOS 14.5', 'unknown macOS 14.5'],
    ['iOS/iPadOS 16.6', 'affected iOS and iPadOS 16.6'],
  ])('%s', async (text, expected) => expect(await brief(text)).toBe(expected));
});

describe('a product is known by its other names', () => {
  test.each([
    ['acme edge  GATEWAY 1.6.0', 'affected Edge Gateway 1.6.0'],
    ['Re-Link RW605 Gigabit VPN Router 1.2.0', 'affected RW605 1.2.0'],
    ['TL-RW605 1.2.0', 'affected RW605 1.2.0'],
    ['Edge 120.0.1.1', 'affected Microsoft Edge (Chromium-based) 120.0.1.1'],
    ['Board Labs Board® (64-bit) 11.6.0', 'affected Board 11.6.0'],
    ['Web.Kit==2.0rc1', 'affected Web Kit 2.0rc1'],
    ['pkg:generic/eg@1.6.0', 'affected Edge Gateway 1.6.0'],
    ['Adamant GPU 740', 'unknown Adamant GPU 740'],
    ['Orbit gateways 1.0', 'unknown Orbit gateways 1.0'],
    ['Printer 1.5.0', 'withdrawn Printer 1.5.0'],
  ])('%s', async (text, expected) => expect(await brief(text)).toBe(expected));
});

describe('identifiers', () => {
  test.each([
    ['pkg:PyPI/WEB__KIT@2.0', 'not-affected Web Kit 2.0'],
    ['pkg:rpm/rhel/acmed@2.0-2.el9?epoch=1', 'affected acmed 1:2.0-2.el9'],
    ['pkg:deb/debian/libquill3@2:9.0-1?upstream=quill%402%3A9.0-1', 'affected quill 2:9.0-1'],
    [
      'pkg:rpm/redhat/acmed-libs@2.0-2.el9?epoch=1&upstream=acmed-2.0-2.el9.src.rpm',
      'affected acmed 1:2.0-2.el9',
    ],
    ['pkg:golang/example.org/relay@v2.9.1#v2', 'affected relay v2.9.1'],
    ['pkg:docker/library/board@11.6.0', 'affected Board 11.6.0'],
    [
      sbom({ name: 'web', purl: 'pkg:golang/example.org/web@v11.6.0', cpe: 'cpe:/a:boardlabs:board_server' }),
      'affected Board v11.6.0',
    ],
    ['pkg:golang/std@go1.22.3', 'affected Go standard library 1.22.3'],
    ['cpe:2.3:a:boardlabs:board_server:11.6.0:*:*:*:*:*:*:*', 'affected Board 11.6.0'],
    ['cpe:/o:microsoft:windows_11_23h2:10.0.22631.100', 'affected Windows 11 Version 23H2 10.0.22631.100'],
    [
      sbom({ name: 'deps', purl: 'pkg:generic/deps@11.6.0', cpe: 'cpe:/a:boardlabs:board_server' }),
      'affected Board 11.6.0',
    ],
    [sbom({ name: 'Board', cpe: 'cpe:/a:board:board:11.6.0' }), 'affected Board 11.6.0'],
    [sbom({ name: 'Board', cpe: 'cpe:/a:gnu:board:11.6.0' }), 'near-miss Board 11.6.0'],
    [sbom({ name: 'kit', version: '5.0.0', purl: 'pkg:npm/kit@4.0.0' }), 'affected kit 5.0.0 or 4.0.0'],
  ])('%s', async (text, expected) => expect(await brief(text)).toBe(expected));

  test.each([
    ['2.1.7-2?distro=debian-11', 'not-affected saslkit (debian 11) 2.1.7-2'],
    ['2.1.7-2?distro=bookworm', 'affected saslkit (debian 12) 2.1.7-2'],
    ['2.1.7-2%2Bdeb11u1', 'not-affected saslkit (debian 11) 2.1.7-2+deb11u1'],
    ['2.1.7-2', 'affected saslkit (debian 11) or saslkit (debian 12) 2.1.7-2'],
    ['3.0-1?distro=debian-13', 'unknown pkg:deb/debian/saslkit@3.0-1?distro=debian-13'],
  ])('a package at %s is answered by its own release', async (rest, expected) => {
    expect(await brief(`pkg:deb/debian/saslkit@${rest}`)).toBe(expected);
  });

  test('an article that leaves out the purl still answers for the product', async () => {
    const purl = 'pkg:maven/com.acme/logger-core';
    const articles = [
      article('A', [before('Logger', '2.0.0', purl)]),
      article('B', [before('Logger', '3.0.0')]),
    ];
    const [result] = await scan(
      [{ label: purl, purl, version: '2.5.0' }],
      matcherFor(advisoryData(articles)),
    );
    expect(result.answers.map(({ answer }) => answer.kind)).toEqual(['not-affected', 'affected']);
  });
});

describe('near misses', () => {
  test.each([
    ['Edge Gatewya 1.2.0', ['Edge Gateway']],
    ['Gateway 1.2.0', ['Edge Gateway']],
    ['Edge Gateway Agent 1.2.0', ['Edge Gateway']],
    ['Windws 11 10.0.22631.1', ['Windows 11']],
    ['Cisco IOS 15.2', ['iOS and iPadOS']],
    ['board/loki:2.9.0', ['Board']],
    ['@types/kit@1.0.0', ['kit']],
    ['pkg:helm/board@8.10.1', ['Board']],
    ['pkg:npm/web-kit@1.5.0', ['Web Kit']],
    ['pkg:maven/org.other/logger-core@1.1', ['Logger']],
    ['pkg:npm/@types/logger@1.1.0', []],
    ['Cloud 1.0', ['Board Cloud']],
    ['Mail relays 1.0', []],
  ])('%s is only offered %j', async (text, nearMisses) => {
    expect(await check(text)).toMatchObject([{ answers: [], nearMisses }]);
  });

  test('the same words with another scope are another package', () => {
    expect(matcher.match({ label: 'acme-core', version: '1.0.0' })).toEqual([]);
  });

  test.each(['Windows 11', 'Windows 11 Version 24H2'])(
    'confirming %s leaves each row its own release',
    async (name) => {
      const confirmed = new Map([['Fenster', name]]);
      expect(await brief('Fenster 10.0.22631.100\nFenster 10.0.26100.600', { confirmed })).toBe(
        'affected Windows 11 Version 23H2 10.0.22631.100; not-affected Windows 11 Version 24H2 10.0.26100.600',
      );
    },
  );
});
