import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.js';

interface Props {
  total: number;
  /** How much to show at first, and to add at each request. */
  step: number;
  /** A place that must be on show. */
  focus?: number;
  noun: string;
  children(from: number, to: number): ComponentChildren;
}

/** Shows part of something long, so that the page's size does not grow with the user's documents. */
export function Windowed({ total, step, focus, noun, children }: Props) {
  let [[from, to], setRange] = useState<[number, number]>([0, step]);
  const keep = focus ?? Math.min(from, Math.max(0, total - 1));
  if (keep < from || keep >= to) {
    from = Math.max(0, keep - Math.floor(step / 4));
    to = from + step;
    setRange([from, to]);
  }
  return (
    <>
      {from > 0 && (
        <Button onClick={() => setRange([Math.max(0, from - step), to])}>Show preceding {noun}</Button>
      )}
      {children(from, Math.min(to, total))}
      {to < total && <Button onClick={() => setRange([from, to + step])}>Show more {noun}</Button>}
    </>
  );
}
