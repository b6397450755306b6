import { wordSet } from '../word-set.js';
import type { Word } from '../words/lexicon.js';

// Each pattern needs a notice's own turn of phrase, so that news about cookies or copyright is still news.
const anyOf = (...patterns: string[]) => new RegExp(patterns.join('|'), 'i');

const opening = anyOf(
  String.raw`^(?:(?:copyright|\(c\)) ?(?:\(c\)|©|\d{4})|©)`,
  String.raw`^(?:please )?(?:subscribe (?:to|for|now|today|here)|(?:sign up|log in|sign in|register) (?:now|today|here|for (?:our|free|.{0,40}(?:newsletter|briefing|alerts))|to (?:our|read|continue|comment|get|receive)))\b|^already a (?:subscriber|member)`,
  String.raw`^follow (?:us|@|.{1,40} on (?:twitter|x|facebook|instagram)\b)|^share (?:this|on)\b|^download (?:our|the) .{0,20}app\b`,
  '^(?:read (?:more|also|next)|see also|related(?: articles?| stories)?|advertisement|sponsored(?: content)?|skip to (?:main )?content|continue reading|back to top) ?(?:[:.»>…]|$)',
  String.raw`^your browser (?:does not|is)|^sent from my |^this (?:e-?mail|message)\b.{0,60}\b(?:confidential|intended)`,
  String.raw`^by (?:continuing|clicking|using this|signing up|subscribing)\b.{0,80}\byou\b`,
  String.raw`^\(?(?:additional reporting|reporting|writing|editing|edited|written|story filed|photo(?:graph)?s?|images?) by (?!(?:the|an?|our|their) )`,
  String.raw`^(?:photo|image|credit|tags?|filed under|on the net)s?:|^sources?:(?: \S+){1,4}$|^(?:published|posted|(?:last )?updated)(?: on| at|:)? (?:[a-z]{3,9}\.?,? ){0,2}(?=\d).{0,20}\b\d{4}[^.]{0,20}$`,
  String.raw`^(?:(?:from|to|cc):.{0,60}@|subject: |(?:date|sent): .{0,30}\d{4}|(?:best|kind|warm) regards\b|[^\d|.]{1,30} \| [^|.]{1,30} \| )`,
  '^(?:abonnieren sie|abonnez-vous|inscrivez-vous|suscr[ií]b[ae][st]e|iscriviti|подпи(?:шитесь|сывайтесь)|lesen sie auch|lire aussi|читайте также)',
);

/** Searching a whole sentence is slow, so it is done only for one that has a word from this list. */
const telltales = wordSet(`
  reserved republished reproduced cookie cookies privacy terms newsletter newsletters inbox unsubscribe click
  tap javascript recipient contributed reached vorbehalten réservés reservados riservati riservata
  voorbehouden защищены 版权 copied covering covers story article articles journalism reading blocker
  subscriber comments visit us our app
`);
const inside = anyOf(
  'all rights reserved|may not be (?:published|reproduced|republished|copied)',
  String.raw`\b(?:we|(?:this|our) (?:web ?)?site) uses? cookies|\b(?:accept all|manage) cookies|\bour (?:use of cookies|cookie policy)`,
  String.raw`\b(?:see|read|view|accept|get|join|to|for|in|with) our (?:privacy (?:policy|notice)|terms of (?:use|service)|(?:free |daily |weekly )?newsletter)|(?:in|to) your inbox`,
  String.raw`\b(?:click|tap) here\b|enable javascript|not the intended recipient|contributed (?:to this (?:report|story|article)|reporting)|can be reached at .{0,40}(?:@|\d{3}[- ]\d)`,
  'alle rechte vorbehalten|tous droits réservés|todos (?:los derechos|os direitos) reservados|tutti i diritti riservati|riproduzione riservata|alle rechten voorbehouden|все права защищены|版权所有',
  '(?:verwende[nt]|nutz(?:en|t)|utilis(?:ons|e) des|utiliza(?:mos)?|usa(?:mos)?|utilizz(?:a|iamo)(?: i)?|gebruik(?:en|t)|использу(?:ем|ет)(?: файлы)?) cookie',
  String.raw`^to unsubscribe\b|you (?:can|may) unsubscribe|^we (?:value|respect|care about) your privacy`,
  String.raw`\bcookies (?:on your (?:device|browser|computer)|to (?:\w+ ){1,3}(?:you|your)\b)|\b(?:disable|turn off) your ad.?blocker`,
  String.raw`^(?:\S+ ){2,3}is an? .{0,30}(?:reporter|correspondent|writer|editor|journalist)\b.{0,40} (?:covering|who covers)\b`,
  String.raw`\b(?:views|opinions) expressed in this|^this (?:is a developing story|(?:story|article) (?:is developing|will be updated))`,
  String.raw`^thank(?:s| you) for reading|^comments are closed|\bfree articles (?:left|remaining)|^to (?:read|continue) .{0,30}subscriber`,
  String.raw`^(?:like|find|join|email|contact|support) (?:us (?:on|at)|our news\w*)\b|^support \w+ journalism|^get (?:our|the) .{0,20}app for .{0,20}(?:news|alerts)`,
  String.raw`^for more (?:information|details|news),? (?:please )?visit|^(?:enjoy(?:ed|ing)|liked?) this (?:article|story)\?`,
);

const byline =
  /^(?:By|BY|Von|Par|Por)(?: (?:\p{Lu}[\p{L}.'’-]*|and|und|et|y|de|van)){2,7}(?:(?:,| \|| [-–—])(?: \p{Lu}[^.]{0,40}| [^.]{0,25}(?:writer|reporter|correspondent|editor)))?$/u;
const writtenDate =
  /^(?:[\p{L}\p{M}]{3,12}, |\p{L}{2,8}(?:day|tag|dag|di|nche) )?(?:[\p{L}\p{M}]{3,12} (?=\p{Nd}{1,2}\p{L}{0,2},? \p{Nd}))?(?:\p{L}?\p{Nd}{1,2}\p{L}{0,2}\.?,? ?(?:[\p{L}\p{M}]{2,12}\.?,? ){0,3}\p{Nd}{4}|\d{4}-\d\d-\d\d)$/u;

/** Whether a sentence is about the page and not its story: a notice, a byline, a footer or a bare date. */
export const isBoilerplate = (text: string, words: readonly Word[]): boolean =>
  opening.test(text.slice(0, 120)) ||
  (words.some(({ form }) => telltales.has(form)) && inside.test(text)) ||
  (words.length < 14 && (byline.test(text) || writtenDate.test(text)));
