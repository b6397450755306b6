// English, German, French, Spanish, Italian, Portuguese, Dutch, the Nordic languages, Polish, Czech,
// Russian, Greek, Arabic and Hindi share these lists, so a text splits the same way whatever it is read with.
import { wordSet } from '../word-set.js';

/** Abbreviations that lead on to another word. One in lower case matches in any case. */
export const leading = wordSet(`
  Mr Mrs Ms Mx Messrs Dr Drs Prof Rev Fr Hon Pres Gov Sen Sens Rep Reps Amb Atty Supt Insp Det Gen Lt
  Col Maj Capt Cmdr Cdr Adm Brig Sgt Cpl Pvt Pfc Spc Msgr Mt Ft Ste MR MRS DR PROF GEN SEN GOV LT SGT
  e.g i.e cf vs viz approx incl excl esp
  ca bzw bzgl bspw ggf evtl inkl zzgl vgl sog ehem geb gem lt z.b d.h u.a z.t i.d.r v.a Hr Hrn Dipl ing
  MM Mme Mlle Mgr Pr av env p.ex c.-à-d
  Sra Srta Sres Dra Dña Ud Uds Lic Avda Gral aprox ej p.ej Exmo Exma Eng
  Sig sigg dott avv Arch geom
  dhr mevr mw drs ir bijv bv o.a m.b.t t.o.v d.w.z
  bl.a t.ex f.eks dvs esim
  np tzw tzn m.in ul im św dr prof mgr inż ks płk gen
  např tzv tj mj resp popř sv Bc MUDr JUDr PhDr
  ул им проф акад св ген т.е т.к т.н напр тов г-н
  κ π.χ δηλ
  د أ.د डॉ प्रो
`);

/** Abbreviations that can also end a sentence. */
export const trailing = wordSet(`
  inc corp co ltd plc bros dept univ assn govt jr sr esq ph.d etc al St ST ave blvd Rd hwy
  Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Mon Tue Tues Wed Thu Thur Thurs Fri Okt Dez
  JAN FEB AUG SEPT OCT NOV DEC
  Ala Ariz Ark Calif Colo Conn Del Fla Ga Ill Ind Kan Ky La Md Mass Mich Minn Miss Mo Mont Neb Nev Okla
  Ore Pa Tenn Tex Va Vt Wash Wis Wyo
  mio mrd tsd usw str jh janv févr avr juil déc cie ecc enz osv itd itp tys mln mld atd apod mil
  EE UU гг тыс млн млрд руб долл др εκατ δισ
`);

/** Abbreviations that are words too, and are known by the number that follows. */
export const numbering = wordSet(`
  no nos nr núm n° art arts fig figs vol vols ch chap sec sect para pp pt eq ref ver ext tel est min max
  avg abs bd kap pág pag blz jan feb mar apr jun jul aug sep sept oct nov dec ok godz str рис стр ст ок
`);

/** Words that open sentences and are not names: after an abbreviation, they show that it ended one. */
export const openers = wordSet(`
  the a an this that these those he she it they we i you his her its their our there but and yet however
  in on at as for by with after before when while if although though since because so some many most
  both other all no not now then what who why how meanwhile also
  der die das ein eine er sie es wir im am nach aber doch auch
  le les un une il elle ils nous ce cette mais dans selon el los las una pero en según gli os het
  в на он она они это но по
`);

/** German capitalises nouns, so a capital after "3." ends nothing when one of these frames the ordinal. */
export const beforeOrdinal = wordSet(`
  der die das den dem des am im vom zum zur beim ins ab bis seit sein seine seinem seinen seiner ihr ihre
  ihrem ihren ihrer ein eine einem einen einer jeden jeder jedes
`);
export const afterOrdinal = wordSet(`
  januar jänner februar märz april mai juni juli august september oktober november dezember jahrhundert
  jahrhunderts platz liga bundesliga auflage minute spieltag quartal
`);
