const bidiOverrides = /[\u202a-\u202e\u2066-\u2069]/g;
const lineEnds = /[\t-\r\u0085\u2028\u2029]+/g;

/** Anyone's text as one line that can neither drive a terminal nor reorder the text around it. */
export const printable = (text: string): string =>
  text
    .replace(bidiOverrides, '')
    .replace(lineEnds, ' ')
    .replace(/\p{Cc}/gu, '\ufffd');
