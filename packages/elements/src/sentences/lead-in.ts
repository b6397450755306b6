const heading = /^#{1,6}\s+/;
const bullet =
  /^(?:(?:[-*+•◦▪‣_–—]|>(?!\s+\d)|--|\(?\d{1,2}\))\s+|・|\d{1,2}、|\d{1,2}\.\s+(?=\p{Lu}\S*\s(?!\d{4})))/u;

const capitals = String.raw`[A-Z][A-Z.'’-]{2,}(?:[\s/][A-Z][A-Z.'’-]*){0,3}`;
const name = String.raw`[A-Z][A-Za-z.'’-]*(?:\s[A-Z][A-Za-z.'’-]*){0,2}`;
const details = String.raw`(?:\s\(${name}\)(?=,))?(?:,\s?(?:${name}(?:\s\d\d?)?|\d\d?\.?\s[A-Za-z]+\.?(?:\s\d{4})?|\d{4})){0,4}`;
const agency = String.raw`\s?(?:\([A-Za-z][A-Za-z\s./&-]{1,30}\)|/[A-Z][A-Za-z/-]{1,30}/)`;
const day = String.raw`,\s(?:[A-Z][a-z]+\.?\s\d\d?|\d\d?\.?\s[A-Za-z]+\.?)(?:,?\s\d{4})?`;
const dash = String.raw`(?:--+|[_—–]|-(?=\s))`;
/** A log level or a status is part of what its line says. */
const status = String.raw`(?:[A-Z]{3,}ED|ERROR|WARN|WARNING|INFO|DEBUG|FATAL|CRITICAL|ALERT|URGENT|HIGH|MEDIUM|LOW|TODO|NOTE|DONE|OPEN|DOWN|PASS|FAIL|YES|TRUE|FALSE|PENDING|ONGOING|MONITORING|INVESTIGATING|IN PROGRESS|ON HOLD)\b`;
/** What follows a name and a dash may be an aside, which a second dash or a small letter gives away. */
const noAside = String.raw`(?!\s*[a-z]|[^.]*\s${dash}\s)`;
const forms = [
  String.raw`${capitals}${details}${agency}\s*(?:${dash}|:)|${agency}\s*${dash}`,
  String.raw`${capitals}(?=,)${details}\s*${dash}(?!\s*[a-z])(?:\s[A-Z]{3,}(?:\s[A-Z][a-z]+)?\.(?=\s[A-Z]))?`,
  String.raw`(?![A-Z][a-z]+day,)${name}${day}\s*${dash}${noAside}|${name}${agency}\s?(?=(?:The|An?)\s)`,
  String.raw`(?:${name}${details}${agency}|(?!${status})${capitals})\s*${dash}${noAside}`,
];
const dateline = new RegExp(String.raw`^(?:${forms.join('|')})\s*(?=\S)`);

/** Puts an A or an a for each letter beyond ASCII: with Unicode classes, `dateline` takes 7 ms to compile. */
const shapeOf = (text: string) =>
  text.replace(/[^\0-\x7f]/g, (sign) => (/\p{Lu}/u.test(sign) ? 'A' : /\p{L}/u.test(sign) ? 'a' : sign));

const wireMark = /,|\b(?:AP|AFP|UPI|CNN|dpa|EFE|ANSA|PTI|Reuters|Xinhua|Bloomberg)\b/;
/** An acronym, or whatever stands before a colon, is more often what a line is about. */
const labelMark = /^[A-Z]{3}\s[^A-Z]|:/;

/** With no comma or agency, a dateline looks like the label in "CPU - 95%", so the rest must look like news. */
function datelineLength(head: string): number {
  const found = dateline.exec(shapeOf(head))?.[0] ?? '';
  const rest = head.slice(found.length);
  const opensNews = !/^(?:I|We)\b/.test(rest) && (rest.length > 60 || /--|[_—–]/.test(found));
  return wireMark.test(found) || (opensNews && !labelMark.test(found)) ? found.length : 0;
}

/** The bullet, heading mark or wire dateline, such as "OSLO (AP) —", that opens a passage. */
export function leadIn(passage: string): { length: number; mark?: 'bullet' | 'heading' } {
  const head = passage.slice(0, 120);
  const lengthOf = (pattern: RegExp) => pattern.exec(head)?.[0].length ?? 0;
  if (heading.test(head)) return { length: lengthOf(heading), mark: 'heading' };
  if (bullet.test(head)) return { length: lengthOf(bullet), mark: 'bullet' };
  return { length: /[-_—–:)]/.test(head) ? datelineLength(head) : 0 };
}
