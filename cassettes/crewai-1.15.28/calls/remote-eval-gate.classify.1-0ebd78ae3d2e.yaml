interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/53a16b59d521fb768780817ca78a8dd404d239a7a338f86d0cc0563617d6bd8b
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
            "content": "{\n \"label\": \"Remote verdict sets the exit code\",\n \"summary\": [\n  \"`eval_crew` asks the AMP service to grade a traced run and prints the verdict. It then exits 1 unless the status is `done` and the gate is `passed`, ignoring case. It checks the verdict's shape, but does not compare the gate with grades or evidence.\",\n  \"Three paths can exit 0 without this gate. With no recorded run, the user may decline to run one. If the run app leaves a fresh marker with an execution id, the command returns; that marker is written before the verdict arrives. `eval_models` succeeds on a well-formed `done` comparison, whatever its grades. Exit 0 alone therefore does not establish a pass.\",\n  \"`evaluation_marker` suppresses read and parse errors and returns `None`. The command then grades the new run itself, or exits 1 if none was traced.\"\n ],\n \"immediate_return\": \"The caller gets printed results and an exit code; Ctrl-C while waiting exits 130. Polling has no overall deadline, and stops on repeated network or server errors, a refusal or a malformed answer.\",\n \"later_read_back\": \"If `eval.jsonc` is absent, criteria returned by the service are written there, pass or fail, and sent with later evaluations. The app's marker keeps an id and time, but no verdict.\",\n \"delegated_visibility\": \"AMP gets the project id, the execution id or models and deployment id, and `eval.jsonc`. Evaluation proceeds without that file if it is missing, empty, hits an `OSError` or exceeds 64KB; just the oversize case is announced.\",\n \"selection_predicate\": \"It grades `run_id`, else the last recorded run, without checking that it reflects current code. Markers match on time with one second of slack; a recorded AMP differing from the configured one merely warns.\",\n \"invalidation\": \"No expiry or withdrawal of a verdict is shown. A marker from more than a second before the run is ignored, and an existing `eval.jsonc` is not overwritten.\",\n \"activation\": \"`crewai eval` starts it; with no run, it offers to enable tracing and run the crew, but exits 1 without a terminal or in DMN mode. `--models` needs a login and one to five models.\",\n \"evidence_limits\": \"Not seen: the remote grader and its gate rule, the print helpers, `_stop`, `_fail`, `_amp_client`, how `run_crew` and the app exit, and any CI job that reads the exit code.\",\n \"implementation_status\": \"wired\",\n \"anchors\": [\n  {\"path\": \"crewai_cli/experimental/eval_crew.py\", \"quote\": \"    if not _gate_passed(finished):\\n        raise SystemExit(1)\"},\n  {\"path\": \"crewai_cli/experimental/eval_crew.py\", \"quote\": \"    verdict = finished.get(\\\"verdict\\\") if finished.get(\\\"status\\\") == \\\"done\\\" else None\\n    return isinstance(verdict, dict) and str(verdict.get(\\\"gate\\\")).lower() == \\\"passed\\\"\"},\n  {\"path\": \"crewai_cli/experimental/eval_crew.py\", \"quote\": \"    with contextlib.suppress(Exception):\\n        marker = json.loads(_marker_path().read_text(encoding=\\\"utf-8\\\"))\\n        when = datetime.fromisoformat(str(marker.get(\\\"at\\\")))\\n        if isinstance(marker, dict) and when >= after - timedelta(seconds=1):\\n            return dict(marker)\\n    return None\"},\n  {\"path\": \"crewai_cli/experimental/eval_crew.py\", \"quote\": \"    _say_where_the_criteria_live(write_eval_config(finished))\\n    if finished.get(\\\"status\\\") != \\\"done\\\":\\n        raise SystemExit(1)\"},\n  {\"path\": \"crewai_cli/experimental/eval_crew.py\", \"quote\": \"    marker = evaluation_marker(after=began)\\n    if marker is not None:\\n        if marker.get(\\\"execution_id\\\"):\\n            return None\"},\n  {\"path\": \"crewai_cli/experimental/eval_crew.py\", \"quote\": \"    record_evaluation_outcome(execution_id)\\n    on_started(started)\\n    finished = _wait(client, started[\\\"id\\\"], started.get(\\\"url\\\"), on_status=on_status)\"},\n  {\"path\": \"crewai_cli/experimental/eval_crew.py\", \"quote\": \"        record_stop(\\\"declined\\\")\\n        console.print(steps, style=\\\"yellow\\\")\\n        raise SystemExit(0)\"}\n ],\n \"objects\": [\n  {\n   \"name\": \"remote-verdict\",\n   \"label\": \"finished\",\n   \"description\": \"AMP's final payload, held in memory. When done, it carries a gate and grades, or a model comparison.\",\n   \"content\": \"the service's judgement of the run or models\",\n   \"role\": \"the basis for the report and exit code\",\n   \"gap\": \"the gate rule is not shown, and grades may be empty or null\",\n   \"anchor\": {\"path\": \"crewai_cli/experimental/eval_crew.py\", \"quote\": \"        finished = _wait(client, started[\\\"id\\\"], url)\"}\n  },\n  {\n   \"name\": \"eval-criteria\",\n   \"label\": \"eval_config\",\n   \"description\": \"Grading criteria, kept as `eval.jsonc` in the working directory.\",\n   \"content\": \"none\",\n   \"role\": \"the standard sent with later evaluations\",\n   \"gap\": \"no evidence that anyone reviewed it\",\n   \"anchor\": {\"path\": \"crewai_cli/experimental/eval_crew.py\", \"quote\": \"        if path.exists() or not path.parent.is_dir():\\n            return None\\n        path.write_text(text, encoding=\\\"utf-8\\\")\"}\n  }\n ],\n \"rows\": [\n  {\n   \"function\": \"check/evidence production\",\n   \"object\": \"remote-verdict\",\n   \"relation\": \"truth-apt transformation: acquisition/import\",\n   \"target\": \"a traced run, or models on a deployment\",\n   \"evaluator\": \"AMP, by an unseen rule; the command checks the reply's shape\",\n   \"timing\": \"after AMP accepts the request\",\n   \"result\": \"a verdict, a comparison, a failed status or a stop\",\n   \"force\": \"advisory\",\n   \"force_detail\": \"shown to the user and handed to the exit logic\",\n   \"epistemic_authority\": \"the configured service reported this result\",\n   \"operational_authority\": \"supplies the value that the gate reads\",\n   \"authority_path\": \"AMP → `_wait` → `eval_crew` or `eval_models`\",\n   \"mismatch\": \"none\",\n   \"gap\": \"the grounds of the verdict are not checked locally\"\n  },\n  {\n   \"function\": \"disposition/acceptance\",\n   \"object\": \"remote-verdict\",\n   \"relation\": \"no content change\",\n   \"target\": \"from the verdict to the exit code\",\n   \"evaluator\": \"`_gate_passed`, by status and gate word\",\n   \"timing\": \"after `eval_crew` prints the verdict\",\n   \"result\": \"normal return or exit 1\",\n   \"force\": \"enforcing\",\n   \"force_detail\": \"on the exit code when the gate is reached\",\n   \"epistemic_authority\": \"on this path, exit 0 means AMP said passed\",\n   \"operational_authority\": \"fails the command; no change to the crew is shown\",\n   \"authority_path\": \"AMP → `_gate_passed` → exit code → calling process\",\n   \"mismatch\": \"a comment reserves exit 0 for passed runs, but the declined and marker paths skip the gate\",\n   \"gap\": \"`eval_models` and the app path do not use this gate\"\n  },\n  {\n   \"function\": \"retention\",\n   \"object\": \"eval-criteria\",\n   \"relation\": \"non-truth-apt policy/content update\",\n   \"target\": \"from the service's criteria to `eval.jsonc`\",\n   \"evaluator\": \"`write_eval_config`, if the text is nonblank and the file is absent\",\n   \"timing\": \"after an evaluation finishes\",\n   \"result\": \"written, or skipped, including on `OSError`\",\n   \"force\": \"permissive\",\n   \"force_detail\": \"keeps criteria whatever the verdict\",\n   \"epistemic_authority\": \"the service supplied these criteria\",\n   \"operational_authority\": \"changes the criteria sent later\",\n   \"authority_path\": \"AMP → `eval.jsonc` → `project_eval_config` → AMP\",\n   \"mismatch\": \"none\",\n   \"gap\": \"no review is required before reuse\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11492,
          "completion_tokens": 1814,
          "total_tokens": 13306,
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
  checksum: 98681c5e1276
  messages:
  - system, 1785 characters, digest 39633595
  - user, 44180 characters, digest 0e5dab12
  step: remote-eval-gate/classify/1
version: 1
