import type { Format } from './format.js';

export interface Document {
  id: string;
  /** A blank line ends a sentence; a single newline may be a wrap. */
  text: string;
  title?: string;
  /** ISO 8601. A time always carries its offset. */
  date?: string;
  url?: string;
}

/** Whether 01/02/2025 has the day or the month first. */
export type DateOrder = 'dmy' | 'mdy';

export interface ReadOptions {
  /** The path or file name. It is also the id, or `name#…` where a file holds rows or items. */
  name: string;
  /** `--from`. By default the name's ending decides, then the file's opening; anything else is plain text. */
  format?: Format;
  /** `--encoding`: the WHATWG label for text without a byte-order mark. UTF-8 by default. */
  encoding?: string;
  /** `--text-field`: the column or JSON field with the text. By default `text`, `body` and the like. */
  textField?: string;
  /** `--date-order`. Without it, a date such as 01/02/2025 that the file does not settle is an error. */
  dateOrder?: DateOrder;
  /** Told, in one line, of what was passed over: rows or pages without text, and unreadable dates. */
  onWarning?: (message: string) => void;
}

/** A document as its file spells it, before ids, dates and links are put in order. */
export interface Draft {
  text: string;
  title?: string;
  date?: string;
  url?: string;
  /** What follows `#` in the id. */
  key?: string;
  /** Where a user would look for it, such as "line 3". */
  place?: string;
}

export type Reader = (bytes: Uint8Array, options: ReadOptions) => Draft[] | Promise<Draft[]>;
