interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/df6378e764eddcc6bc039a94707c8c3bab72d78860b9a4b05629fdbe4ddafc80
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"whenever a project has no run, it offers to enable tracing and run the crew\",\"reason\":\"The offer is made only on an interactive terminal outside DMN mode, and only with a `pyproject.toml`. In DMN mode or without a TTY, as in CI, the command prints a message and exits 1 without offering, which the record never states.\",\"anchor\":{\"path\":\"crewai_cli/experimental/eval_crew.py\",\"quote\":\"    if is_dmn_mode_enabled() or not sys.stdin.isatty():\\n        # `Text`, never markup: the reason may be an OS error's own words, and\\n        # its `[Errno 13]` would be read as a style tag.\\n        reason, message = _nothing_traced_unattended() or (\\\"untraced\\\", steps)\\n        record_stop(reason)\\n        console.print(Text(message), style=\\\"yellow\\\")\\n        raise SystemExit(1)\"}}],\"verdict\":\"narrowed\",\"reason\":\"The gate account holds, but the activation drops the conditions under which the command exits 1 instead of offering a run.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11842,
          "completion_tokens": 251,
          "total_tokens": 12093,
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
  checksum: 003fbf1e5415
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 45616 characters, digest 16a4c690
  step: remote-eval-gate-23/challenge/1
version: 1
