import type { Quote, Story } from '@infodist/core';
import { useState } from 'preact/hooks';
import { Button } from '../parts/button.js';
import { FileButton } from '../parts/file-button.js';
import { Windowed } from '../parts/windowed.js';
import { addFiles } from '../state/intake.js';
import { unreadOf } from '../state/unread.js';
import { chosen, type Pile, pile, piles } from '../state/view.js';
import { PasteForm } from './paste-form.js';
import { Source } from './source.js';

export function Sources({ story, quoted }: { story: Story; quoted: Quote[] }) {
  const [pasting, setPasting] = useState(false);
  const held = {
    new: unreadOf(story),
    read: story.documents.filter(({ read }) => read),
  };
  const documents = held[pile.value];
  const focus = documents.findIndex(({ id }) => id === chosen.value?.document);
  const shaded = pile.value === 'new' && held.read.length > 0;
  return (
    <section class="sources" aria-label="Sources">
      <div class="sources-bar">
        <div class="tabs">
          {(Object.keys(piles) as Pile[]).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={pile.value === name}
              onClick={() => (pile.value = name)}
            >
              {piles[name]} <span class="count">{held[name].length}</span>
            </button>
          ))}
        </div>
        <div class="row">
          <FileButton label="Add files" multiple onPick={(files) => addFiles(files, pile.value)} />
          <Button aria-expanded={pasting} onClick={() => setPasting(!pasting)}>
            Paste
          </Button>
        </div>
      </div>
      {pasting && <PasteForm onClose={() => setPasting(false)} />}
      {shaded && documents.length > 0 && (
        <p class="legend">
          <span data-shade="0">Known</span>
          <span data-shade="1">Partly new</span>
          <span data-shade="2">Mostly new</span>
          <span data-shade="3">New</span>
          <span class="quoted">In the summary</span>
        </p>
      )}
      <div class={shaded ? 'pile shaded' : 'pile'} key={pile.value}>
        {documents.length === 0 && (
          <p class="aside hint">
            No documents under “{piles[pile.value]}”. Drop, pick or paste text, Markdown, HTML, PDF, Word,
            feeds, JSON or CSV. Nothing leaves your browser.
          </p>
        )}
        <Windowed total={documents.length} step={12} focus={focus < 0 ? undefined : focus} noun="documents">
          {(from, to) =>
            documents
              .slice(from, to)
              .map((document) => (
                <Source key={document.id} story={story} document={document} quoted={quoted} />
              ))
          }
        </Windowed>
      </div>
    </section>
  );
}
