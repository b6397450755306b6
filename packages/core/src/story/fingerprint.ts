/** 64-bit FNV-1a over a text's UTF-16 units, white space left out. Story files hold it, so it never changes. */
export function fingerprint(text: string): string {
  const content = text.replace(/\s+/g, '');
  let high = 0xcbf29ce4;
  let low = 0x84222325;
  for (let index = 0; index < content.length; index++) {
    low = (low ^ content.charCodeAt(index)) >>> 0;
    // The prime is 2^40 + 0x1b3.
    const product = low * 0x1b3;
    high = (Math.imul(high, 0x1b3) + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0;
    low = product >>> 0;
  }
  return [high, low].map((half) => half.toString(16).padStart(8, '0')).join('');
}
