import { packageOf } from './advisories';

const HEADER =
  'Device ID,Device name,Serial number,Manufacturer,Model,OS,OS version,Primary user,Last check-in,Publisher,Application,Application version';
/** Half of these are in the generated advisories, when there are 1,000. */
const APPLICATIONS = 1000;
const SYSTEMS = [
  ['Windows', '10.0.26100.'],
  ['Microsoft Windows 11 Pro', '10.0.22631.'],
  ['Windows 10 Enterprise', '10.0.19045.'],
  ['macOS', '13.'],
];

/** A device export of 12 columns. Each row is another machine, with a system and an application. */
export function generateFleet(rows: number): string {
  const lines = Array.from({ length: rows }, (_, index) => {
    const [system, line] = SYSTEMS[index % SYSTEMS.length] ?? [];
    const unique = (Math.imul(index + 1, 2654435761) >>> 0).toString(16).padStart(8, '0');
    return [
      `${unique}-4c1d-4e2f-9a3b-${unique}0a1b`,
      `LT-${index}`,
      unique.toUpperCase(),
      'Example Inc.',
      `Laptop ${index % 9}00`,
      system,
      `${line}${system === 'macOS' ? index % 7 : 5000 + (index % 47) * 50}`,
      `user${index}@corp.example`,
      `2025-10-${10 + (index % 19)} 09:${10 + (index % 50)}`,
      'Bench',
      packageOf(index % APPLICATIONS).name,
      `${1 + (index % 2)}.${index % 13}.0`,
    ].join();
  });
  return [HEADER, ...lines].join('\r\n');
}
