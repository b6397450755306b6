/** Documents named d1, d2… from their texts. */
export const documentsOf = (...texts) => texts.map((text, index) => ({ id: `d${index + 1}`, text }));

export const strike = documentsOf(
  'Dock workers at Port Selby began a strike over pensions on Tuesday, halting container traffic. Union leaders said talks with the port authority had collapsed. The last stoppage was in 1994.',
  'A strike by dock workers shut Port Selby on Tuesday after pension talks collapsed. Forty ships were waiting offshore by the evening. A cafe on the quay gave away soup.',
  'Container traffic at Port Selby stopped as dock workers went on strike in a dispute about pensions. Retailers warned of empty shelves within two weeks. Forty ships are waiting offshore, the harbour master said.',
);
