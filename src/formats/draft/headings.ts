/** A draft's title and description, made of whole sentences and only of what its records say. */
import { weaknesses } from '@secvisogram/csaf-validator-lib/cwe.js';
import { maxBy, takeWhile, upperFirst } from 'es-toolkit';
import { isExploited, labelOf, urgencyOf } from '../../advisory/flaws';
import type { Advisory, Vulnerability } from '../../advisory/model';
import { inShort } from '../../text/in-short';
import { listOf, looseKey, sentencesIn, unique } from './text';
import { UNNAMED_FLAW, UNNAMED_PRODUCT, type ImportedRecord } from './types';

const MAX_TITLE = 100;
const MAX_SUBJECT = 70;
const MAX_DESCRIPTION = 220;
/** Many descriptions open with what the product is: "Widget is an open source web server." */
const INTRODUCTION = /^(?!There|This)(?:\S+ ){1,5}(?:is|are) (?:an?|the) (?!.*(?:vulnerab|flaw|attack))/;
/** Kinds of flaw, as descriptions name them. */
const KINDS =
  /\b(?:(?:remote |arbitrary )?(?:code|command) execution|(?:OS )?command injection|(?:SQL|code|XML|template) injection|type confusion|improper (?:auth\w+|access control|input validation)|(?:authentication|authori[sz]ation|sandbox) (?:bypass|escape)|privilege escalation|elevation of privilege|denial.of.service|cross.site (?:scripting|request forgery)|server.side request forgery|(?:path|directory) traversal|(?:buffer|heap|stack|integer) overflow|use.after.free|memory corruption|out.of.bounds (?:read|write)|information disclosure|open redirect|deserialization of untrusted data|DLL hijacking|XSS|SSRF|CSRF|XXE)\b/i;

const descriptionOf = (id: string, records: ImportedRecord[]): string[] =>
  records.find(({ flaw }) => flaw.id === id)?.passages[0]?.paragraphs ?? [];

/** The kind of flaw. `Improper Neutralization of … ('SQL Injection')` is known by the words in its brackets. */
export function kindOf({ id, cwe }: Vulnerability, records: ImportedRecord[]): string | undefined {
  const description = descriptionOf(id, records).join(' ');
  const name = weaknesses.find((weakness) => weakness.id === cwe[0])?.name;
  const short = /\('([^']+)'\)$/.exec(name ?? '')?.[1];
  const kind = short ?? KINDS.exec(description)?.[0] ?? name;
  return kind && upperFirst(kind.replace(/\b\p{Lu}\p{Ll}+\b/gu, (word) => word.toLowerCase()));
}

/** "Widget and Gadget", or the words that all the names start with, such as "Windows". */
function subjectOf(names: string[], vendor: string | null): string {
  const [first = '', ...others] = names;
  const shared = takeWhile(
    first.split(' '),
    (word, index) => !word.startsWith('(') && others.every((name) => name.split(' ')[index] === word),
  );
  const family = shared.join(' ').replace(/(?: (?:for|and|on|version))+$/i, '');
  const all = listOf(names, 'and');
  if (others.length === 0) return first;
  if (family && !looseKey(vendor ?? '').startsWith(looseKey(family))) return family;
  return all.length <= MAX_SUBJECT
    ? all
    : `${first} and ${others.length > 1 ? `${others.length} other products` : 'another product'}`;
}

export interface Headings {
  title: string;
  /** Null where the records say too little for one. */
  description: string | null;
}

function ofRoundup(flaws: Vulnerability[], kind: string, subject: string): Headings {
  const labels = flaws.map(labelOf);
  const exploited = flaws.filter(isExploited).map(labelOf);
  const ids = labels.length > 4 ? inShort(labels, 3) : listOf(labels, 'and');
  const others = flaws.length > 2 ? `${flaws.length - 1} other flaws` : 'another flaw';
  const severity = flaws[0]?.severity ? ` The worst is rated ${flaws[0].severity.toLowerCase()}.` : '';
  return {
    title: `${labels[0]}: ${kind} and ${others}${subject && ` in ${subject}`}`,
    description: subject
      ? `${ids} affect ${subject}.${exploited.length > 0 ? ` Known to be exploited: ${inShort(exploited, 3)}.` : severity}`
      : null,
  };
}

/** `devices` are the affected products. The flaw that leads is the exploited one with the highest score. */
export function headingsOf(
  { vendor, vulnerabilities }: Advisory,
  devices: string[],
  records: ImportedRecord[],
): Headings {
  const names = devices.filter((name) => name !== UNNAMED_PRODUCT);
  const subject = subjectOf(names, vendor);
  const flaw = maxBy(vulnerabilities, urgencyOf);
  if (!flaw) return { title: UNNAMED_FLAW, description: null };
  const paragraphs = descriptionOf(flaw.id, records);
  const kind = kindOf(flaw, records);
  if (vulnerabilities.length > 1)
    return ofRoundup(unique([flaw, ...vulnerabilities]), kind ?? UNNAMED_FLAW, subject);

  const words = names
    .flatMap((name) => name.toLowerCase().split(/[\s/:()]/))
    .filter((word) => word.length > 2 && !/^(?:and|for|the|com|org)$/.test(word));
  const namesProduct = (text: string): boolean =>
    !subject || words.some((word) => text.toLowerCase().includes(word));
  // The record's first sentence serves if it is whole, plain and about the product.
  const first = sentencesIn(paragraphs[0] ?? '').find((each) => !INTRODUCTION.test(each)) ?? '';
  const sentence =
    /^(?:\S+ ){4}.*\.$/.test(first) &&
    !/[`*#]/.test(first) &&
    first.length <= MAX_DESCRIPTION &&
    namesProduct(first)
      ? first
      : null;
  const own = flaw.title?.endsWith('…') ? null : flaw.title?.replace(/\.$/, '');
  const within = subject && ` in ${subject}`;
  const headline =
    (own && (namesProduct(own) ? own : `${own} (${subject})`)) ||
    (kind && kind + within) ||
    (sentence && sentence.length <= MAX_TITLE ? sentence.slice(0, -1) : UNNAMED_FLAW + within);

  const severity =
    flaw.severity && flaw.severity !== 'None' ? `${flaw.severity.toLowerCase()}-severity ` : '';
  const what = kind ? `: ${kind.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase())}` : '';
  const exploited = isExploited(flaw) ? ' It is known to be exploited.' : '';
  const summary =
    subject && (kind || severity) ? `${labelOf(flaw)} is a ${severity}flaw${within}${what}` : own && headline;
  const facts = summary ? `${summary}.${exploited}` : null;
  const isRepeated = sentence === `${headline}.`;
  return { title: `${labelOf(flaw)}: ${headline}`, description: (isRepeated && facts) || sentence || facts };
}
