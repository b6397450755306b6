/** Frequent in English, and words of no other language that shares its alphabet. */
const englishWords =
  /\b(?:the|and|that|with|were|from|this|have|has|been|said|which|would|after|they|its)\b/gi;
const sampleLength = 3000;

/** Pieces of up to ten of the texts, spread evenly, without blobs or links. */
function sampleOf(texts: readonly string[]): string {
  const count = Math.min(texts.length, 10);
  return Array.from({ length: count }, (_, index) => {
    const text = texts[Math.floor((index * texts.length) / count)]!;
    const start = Math.max(0, (text.length - sampleLength / count) / 2);
    return text.slice(start, start + sampleLength / count).replace(/[!-~]{30,}/g, '');
  }).join(' ');
}

/** The tag of the main language of some texts, or `und`. Plain English is known without loading a model. */
export async function detectLanguage(texts: readonly string[]): Promise<string> {
  const sample = sampleOf(texts);
  const englishCount = sample.match(englishWords)?.length ?? 0;
  if (englishCount * 120 > sample.length) return 'en';

  const { eld } = await import('eld/extrasmall');
  const result = eld.detect(sample);
  // Terse notes and logs give the model too little to go on.
  if (!result.isReliable() && /^[\0-\x7f]*$/.test(sample)) return 'en';
  return result.language || 'und';
}
