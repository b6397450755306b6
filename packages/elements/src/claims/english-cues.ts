import type { CueLists } from './cues.js';

export const englishCues: CueLists = {
  and: 'and',
  but: 'but',
  article: 'a an the any yet ever longer least now still currently',
  auxiliary: 'am is are was were be been being has have had do does did',
  modal: 'will would can could may might must shall should',
  preposition: `in on at near during since for from to by with after before because while when as across
    throughout despite following according early late last yesterday today`,
  place: 'in on at near from across throughout during aboard',
  saying: 'said says say reported reports announced confirmed added stated told found',
  hedge: `if unless whether until provided providing assuming suppose supposing should would could might may
    except only or either otherwise depending pending subject condition case once deny denies denied denying
    denial refute refutes refuted reject rejects rejected dismiss dismisses dismissed dispute disputes disputed
    doubt doubts doubted doubtful false falsely wrong wrongly untrue incorrect incorrectly mistaken mistakenly
    erroneous erroneously unfounded baseless unconfirmed unverified unproven unclear unlikely retracted withdrew
    debunked hoax myth lie lied fake contrary rumor rumors rumour rumours claim claims claimed allege alleges
    alleged allegedly reportedly supposedly apparently possibly probably perhaps maybe likely suspect suspected
    believe believes believed think thinks thought fear fears feared hope hopes hoped predict predicts predicted
    forecast expect expects expected theory scenario hardly barely simulation simulated drill respectively threatened`,
  vague: 'about around some nearly almost roughly approximately estimated up many',
  floor: 'than over more surpassed passed topped exceeded',
  month: `january february march april may june july august september october november december`,
  weekday: 'monday tuesday wednesday thursday friday saturday sunday',
  period: `daily weekly monthly quarterly annual annually yearly day week weekend month quarter year season
    hour match game round shift per each every average`,
  daytime: 'today yesterday night overnight morning afternoon evening',
  running:
    'toll total far now already cumulative tally count altogether remain remains still stands contained',
  part: `another other others additional further including include includes included among new more separate
    separately 2nd previous previously earlier initially ago`,
  duration: '2nd seconds minute minutes hours days weeks months years decades times',
  revised: 'revised lowered corrected raised',
  planned:
    'will scheduled set due slated planned postponed delayed moved rescheduled pushed extended deadline opens starts begins ships',
  moved: 'postponed delayed moved rescheduled pushed extended now',
  locality: 'province town city district county village region alone here',
  people: 'people person persons lives victims residents',
  valuing: `cost costs price priced stands stood rise rises rose risen fall falls fell fallen raised cut cuts lowered
    revised increase increased reduced dropped climbed jumped grew grown reached put puts estimate estimates`,
  label:
    'version release build line room flight gate platform route phase stage step chapter section page issue bug ticket',
  incident: `attack attacks bomb bombs bombing bombings blast blasts explosion explosions crash crashes accident
    accidents shooting shootings raid raids strike strikes quake quakes earthquake earthquakes`,
  dead: 'killed kill kills killing dead died die death deaths fatalities bodies lives perished toll',
  injured: 'injured injuring injures injuries injury wounded wounding hurt',
  missing: 'missing unaccounted',
  homeless: 'homeless displaced displacing',
  evacuated: 'evacuated evacuating evacuees fled flee',
  arrested: 'arrested arresting arrests detained',
  infected: 'infected infections cases sickened ill',
  destroyed: 'destroyed destroying burned burnt scorched',
  damaged: 'damaged damaging',
  affected: 'affected affecting affects',
  powerless: 'power electricity',
  rescued: 'rescued',
  trapped: 'trapped stranded',
  spellings: `jan:january feb:february mar:march apr:april jun:june jul:july aug:august sep:september
    sept:september oct:october nov:november dec:december first:1st second:2nd third:3rd fourth:4th fifth:5th
    sixth:6th seventh:7th eighth:8th ninth:9th tenth:10th kilometres:km kilometers:km kilograms:kg milligrams:mg`,
};

/** The stems that reports of one event use for one another. */
export const synonyms = new Map(
  Object.entries({
    blaze: 'fire',
    wildfir: 'fire',
    earthquak: 'quak',
    explos: 'blast',
    collis: 'crash',
    firm: 'compani',
  }),
);

/** Irregular past tenses, each after its plain form, so that "did not find" can be set against "found". */
export const irregularVerbs = `
  begin:began break:broke bring:brought build:built buy:bought catch:caught choose:chose come:came draw:drew
  drive:drove fall:fell feel:felt fight:fought find:found flee:fled fly:flew get:got give:gave go:went
  grow:grew hear:heard hold:held keep:kept know:knew lead:led leave:left lose:lost make:made mean:meant
  meet:met pay:paid rise:rose run:ran say:said see:saw seek:sought sell:sold send:sent shoot:shot sink:sank
  speak:spoke spend:spent stand:stood steal:stole strike:struck take:took tell:told think:thought throw:threw
  win:won write:wrote become:became`;
