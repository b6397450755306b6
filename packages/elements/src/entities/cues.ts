import { wordSet } from '../word-set.js';

/** Come before a person's name, and are no part of it. */
export const titles = wordSet(`
  mr mrs ms miss dr prof professor sir dame lord lady rev bishop pope king queen prince princess sheikh
  president premier minister chancellor secretary senator sen rep representative gov governor mayor
  ambassador judge justice attorney chairman chairwoman director chief commissioner speaker leader
  general gen col colonel capt captain lt lieutenant sgt sergeant adm admiral officer inspector superintendent coach
`);

/** End a company's name, which is as often written without them. */
export const designators = wordSet('inc corp co ltd llc plc gmbh ag sa corporation');

export const organizations = wordSet(`
  ${[...designators].join(' ')} company group bank university college school institute hospital church museum
  agency authority administration association board bureau center centre commission committee congress council
  court department federation force foundation fund government guard house league ministry nations navy army
  office organization organisation parliament party police senate service society union airlines airways
  news press times post journal motors industries systems technologies
`);

/** Words for a kind of place. */
export const landforms = wordSet(`
  city county state states province region district republic kingdom island islands isle river lake sea ocean
  bay gulf strait coast beach cape mount mountain mountains valley desert forest park street avenue road square
  bridge airport harbor harbour port fort north south east west new san los
`);

export const places = wordSet(`
  africa america antarctica asia europe afghanistan albania algeria angola argentina armenia australia austria
  bangladesh belarus belgium bolivia bosnia brazil britain bulgaria cambodia canada chile china colombia congo
  croatia cuba denmark ecuador egypt england estonia ethiopia finland france germany ghana greece haiti
  honduras hungary iceland india indonesia iran iraq ireland israel italy japan kenya korea kosovo kuwait latvia
  lebanon libya lithuania malaysia mexico morocco myanmar nepal netherlands nigeria norway pakistan peru
  philippines poland portugal romania russia rwanda scotland serbia singapore somalia spain sudan sweden
  switzerland syria taiwan tanzania thailand turkey uganda ukraine venezuela vietnam wales yemen zimbabwe
  u.s. us usa u.k. uk beijing berlin brussels cairo delhi london madrid moscow paris rome tokyo washington
`);

/** Stand in lower case inside a name. */
export const particles = wordSet('al bin da de del der di du el ibn van von');
