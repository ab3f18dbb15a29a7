import type { Vulnerability } from '../../advisory/model';
import type { VersionFacts } from '../../versions/facts';

/** What one `affected` row will say. */
export interface Row {
  device: string;
  purl: string | null;
  condition: string | null;
  /** The versions, or the record's own words where they could not be read. */
  versions: Omit<VersionFacts, 'status'> | string;
}

/** All the rows of one product. They are kept or left out together, since a part could mislead. */
export interface ProductRows {
  vendor: string;
  rows: Row[];
  /** For its entry in `products.yaml`, whose name is the rows' `device`. */
  aliases?: string[];
  cpe?: string | null;
  hint?: string | null;
  /** What the record calls it a part of. */
  suite?: string;
}

export interface Passage {
  /** Empty for the description. */
  heading: string;
  paragraphs: string[];
}

export interface TimelineRow {
  date: string;
  event: string;
}

/** Something that the writer must check, and the record or product that it is about. */
export interface Note {
  about: string;
  text: string;
  /** Without one, the note is about a detail. */
  risk?: Risk;
}

/** What could be wrong, in the order of a draft's box: the record contradicts itself, or a reader's answer is a guess. */
export const RISKS = ['contradiction', 'answer'] as const;
export type Risk = (typeof RISKS)[number];

export type Say = (text: string, risk?: Risk) => void;

/** A `Say` that adds to `notes`. */
export function notesAbout(about: string, notes: Note[]): Say {
  return (text, risk) => void notes.push({ about, text, risk });
}

/** One record of any format, in the model's terms. All its text is plain. */
export interface ImportedRecord {
  /** The record's own id, which the flaw may know only as an alias. */
  id: string;
  flaw: Vulnerability;
  products: ProductRows[];
  /** A sentence that says so, if the record was withdrawn. */
  withdrawal: string | null;
  passages: Passage[];
  timeline: TimelineRow[];
  links: string[];
  notes: Note[];
}

/** Why a text gives no record. */
export interface Refused {
  refusal: string;
  /** Set where it is a sound record that is not published. */
  id?: string;
  /** Why the record was rejected, if it was. It may be empty. */
  rejection?: string;
}

/** What a draft says where its record is silent, for the writer to replace. */
export const UNNAMED_VENDOR = 'Not stated';
export const UNNAMED_PRODUCT = 'Unnamed product';
export const UNNAMED_FLAW = 'Unnamed flaw';
