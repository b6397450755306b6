import { allowanceOf } from './allowance.js';
import { type Analysis, analyze, quoteOf } from './analyze.js';
import { answers } from './answers.js';
import { checkDocuments } from './check-documents.js';
import { type Choice, defaults } from './choice.js';
import { InputError, OptionError, shown } from './errors.js';
import { methods, queryMethods, summarizers } from './methods/index.js';
import { checkCompressible } from './papers/compression/work.js';
import type { Input, Quote, Summary } from './types.js';

function sourcesOf(quotes: Quote[], { known, documents }: Analysis): Summary['sources'] {
  const quoted = new Set(quotes.map(({ document }) => document));
  return [...documents, ...known]
    .filter(({ document }) => quoted.has(document.id))
    .map(({ document: { id, title, date, url } }) => ({
      id,
      ...(title && { title }),
      ...(date && { date }),
      ...(url && { url }),
    }));
}

/** A summary of analyzed documents. The same analysis and choice always give the same summary. */
export async function select(analysis: Analysis, choice: Choice = {}): Promise<Summary> {
  if (!analysis?.lexicon) throw new InputError('select takes what analyze resolves to; is an await missing?');
  const { method = defaults.method, budget = defaults.budget } = choice;
  const query = choice.query ?? undefined;
  if (!methods.includes(method)) {
    throw new OptionError(`method must be one of ${methods.join(', ')}; got ${shown(method)}`);
  }
  if (typeof (query ?? '') !== 'string') throw new OptionError(`query must be a string; got ${shown(query)}`);
  if (query && !queryMethods.includes(method)) {
    throw new OptionError(`${method} takes no query; ${queryMethods.join(' and ')} do`);
  }

  const allowance = allowanceOf(budget, analysis);
  const summarizer = await summarizers[method]();
  const {
    sentences: chosen,
    reasons,
    ...details
  } = await summarizer(analysis, allowance, { ...choice, query });
  const sentences = chosen.map((sentence, index) => ({
    ...quoteOf(sentence),
    ...(reasons && { reason: reasons[index] }),
  }));
  const changed = details.changes?.flatMap(({ before, after }) => [before, after]) ?? [];
  return {
    status: sentences.length > 0 ? 'ok' : 'nothing-new',
    text: sentences.map(({ text }) => text).join('\n'),
    sentences,
    sources: sourcesOf([...sentences, ...changed], analysis),
    ...(query?.trim() && chosen.length > 0 && !chosen.some(answers(query, analysis)) && { unanswered: true }),
    ...details,
  };
}

/** `analyze` and `select` in turn. */
export async function summarize(request: Input & Choice): Promise<Summary> {
  if (request?.method === 'compression') {
    checkDocuments({ documents: request.documents, known: request.known ?? [] });
    checkCompressible(request, 'method');
  }
  return select(await analyze(request), request);
}
