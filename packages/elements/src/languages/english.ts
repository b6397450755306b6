import { stem } from 'porter2';
import { wordSet } from '../word-set.js';
import type { Language } from './language.js';

const stopWords = wordSet(`
  a about above across after again against all along already also although am among an and another any are
  around as at be because been before being below between both but by can could did do does doing done
  down during each either else even ever every few for from further had has have having he her here hers
  herself him himself his how however i if in into is it its itself just let like many may me might mine
  more most much must my myself now of off on once only onto or other others our ours ourselves out over
  own per same shall she should since so some still such than that the their theirs them themselves then
  there these they this those though through thus to too toward towards under until up upon us very via
  was we were what whatever when where whether which while who whom whose why will with within would yet
  you your yours yourself mr mrs ms s
`);
const negations = wordSet('not no never none nobody nothing nowhere neither nor cannot without');
const pronouns = wordSet('he she it they him her them his hers its their theirs');
const reporting = wordSet(`
  said say says saying told tell tells added adding asked noted according reported quoted stated
  explained commented spokesman spokeswoman spokesperson
`);
const days = wordSet(
  'monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow tonight',
);

const units = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`;
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety';
const numberWords = new Map([
  ...[...wordSet(units)].map((word, index) => [word, String(index)] as const),
  ...[...wordSet(tens)].map((word, index) => [word, String(20 + 10 * index)] as const),
]);
const scales = wordSet('hundred thousand million billion trillion');

const withoutClitic = (word: string) =>
  word.includes("'") ? word.replace(/'(?:s|d|m|re|ve|ll)$/, '') : word;
const isNot = (word: string) => word === 'cannot' || word.endsWith("n't");

export const english: Language = {
  tag: 'en',
  stem(word) {
    if (/^\d/.test(word)) return word.replace(/,(?=\d{3})/g, '');
    return isNot(word) ? 'not' : (numberWords.get(word) ?? stem(withoutClitic(word)));
  },
  isStopWord: (word) => stopWords.has(withoutClitic(word)),
  role(word) {
    if (numberWords.has(word) || scales.has(word)) return 'number';
    if (negations.has(word) || isNot(word)) return 'negation';
    const bare = withoutClitic(word);
    if (pronouns.has(bare)) return 'pronoun';
    if (days.has(bare)) return 'day';
    return reporting.has(word) ? 'reporting' : undefined;
  },
};
