import { UNNAMED_PRODUCT, type ProductRows } from '../draft/types';

/** What a reader would call one product: Windows Server 2019, whatever its architecture or installation. */
export interface Release {
  name: string;
  /** Microsoft's own spelling of it. */
  alias: string;
  /** For a part of Windows, such as .NET Framework: the Windows release that it runs on. */
  host: string | null;
}

const ARCHITECTURE =
  / (?:for |\()(?:32-bit|64-bit|x64|x86|ARM64|Itanium)(?:-based)?(?: (?:systems?|editions?))?\)?| \(Server Core(?: installation)?\)| installed on .*| \(Chromium-based\)(?=$)/gi;
const HOSTED = /^(.+?) on (Windows (?:Server|\d|RT).*)$/;

/** The numbers that every build of a Windows release starts with. Microsoft sometimes gives a release its sibling's. */
export const WINDOWS_LINES = new Map([
  ['Windows 10 1507', '10.0.10240'],
  ['Windows 10 1607', '10.0.14393'],
  ['Windows 10 1809', '10.0.17763'],
  ['Windows 10 21H2', '10.0.19044'],
  ['Windows 10 22H2', '10.0.19045'],
  ['Windows 11 22H2', '10.0.22621'],
  ['Windows 11 23H2', '10.0.22631'],
  ['Windows 11 24H2', '10.0.26100'],
  ['Windows 11 25H2', '10.0.26200'],
  ['Windows Server 2016', '10.0.14393'],
  ['Windows Server 2019', '10.0.17763'],
  ['Windows Server 2022', '10.0.20348'],
  ['Windows Server 2025', '10.0.26100'],
]);

export const isWindows = (name: string): boolean => /^Windows (?:Server )?\d/.test(name);

function shortName(name: string): string {
  // Microsoft's plain "Windows 10" is its first release, and not all of them.
  if (name === 'Windows 10') return 'Windows 10 1507';
  return name
    .replace(/^(Windows \d+) version /i, '$1 ')
    .replace(/ Service Pack (\d)/g, ' SP$1')
    .replace(/ \(includes [^)]*\)/, '')
    .replace(' AND ', ' and ');
}

export function releaseOf(fullName: string): Release {
  const folded = fullName.replace(ARCHITECTURE, '').trim() || UNNAMED_PRODUCT;
  const [, alias = folded, host] = HOSTED.exec(folded) ?? [];
  return { name: shortName(alias), alias, host: host ? shortName(host) : null };
}

/** What products.yaml should say of the release. */
export function productOf({ name, alias }: Release): ProductRows {
  const isCatalogued = /^Windows (?:1\d \w+|Server \d{4})$/.test(name);
  const others = [alias, name.replace(/^Microsoft (?=.)/, '')].filter((each) => each !== 'Windows 10');
  return {
    vendor: 'Microsoft',
    rows: [{ device: name, purl: null, condition: null, versions: '' }],
    aliases: [...new Set(others)].filter((each) => each !== name),
    cpe: isCatalogued
      ? `cpe:2.3:o:microsoft:${name.toLowerCase().replaceAll(' ', '_')}:*:*:*:*:*:*:*:*`
      : null,
    hint: isWindows(name) ? 'Run winver, and read the OS build.' : null,
  };
}
