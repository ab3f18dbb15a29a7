import { COUNTER_GROUPS } from '../settings';
import type { Kind } from '../kinds';

interface PropRule {
  required?: true;
  oneOf?: readonly string[];
}

export interface ComponentRule {
  props: Record<string, PropRule>;
  /** Every kind of file, if left out. */
  kinds?: readonly Kind[];
  inline?: true;
  /** Has no content of its own. */
  empty?: true;
  /** The component that it must stand directly inside. */
  parent?: string;
  /** The pipeline turns it into plain HTML, so it needs no renderer. */
  becomesHtml?: true;
}

const required = { required: true } as const;
const MARKETING = ['service', 'page'] as const;

const components = {
  Callout: {
    props: { type: { oneOf: ['note', 'tip', 'important', 'warning', 'caution'] }, label: {}, title: {} },
  },
  Button: { props: { href: required }, inline: true },
  Figure: { props: { src: required, alt: {}, caption: {} }, empty: true },
  Company: {
    props: {
      field: { required: true, oneOf: ['name', 'email', 'phone', 'address', 'url', 'grievanceOfficer'] },
    },
    inline: true,
    empty: true,
  },
  Indicators: { props: { title: {} }, becomesHtml: true },
  Steps: { props: {} },
  Checklist: { props: {} },
  Faq: { props: {} },
  Question: { props: { title: required } },
  AffectedTable: { props: {}, kinds: ['article'], becomesHtml: true, empty: true },
  Timeline: { props: {}, kinds: ['article'], becomesHtml: true, empty: true },
  Section: {
    props: {
      eyebrow: {},
      tone: { oneOf: ['white', 'grey', 'dark'] },
      layout: { oneOf: ['stack', 'split'] },
      picture: {},
      alt: {},
    },
    kinds: MARKETING,
  },
  Features: { props: {}, kinds: MARKETING },
  Feature: {
    props: { icon: required, title: required, title2: {}, href: {} },
    kinds: MARKETING,
    parent: 'Features',
  },
  Finding: {
    props: {
      title: required,
      severity: { oneOf: ['Critical', 'High', 'Medium', 'Low'] },
      cvss: {},
      id: {},
      cwe: {},
      status: {},
    },
    kinds: MARKETING,
  },
  SampleReport: { props: {}, kinds: ['page'] },
  FindingsChart: { props: {}, kinds: ['page'], parent: 'SampleReport', becomesHtml: true, empty: true },
  FindingsTable: { props: {}, kinds: ['page'], parent: 'SampleReport', becomesHtml: true, empty: true },
  Facts: { props: {}, kinds: MARKETING },
  BuyerGuides: { props: {}, kinds: MARKETING, empty: true },
  Standards: { props: {}, kinds: MARKETING },
  CallToAction: { props: { title: required, label: {}, href: {} }, kinds: MARKETING },
  Counters: { props: { group: { required: true, oneOf: COUNTER_GROUPS } }, kinds: ['page'], empty: true },
  ServiceList: { props: {}, kinds: MARKETING, empty: true },
  LatestAdvisories: { props: {}, kinds: ['page'], empty: true },
  LatestArticles: { props: {}, kinds: ['page'], empty: true },
} satisfies Record<string, ComponentRule>;

type Declared = typeof components;

/** The components that a kind of file may use and its template must therefore draw. */
export type ComponentName<K extends Kind> = {
  [Name in keyof Declared]: Declared[Name] extends { becomesHtml: true }
    ? never
    : Declared[Name] extends { kinds: readonly (infer Allowed)[] }
      ? Extract<Allowed, K> extends never
        ? never
        : Name
      : Name;
}[keyof Declared];

export const COMPONENTS = new Map<string, ComponentRule>(Object.entries(components));

export function componentsOf(kind: Kind): Map<string, ComponentRule> {
  return new Map([...COMPONENTS].filter(([, rule]) => rule.kinds?.includes(kind) ?? true));
}
