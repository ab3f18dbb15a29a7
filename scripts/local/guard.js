// Runs one command, and ends it and all its descendants when the parent goes, even if the parent was killed outright.
// execa's own clean-up reaches only the child, and does not run after SIGKILL.
// It is JavaScript so that it starts at once, without tsx.
const { spawn } = require('node:child_process');

const MS_BEFORE_KILL = 3000;
// Windows has no process groups, but ends a Node process's children with it.
const hasGroups = process.platform !== 'win32';
const child = spawn(process.execPath, process.argv.slice(2), {
  stdio: ['ignore', 'inherit', 'inherit'],
  detached: hasGroups,
});

function signalGroup(signal) {
  try {
    if (child.pid) process.kill(hasGroups ? -child.pid : child.pid, signal);
  } catch {
    // The group is already empty.
  }
}

function stop() {
  signalGroup('SIGTERM');
  setTimeout(() => signalGroup('SIGKILL'), MS_BEFORE_KILL);
}

child.on('exit', (code) => {
  signalGroup('SIGKILL');
  process.exit(code ?? 1);
});
process.on('disconnect', stop).on('SIGTERM', stop).on('SIGINT', stop);
if (!process.connected) stop();
