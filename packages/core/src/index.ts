export { type Background, serializeBackground } from '@infodist/kolmogorov-approx';
export { type Analysis, analyze } from './analyze.js';
export { type Choice, defaults } from './choice.js';
export { InputError, OptionError } from './errors.js';
export { type Method, methods, queryMethods } from './methods/index.js';
export { buildBackground, parseBackground } from './papers/background.js';
export {
  checkDistances,
  type DistanceOptions,
  type Distances,
  distances,
  estimators,
} from './papers/distances.js';
export { levels, type PaperOptions, paperDefaults } from './papers/options.js';
export { type Phrase, phrases } from './papers/phrases.js';
export { type Cited, type Outline, outline } from './render/outline.js';
export { printable } from './render/printable.js';
export { toMarkdown } from './render/to-markdown.js';
export { checkModel } from './salience/check-model.js';
export { type SalienceExamples, salienceExamples } from './salience/examples.js';
export type { SalienceModel } from './salience/model.js';
export { select, summarize } from './select.js';
export { type Followed, type FollowRequest, follow } from './story/follow.js';
export { forgetBefore } from './story/forget-before.js';
export { knownDocuments } from './story/known-documents.js';
export { markRead, type Reading } from './story/mark-read.js';
export { emptyStory, type Run, type Story, type StoryDocument } from './story/story.js';
export { parseStory, serializeStory } from './story/story-file.js';
export { type TimelineEntry, timeline } from './story/timeline.js';
export { withoutQuotes } from './story/without-quotes.js';
export type { Budget, Change, Document, Input, Quote, Reason, Summary } from './types.js';
export { type Novelty, novelty } from './updates/novelty.js';
