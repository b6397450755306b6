import { decodeText } from '../decode-text.js';
import { splitFrontMatter } from '../front-matter.js';
import { ReadError } from '../read-error.js';
import type { Reader } from '../types.js';

export const readText: Reader = (bytes, options) => {
  const text = decodeText(bytes, options);
  // These two decode without fault, and would be summarized as if their commands were prose.
  if (text.startsWith('%PDF-')) throw new ReadError(options.name, 'is a PDF file; pass --from pdf');
  if (text.startsWith('{\\rtf')) throw new ReadError(options.name, 'is an RTF file; save it as DOCX or text');
  return [splitFrontMatter(text)];
};
