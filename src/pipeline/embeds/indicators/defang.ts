import { bareWord, kindOf, WORD } from './words';

const IPV4 = /(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?![\w.])/g;

/** `[.]`, `(dot)` or `{ . }`, with any spaces around it, and the backslashes that an export to Markdown adds. */
const bracketed = (sign: string): RegExp =>
  new RegExp(String.raw` ?\\?[[({] ?\\?(${sign}) ?\\?[\])}] ?`, 'gi');

const [DOT, AT, SIGNS] = [bracketed('\\.|dot'), bracketed('@|at'), bracketed(':\\/{0,2}|\\/{1,2}')];

/** Undoes the usual ways of defanging. */
export function refang(typed: string): string {
  return (
    typed
      .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '')
      .replace(/\u00a0/g, ' ')
      .replace(DOT, '.')
      .replace(AT, '@')
      .replace(SIGNS, '$1')
      .replace(/\bh\[?(?:xx|xt|tx|tt|\*\*|__|--)\]?p(?:\[?(s)\]?)?:\/\/ ?/gi, (all, s = '') =>
        /^https?:\/\/$/i.test(all) ? all : `http${String(s).toLowerCase()}://`,
      )
      .replace(/\bfxp(?=s?:)/gi, 'ftp')
      // Half a bracket, as in www[.evil[.example, and a backslash, as in evil\.example/a\_b.
      .replace(WORD, (word) => {
        const mended = word.replace(/\[\.|\.\]/g, '.');
        const unescaped = mended.replace(/\\([_*.&=#~-])/g, '$1');
        return !unescaped.includes('\\') && kindOf(bareWord(unescaped), unescaped) === 'address'
          ? unescaped
          : word;
      })
  );
}

function defangAddress(address: string): string {
  return address
    .replace(/[.@]/g, '[$&]')
    .replace(/^(?:[\da-f[]*:){2}[^/]*/i, (ipv6) => ipv6.replaceAll(':', '[:]'))
    .replace(/(?:https?|ftps?)(?=:\/\/)/gi, (scheme) => scheme.replace(/tt/i, 'xx').replace(/^ft/i, 'fx'));
}

/** Live text from a typed line, in which no address can be clicked or pasted into a browser by mistake. */
export function defang(text: string, typedLine: string): string {
  return text.replace(WORD, (word) => {
    const bare = bareWord(word);
    return kindOf(bare, typedLine) === 'address'
      ? word.replace(bare, () => defangAddress(bare))
      : word.replace(/(?:https?|ftps?):\/\/.*/i, defangAddress).replace(IPV4, defangAddress);
  });
}
