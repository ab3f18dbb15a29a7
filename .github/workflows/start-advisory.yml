# Opens a pull request with a draft advisory. See docs/editing-in-the-browser.md.
name: Start an advisory

on:
  workflow_dispatch:
    inputs:
      subject:
        description: CVE ids, such as CVE-2025-4123, or one of Microsoft's months, such as 2025-Oct
        required: true
        type: string

permissions:
  contents: write
  pull-requests: write

jobs:
  draft:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      BRANCH: advisory/${{ github.run_id }}-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v7
        with:
          # Only the last step needs the token, so the packages that are installed never see it.
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: npm ci --omit=dev
      - name: Write the draft
        # The input reaches the script as a variable, and is never part of a command.
        run: node --import tsx scripts/start-advisory.ts "$RUNNER_TEMP"
        env:
          SUBJECT: ${{ inputs.subject }}
      - name: Open the pull request
        run: |
          git switch --create "$BRANCH"
          git add content
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --file "$RUNNER_TEMP/title.txt"
          gh auth setup-git
          git push origin "$BRANCH"
          gh pr create --base "$GITHUB_REF_NAME" --head "$BRANCH" --title "$(cat "$RUNNER_TEMP/title.txt")" \
            --body-file "$RUNNER_TEMP/body.md" | tee -a "$GITHUB_STEP_SUMMARY"
        env:
          GH_TOKEN: ${{ github.token }}
