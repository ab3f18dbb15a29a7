# Asks Netlify for a build when an article is due or security.txt nears its expiry. See docs/deploying.md.
name: Scheduled build

on:
  schedule:
    - cron: '40 18 * * *' # 00:10 in India
  workflow_dispatch:

permissions:
  contents: read

concurrency: scheduled-build

jobs:
  secret:
    # A job's condition cannot read a secret, so this job tells the next whether there is one.
    runs-on: ubuntu-latest
    timeout-minutes: 2
    outputs:
      isSet: ${{ steps.look.outputs.isSet }}
    steps:
      - id: look
        run: echo "isSet=$IS_SET" >> "$GITHUB_OUTPUT"
        env:
          IS_SET: ${{ secrets.NETLIFY_BUILD_HOOK != '' }}

  build-if-due:
    needs: secret
    if: needs.secret.outputs.isSet == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: npm ci --omit=dev
      - name: Remember what earlier runs asked for
        uses: actions/cache@v6
        with:
          path: .cache/requested-builds.json
          key: requested-builds-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: requested-builds-
      - run: node --import tsx scripts/schedule/main.ts ${{ github.event_name == 'workflow_dispatch' && '--retry' || '' }}
        env:
          NETLIFY_BUILD_HOOK: ${{ secrets.NETLIFY_BUILD_HOOK }}
