interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f7232a03c38654abac531f14ae0508a25f82689083c5c664fe8804dd9cb50d41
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"remote-evaluation\",\n   \"reason\": \"I traced the command, the run app and the writer of the last-run record: the grading, gate and criteria hold, but the record omits that an older run can be graded in place of the latest, and overstates exit 1 on refusals.\",\n   \"objections\": [\n    {\n     \"statement\": \"`--run` overrides `.crewai/last_run.json`.\",\n     \"reason\": \"This omits which run the file names: it is replaced only when every export of a trace succeeded. After a failed export, a truncated anonymous trace or a refused trace grant, the earlier record stays, so `crewai run` followed by `crewai eval` grades the earlier run and can exit 0 without saying that it is not the latest.\",\n     \"anchor\": {\n      \"path\": \"crewai/telemetry/tracing/grants.py\",\n      \"function\": \"GrantSpanExporter.record_export\",\n      \"quote\": \"            if not self._exported or self._export_failed or self._recorded:\\n                return\"\n     }\n    },\n    {\n     \"statement\": \"Refusals, malformed verdicts or five consecutive failed polls exit 1.\",\n     \"reason\": \"That holds only when the command itself evaluates. The run app skips more than the gate: it catches all these stops, even a refusal before any evaluation began, and writes the marker with the execution id, so the waiting `crewai eval` exits 0.\",\n     \"anchor\": {\n      \"path\": \"crewai_cli/crew_run_tui.py\",\n      \"function\": \"CrewRunApp._evaluate_now\",\n      \"quote\": \"        self._say_what_became_of_the_evaluation(execution_id)\\n        record_stop(reason)\\n        back(self._evaluation_failed, message)\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-96\",\n   \"reason\": \"I traced `checkpoint_prune` to `_prune_json`, which deletes globbed JSON files by modification time with no name or content check; the consequence holds, but the trigger does not say why the reach is opt-in.\",\n   \"objections\": [\n    {\n     \"statement\": \"`crewai checkpoint prune` runs with `--keep` or `--older-than` on a directory that also holds other JSON files.\",\n     \"reason\": \"The trigger omits what makes this opt-in: by default prune looks only in the dedicated `./.checkpoints`. The user must point `--location` at a shared directory, or have put other JSON files into the default one.\",\n     \"anchor\": {\n      \"path\": \"crewai_cli/cli.py\",\n      \"function\": \"checkpoint\",\n      \"quote\": \"    \\\"--location\\\", default=\\\"./.checkpoints\\\", help=\\\"Checkpoint directory or SQLite file.\\\"\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-66\",\n   \"reason\": \"I traced `test`, `train` and `replay` to their wrappers: a failed subprocess, a missing `uv` and, for `test`, a non-positive count are printed to stderr and swallowed, and no caller sets a non-zero exit code.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-65\",\n   \"reason\": \"I traced the app's evaluation, which writes the marker and never changes the run's `_status`, so `eval_crew` returns with exit 0 on a failed gate despite the help text; the consequence holds, but the trigger does not say why the reach is opt-in.\",\n   \"objections\": [\n    {\n     \"statement\": \"the user agrees to run the crew\",\n     \"reason\": \"The trigger omits what makes this opt-in: the user also agrees to turn on tracing to AMP, which is off by default. The command then writes `CREWAI_TRACING_ENABLED=true` to `.env`, and the app evaluates only a traced run.\",\n     \"anchor\": {\n      \"path\": \"crewai_cli/experimental/eval_crew.py\",\n      \"function\": \"_run_and_let_the_app_evaluate\",\n      \"quote\": \"        \\\"No traced run is recorded in this project. Turn tracing on and run the crew now? \\\"\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 60766,
          "completion_tokens": 986,
          "total_tokens": 61752,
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
  checksum: 5eb93534c4ca
  messages:
  - system, 156967 characters, digest a24b6194
  - user, 31476 characters, digest f21d68b0
  - assistant, 608 characters, digest 78612eca
  - user, 23983 characters, digest 6e8486e7
  - assistant, 457 characters, digest 046684b8
  - user, 29568 characters, digest 5cd1f998
  step: experimental-eval-crew/challenge/3
version: 1
