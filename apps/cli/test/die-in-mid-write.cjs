// Preloaded into a run: writes half of the story, then dies as in a power cut.
const fs = require('node:fs');

const write = fs.write;
fs.write = (file, data, ...rest) => {
  if (!String(data).includes('infodist-story')) return write(file, data, ...rest);
  fs.writeSync(file, data.slice(0, data.length / 2));
  process.kill(process.pid, 'SIGKILL');
};
