export const paperSummarizers = {};
