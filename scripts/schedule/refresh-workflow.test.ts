import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { parse } from 'yaml';
import { withContent, writeFiles } from '../../tests/support/content';

const { env, jobs } = parse(fs.readFileSync('.github/workflows/refresh.yml', 'utf8'));
const [open, compare, propose] = jobs.refresh.steps.filter(({ name }) => name).map(({ run }) => run);

/** Stand-ins: `gh` keeps one pull request in a file, and `npm` has news until content/ holds today's. */
const TOOLS = {
  'bin/gh': `#!/bin/bash
case "$2" in
  list) if [ -f "$HOME/body" ]; then echo 7; fi ;;
  view) cat "$HOME/body" ;;
  create | edit) cp "\${@: -1}" "$HOME/body" ;;
esac`,
  'bin/npm': `#!/bin/bash
if [ "$NEWS" = down ]; then exit 2; fi
if [ -z "$NEWS" ] || [ -f "content/$NEWS" ]; then exit 0; fi
touch "content/$NEWS"; echo "# $NEWS"; exit 1`,
};

test('the daily workflow commits only news, to one pull request, and keeps a reviewer’s commits', () =>
  withContent(TOOLS, ({ content: home }) => {
    for (const name of Object.keys(TOOLS)) fs.chmodSync(`${home}/${name}`, 0o755);
    const shared = {
      ...env,
      BASE: 'main',
      HOME: home,
      RUNNER_TEMP: home,
      PATH: `${home}/bin:${process.env.PATH}`,
    };
    const sh = (script) =>
      execFileSync('bash', ['-ec', script], { cwd: home, env: shared, stdio: 'pipe' }).toString().trim();
    const commit = (branch, file) =>
      sh(`rm -rf work; git clone -q origin work; cd work; git checkout -q ${branch} || git checkout -qb ${branch}
        mkdir -p content; touch content/${file}; git add .
        git -c user.name=A -c user.email=a@a.test commit -qm Edit; git push -q origin ${branch}`);
    const tip = () => sh(`git -C origin branch -v --list ${env.BRANCH}`);

    /** Runs the steps as GitHub would, and tells whether they passed. */
    function day(NEWS) {
      sh('rm -rf work; git clone -q origin work');
      writeFiles(home, { output: '' });
      const output = (name) => new RegExp(`^${name}=(.*)`, 'm').exec(sh('cat output'))?.[1] ?? '';
      const files = { GITHUB_OUTPUT: `${home}/output`, GITHUB_STEP_SUMMARY: `${home}/summary` };
      const passes = (script) =>
        spawnSync('bash', ['-ec', script], {
          cwd: `${home}/work`,
          env: { ...shared, ...files, NEWS, NUMBER: output('number') },
        }).status === 0;
      return passes(open) && passes(compare) && (output('hasNews') !== '1' || passes(propose));
    }

    sh('git init -q --bare -b main origin');
    commit('main', 'first');
    expect([day(''), day('down'), tip()]).toEqual([true, false, '']);
    expect([day('monday'), sh('cat body')]).toEqual([true, '# monday']);

    commit(env.BRANCH, 'reviewed');
    commit('main', 'second');
    const before = tip();
    expect([day('monday'), tip()]).toEqual([true, before]);
    expect([day('tuesday'), sh('cat body')]).toEqual([true, '# tuesday\n\n# monday']);
    expect(sh(`git -C origin ls-tree --name-only ${env.BRANCH}:content | xargs`)).toBe(
      'first monday reviewed second tuesday',
    );

    // Closed without a merge, it comes back.
    sh('rm body');
    expect([day('monday'), sh('cat body')]).toEqual([true, '# monday']);
  }));
