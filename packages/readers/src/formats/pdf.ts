import { getDocumentProxy } from 'unpdf';
import { joinBlocks } from '../blocks.js';
import { dateInPath } from '../dates/date-in-path.js';
import { checkLimit } from '../limits.js';
import { checkStreams } from '../pdf/check-streams.js';
import { joinLines } from '../pdf/join-lines.js';
import { type Line, type Pdf, pageLines } from '../pdf/page-lines.js';
import { paragraphsOf } from '../pdf/paragraphs-of.js';
import { withoutFurniture } from '../pdf/without-furniture.js';
import { ReadError } from '../read-error.js';
import type { Reader, ReadOptions } from '../types.js';
import { warnOf } from '../warn-of.js';

export const readPdf: Reader = async (bytes, options) => {
  const { name } = options;
  checkStreams(bytes, options);
  const { pages, info } = await extract(bytes, options);
  const blank = pages.flatMap((lines, i) => (lines.length > 0 ? [] : [`page ${i + 1}`]));
  if (blank.length === pages.length) {
    throw new ReadError(name, 'has no text, and may be a scan; run OCR on it first');
  }
  warnOf('no text (blank or scanned)', blank, options);
  const { text, title = info.Title } = joinBlocks(await joinLines(paragraphsOf(withoutFurniture(pages))));
  const created = /^(?:D:)?(\d{8})/.exec(info.CreationDate ?? '')?.[1];
  return [{ text, title, date: dateInPath(name) ?? created }];
};

async function extract(bytes: Uint8Array, { name }: ReadOptions) {
  let pdf: Pdf | undefined;
  try {
    // PDF.js takes the buffer away from its owner, and by default skips what it cannot parse.
    pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, stopAtErrors: true });
    checkLimit('pdfPages', pdf.numPages, name);
    const pages: Line[][] = [];
    let characters = 0;
    let pieces = 0;
    const count = (piece: string) => {
      characters += piece.length;
      checkLimit('textChars', characters, name);
      checkLimit('pdfPieces', ++pieces, name);
    };
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await pageLines(pdf, number, count));
    const info: { Title?: string; CreationDate?: string } = (await pdf.getMetadata()).info;
    return { pages, info };
  } catch (cause) {
    if (cause instanceof ReadError) throw cause;
    const { name: kind, message } = cause as Error;
    const problem =
      kind === 'PasswordException'
        ? 'is encrypted; save a copy without the password'
        : `is damaged, or is not a PDF file (${message})`;
    throw new ReadError(name, problem, { cause });
  } finally {
    await pdf?.destroy();
  }
}
