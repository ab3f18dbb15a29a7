import { execa } from 'execa';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { forOwnPagesOnly, onLoopbackOnly } from './loopback';

test('a program that names no host, or every host, listens on loopback', async () => {
  const script = `
    for (const args of [[], [0], ['0'], [{ port: 0 }], [0, '0.0.0.0'], [{ port: 0, host: '::' }], [0, 10]]) {
      const server = require('node:http').createServer();
      server.listen(...args, () => console.log(server.address().address, server.close() && ''));
    }`;
  const { stdout } = await execa(process.execPath, ['-e', script], { env: onLoopbackOnly(process.env) });
  expect(stdout.trim().split(/\s+/)).toEqual(Array(7).fill('127.0.0.1'));
});

test('the live preview answers its own pages, and no other website', async () => {
  const script = `
    const server = require('node:http').createServer((_, response) => response.end()).listen(0, async () => {
      for (const origin of ['', 'http://localhost:8888', 'https://other.example', 'http://localhost.other.example', 'null'])
        console.log((await fetch('http://127.0.0.1:' + server.address().port, { headers: origin ? { origin } : {} })).status + '');
      process.exit();
    });`;
  const { stdout } = await execa(process.execPath, ['-e', script], { env: forOwnPagesOnly(process.env) });
  expect(stdout.split('\n')).toEqual(['200', '200', '403', '403', '403']);
});

test('a second command waits until the first has ended', async () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'lock-'));
  const script = `require('./scripts/local/gatsby').takeFolder(process.argv[1], 'it').then(() => {
    console.log('Taken');
    process.stdin.resume();
  })`;
  const start = () => execa(process.execPath, ['-r', 'tsx/cjs', '-e', script, path.join(root, 'build')]);
  const said = async ({ stdout }) => String(await once(stdout, 'data'));
  const first = start();
  expect(await said(first)).toContain('Taken');
  const second = start();
  expect(await said(second)).toContain('Waiting for another');
  first.stdin.end();
  expect(await said(second)).toContain('Taken');
  second.stdin.end();
  await Promise.all([first, second]);
  fs.rmSync(root, { recursive: true });
}, 120_000);
