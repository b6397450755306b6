const heading = /^#{1,6}\s+/;
const bullet =
  /^(?:(?:[-*+•◦▪‣>_–—]|--|\(?\d{1,2}\))\s+(?:\[[ xX]\]\s+)?|\d{1,2}\.\s+(?=\p{Lu}\S*\s(?!\d{4})))/u;

const capitals = String.raw`\p{Lu}[\p{Lu}.'’-]{2,}(?:[\s/]\p{Lu}[\p{Lu}.'’-]*){0,3}`;
const name = String.raw`\p{Lu}[\p{L}.'’-]*(?:\s\p{Lu}[\p{L}.'’-]*){0,2}`;
const details = String.raw`(?:\s\(${name}\)(?=,))?(?:,\s?(?:${name}(?:\s\d\d?)?|\d\d?\.?\s\p{L}+\.?(?:\s\d{4})?|\d{4})){0,4}`;
const agency = String.raw`\s?\([\p{L}][\p{L}\s./&-]{1,30}\)`;
const dash = String.raw`(?:--+|[_—–]|-(?=\s))`;
const logLevel = '(?:ERROR|WARN|WARNING|INFO|DEBUG|FATAL|CRITICAL|TODO|NOTE)';
/** What follows a name and a dash may be an aside, which a second dash or a small letter gives away. */
const noAside = String.raw`(?!\s*\p{Ll}|[^.]*\s${dash}\s)`;
const forms = [
  String.raw`${capitals}${details}${agency}\s*(?:${dash}|:)|${agency}\s*${dash}`,
  String.raw`${capitals}(?=,)${details}\s*${dash}(?!\s*\p{Ll})`,
  String.raw`(?:${name}${details}${agency}|(?!${logLevel})${capitals})\s*${dash}${noAside}`,
];
const dateline = new RegExp(String.raw`^(?:${forms.join('|')})\s*(?=\S)`, 'u');

/** The bullet, heading mark or wire dateline, such as "OSLO (AP) —", that opens a passage. */
export function leadIn(passage: string): { length: number; mark?: 'bullet' | 'heading' } {
  const head = passage.slice(0, 120);
  const lengthOf = (pattern: RegExp) => pattern.exec(head)?.[0].length ?? 0;
  if (heading.test(head)) return { length: lengthOf(heading), mark: 'heading' };
  if (bullet.test(head)) return { length: lengthOf(bullet), mark: 'bullet' };
  return { length: /[-_—–:]/.test(head) ? lengthOf(dateline) : 0 };
}
