import { brief, read } from '../../../tests/support/inventory';

const items = (input) => read(input).items.map(({ label, version }) => `${label}|${version}`);
const roles = (input, options) =>
  read(input, options)
    .columns.map(({ role }) => role)
    .join();

const CLEAN = 'Product,Version\nGate,4.10\nCafé Manager,2.9\n';
test.each([
  ['clean', CLEAN],
  ['semicolons and CRLF', 'sep=;\r\nProduct;Version\r\nGate;4.10\r\n;\r\nCafé Manager;2.9'],
  ['UTF-16 tabs', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['a title', `\ufeffOur software, 2030\n\n${CLEAN}`],
  ['cells kept as text', 'Product,Version\n"Gate","=""4.10"""\nCafé Manager,\'2.9'],
  ['spaces before quotes', 'Product, Version\n "Gate", "4.10"\nCafé Manager , 2.9'],
  [
    'other columns',
    'Name,Latest version,Installed Version,Software\na,9.0,4.10,Gate\nb,9.0,2.9,Café Manager',
  ],
  ['a repeated header', 'Product,Version\nGate,4.10\nProduct,Version\nCafé Manager,2.9'],
  ['Markdown', '| Product | Version |\n| --- | --- |\n| Gate | 4.10 |\n| Café Manager | 2.9 |'],
  ['a fence', `\`\`\`csv\n${CLEAN}\`\`\``],
  ['aligned', 'Name           Version\n----           -------\nGate           4.10\nCafé Manager   2.9'],
  ['headers in Tamil', 'பதிப்பு,மென்பொருள்\n4.10,Gate\n2.9,Café Manager'],
  ['no header', 'Gate;4.10\nCafé Manager;2.9'],
  ['no header, and the version first', '4.10;Gate\n2.9;Café Manager'],
])('%s', (_, input) => {
  expect(items(input)).toEqual(['Gate|4.10', 'Café Manager|2.9']);
  expect(read(input).unread).toEqual([]);
});

describe('the exports of asset tools', () => {
  const WINDOWS = 'Windows 11 Version 23H2 10.0.22631.100';
  test.each([
    [
      'Device ID,Device name,OS version,Manufacturer,Model,OS,SkuFamily\n9f1c-11,LT-1,10.0.22631.100,Dell,Latitude 5440,Windows,Enterprise',
      `affected ${WINDOWS} on LT-1`,
    ],
    [
      'ApplicationName,ApplicationVersion,DeviceName,OSDescription,OSVersion\nBoard,12.0.0,LT-1,Windows,10.0.22631.100\nChat,1.0,LT-1,Windows,10.0.22631.100',
      `affected ${WINDOWS} on LT-1; not-affected Board 12.0.0 on LT-1`,
    ],
    [
      'DeviceName,OSPlatform,SoftwareVendor,SoftwareName,SoftwareVersion\npc,Windows11,microsoft,windows_11,10.0.22631.100\npc,Windows11,chat,chat,13.1',
      `affected ${WINDOWS} on pc`,
    ],
    [
      'Name,OperatingSystem,OperatingSystemVersion\nPC1,Windows 11 Pro,10.0 (22631)',
      'unknown Windows 11 Version 23H2 10.0.22631 on PC1',
    ],
    [
      'Operating_System_Name_and0,Build01\nMicrosoft Windows NT Advanced Server 10.0,10.0.20348',
      'unknown Windows Server 2022 10.0.20348',
    ],
    ['AssetName,OS,Version,Build,BuildNumber\nPC1,Win 11,23H2,22631,100', `affected ${WINDOWS} on PC1`],
    [
      "Nom;Système d'exploitation - Nom;Système d'exploitation - Version\npc;Windows 11 Professionnel;10.0.22631.100",
      `affected ${WINDOWS} on pc`,
    ],
    [
      'ip,name,platform,passwd,fwver,mr,patch,build\n10.0.0.1,gw,RW605,Board,1,2,0,1396',
      'affected RW605 1.2.0 Build 1396 on gw',
    ],
    ['Name,Model,OS,OS version\ngw,RW605,Linux,1.2.0', 'affected RW605 1.2.0 on gw'],
    ['Model,Version,Firmware\nRW605,1.6,1.2.0 Build 20231214', 'affected RW605 1.6 or 1.2.0 Build 20231214'],
    ['Product,Installed,Version\nBoard,11.6.0,12.1.0', 'affected Board 11.6.0 or 12.1.0'],
    ['Application,Component,Version\nBilling,kit,4.17.20', 'affected kit 4.17.20'],
    ['Vendor,Product,Version\nEdge,Gateway,1.6.0', 'affected Edge Gateway 1.6.0'],
    ['Name,Version,Release\nacmed,1:2.0,2.el9', 'affected acmed 1:2.0-2.el9'],
    ['Host,Package,Version,purl\nweb,A kit,4.17.20,pkg:npm/kit', 'affected kit 4.17.20 on web'],
    [
      'Host,Software\nweb,"Board 11.6.0; kit 5.0.0"',
      'affected Board 11.6.0 on web; not-affected kit 5.0.0 on web',
    ],
    [
      'Name,Publisher,Version,Platform\nBoard,Board Labs,11.6.0,Linux\nChat,Acme,1.0,Linux\nMail,Acme,1.0,Linux',
      'affected Board 11.6.0',
    ],
    [
      'web01,10.0.0.5,admin,Board,11.6.0\nweb02,10.0.0.6,admin,Board,11.6.0',
      'affected Board 11.6.0 on web01 and web02',
    ],
    [
      'Host,Board,kit version\nweb,11.6.0,n/a\ndb,,5.0.0',
      'affected Board 11.6.0 on web; not-affected kit 5.0.0 on db',
    ],
    ['Host,Software\nweb,"kit 5.0.0; Board"', 'unknown Board on web; not-affected kit 5.0.0 on web'],
    ['ホスト名,OS,OSバージョン\npc-1,macOS,13.5', 'affected macOS Ventura 13.5 on pc-1'],
    ['Product,Version\nBoard,"12.1.0, 11.6.0"', 'affected Board 12.1.0 or 11.6.0'],
    ['Make and model,OS,Firmware\nRe-Link RW605,Linux,1.2.0', 'affected RW605 1.2.0'],
    ['Server,Version,OS\nBoard,11.6.0,Linux', 'affected Board 11.6.0'],
    ['Device name,OS,Version\nRW605,Linux,1.2.0', 'affected RW605 1.2.0 on RW605'],
    ['Description,Version\nMicrosoft Windows 11 Pro,10.0.22631.100', `affected ${WINDOWS}`],
  ])('%j', async (text, expected) => expect(await brief(text)).toBe(expected));

  test.each([
    ['a machine named after a product', 'Hostname,Software,Version\nboard,Chat,1.0', ''],
    [
      'the hardware’s version',
      'Model,Firmware\nRW605 v1.0,1.4.0 Build 20260101',
      'not-affected RW605 1.4.0 Build 20260101',
    ],
    ['an account named after a product', 'Software,Version,User\nChat,1.0,board', ''],
    ['a price', 'Software,Version,Per seat\nBoard,12.1.0,10.5\nChat,1.0,n/a', 'not-affected Board 12.1.0'],
    [
      'an unknown system',
      'Software,Version,OS,OS version\nBoard,12.1.0,Debian,10.2',
      'not-affected Board 12.1.0',
    ],
    ['another vendor', 'Vendor,OS,Version\nCisco,IOS,15.2', 'near-miss IOS 15.2'],
    ['only the newest version', 'Product,Version,Latest version\nBoard,,12.1.0', 'unknown Board'],
    [
      "another product's version",
      'Application,Component,Version\nBoard,Chart,12.1.0',
      'unknown Board 12.1.0',
    ],
    ["a program's version", 'OS,Software,Version\nmacOS,Chat,13.6', 'unknown macOS'],
  ])('are not misled by %s', async (_, text, expected) => expect(await brief(text)).toBe(expected));
});

test('the reader has the last word on each column', async () => {
  const text = 'Name,Product,Installed,Version\nweb,Board,12.1.0,11.6.0';
  expect(roles(text)).toBe('host,product,version,version');
  expect(roles(text, { roles: { 3: 'unused' } })).toBe('host,product,version,unused');
  expect(await brief(text, { roles: { 0: 'unused', 3: 'unused' } })).toBe('not-affected Board 12.1.0');
});

test.each([
  'name,platform,admin,passwd,fwver\nfw1,Gate,root,hunter2,7.2\nfw2,,root,hunter2,7.2\nfw3,Board,root,hunter2,7,2\n"fw4"x,Board,root,hunter2,7.2',
  'name,Software,Version,Notes\nfw1,Gate,7.2,hunter2\nfw2,Gate,7.2,Board; the password is hunter2',
  'fw1,Board,root,hunter2,7.2.1\nfw2,Gate,root,hunter2,7.2.1',
  'fw1,Gate,root,hunter2,7.2.1\nfw2,Gate,root,hunter2,7.2.1',
])('no unused cell is kept from %j', (text) =>
  expect(JSON.stringify(read(text))).not.toMatch(/hunter2|root/),
);

test('a row that cannot be read is listed by its line, through cells of several lines', () => {
  const { unread } = read('Product,Version,Note\nGate,1,"a\nb"\n,2,\nBoard,4,10,x');
  expect(unread).toMatchObject([{ place: 'Line 5', product: 'Board' }, { place: 'Line 4' }]);
});

test('a first row that names a known product is not lost as a header', () => {
  expect(read('Board,latest\nkit,5.0.0').unread).toMatchObject([{ place: 'Line 1', product: 'Board' }]);
});

test('a row whose first cell starts with # is no comment', () => {
  expect(items('Host,Product,Version\n#1,Gate,')).toEqual(['Gate|']);
});
