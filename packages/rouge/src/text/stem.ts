import { IRREGULAR_FORMS } from '../generated/irregular-forms.js';
import { porter } from './porter.js';

const MAX_REMEMBERED = 50_000;
/** V8 keeps a longer substring as a view of its whole text, which remembering it would keep alive. */
const MAX_REMEMBERED_LENGTH = 12;
const remembered = new Map<string, string>();
let irregular: Map<string, string> | undefined;

/** What ROUGE-1.5.5 makes of a token in lower case: its base form in WordNet, or else its Porter stem. */
export function stem(token: string): string {
  if (token.length <= 3) return token;
  let result = remembered.get(token);
  if (result === undefined) {
    irregular ??= new Map(IRREGULAR_FORMS.split(' ').map((pair) => pair.split(',') as [string, string]));
    result = irregular.get(token) ?? porter(token);
    if (remembered.size === MAX_REMEMBERED) remembered.clear();
    if (token.length <= MAX_REMEMBERED_LENGTH) remembered.set(token, result);
  }
  return result;
}
