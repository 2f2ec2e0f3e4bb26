interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/694051f364830abc29e2caa7313947e23789e39aed8c1a2a4b949fdec96939ea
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
            "content": "{\n \"rulings\": [\n  {\n   \"record\": \"EPI-RTE-remote-eval-gate\",\n   \"reason\": \"The command used to grade the last recorded run however stale and exit 1 when unattended with no run, but it now reruns the crew when it detects changed project files, can run unattended, refuses to run toward an untrusted AMP, retries 429s within a 15-minute limit on unanswered polls and saves the evaluation's export.\",\n   \"cause\": \"behaviour\",\n   \"ruling\": \"revised\",\n   \"edits\": [\n    {\n     \"field\": \"summary.2\",\n     \"text\": \"Three paths can exit 0 without this gate. When the crew must run first and tracing is not on, the user may decline to turn it on. If the run app leaves a fresh marker with an execution id, the command returns; that marker is written before the verdict arrives. `eval_models` succeeds on a well-formed `done` comparison, whatever its grades. Exit 0 alone therefore does not establish a pass.\"\n    },\n    {\n     \"field\": \"immediate_return\",\n     \"text\": \"The caller gets printed results and an exit code; Ctrl-C while waiting exits 130. Polling has no overall deadline, and stops on repeated network or server errors, a refusal or a malformed answer. A 429 is retried, and polling stops after 15 minutes of rate limits or errors with no 200 reply.\"\n    },\n    {\n     \"field\": \"later_read_back\",\n     \"text\": \"If `eval.jsonc` is absent, criteria returned by the service are written there, pass or fail, and sent with later evaluations. The app's marker keeps an id and time, but no verdict. `remember_project_state` keeps file times and sizes at evaluation for the next change check. Inside a project, `eval_crew` tries to save AMP's export under `.crewai/evaluations/`, pass or fail; a reported save failure does not affect the gate.\"\n    },\n    {\n     \"field\": \"selection_predicate\",\n     \"text\": \"It grades `run_id` without checking that it reflects current code. Otherwise it grades the last recorded run, or a new one if none exists, a file change is detected or `run_again` is set. Changes are judged against that run's remembered file times and sizes, else by files modified more than `RUN_WRITES_FOR_SECONDS` after the record, which misses deletions and edits within that period. If the file list or a needed timezone-aware record time is unavailable, the run counts as current. Markers match on time with one second of slack; a recorded AMP differing from the configured one merely warns.\"\n    },\n    {\n     \"field\": \"invalidation\",\n     \"text\": \"No expiry or withdrawal of a verdict is shown. Without `run_id`, a detected project change stops the last run from being reused. After a complete save, complete exports beyond the newest `SAVED_EVALUATIONS_KEPT` are removed. A marker from more than a second before the run is ignored, and an existing `eval.jsonc` is not overwritten.\"\n    },\n    {\n     \"field\": \"activation\",\n     \"text\": \"`crewai eval` starts it, as does the run app's request for a traced rerun. When a new run is needed, it runs the crew, but stops if the AMP origin is untrusted or unencrypted. If tracing is not on, it asks at a terminal. Without a terminal or in DMN mode, it turns tracing on in `.env` unasked, but stops if tracing was explicitly turned off. `--models` needs a login and one to five models.\"\n    },\n    {\n     \"field\": \"ledger.4.function\",\n     \"text\": \"lineage/freshness/recovery\"\n    },\n    {\n     \"field\": \"ledger.4.status\",\n     \"text\": \"implemented\"\n    },\n    {\n     \"field\": \"ledger.4.objects\",\n     \"text\": \"EPI-OBJ-remote-verdict\"\n    },\n    {\n     \"field\": \"ledger.4.relation\",\n     \"text\": \"no content change\"\n    },\n    {\n     \"field\": \"ledger.4.target\",\n     \"text\": \"the last recorded run against the project's current files\"\n    },\n    {\n     \"field\": \"ledger.4.evaluator\",\n     \"text\": \"`_project_changed_since`, by file metadata\"\n    },\n    {\n     \"field\": \"ledger.4.timing\",\n     \"text\": \"before grading a recorded run, without `run_id` or `run_again`\"\n    },\n    {\n     \"field\": \"ledger.4.result\",\n     \"text\": \"reuse the run or require a new one\"\n    },\n    {\n     \"field\": \"ledger.4.force\",\n     \"text\": \"enforcing — a detected change blocks reuse of the last run\"\n    },\n    {\n     \"field\": \"ledger.4.epistemic_authority\",\n     \"text\": \"on reuse, no file change was detected\"\n    },\n    {\n     \"field\": \"ledger.4.operational_authority\",\n     \"text\": \"decides which run the verdict is about\"\n    },\n    {\n     \"field\": \"ledger.4.authority_path\",\n     \"text\": \"project files → `_why_run_the_crew` → `eval_crew`\"\n    },\n    {\n     \"field\": \"ledger.4.evidence\",\n     \"text\": \"see record\"\n    },\n    {\n     \"field\": \"ledger.4.claims\",\n     \"text\": \"none\"\n    },\n    {\n     \"field\": \"ledger.4.mismatch\",\n     \"text\": \"none\"\n    },\n    {\n     \"field\": \"ledger.4.gap\",\n     \"text\": \"contents are not compared, and a run counts as current when the comparison cannot be made\"\n    }\n   ],\n   \"quotes\": [\n    {\n     \"path\": \"crewai_cli/experimental/eval_crew.py\",\n     \"quote\": \"    if _project_changed_since(record):\\n        return \\\"project_changed\\\"\",\n     \"replaces\": 0\n    },\n    {\n     \"path\": \"crewai_cli/experimental/eval_crew.py\",\n     \"quote\": \"    marker = evaluation_marker(after=began)\\n    if marker is not None:\\n        if marker.get(\\\"execution_id\\\"):\\n            remember_project_state(str(marker[\\\"execution_id\\\"]))\\n            return None\",\n     \"replaces\": 5\n    },\n    {\n     \"path\": \"crewai_cli/experimental/eval_crew.py\",\n     \"quote\": \"    record_evaluation_outcome(execution_id)\\n    remember_project_state(execution_id)\\n    on_started(started)\\n    finished = _wait(client, started[\\\"id\\\"], started.get(\\\"url\\\"), on_status=on_status)\",\n     \"replaces\": 6\n    },\n    {\n     \"path\": \"crewai_cli/experimental/eval_crew.py\",\n     \"quote\": \"    if not prompt_user_for_trace_viewing(sharing=True):\\n        record_stop(\\\"declined\\\")\\n        console.print(NOT_SHARED, style=\\\"yellow\\\")\\n        raise SystemExit(0)\",\n     \"replaces\": 7\n    },\n    {\n     \"path\": \"crewai_cli/experimental/eval_crew.py\",\n     \"quote\": \"    save_evaluation(client, finished)\\n    _say_where_the_criteria_live(write_eval_config(finished))\\n    # The exit code is what a CI job reads, so it is the gate's: 0 only for a\",\n     \"replaces\": 0\n    },\n    {\n     \"path\": \"crewai_cli/experimental/eval_crew.py\",\n     \"quote\": \"    since = when.timestamp() + RUN_WRITES_FOR_SECONDS\\n    files = _project_files()\\n    return files is not None and any(info.st_mtime > since for info in files.values())\",\n     \"replaces\": 0\n    }\n   ]\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 23837,
          "completion_tokens": 1625,
          "total_tokens": 25462,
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
  checksum: 182c523b37bb
  messages:
  - system, 1785 characters, digest 39633595
  - user, 93557 characters, digest 215a4097
  step: refresh-epi-rte-remote-eval-gate/amend/1
version: 1
