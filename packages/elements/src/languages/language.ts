/**
 * What a word does, where that matters more than what it means. A `pronoun` is of the third person and
 * needs an owner; `reporting` is "said" and its kin; `day` is a weekday or a word such as "yesterday".
 */
export type Role = 'number' | 'negation' | 'pronoun' | 'reporting' | 'day';

/** What is known of a language. Each function takes a word in lower case. */
export interface Language {
  /** The primary BCP 47 subtag, such as `en`; `und` if the language is not known. */
  tag: string;
  stem(word: string): string;
  isStopWord(word: string): boolean;
  role(word: string): Role | undefined;
}
