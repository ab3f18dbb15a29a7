/** What a column's header suggests. The cells have the last word, so a header may be in any language, or absent. */
export interface Heading {
  hint?: keyof typeof HINTS;
  /** What kind of thing a product or a version in this column is. */
  topic?: keyof typeof TOPICS;
  /** The header without "name" or "version". "ApplicationName" and "ApplicationShortVersion" share one. */
  stem: string;
}

const VERSION =
  'v[eé]r(?:s(?:i[oó]n[es]?|ão|ie))?|fwver|firmware|build|release|revision|ubr|major|minor|mr|patch';
const HOST = 'host|hostname|fqdn|computer|machine|endpoint|rechner|gerät|ordinateur|poste|equipo';

const TOPICS = {
  system: /\b(?:os|operating ?system|platform|betriebssystem\w*|système|sistema)(?!\w)/,
  model: /\b(?:modell?o?|modèle|firmware|fwver)\b/,
  application:
    /\b(?:product|software|package|component|app|application|program|library|dependency|produkt|produit|logiciel|anwendung|programm)s?\b/,
};

/** The first that fits decides. */
const HINTS = {
  // Never read. A service's account, or its default password, is often the product's own name.
  secret:
    /pass ?(?:w|phrase|code)|pwd|secret|token|credential|\b(?:pass|key|pin|psk|community(?: string)?|(?:user|owner|login|account|admin)(?: ?name)?)$|kennwort|contraseña|mot de passe/,
  // Numbers that look like the installed version, and are not.
  otherNumber:
    /\b(?:latest|available|wanted|newest|recommended|target|fix|fixed|patched|previous|min|max|hw|bios|tpm|agent|kernel|schema|date|time|patch level|status|ip|address|size|cost|price|score|cvss|count)\b|hardware (?:ver|rev)/,
  version: new RegExp(`\\b(?:${VERSION})\\b|version$`),
  identifier: /\b(?:purl|cpe|package url)s?\b/,
  vendor:
    /\b(?:vendor|publisher|manufacturer|supplier|make|brand|hersteller|fabricante?|éditeur)(?: name)?$|^group(?: id)?$/,
  remark:
    /\b(?:notes?|comments?|remarks?|owner|user|id|path|site|location|department|code|role|group)\b|^description$/,
  // "OS type" may hold "Windows", and "Software type" only "Library".
  kind: /\b(?:type|family|category)\b/,
  host: new RegExp(`^(?:${HOST})(?: ?name)?$|^(?:device|asset|system|server|node|dns|net ?bios) ?name$`),
  product: new RegExp(
    Object.values(TOPICS)
      .map(({ source }) => source)
      .join('|'),
  ),
  // A host's name in one export, and a program's in the next.
  name: /^(?:display |item )?(?:name|nom|nombre|device|asset|item|title|system|server|node)$/,
};

export function readHeading(header: string): Heading {
  const text = header
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|[^\p{L}]+/gu, ' ')
    .toLowerCase()
    .replace(/ +/g, ' ')
    .trim();
  const firstIn = <Key extends string>(patterns: Record<Key, RegExp>): Key | undefined =>
    (Object.keys(patterns) as Key[]).find((key) => patterns[key].test(text));
  const stem = text.replace(
    /version$|\b(?:ver|version|name|description|short|display|installed|current|number)\b| /g,
    '',
  );
  return { hint: firstIn(HINTS), topic: firstIn(TOPICS), stem };
}
