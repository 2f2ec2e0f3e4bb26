interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/01a0e56b744b8bf802cf3a0f3725dfbfe7042fad398ed663d1a915b55b28e12d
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
            "content": "Thought: I need the start of eval_crew, the file limit and exclusions, the marker's writer and _recorded_since, which are not shown.\nAction: read\nAction Input: {\"places\": [\"crewai_cli/experimental/eval_crew.py:290-328\", \"crewai_cli/experimental/eval_crew.py:369-420\", \"crewai_cli/experimental/eval_crew.py:485-570\", \"crewai_cli/experimental/eval_crew.py:723-777\", \"crewai_cli/experimental/eval_crew.py:803-832\", \"crewai_cli/experimental/eval_crew.py:1061-1160\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5814,
          "completion_tokens": 116,
          "total_tokens": 5930,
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
  checksum: a8ae1fc6e2fc
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 19902 characters, digest 1c166680
  step: select-evaluated-run/read/1
version: 1
