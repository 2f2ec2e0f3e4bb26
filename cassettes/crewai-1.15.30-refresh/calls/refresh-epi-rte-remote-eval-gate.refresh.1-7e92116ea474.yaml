interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/52f3a02d6563a69ba2ced4c2d43a866a1533711585a56f175ff9dae8fcdede15
  response:
    body:
      string: |
        {
         "id": "exchange",
         "object": "chat.completion",
         "created": 0,
         "model": "exchange",
         "choices": [
          {
           "index": 0,
           "finish_reason": "stop",
           "message": {
            "role": "assistant",
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-remote-eval-gate\",\"reason\":\"The command used to grade the last recorded run however stale and exit 1 when unattended with no run, but it now reruns the crew when project files changed, can run unattended, refuses to run toward an untrusted AMP, retries 429s within a 15-minute limit on unanswered polls and saves the evaluation's export.\",\"cause\":\"behaviour\",\"ruling\":\"revised\",\"edits\":[\n{\"field\":\"summary.2\",\"text\":\"Three paths can exit 0 without this gate. When the crew must run first and tracing is not on, the user may decline to turn it on. If the run app leaves a fresh marker with an execution id, the command returns; that marker is written before the verdict arrives. `eval_models` succeeds on a well-formed `done` comparison, whatever its grades. Exit 0 alone therefore does not establish a pass.\"},\n{\"field\":\"immediate_return\",\"text\":\"The caller gets printed results and an exit code; Ctrl-C while waiting exits 130. Polling has no overall deadline, and stops on repeated network or server errors, a refusal or a malformed answer. A 429 is retried, and polling stops after 15 minutes of rate limits or errors with no 200 reply.\"},\n{\"field\":\"later_read_back\",\"text\":\"If `eval.jsonc` is absent, criteria returned by the service are written there, pass or fail, and sent with later evaluations. The app's marker keeps an id and time, but no verdict. `remember_project_state` keeps file times and sizes at evaluation for the next change check. Inside a project, `eval_crew` tries to save AMP's export under `.crewai/evaluations/`, pass or fail; a reported save failure does not affect the gate.\"},\n{\"field\":\"selection_predicate\",\"text\":\"It grades `run_id` without checking that it reflects current code. Otherwise it grades the last recorded run, or a new one if none exists, project files changed or `run_again` is set. Changes are judged against that run's remembered file times and sizes, else by files modified after the record, which misses deletions. If the file list or a needed timezone-aware record time is unavailable, the run counts as current. Markers match on time with one second of slack; a recorded AMP differing from the configured one merely warns.\"},\n{\"field\":\"invalidation\",\"text\":\"No expiry or withdrawal of a verdict is shown. Without `run_id`, a detected project change stops the last run from being reused. After a complete save, complete exports beyond the newest `SAVED_EVALUATIONS_KEPT` are removed. A marker from more than a second before the run is ignored, and an existing `eval.jsonc` is not overwritten.\"},\n{\"field\":\"activation\",\"text\":\"`crewai eval` starts it, as does the run app's request for a traced rerun. When a new run is needed, it runs the crew, but stops if the AMP origin is untrusted or unencrypted. If tracing is not on, it asks at a terminal. Without a terminal or in DMN mode, it turns tracing on in `.env` unasked, but stops if tracing was explicitly turned off. `--models` needs a login and one to five models.\"},\n{\"field\":\"ledger.4.function\",\"text\":\"lineage/freshness/recovery\"},\n{\"field\":\"ledger.4.status\",\"text\":\"implemented\"},\n{\"field\":\"ledger.4.objects\",\"text\":\"EPI-OBJ-remote-verdict\"},\n{\"field\":\"ledger.4.relation\",\"text\":\"no content change\"},\n{\"field\":\"ledger.4.target\",\"text\":\"the last recorded run against the project's current files\"},\n{\"field\":\"ledger.4.evaluator\",\"text\":\"`_project_changed_since`, by file metadata\"},\n{\"field\":\"ledger.4.timing\",\"text\":\"before grading a recorded run, without `run_id` or `run_again`\"},\n{\"field\":\"ledger.4.result\",\"text\":\"reuse the run or require a new one\"},\n{\"field\":\"ledger.4.force\",\"text\":\"enforcing — a detected change blocks reuse of the last run\"},\n{\"field\":\"ledger.4.epistemic_authority\",\"text\":\"on reuse, no file change was detected\"},\n{\"field\":\"ledger.4.operational_authority\",\"text\":\"decides which run the verdict is about\"},\n{\"field\":\"ledger.4.authority_path\",\"text\":\"project files → `_why_run_the_crew` → `eval_crew`\"},\n{\"field\":\"ledger.4.evidence\",\"text\":\"see record\"},\n{\"field\":\"ledger.4.claims\",\"text\":\"none\"},\n{\"field\":\"ledger.4.mismatch\",\"text\":\"none\"},\n{\"field\":\"ledger.4.gap\",\"text\":\"contents are not compared, and a run counts as current when the comparison cannot be made\"}\n],\"quotes\":[\n{\"path\":\"crewai_cli/experimental/eval_crew.py\",\"quote\":\"    if _project_changed_since(record):\\n        return \\\"project_changed\\\"\",\"replaces\":0},\n{\"path\":\"crewai_cli/experimental/eval_crew.py\",\"quote\":\"    marker = evaluation_marker(after=began)\\n    if marker is not None:\\n        if marker.get(\\\"execution_id\\\"):\\n            remember_project_state(str(marker[\\\"execution_id\\\"]))\\n            return None\",\"replaces\":5},\n{\"path\":\"crewai_cli/experimental/eval_crew.py\",\"quote\":\"    record_evaluation_outcome(execution_id)\\n    remember_project_state(execution_id)\\n    on_started(started)\\n    finished = _wait(client, started[\\\"id\\\"], started.get(\\\"url\\\"), on_status=on_status)\",\"replaces\":6},\n{\"path\":\"crewai_cli/experimental/eval_crew.py\",\"quote\":\"    if not prompt_user_for_trace_viewing(sharing=True):\\n        record_stop(\\\"declined\\\")\\n        console.print(NOT_SHARED, style=\\\"yellow\\\")\\n        raise SystemExit(0)\",\"replaces\":7},\n{\"path\":\"crewai_cli/experimental/eval_crew.py\",\"quote\":\"    save_evaluation(client, finished)\\n    _say_where_the_criteria_live(write_eval_config(finished))\\n    # The exit code is what a CI job reads, so it is the gate's: 0 only for a\",\"replaces\":0}\n]},{\"record\":\"EPI-OBJ-remote-verdict\",\"reason\":\"`finished` is still AMP's final payload, held in memory and used for the report and exit code; the newly saved export is fetched separately and belongs to the route's record.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 22289,
          "completion_tokens": 1431,
          "total_tokens": 23720,
          "estimated": true
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: fb8076775296
  messages:
  - system, 1785 characters, digest 39633595
  - user, 87366 characters, digest 1ba26798
  step: refresh-epi-rte-remote-eval-gate/refresh/1
version: 1
