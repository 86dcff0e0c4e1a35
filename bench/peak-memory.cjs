// Loaded into a measured process: writes its peak resident memory, in KB, to descriptor 3.
const { readFileSync, writeSync } = require('node:fs');

process.on('exit', () => {
  // On Linux, `maxRSS` starts from the size of the parent that forked this process.
  const peak =
    process.platform === 'linux'
      ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
      : process.resourceUsage().maxRSS;
  writeSync(3, String(peak));
});
