interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/59944c1590b8a39e0b3b7882325a0b341e551bdf99337742d89b8b2c72707be7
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"remote-evaluation\",\n   \"reason\": \"I traced `eval_crew`, `_wait`, `CrewRunApp._evaluate_now` and the only writer of the last-run record: an unexported or partly exported run leaves the earlier record to be graded without warning, and stops exit 1 in the command but are caught and marked as handled in the app, as the revision says.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-96\",\n   \"reason\": \"`checkpoint_prune` passes the group's `--location`, by default `./.checkpoints`, through to `_prune_json`, which selects `*.json` files recursively by modification time without reading them and counts each deletion as a checkpoint, so the revised trigger and the remedy hold.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-65\",\n   \"reason\": \"After the user accepts tracing and the run, `evaluate_run` writes the marker before any verdict, the runners' exits follow the run's status rather than the gate, and `eval_crew` returns before `_gate_passed`, whereas a previously recorded or named run reaches that check.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 49754,
          "completion_tokens": 332,
          "total_tokens": 50086,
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
  checksum: 75b013226ddb
  messages:
  - system, 156967 characters, digest a24b6194
  - user, 19144 characters, digest c09f7834
  - assistant, 660 characters, digest 6a2831f5
  - user, 22244 characters, digest 0fb6605a
  step: experimental-eval-crew/recheck/2
version: 1
