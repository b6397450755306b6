export { type Followed, type FollowRequest, follow } from './follow.js';
export { forgetBefore } from './forget-before.js';
export { knownDocuments } from './known-documents.js';
export { markRead, type Reading } from './mark-read.js';
export { emptyStory, type Run, type Story, type StoryDocument } from './story.js';
export { parseStory, serializeStory } from './story-file.js';
export { type TimelineEntry, timeline } from './timeline.js';
