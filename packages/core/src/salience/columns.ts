// Features are computed a column at a time, since a call for each element and feature costs several times more.
import type { ElementIndex } from './element-index.js';

/** Writes a feature's value for the elements from `start` on, as many as `into` has room for. */
export type Column = (into: Float32Array, start: number) => void;

export const constant =
  (value: number): Column =>
  (into) =>
    void into.fill(value);

export const copy =
  (values: Float32Array): Column =>
  (into, start) =>
    into.set(values.subarray(start, start + into.length));

export const ratio =
  (values: Float32Array, totals: Float32Array | number): Column =>
  (into, start) => {
    for (let at = 0; at < into.length; at++) {
      into[at] = values[start + at]! / (typeof totals === 'number' ? totals : totals[start + at]!);
    }
  };

/** Neighbouring elements mostly come from one sentence and share a value, whose logarithm is then reused. */
export const log =
  (column: Column, shift = 0): Column =>
  (into, start) => {
    column(into, start);
    let value = Number.NaN;
    let logarithm = 0;
    for (let at = 0; at < into.length; at++) {
      if (into[at] !== value) logarithm = Math.log(shift + into[at]!);
      value = into[at]!;
      into[at] = logarithm;
    }
  };

export const root =
  (column: Column): Column =>
  (into, start) => {
    column(into, start);
    for (let at = 0; at < into.length; at++) into[at] = Math.sqrt(into[at]!);
  };

/** A feature of pairs, from a feature of their two words. */
export const ofWords =
  (index: ElementIndex, combine: 'sum' | 'min' | 'max', column: Column): Column =>
  (into, start) => {
    const values = new Float32Array(index.words);
    column(values, 0);
    for (let at = 0, pair = start - index.words; at < into.length; at++, pair++) {
      const first = values[index.first[pair]!]!;
      const second = values[index.second[pair]!]!;
      into[at] =
        combine === 'sum'
          ? first + second
          : combine === 'min'
            ? Math.min(first, second)
            : Math.max(first, second);
    }
  };
