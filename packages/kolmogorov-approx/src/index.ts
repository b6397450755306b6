export type Background = unknown;
