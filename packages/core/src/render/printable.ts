const bidiOverrides = /[\u202a-\u202e\u2066-\u2069]/g;
const lineEnds = /[\t-\r\u0085\u2028\u2029]+/g;

/** Anyone's text as one line that cannot drive a terminal, reorder the text around it, or break XML. */
export const printable = (text: string): string =>
  text
    .replace(bidiOverrides, '')
    .replace(lineEnds, ' ')
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
