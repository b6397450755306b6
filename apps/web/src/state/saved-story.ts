import type { Story } from '@infodist/core';
import { signal } from '@preact/signals';
import { createStore, promisifyRequest, update } from 'idb-keyval';
import { engine } from './engine.js';

export type Edit = (story: Story) => Story | Promise<Story>;

class Conflict extends Error {
  override message = 'another tab has changed it';
}

const store = createStore('infodist', 'stories');

/**
 * Async, since a browser that forbids storage throws at once. It waits for the end of the transaction,
 * which a dialog would otherwise hold open against other tabs.
 */
const stored = async (key: string): Promise<string | undefined> =>
  store('readonly', (stories) => {
    const request = stories.get(key);
    return promisifyRequest(stories.transaction).then(() => request.result);
  });

/** A story kept in IndexedDB as the text of its file. A write replaces only the text that this tab last read. */
export class SavedStory {
  readonly story = signal<Story>();
  /** Why this tab holds edits that storage does not. */
  readonly unsaved = signal<string>();
  /** What storage holds, if that cannot be parsed. Nothing is written over it. */
  readonly damaged = signal<{ text: string; reason: string }>();

  #text: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #tabs: BroadcastChannel;

  constructor(
    readonly key: string,
    readonly initial: () => Promise<Story>,
  ) {
    this.#tabs = new BroadcastChannel(`infodist ${key}`);
    this.#tabs.onmessage = () => this.load();
  }

  async load(): Promise<void> {
    await this.#inTurn(() => this.#load());
  }

  /** Applies an edit to the latest story, and again if another tab has written meanwhile. */
  edit(edit: Edit): Promise<{ before: Story; after: Story }> {
    return this.#inTurn(async () => {
      await this.#load();
      for (;;) {
        const before = this.story.value!;
        const after = await edit(before);
        try {
          await this.#save(after);
          this.unsaved.value = undefined;
        } catch (error) {
          if (error instanceof Conflict && (await this.#load())) continue;
          this.unsaved.value = (error as Error | null)?.message || 'its storage is full or turned off';
        }
        this.story.value = after;
        return { before, after };
      }
    });
  }

  /** Saves this tab's story over the damaged text, unless another tab has replaced that. */
  async discardDamaged(): Promise<void> {
    this.damaged.value = undefined;
    await this.edit((story) => story);
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(job);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Tells whether storage had changed. Unsaved edits are never given up for it. */
  async #load(): Promise<boolean> {
    if (this.unsaved.value) return false;
    // Storage that cannot be read cannot be written either, and the first edit says so.
    const text = await stored(this.key).catch(() => this.#text);
    const changed = text !== this.#text;
    if (changed) {
      this.#text = text;
      this.damaged.value = undefined;
      try {
        if (text !== undefined) this.story.value = await engine.parseStory(text);
      } catch (error) {
        this.damaged.value = { text: text!, reason: (error as Error).message };
      }
    }
    this.story.value ??= await this.initial();
    return changed;
  }

  async #save(story: Story): Promise<void> {
    if (this.damaged.value) throw new Error('an unreadable story is in its place');
    const text = await engine.serializeStory(story);
    const replace = (held: string | undefined) => {
      if (held !== undefined && held !== this.#text) throw new Conflict();
      return text;
    };
    await update(this.key, replace, store);
    this.#text = text;
    this.#tabs.postMessage('saved');
  }
}
