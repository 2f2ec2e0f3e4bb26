# Keeps audit/report.md true to the code beside it. Needs no model and no key.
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

  # Marks the lines of a pull request that a record rests on.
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
