// Each pattern needs a notice's own turn of phrase, so that news about cookies or copyright is still news.
const notices = [
  String.raw`all rights reserved|^(?:copyright|\(c\)) ?(?:\(c\)|©|\d{4})|©|may not be (?:published|reproduced|republished)`,
  String.raw`\b(?:we|(?:this|our) (?:web ?)?site) uses? cookies|\b(?:our|accept all|manage) cookies?\b|by (?:continuing|clicking|using this|signing up|subscribing)\b.{0,80}\byou\b`,
  String.raw`\bour (?:privacy (?:policy|notice)|terms of (?:use|service)|(?:free |daily |weekly )?newsletters?)\b|(?:in|to) your inbox`,
  String.raw`^(?:please )?(?:subscribe|sign up|log in|sign in|register) (?:to|for|now|today|here)\b|^already a (?:subscriber|member)|\bto unsubscribe\b`,
  String.raw`\b(?:click|tap) here\b|^follow (?:us|@)|^follow .{1,40} on (?:twitter|x|facebook|instagram)\b|^share (?:this|on)\b|^download (?:our|the) .{0,20}app\b`,
  '^(?:read (?:more|also|next)|see also|related(?: articles?| stories)?|advertisement|sponsored(?: content)?|skip to (?:main )?content|continue reading|back to top) ?(?:[:.»>…]|$)',
  String.raw`enable javascript|^your browser (?:does not|is)|^sent from my |^this (?:e-?mail|message)\b.{0,60}\b(?:confidential|intended)|not the intended recipient`,
  String.raw`^\(?(?:additional reporting|reporting|writing|editing|edited|written|photo(?:graph)?s?|images?) by\b|contributed (?:to this (?:report|story|article)|reporting)|can be reached at\b`,
  String.raw`^(?:photo|image|credit|source|tags?|filed under|on the net)s?:|^(?:published|posted|(?:last )?updated)(?: on| at|:)? .{0,20}\d[^.]{0,30}$|^\(?(?:story can end here|(?:begin|end) optional trim)`,
  'alle rechte vorbehalten|tous droits réservés|todos (?:los derechos|os direitos) reservados|tutti i diritti riservati|riproduzione riservata|alle rechten voorbehouden|все права защищены|版权所有',
  '(?:verwende[nt]|nutz(?:en|t)|utilis(?:ons|e) des|utiliza(?:mos)?|usa(?:mos)?|utilizz(?:a|iamo)(?: i)?|gebruik(?:en|t)|использу(?:ем|ет)(?: файлы)?) cookie',
  '^(?:abonnieren sie|abonnez-vous|inscrivez-vous|suscr[ií]b[ae][st]e|iscriviti|подпи(?:шитесь|сывайтесь)|lesen sie auch|lire aussi|читайте также)',
];
const notice = new RegExp(notices.join('|'), 'i');

const byline =
  /^(?:By|BY|Von|Par|Por)(?: (?:\p{Lu}[\p{L}.'’-]*|and|und|et|y|de|van)){2,7}(?:(?:,| \|| [-–—])[^.]{0,60})?$/u;
const writtenDate =
  /^(?:\p{L}{3,12},? ){0,2}(?:\p{L}?\p{Nd}{1,2}\p{L}{0,2}\.?,? ?(?:\p{L}{2,12}\.?,? ){0,3}\p{Nd}{4}|\d{4}-\d\d-\d\d)$/u;

/** Whether a sentence is about the page and not its story: a notice, a byline, a footer or a bare date. */
export const isBoilerplate = (text: string): boolean =>
  text.length < 400 &&
  (notice.test(text) || (text.length < 100 && (byline.test(text) || writtenDate.test(text))));
