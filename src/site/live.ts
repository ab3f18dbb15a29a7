import type { Diagnostic } from '../pipeline/diagnostic';
import type { Template } from './plan/planned-page';

/** What the server of `npm start` would show at an address now. */
export interface LiveStatus {
  /** Null where there is no page. */
  template: Template | 'redirect' | null;
  revision: string;
}

/** What a page under `npm start` was made from. */
export interface LiveContext extends LiveStatus {
  problems: Diagnostic[];
}
