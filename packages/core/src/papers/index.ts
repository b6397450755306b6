export type PaperOptions = object;
