import { execa } from 'execa';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeFiles } from '../../tests/support/content';
import { copyProject, replaceContent, withoutSettings } from '../scratch/project';
import { freePort, LOOPBACK } from './loopback';

const STARTING_TIME = 240_000;

test(
  'npm run serve outlives a malformed address, and keeps its inbox',
  async () => {
    const project = copyProject();
    replaceContent(project, 'tests/fixtures/site');
    writeFiles(project, { 'public/index.html': 'Home', 'public/contact.html': 'Contact' });
    const port = await freePort();
    const site = `http://${LOOPBACK}:${port}`;
    const serve = execa(process.execPath, ['--import', 'tsx', 'scripts/serve.ts'], {
      cwd: project,
      env: { ...withoutSettings(process.env), PORT: String(port) },
      extendEnv: false,
      reject: false,
      timeout: STARTING_TIME,
    });
    let output = '';
    serve.stdout.on('data', (chunk) => (output += chunk));

    const until = async (isReady) => {
      while (!(await isReady())) {
        if (serve.exitCode !== null) throw new Error(`The server ended:\n${output}`);
        await sleep(250);
      }
    };
    const send = async (subject) => {
      const token = btoa(JSON.stringify({ action: 'submitForm', hostname: LOOPBACK, issued: Date.now() }));
      const message = { name: 'Asha', fromaddress: 'asha@example.com', subject, body: 'Words', token };
      const request = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(message),
      };
      return (await fetch(`${site}/api/v1/send-mail`, request)).status;
    };

    try {
      await until(() => output.includes('Press Ctrl-C'));
      const [, inbox] = /Inbox: +(\S+)/.exec(output);
      expect(await send('Before')).toBe(200);
      await fetch(`${site}/%E0%A4%A`).catch(() => null);
      await until(() =>
        fetch(site).then(
          ({ ok }) => ok,
          () => false,
        ),
      );
      expect(await send('After')).toBe(200);
      const mails = await (await fetch(`${inbox}/messages.json`)).json();
      expect(mails.map(({ subject }) => subject)).toEqual(['Before', 'After']);
    } finally {
      serve.kill();
      await serve;
      fs.rmSync(project, { recursive: true });
    }
  },
  STARTING_TIME + 10_000,
);
