import type { Advice } from './facts';

/** The first that matches decides. */
const ADVICE: [Advice['kind'], RegExp][] = [
  [
    'no-fix-planned',
    /\b(?:won['’]?t|will not|not going to) (?:be )?(?:fix|patch)|\bend.of.(?:life|support|service)|\beo[ls]\b|\bno (?:fix|patch|update)\w* (?:is |are )?(?:planned|will)|\b(?:none|not) planned|^(?:unsupported|discontinued|no longer \w+ed)\b/i,
  ],
  [
    'none-available',
    /^(?:none|no|pending|tb[adc]|unfixed|unpatched|awaiting)\b|\bno (?:\w+ )?(?:fix|patch|update)|\bnot (?:yet|fixed|patched|available|released)\b|\b(?:fix|patch) (?:is )?(?:pending|planned|expected|due)/i,
  ],
  ['patch', /^(?:apply|install)\b.*\b(?:patch|hotfix)/i],
  [
    'workaround',
    /^(?:workaround|mitigat|disable|turn |switch off|block|restrict|remove|uninstall|apply .*\b(?:workaround|mitigation))/i,
  ],
  ['vendor-fix', /^(?:apply|install|up(?:grade|date)|migrate|move to|fixed|patched)\b/i],
];

const kindOf = (text: string): Advice['kind'] =>
  ADVICE.find(([, pattern]) => pattern.test(text))?.[0] ?? 'other';

/** What kind of advice a writer's words are. A fix that comes first stands: "Upgrade to 3.x, since 2.x is end of life". */
export function readAdvice(text: string): Advice {
  const advice = text.replace(/\bno (?:\w+ ){1,3}(?:needed|required|necessary)\W*/gi, '');
  const opening = kindOf(advice.replace(/(?:[,;:(–—]|\. | - | (?:since|because|as|but)\b).*/is, ''));
  return { kind: opening === 'vendor-fix' || opening === 'patch' ? opening : kindOf(advice), text };
}
