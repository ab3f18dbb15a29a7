import { isIP } from 'node:net';
import topLevelDomains from 'tlds';

/** `address` is an IP address, a domain, a URL or an e-mail address. `damaged` is nearly one of those, or nearly a hash. */
export type WordKind = 'address' | 'hash' | 'path' | 'file' | 'damaged';

/** A comma or a semicolon separates words, except in an address's path. */
export const WORD = /[^\s,;|`"“”<>]*[a-z\d]\/(?:[^\s,;|`"“”<>]|[,;](?!\s|$|\w+:\/\/))*|[^\s,;|`"“”<>]+/gi;

/** MD5, SHA-1, SHA-2 and JARM by their lengths, then TLSH and ssdeep. */
const HASH =
  /^(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{56}|[\da-f]{62}|(?:[\da-f]{32}){2,4}|(?:T1)?[\da-f]{70}|\d+:[\w/+]{8,}:[\w/+]+)$/i;
const NAME = /^(?:\*?\.)?(?:[\p{L}\p{M}\p{N}_-]+\.)+(\p{L}[\p{L}\p{M}\p{N}-]+)\.?$/u;
const ADDRESS_PARTS =
  /^([a-z][a-z\d+]*:\/\/|\\\\)?([^@/\\[\]]+@)?(\[[\da-f:.]+\]|[^:/\\?#]+)(:\d+)?([/\\?#].*)?$/i;
const PATH = /^(?:[a-z]:[\\/]|~?\/.|\.\.?\/|[%$][\w{}%]+\/|(?:hk\w+:|\$env:)?[^:]*\\.)/i;
const FILE = /^[\p{L}\p{N}_.$~-][^\s/\\[\]@:,;]*\.(?:[a-z][a-z\d]{0,7}|7z)$/iu;
const DAMAGED =
  /:\/\/|^(?:[\dx*]+\.){2,}[\dx*]+\b|^[\da-f]{24,}$|…|\w\.\.\.|[,;](?:\/|[a-z]:\\)|\w\[[^\]]{0,3}\]\w/i;

const DOMAIN_ENDINGS = new Set([...topLevelDomains, 'example', 'invalid', 'local', 'onion', 'test']);
/** Top-level domains that more often end a file's name, as in `stage1.sh`. */
const FILE_ENDINGS = new Set(['mov', 'py', 'sh', 'so', 'zip']);

/** A word without the brackets, emphasis and punctuation of the sentence around it. */
export function bareWord(word: string): string {
  const bare = word.replace(/^(?:\*\*|[('‘])+|(?:\*\*|['’.,;]|(?<!:):)+$/g, '');
  return bare.includes('(') ? bare : bare.replace(/\)$/, '');
}

function isAddress(word: string, typedLine: string): boolean {
  if (isIP(word.replace(/\/\d+$/, ''))) return true;
  const [, scheme, user, host = '', port, path] = ADDRESS_PARTS.exec(word) ?? [];
  if (word.includes('…') || (path && !scheme && !path.startsWith('/'))) return false;
  // A range such as 192.0.2.1-192.0.2.9 is one address here.
  if (host.split('-').every((part) => isIP(part.replace(/^\[(.*)\]$/, '$1')))) return true;
  const ending = NAME.exec(host)?.[1]?.toLowerCase();
  if (!ending) return /\/\/$/.test(scheme ?? '') && /^[\w-]+$/.test(host);
  // Nobody defangs a file's name.
  if (scheme ?? user ?? port ?? !typedLine.includes(host)) return true;
  if (FILE_ENDINGS.has(ending)) return Boolean(path) || /\b(?:domain|host)/i.test(typedLine);
  return DOMAIN_ENDINGS.has(ending) || ending.startsWith('xn--');
}

/** What a live, bare word is. Its line, as typed, tells the domain `evil[.]sh` from the file `evil.sh`. */
export function kindOf(word: string, typedLine: string): WordKind | null {
  if (HASH.test(word)) return 'hash';
  if (isAddress(word, typedLine)) return 'address';
  if (DAMAGED.test(word)) return 'damaged';
  if (PATH.test(word)) return 'path';
  return FILE.test(word) ? 'file' : null;
}

/** Words that say what kind of indicator follows. */
const TYPE_WORD =
  /^(?:ip(?:v[46])?|address|domain|sub-?domain|fqdn|host(?:name)?|ur[li]|c2|c&c|server|e-?mail|mailto|sender|subject|hash|md5|sha-?\d*|ssdeep|imphash|ja[34]s?|jarm|file(?:name|path)?|name|path|folder|directory|mutex|pipe|registry|key|service|task|process|command|user-?agent|agent|payload|loader|dropper|ioc|indicator)(?:e?s)?$/i;

export const isTypeWord = (word = ''): boolean => TYPE_WORD.test(word);
