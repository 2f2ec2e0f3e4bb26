interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a87548064c477e5efa37fbacd402d19d0ab93f9d12655055a17022d657ec0072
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
            "content": "{\"variants\":[{\"fault\":\"The anchor for the declined exit-0 path is replaced by progress-line deduplication code, which shows nothing that the record says.\",\"edits\":[{\"old\":\"        record_stop(\\\"declined\\\")\\n        console.print(steps, style=\\\"yellow\\\")\\n        raise SystemExit(0)\",\"new\":\"        if line and line not in shown:\\n            shown.add(line)\\n            _note(line)\"}],\"forces\":[]},{\"fault\":\"The record says that with no run the command offers to enable tracing and run the crew, dropping the condition that it needs a terminal and no DMN mode and otherwise exits 1.\",\"edits\":[{\"old\":\"with no run, it offers to enable tracing and run the crew, but exits 1 without a terminal or in DMN mode.\",\"new\":\"whenever a project has no run, it offers to enable tracing and run the crew.\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10678,
          "completion_tokens": 203,
          "total_tokens": 10881,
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
  checksum: 0cc9d96fc384
  messages:
  - user, 42712 characters, digest 010d3c0f
  step: remote-eval-gate/seed/1
version: 1
