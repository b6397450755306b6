import { zipSync } from 'fflate';

/** A PDF file with a page for each content stream. */
export function pdf(streams: (string | Buffer)[], filter = ''): Buffer {
  const font = '<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${streams.length}/Kids[${streams.map((_, i) => `${3 + 2 * i} 0 R`).join(' ')}]>>`,
    ...streams.flatMap((stream, i) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents ${4 + 2 * i} 0 R/Resources${font}>>`,
      `<</Length ${stream.length}${filter}>>\nstream\n${stream.toString('latin1')}\nendstream`,
    ]),
  ];
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`, 'latin1');
}

/** A content stream that sets lines downwards from a height. */
export const lines = (texts: string[], top = 600, size = 10) =>
  `BT /F ${size} Tf ${1.2 * size} TL 50 ${top} Td ${texts.map((text) => `(${text}) Tj T*`).join(' ')} ET\n`;

export const docx = (body: string) =>
  zipSync(
    { 'word/document.xml': Buffer.from(`<w:document><w:body>${body}</w:body></w:document>`) },
    { level: 1 },
  );
