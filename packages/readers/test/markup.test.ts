import { expect, test } from 'vitest';
import { docx } from './build-files.js';
import { fixture, read, readOne, texts, warnings } from './read.js';

const prose = 'The council voted on Tuesday to close the bridge, after engineers found cracks.';

test.each([
  ['a fragment', '<p>One.</p><p>Two.</p>', 'One.\n\nTwo.'],
  ['old markup', '<HTML><BODY><P>One.<P>Two.<BR><BR>Three.</BODY></HTML>', 'One.\n\nTwo.\n\nThree.'],
  ['a table used for layout', `<table><tr><td><a href="/">Home</a><td>${prose}</table>`, prose],
  [
    'a bulletin in <pre>',
    `<b>From Ann</b><pre>Dear all,\n\n${prose.replace(' the ', '\nthe ')}\n\n${prose}\n\nAnn</pre>`,
    `From Ann\n\nDear all,\n\n${prose.replace(' the ', '\nthe ')}\n\n${prose}\n\nAnn`,
  ],
  [
    'code in <pre>',
    `<p>${prose}</p><pre>// Shuts it.\nshut(bridge);</pre><pre><code># Done.</code></pre>`,
    prose,
  ],
  [
    'marks and hidden text',
    '<p>One.<sup><a href="#n">[1]</a></sup><b hidden>No.</b> a&lt;b&shy;c</p>',
    'One. a<bc',
  ],
])('HTML: %s', async (_, html, text) => {
  expect(await texts('a.html', html)).toEqual([text]);
});

test('a page whose text is mostly outside its article is reported', async () => {
  const page = `<article><p>${prose}</p></article><div class="comments">${`<p>${prose}</p>`.repeat(5)}</div>`;
  expect(await warnings('a.html', page)).toEqual([expect.stringContaining('outside its main article')]);
});

test('Markdown loses its signs and nothing else', async () => {
  const markdown =
    'Use a <script> *tag*[^1] or `a<b`.\n\n- [x] Done ![logo](a.png)\n\n    > Quoted &amp; kept.\n\n<div>Raw.</div>';
  expect(await texts('a.md', markdown)).toEqual(['Use a tag or a<b.\n\n[x] Done\n\nQuoted & kept.\n\nRaw.']);
});

test('each item of a feed is a document', async () => {
  const feed = `<rss><channel><title>Feed</title>
    <item><guid>x</guid><title>A &amp;amp; B</title><description>&lt;p&gt;One.&lt;/p&gt;Two.</description></item>
    <item><title>Only 3 &lt; 4</title></item></channel></rss>`;
  expect(await read('a.xml', feed)).toEqual([
    { id: 'a.xml#x', title: 'A & B', text: 'One.\n\nTwo.' },
    { id: 'a.xml#2', title: 'Only 3 < 4', text: 'Only 3 < 4' },
  ]);
  await expect(read('a.xml', feed.slice(0, -40))).rejects.toThrow(/damaged/);
  await expect(read('a.xml', '<svg/>')).rejects.toThrow(/not an RSS or Atom feed.*--from/);
});

test('a Word file is read with its changes accepted', async () => {
  const run = (text: string, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
  const body = `<w:p>${run('A well')}<w:r><w:noBreakHyphen/></w:r>${run('known ')}<w:del>${run('3')}</w:del>
    <w:ins>${run('12')}</w:ins>${run('secret', '<w:vanish/>')}<w:r><w:instrText>PAGE</w:instrText></w:r></w:p>`;
  expect((await readOne('a.docx', docx(body))).text).toBe('A well-known 12');
});

test('a Word file with a changed byte is refused, or gives the same text', async () => {
  const whole = fixture('article.docx');
  const { text } = await readOne('a.docx', whole);
  for (let at = 0; at < whole.length; at += 37) {
    const outcome = await readOne('a.docx', whole.with(at, whole[at]! ^ 1)).catch((error) => error);
    if (outcome.name !== 'ReadError') expect(outcome.text).toBe(text);
  }
});

test.each([
  ['cut short', fixture('article.docx').subarray(0, 2500), /is damaged/],
  ['another format', 'Plain text.', /not a DOCX file/],
  ['encrypted', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /is encrypted/],
])('a Word file that is %s is refused', async (_, content, cause) => {
  await expect(read('a.docx', content)).rejects.toThrow(cause);
});
