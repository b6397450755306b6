import { emptyStory, parseStory, queryMethods, serializeStory } from '@infodist/core';
import { expose } from 'comlink';
import * as editing from './editing.js';
import * as questions from './questions.js';
import { readFile } from './read-file.js';

const engine = { emptyStory, parseStory, serializeStory, queryMethods, readFile, ...editing, ...questions };

export type Engine = typeof engine;

expose(engine);
