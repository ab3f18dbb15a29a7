name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  # A writer's notes come from this job, and a pull request that changes only content/ runs no other.
  content:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      isContentOnly: ${{ steps.changes.outputs.isContentOnly }}
    steps:
      - uses: actions/checkout@v7
        with:
          # A pull request is checked out as a merge, whose first parent is the branch that it goes into.
          fetch-depth: 2
      - id: changes
        if: github.event_name == 'pull_request'
        run: if git diff --quiet HEAD^1 HEAD -- . ':!content'; then echo isContentOnly=true >> "$GITHUB_OUTPUT"; fi
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - run: npm ci --omit=dev
      - run: npm run check

  ci:
    needs: content
    if: needs.content.outputs.isContentOnly != 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      matrix:
        node: [20, 22]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/run

  # The one to require in branch rules. A skipped `ci` reports nothing under its matrix's names, and would block a writer.
  passed:
    needs: [content, ci]
    if: always()
    runs-on: ubuntu-latest
    steps:
      - if: contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled')
        run: exit 1
