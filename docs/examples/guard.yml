# Keeps audit/report.md true to the code beside it. Only the last job needs a model and a key.
name: Guard the epistemic report

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: check
        uses: OWNER/epistemic-auditor@REF
        with:
          report: audit/report.md
          sarif: ${{ runner.temp }}/report.sarif
      - if: ${{ !cancelled() }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ runner.temp }}/report.sarif
          category: epistemic-report

  # Marks the lines of a pull request that a record rests on, and new code that none covers.
  # The job's summary gives the command that refreshes a stale report.
  drift:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: drift
        uses: OWNER/epistemic-auditor@REF
        with:
          report: audit/report.md
          source: .@${{ github.event.pull_request.base.sha }}
          to: .
          fail-on: gone
          comment: ${{ runner.temp }}/drift.md

  # Fails when a pull request introduces a finding of high severity, and passes a fix. Forks get no secrets.
  findings:
    if: vars.AUDITOR_MODEL && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: findings
        uses: OWNER/epistemic-auditor@REF
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        with:
          report: audit/report.md
          source: .@${{ github.event.pull_request.base.sha }}
          to: .
          model: ${{ vars.AUDITOR_MODEL }}
          fail-on-finding: high
          comment: ${{ runner.temp }}/findings.md
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: refreshed-report
          path: ${{ runner.temp }}/refreshed
          if-no-files-found: ignore
      - if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: |
          file="$RUNNER_TEMP/findings.md"
          [[ ! -s "$file" ]] || gh pr comment "$NUMBER" --edit-last --create-if-none --body-file "$file"
