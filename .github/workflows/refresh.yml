# Compares every advisory with its sources, and keeps the news in one pull request. See docs/feeds.md.
name: Refresh advisories

on:
  schedule:
    - cron: '50 1 * * *' # 07:20 in India
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: refresh

env:
  BRANCH: advisory-news
  BASE: ${{ github.ref_name }}

jobs:
  refresh:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          # Only the two steps that call GitHub have the token, so no installed package does.
          persist-credentials: false

      - name: Go on from the open pull request
        id: open
        env:
          GH_TOKEN: ${{ github.token }}
        # Its sources.json holds what was already reported, and a reviewer may have added commits.
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          # A fork may have a branch of the same name.
          number=$(gh pr list --head "$BRANCH" --json number,isCrossRepository --jq 'map(select(.isCrossRepository | not))[0].number // empty')
          echo "number=$number" >> "$GITHUB_OUTPUT"
          if [ -z "$number" ]; then exit 0; fi
          git checkout -B "$BRANCH" "origin/$BRANCH"
          if ! git merge --no-edit "origin/$BASE"; then
            git merge --abort
            echo "::warning::Pull request $number has a conflict. Until it is resolved, newer advisories are not compared."
          fi

      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: npm ci --omit=dev

      - name: Compare
        id: compare
        run: |
          status=0
          npm run --silent refresh > "$RUNNER_TEMP/report.md" || status=$?
          cat "$RUNNER_TEMP/report.md" >> "$GITHUB_STEP_SUMMARY"
          if [ "$status" -gt 1 ]; then exit "$status"; fi
          echo "hasNews=$status" >> "$GITHUB_OUTPUT"

      - name: Put the news in the pull request
        if: steps.compare.outputs.hasNews == '1'
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ steps.open.outputs.number }}
        run: |
          git add content
          if git diff --cached --quiet; then
            echo "::error::An advisory could not be updated. The run's summary says which, and why."
            exit 1
          fi
          git commit --message 'Bring advisories up to date with their sources'
          gh auth setup-git
          report="$RUNNER_TEMP/report.md"
          body="$RUNNER_TEMP/body.md"
          if [ -n "$NUMBER" ]; then
            { echo; gh pr view "$NUMBER" --json body --jq .body; } >> "$report"
          fi
          # A body holds 65,536 characters. Only whole lines are kept.
          awk '{ size += length($0) + 1 } size > 60000 { print "\nCut short. Each run has its whole report in its summary."; exit } 1' "$report" > "$body"
          if [ -n "$NUMBER" ]; then
            # The body goes first: once pushed, this news is never reported again.
            gh pr edit "$NUMBER" --body-file "$body"
            git push origin "HEAD:refs/heads/$BRANCH"
          else
            # Only the branch of a closed pull request is overwritten.
            git push --force origin "HEAD:refs/heads/$BRANCH"
            gh pr create --base "$BASE" --head "$BRANCH" --title 'News for our advisories' --body-file "$body"
          fi
