export interface Article {
  slug: string;
  source: string;
}

const WORDS =
  `access account address advisory agent alert attacker audit authorised backup boundary browser buffer
  cache certificate cipher client cloud cluster command container control cookie credential customer database default
  defence deploy device directory disclosure domain driver encrypt endpoint engineer evidence exploit exposure filter
  finding firewall firmware flaw gateway handler header identity impact incident injection input kernel library limit
  logging malware memory mobile monitor network overflow packet parser password patch payload permission phishing
  policy privilege process protocol proxy query queue recovery release remote report request response review risk
  router runtime sandbox scanner scope secret server service session signature socket storage supplier tenant testing
  threat token traffic update upload vendor version weakness wireless zone allows blocks checks exposes leaks
  protects reads rejects sends stores trusts writes after and before each from into of the through when with`.split(
    /\s+/,
  );
const CATEGORIES = ['Application Security', 'Cloud Security', 'Network Security', 'Red Teaming', 'Research'];
const LATEST = Date.UTC(2024, 11, 31);
const DAY = 24 * 60 * 60 * 1000;
const SECTIONS = 5;

/** Park and Miller's generator: a whole number below `limit`, in the same sequence on every machine. */
function seeded(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

function repeat(count: number, make: () => string): string[] {
  return Array.from({ length: count }, make);
}

/** Articles of about 800 words, with headings and a table, in Markdown that both generators read alike. */
export function generateArticles(count: number): Article[] {
  const below = seeded(1);
  const phrase = (least: number, most: number): string =>
    repeat(least + below(most - least + 1), () => WORDS[below(WORDS.length)] ?? '')
      .join(' ')
      .replace(/^./, (letter) => letter.toUpperCase());
  const paragraph = (): string => repeat(5, () => `${phrase(10, 19)}.`).join(' ');
  const section = (): string => [`## ${phrase(3, 5)}`, ...repeat(2, paragraph)].join('\n\n');
  const version = (): string => repeat(3, () => String(below(20))).join('.');
  const row = (): string => `| ${phrase(2, 2)} | ${version()} | ${phrase(3, 6)} |`;

  return Array.from({ length: count }, (_, index) => {
    const keys = [
      `title: ${phrase(5, 9)}`,
      `description: ${phrase(15, 19)}.`,
      `date: ${new Date(LATEST - index * DAY).toISOString().slice(0, 10)}`,
      `categories: [${CATEGORIES[below(CATEGORIES.length)]}]`,
    ];
    const table = ['| Component | Version | Advice |', '| --- | --- | --- |', ...repeat(6, row)];
    const blocks = [['---', ...keys, '---'].join('\n'), ...repeat(SECTIONS, section), table.join('\n')];
    return { slug: `generated-${index + 1}`, source: `${blocks.join('\n\n')}\n` };
  });
}
