/** Matches a letter of a script that puts no spaces between words. */
const unspacedLetter =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** The first test is far cheaper, and settles most text. */
export const isUnspaced = (text: string): boolean =>
  /[\u0e00-\u19ff\u2e80-\uffff]/.test(text) && unspacedLetter.test(text);

let segmenter: Intl.Segmenter | undefined;

/** The words of text in such a script. `Intl.Segmenter` takes quadratic time, so it is fed in pieces, cut at punctuation. */
export function segmentWords(text: string): string[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  const words: string[] = [];
  for (const [piece] of text.matchAll(/.{1,500}$|.{0,500}[\p{P}\s]|.{1,500}/gsu)) {
    for (const { segment, isWordLike } of segmenter.segment(piece)) if (isWordLike) words.push(segment);
  }
  return words;
}
