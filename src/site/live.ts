import type { Diagnostic } from '../pipeline/diagnostic';
import type { Template } from './plan/planned-page';

/** What the server of `npm start` would show at an address now. */
export interface LiveStatus {
  /** Null where there is no page. */
  template: Template | 'redirect' | null;
  revision: string;
  /** Left out for a page that already has this revision. */
  props?: LiveProps;
}

/** What a template draws. */
export interface LiveProps {
  data?: Record<string, unknown>;
  pageContext: Record<string, unknown>;
}

/** What a page under `npm start` was made from. */
export interface LiveContext {
  template: Template;
  revision: string;
  problems: Diagnostic[];
}
