/** A draft's title, description and `action`, made of whole sentences and only of what its records say. */
import { weaknesses } from '@secvisogram/csaf-validator-lib/cwe.js';
import { countBy, maxBy, upperFirst } from 'es-toolkit';
import { isExploited, labelOf } from '../../advisory/flaws';
import type { Vulnerability } from '../../advisory/model';
import type { Roundup } from './roundup';
import { listOf, looseKey, sentencesIn, shortList, unique } from './text';
import { UNNAMED_FLAW, UNNAMED_PRODUCT, UNNAMED_VENDOR, type Row } from './types';

const MAX_TITLE = 100;
const MAX_DESCRIPTION = 220;
/** Kinds of flaw, as descriptions name them. */
const KINDS =
  /\b(?:(?:remote |arbitrary )?(?:code|command) execution|(?:OS )?command injection|(?:SQL|code|XML) injection|(?:authentication|authori[sz]ation|sandbox) (?:bypass|escape)|privilege escalation|elevation of privilege|denial.of.service|cross.site (?:scripting|request forgery)|server.side request forgery|(?:path|directory) traversal|(?:buffer|heap|stack|integer) overflow|use.after.free|memory corruption|out.of.bounds (?:read|write)|information disclosure|open redirect|deserialization of untrusted data|DLL hijacking|XSS|SSRF|CSRF|XXE)\b/i;

/** `Improper Neutralization of … ('SQL Injection')` is known by the words in its brackets. */
function kindOf({ cwe }: Vulnerability, description: string): string | undefined {
  const name = weaknesses.find(({ id }) => id === cwe[0])?.name;
  const short = /\('([^']+)'\)$/.exec(name ?? '')?.[1];
  const kind = short ?? KINDS.exec(description)?.[0] ?? name;
  return kind && upperFirst(kind.replace(/\b\p{Lu}\p{Ll}+\b/gu, (word) => word.toLowerCase()));
}

/** "Widget", "Widget and Gadget", or for many products the word that most of them start with, such as "Windows". */
function subjectOf(names: string[], vendor: string | null): string {
  if (names.length <= 2) return listOf(names, 'and');
  const counts = Object.entries(countBy(names, (name) => `${name.split(' ')[0]} `));
  const [word = '', count = 0] = maxBy(counts, ([, each]) => each) ?? [];
  const isFamily = count === names.length && looseKey(word) !== looseKey(vendor ?? '');
  return isFamily ? word.trim() : `${names[0]} and ${names.length - 1} other products`;
}

/** Fixes are named only for one flaw, since one flaw's fix may still have another. */
function actionOf(products: Row[][], { advisory }: Roundup): string | null {
  const fixes = products.map((rows) =>
    unique(rows.flatMap(({ versions }) => (typeof versions === 'string' ? [] : versions.fixes))),
  );
  const hasFix = ({ versions, condition }: Row): boolean =>
    typeof versions !== 'string' && versions.fixes.length > 0 && !condition;
  const source = `${advisory.vendor && advisory.vendor !== UNNAMED_VENDOR ? advisory.vendor : 'the vendor'}’s advisory`;
  if (advisory.withdrawn || products.length === 0) return null;
  if (fixes.flat().length === 0) return `See ${source} for a fix or a workaround.`;
  if (advisory.vulnerabilities.length === 1 && fixes.flat().length <= 4 && products.flat().every(hasFix)) {
    const moves = products.map(([row], index) => `${row?.device} to ${listOf(fixes[index] ?? [], 'or')}`);
    return `Update ${moves.join(', and ')}${fixes.some((own) => own.length > 1) ? ', whichever comes next after your version' : ''}.`;
  }
  const rest = fixes.every((own) => own.length > 0) ? '' : ` Where none is listed, see ${source}.`;
  return `Update to the fixed version that is listed for your product and release.${rest}`;
}

/** The description is null where the records say too little for one. */
export function headingsOf(roundup: Roundup): {
  title: string;
  description: string | null;
  action: string | null;
} {
  const { vendor, vulnerabilities: flaws } = roundup.advisory;
  const isAffected = ({ versions }: Row): boolean =>
    typeof versions === 'string' || versions.ranges.length > 0;
  const products = roundup.products.filter((rows) => rows.some(isAffected));
  const names = products.flatMap(([row]) => (row && row.device !== UNNAMED_PRODUCT ? row.device : []));
  const subject = subjectOf(names, vendor);
  const within = subject && ` in ${subject}`;
  const mentionsProduct = (text: string): boolean =>
    names.some((name) =>
      name.split(/[\s/:]/).some((word) => word.length > 2 && text.toLowerCase().includes(word.toLowerCase())),
    );

  const worst = maxBy(flaws, (flaw) => Number(isExploited(flaw)) * 100 + (flaw.rating?.score ?? 0));
  const record = roundup.records.find(({ flaw }) => flaw.id === worst?.id);
  const text = record?.passages[0]?.paragraphs.join(' ') ?? '';
  const [sentence = ''] = sentencesIn(record?.passages[0]?.paragraphs[0] ?? '');
  const isTelling = (length: number): boolean =>
    sentence.length <= length &&
    /^(?:\S+ ){4}.*[.!]$/.test(sentence) &&
    !/[`*#]/.test(sentence) &&
    (!subject || mentionsProduct(sentence));
  const kind = worst && kindOf(worst, text);
  const own = worst?.title && !worst.title.endsWith('…') ? worst.title.replace(/\.$/, '') : null;
  const labels = unique([...(worst ? [worst] : []), ...flaws].map(labelOf));
  const severity =
    worst?.severity && worst.severity !== 'None' ? `${worst.severity.toLowerCase()} severity` : '';
  const exploited = flaws.filter(isExploited).map(labelOf);
  const action = actionOf(products, roundup);

  if (flaws.length > 1) {
    const others = flaws.length > 2 ? `${flaws.length - 1} other flaws` : 'another flaw';
    const facts = [
      `${shortList(labels, 4)} affect ${subject || 'the products below'}.`,
      exploited.length > 0
        ? `Known to be exploited: ${shortList(exploited, 3)}.`
        : severity && `The worst is of ${severity}.`,
    ];
    const title = `${shortList(labels, 1)}: ${kind ?? UNNAMED_FLAW} and ${others}${within}`;
    return { title, description: facts.join(' ').trim(), action };
  }
  const headline =
    (own && (mentionsProduct(own) || !subject ? own : `${own} (${subject})`)) ??
    (kind && kind + within) ??
    (isTelling(MAX_TITLE) ? sentence.slice(0, -1) : UNNAMED_FLAW + within);
  const what = kind ? `: ${kind.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase())}` : '';
  const facts =
    subject && (kind || severity)
      ? `${labels[0]} is a flaw${severity && ` of ${severity}`}${within}${what}.${exploited.length > 0 ? ' It is known to be exploited.' : ''}`
      : null;
  return {
    title: `${labels[0]}: ${headline}`,
    description: isTelling(MAX_DESCRIPTION) ? sentence : facts,
    action,
  };
}
