import type { Document } from '@infodist/core';
import { modulus, parkMiller } from '../park-miller.js';
import type { Cluster } from './suite.js';

const stopWords = 'the of to and a in that for was on with has by at from were its after have not'.split(' ');
const syllables = [...'bdfghklmnprstvw'].flatMap((consonant) =>
  [...'aeiou'].map((vowel) => consonant + vowel),
);
const endings = ['', '', 's', 'ed', 'ing'];
const outcomes = ['were injured', 'have died', 'are missing', 'were evacuated'];
const vocabulary = 200_000;

const capitalized = (word: string) => word[0]!.toUpperCase() + word.slice(1);

/** Seeded text with the statistics of news: words by Zipf's law, a topic's own phrases, names, counts and dates. */
export class Inventor {
  readonly #next: () => number;
  #serial = 0;

  constructor(seed: number) {
    this.#next = parkMiller(seed);
  }

  /** Ten reports of about 500 words on one topic, and four references. */
  cluster(): Cluster {
    const topic = Array.from({ length: 80 }, (_, index) => {
      const phrase = [this.#word(), this.#word()];
      return (index % 4 === 0 ? phrase.map(capitalized) : phrase).join(' ');
    });
    const text = (sentences: number, between: string) =>
      Array.from({ length: sentences }, () => this.#sentence(topic)).join(between);
    const documents = Array.from({ length: 10 }, () => ({
      id: `report-${++this.#serial}`,
      date: new Date(Date.UTC(2020, 0, 1 + this.#serial / 4)).toISOString().slice(0, 10),
      text: Array.from({ length: 10 }, () => text(2, ' ')).join('\n\n'),
    }));
    const references = Array.from({ length: 4 }, () => text(4, '\n'));
    return { id: `cluster-${this.#serial}`, documents, references };
  }

  documents(count: number): Document[] {
    return Array.from({ length: count / 10 }, () => this.cluster().documents).flat();
  }

  #sentence(topic: string[]): string {
    const parts = Array.from({ length: 10 + 24 * this.#random() }, () => {
      const draw = this.#random();
      if (draw < 0.45) return stopWords[this.#rank(stopWords.length)]!;
      return draw < 0.6 ? topic[this.#rank(topic.length)]! : this.#word();
    });
    if (this.#random() < 0.1) parts.unshift(`${2 + this.#rank(500)} people ${outcomes[this.#rank(4)]} as`);
    return `${capitalized(parts.join(' '))}${this.#random() < 0.2 ? `, ${topic[0]} said` : ''}.`;
  }

  #word(): string {
    const rank = Math.floor(30 * (vocabulary / 30) ** (this.#random() ** 1.5));
    let word = '';
    for (let rest = rank + syllables.length; rest > 0; rest = Math.floor(rest / syllables.length)) {
      word += syllables[rest % syllables.length];
    }
    return word + endings[rank % endings.length];
  }

  /** From 0 up to `count`, by Zipf's law. */
  #rank(count: number): number {
    return Math.floor((count + 1) ** this.#random()) - 1;
  }

  #random(): number {
    return this.#next() / modulus;
  }
}
