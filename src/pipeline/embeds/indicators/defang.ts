import { isIP } from 'node:net';

/** A comma or a semicolon separates words, except in an address's path. */
export const WORD = /[^\s,;|`"<>]*[a-z]\/(?:[^\s,;|`"<>]|[,;](?!\s|$|\w+:\/\/))*|[^\s,;|`"<>]+/gi;

const HASH = /^(?:[\da-f]{32,128}|\d+:[\w/+]{8,}:[\w/+]+)$/i;
const HOST =
  /^(?:[^@/\\]+@|\\\\)?(?:\*?\.)?(?:[\p{L}\p{M}\p{N}_-]+\.)+(?:\p{L}[\p{L}\p{M}]+|xn--[\w-]+)\.?(?::\d+)?(?:[/\\?#]|$)/u;
const IPV4 = /(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?![\w.])/g;
/** Endings that name a file, and no top-level domain. */
const FILE_NAME =
  /^[^/\\@]*\.(?:apk|aspx?|bat|bin|cmd|dat|dll|dmg|doc[mx]?|elf|exe|gz|hta|html?|ini|iso|jar|js|json|jsp|lnk|log|msi|pdf|php|png|ps1|rar|scr|sys|tmp|txt|vbs|xls[mx]?)$/i;

function isAddress(word: string): boolean {
  const host = word.replace(/\/.*/, '');
  return (
    /^[a-z][a-z\d+]*:\/\/./i.test(word) ||
    word.search(IPV4) === 0 ||
    isIP(/^\[(.*)\](?::\d+)?$/.exec(host)?.[1] ?? host) === 6 ||
    (HOST.test(word) && !FILE_NAME.test(word))
  );
}

/** A word without the brackets, emphasis and punctuation of the sentence around it. */
export function bareWord(word: string): string {
  const bare = word.replace(/^(?:\*\*|[('])+|(?:\*\*|['.]|(?<!:):)+$/g, '');
  return bare.includes('(') ? bare : bare.replace(/\)$/, '');
}

export function isIndicator(word: string): boolean {
  return HASH.test(bareWord(word)) || isAddress(bareWord(word));
}

/** Undoes the usual ways of defanging, and the backslashes that an export to Markdown adds to an address. */
export function refang(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\\?[[({](?:\.|dot)\\?[\])}]/gi, '.')
    .replace(/\\?[[({](?:@|at)\\?[\])}]/gi, '@')
    .replace(/\\?\[(:|:\/\/|\/)\\?\]/g, '$1')
    .replace(/\bh(?:xx|\*\*)p(?=s?:)/gi, 'http')
    .replace(/\bfxp(?=s?:)/gi, 'ftp')
    .replace(WORD, (word) => {
      const unescaped = word.replace(/\\([_*.&=#~-])/g, '$1');
      return !unescaped.includes('\\') && isAddress(unescaped) ? unescaped : word;
    });
}

function defangAddress(address: string): string {
  return address
    .replace(/[.@]/g, '[$&]')
    .replace(/^(?:[\da-f[]*:){2}[^/]*/i, (ipv6) => ipv6.replaceAll(':', '[:]'))
    .replace(/(?:https?|ftps?)(?=:\/\/)/gi, (scheme) => scheme.replace(/tt/i, 'xx').replace(/^ft/i, 'fx'));
}

/** Text in which no address can be clicked or pasted into a browser by mistake. */
export function defang(text: string): string {
  return text.replace(WORD, (word) => {
    const bare = bareWord(word);
    return isAddress(bare)
      ? word.replace(bare, () => defangAddress(bare))
      : word.replace(/(?:https?|ftps?):\/\/.*/i, defangAddress).replace(IPV4, defangAddress);
  });
}
