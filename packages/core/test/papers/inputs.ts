import { countBackground } from '@infodist/kolmogorov-approx';

export const documentsOf = (texts: string[], prefix = 'd') =>
  texts.map((text, index) => ({ id: `${prefix}${index}`, text }));

export const backgroundOf = (tokens: string) => countBackground([tokens.split(' ')], 'en');
