import type { Background, Counts } from './background/background.js';
import { RANKED_WORDS } from './generated/ranked-words.js';

/** Large enough that rounding keeps neighbouring ranks within a thousandth of a bit of Zipf's law. */
const TOP_COUNT = 1e8;

function fromRanks(ranked: string[]): Background {
  const words = new Map<string, Counts>();
  let total = 0;
  ranked.forEach((word, index) => {
    const tokens = Math.round(TOP_COUNT / (index + 1));
    words.set(word, { tokens, documents: 0 });
    total += tokens;
  });
  return { language: 'en', tokens: total, documents: 0, words };
}

/** General English: word ranks from film subtitles (see NOTICE), made into counts by Zipf's law. */
export const english: Background = fromRanks(RANKED_WORDS.split(' '));
