/** Reads Microsoft's monthly document, which is CVRF 1.1 in XML. It judges nothing. */
import { SaxesParser } from 'saxes';
import { oneLine } from '../draft/text';
import type { Refused } from '../draft/types';

/** An update that Microsoft names for a flaw in a product. */
export interface Remedy {
  /** As given, which may be an address or `1.000`. */
  build: string;
  /** `KB5066835`, or empty. */
  kb: string;
  /** The KB numbers of the updates that this one includes. */
  replaces: string[];
  isHotpatch: boolean;
}

export interface Entry {
  id: string;
  title: string;
  /** Who gave the CVE id. Old documents do not say. */
  assigner: string;
  component: string;
  impact: string;
  cwe: string[];
  vectors: string[];
  needsAction: boolean;
  isExploited: boolean;
  isDisclosed: boolean;
  hasWorkaround: boolean;
  /** Each affected product, under Microsoft's whole name for it. */
  products: { name: string; remedies: Remedy[] }[];
}

export interface MsrcDocument {
  /** As `2025-Oct`. */
  id: string;
  entries: Entry[];
}

interface Element {
  name: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

/** A real document nests six deep. */
const MAX_DEPTH = 30;
const NOT_MSRC = 'It is not Microsoft’s monthly document. Fix: Give the XML (CVRF) of one month, unpacked.';

function parseXml(text: string): Element | undefined {
  const parser = new SaxesParser();
  const top: Element = { name: '', attributes: {}, children: [], text: '' };
  const open = [top];
  parser.on('error', ({ message }) => {
    const cause = oneLine(message.replace(/^[\d:]+ |\.$/g, ''), 100);
    throw new Error(
      `The XML is broken or cut short at line ${parser.line} (${cause}). Fix: Download it again.`,
    );
  });
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name: name.slice(name.indexOf(':') + 1), attributes, children: [], text: '' };
    if (open.length > MAX_DEPTH || (open.length === 1 && element.name !== 'cvrfdoc'))
      throw new Error(NOT_MSRC);
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  const addText = (value: string): void => void ((open.at(-1) ?? top).text += value);
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => void open.pop());
  parser.write(text).close();
  return top.children[0];
}

/** The elements of a name anywhere below a parent, and of one `Type` if that is given. */
function all(parent: Element, name: string, type?: string): Element[] {
  return parent.children.flatMap((child) =>
    child.name !== name ? all(child, name, type) : !type || child.attributes.Type === type ? child : [],
  );
}

const textsOf = (parent: Element, name: string, type?: string): string[] =>
  all(parent, name, type).map(({ text }) => oneLine(text, 300));
const textOf = (parent: Element, name: string, type?: string): string => textsOf(parent, name, type)[0] ?? '';

function readRemedy(element: Element): Remedy {
  const digits = /^(?:KB)?(\d{6,8})$/i.exec(textOf(element, 'Description'))?.[1];
  return {
    build: textOf(element, 'FixedBuild'),
    kb: digits ? `KB${digits}` : '',
    replaces: (textOf(element, 'Supercedence').match(/\d{6,8}/g) ?? []).map((each) => `KB${each}`),
    isHotpatch: /hot ?patch/i.test(textOf(element, 'SubType')),
  };
}

function readEntry(element: Element, names: Map<string, string>): Entry {
  const threats = (type: string): string[] =>
    all(element, 'Threat', type).map((each) => textOf(each, 'Description'));
  const status = threats('Exploit Status').join(';');
  const action = all(element, 'Note').find(({ attributes }) =>
    /customer action/i.test(attributes.Title ?? ''),
  );
  const fixes = all(element, 'Remediation', 'Vendor Fix').map((fix) => ({
    ids: textsOf(fix, 'ProductID'),
    remedy: readRemedy(fix),
  }));
  const affected = all(element, 'Status', 'Known Affected').flatMap((each) => textsOf(each, 'ProductID'));
  return {
    id: textOf(element, 'CVE').toUpperCase(),
    title: textOf(element, 'Title'),
    assigner: textOf(element, 'Note', 'CNA') || oneLine(all(element, 'Note', 'CNA')[0]?.attributes.Title),
    component: textOf(element, 'Note', 'Tag'),
    impact: threats('Impact').find(Boolean) ?? '',
    cwe: all(element, 'CWE').map(({ attributes }) => attributes.ID ?? ''),
    vectors: [...new Set(textsOf(element, 'Vector'))],
    needsAction: !/^no$/i.test(oneLine(action?.text)),
    isExploited: /\bExploited: ?Yes|Exploitation Detected/i.test(status),
    isDisclosed: /\bDisclosed: ?Yes/i.test(status),
    hasWorkaround: all(element, 'Remediation', 'Workaround').length > 0,
    products: [...new Set([...affected, ...fixes.flatMap(({ ids }) => ids)])].map((id) => ({
      name: names.get(id) ?? '',
      remedies: fixes.flatMap(({ ids, remedy }) => (ids.includes(id) ? remedy : [])),
    })),
  };
}

export function readMsrcDocument(text: string): MsrcDocument | Refused {
  if (text.trim() === '') return { refusal: 'It is empty. Fix: Download it again.' };
  let root: Element | undefined;
  try {
    root = /^\s*</.test(text) ? parseXml(text.trimStart()) : undefined;
  } catch (error) {
    return { refusal: (error as Error).message };
  }
  const [identification] = root ? all(root, 'Identification') : [];
  if (!root || !identification) return { refusal: NOT_MSRC };
  const names = new Map(
    all(root, 'FullProductName').map(({ attributes, text }) => [
      attributes.ProductID ?? '',
      oneLine(text, 200),
    ]),
  );
  return {
    id: textOf(identification, 'ID'),
    entries: all(root, 'Vulnerability').map((element) => readEntry(element, names)),
  };
}
