/** An `affected` row, exactly as the writer typed it. */
export interface AffectedRow {
  device: string;
  affected: string;
  /** Empty when the writer named no fix. */
  fixed: string;
}

export type { Advisory, AdvisoryArticle, Rating, Severity, Vulnerability } from './model';
