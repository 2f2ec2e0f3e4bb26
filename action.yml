name: Epistemic auditor
description: Check an epistemic report against its source, or show how a release has drifted from it.
branding:
  icon: check-circle
  color: blue

inputs:
  report:
    description: The report's path.
    default: ""
  source:
    description: What the report describes. A folder, a git URL with an optional @ref, or pypi:name==version.
    default: "."
  to:
    description: A newer release, in any of those forms. With it, the action shows drift and runs no check.
    default: ""
  strict:
    description: Whether a check fails on warnings too, as true or false.
    default: "false"
  fail-on:
    description: The drift that fails the step. One of moved, unresolved, indirect, changed, gone and never.
    default: indirect
  accept:
    description: Records whose drift is harmless, one a line, each as ID or ID=PATH:FIRST-LAST.
    default: ""
  sarif:
    description: Also write the findings to this file, as SARIF 2.1.0.
    default: ""
  comment:
    description: With to, also write a short Markdown account to this file, for a comment on a pull request.
    default: ""
  model:
    description: With to, a model that reads the change. Findings then fail the step, and drift does not.
    default: ""
  fail-on-finding:
    description: With a model, the severity of an introduced finding that fails the step. One of high, medium and low.
    default: high
  max-cost:
    description: With a model, the most dollars to spend. A change that is not read to the end fails the step.
    default: "5"
  install-only:
    description: Whether to put the auditor command on the PATH and do no more, as true or false.
    default: "false"

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        update-environment: false

    - id: install
      name: Install the auditor
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        home="$RUNNER_TEMP/epistemic-auditor"
        lock="$GITHUB_ACTION_PATH/requirements.lock"
        if [[ ! -e "$home/command/auditor" ]]; then
          # The checkout may be a stranger's, so no installer reads a module or a setting from it.
          cd "$RUNNER_TEMP"
          "$PYTHON" -m venv "$home"
          "$home/bin/pip" install --quiet --constraint "$lock" uv
          "$home/bin/uv" pip install --quiet --python "$home/bin/python" --constraint "$lock" "$GITHUB_ACTION_PATH"
          mkdir "$home/command"
          ln -s "$home/bin/auditor" "$home/command/auditor"
          echo "$home/command" >>"$GITHUB_PATH"
        fi

    - id: guard
      name: Check the report, or find its drift
      if: inputs.install-only != 'true'
      shell: bash
      env:
        REPORT: ${{ inputs.report }}
        SOURCE: ${{ inputs.source }}
        TO: ${{ inputs.to }}
        STRICT: ${{ inputs.strict }}
        FAIL_ON: ${{ inputs.fail-on }}
        ACCEPT: ${{ inputs.accept }}
        SARIF: ${{ inputs.sarif }}
        COMMENT: ${{ inputs.comment }}
        MODEL: ${{ inputs.model }}
        FAIL_ON_FINDING: ${{ inputs.fail-on-finding }}
        MAX_COST: ${{ inputs.max-cost }}
      run: |
        refuse() { echo "::error::$1"; exit 2; }
        [[ -n "$REPORT" ]] || refuse "The input report is empty. Give the report's path."
        [[ "${STRICT,,}" =~ ^(true|false)$ ]] || refuse "The input strict must be true or false."
        [[ -n "$TO" || -z "$MODEL$COMMENT" ]] || refuse "The inputs model and comment need the input to."

        if [[ -n "$TO" ]]; then
          refresh=(auditor refresh "--to=$TO")
          while read -r record; do
            [[ -z "$record" ]] || refresh+=("--accept=$record")
          done <<<"${ACCEPT//$'\r'/}"
          [[ -z "$MODEL" ]] || FAIL_ON=never
          command=("${refresh[@]}" --dry-run "--fail-on=$FAIL_ON")
        else
          command=(auditor check)
          [[ "${STRICT,,}" == false ]] || command+=(--strict)
        fi

        # Errors repeat inputs and file names, so the runner must read no command in them.
        errors=$(mktemp)
        # shellcheck disable=SC2317,SC2329  # the trap calls it
        show_errors() {
          [[ -s "$errors" ]] || return 0
          token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
          printf '::stop-commands::%s\n%s\n::%s::\n' "$token" "$(<"$errors")" "$token"
        }
        trap show_errors EXIT
        exec 2>"$errors"

        status=0
        "${command[@]}" "--source=$SOURCE" --format=github -- "$REPORT" || status=$?
        ((status <= 1)) || exit "$status"

        # Files are held back until the runs end, since they may lie inside the source.
        log="" account=""
        if [[ -n "$SARIF" ]]; then
          log=$("${command[@]}" "--source=$SOURCE" --format=sarif -- "$REPORT") || (($? == 1))
        fi
        if [[ -n "$MODEL" ]]; then
          account=$("${refresh[@]}" "--source=$SOURCE" "--model=$MODEL" "--max-cost=$MAX_COST" \
            "--fail-on-finding=$FAIL_ON_FINDING" "--out=$RUNNER_TEMP/refreshed" --format=md -- "$REPORT") || status=$?
          printf '%s\n' "$account" >&2
        elif [[ -n "$COMMENT" ]]; then
          account=$("${command[@]}" "--source=$SOURCE" --format=md -- "$REPORT") || (($? == 1))
        fi
        save() { [[ -z "$1" || -z "$2" ]] || { mkdir -p -- "$(dirname -- "$1")" && printf '%s\n' "$2" >"$1"; }; }
        save "$SARIF" "$log"
        save "$COMMENT" "$account"
        save "${GITHUB_STEP_SUMMARY:-}" "$account"
        exit "$status"
