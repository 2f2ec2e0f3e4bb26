- id: epistemic-report
  name: Check the epistemic report against the code
  description: Fails when a quote of the report is no longer in the source, or the report breaks a rule.
  entry: auditor check
  args: [audit/report.md, --source, .]
  language: python
  # An edit of the code breaks a quote as surely as an edit of the report does.
  always_run: true
  pass_filenames: false
