import type { Language } from '../languages/language.js';

const mostSpellings = 50_000;

/** What was worked out from each spelling, kept from one text to the next. */
export class SpellingMemory<Value> {
  readonly #values = new Map<string, Value>();

  get(text: string): Value | undefined {
    return this.#values.get(text);
  }

  keep(text: string, value: Value): Value {
    // A longer string may be a view that would keep its whole document alive.
    if (text.length < 13 && this.#values.size < mostSpellings) this.#values.set(text, value);
    return value;
  }
}

/** Makes a function that gives each language its own memory. */
export function memoryByLanguage<Value>(): (language: Language) => SpellingMemory<Value> {
  const memories = new WeakMap<Language, SpellingMemory<Value>>();
  return (language) => {
    if (!memories.has(language)) memories.set(language, new SpellingMemory());
    return memories.get(language)!;
  };
}
