interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c40f4cb8c61296ab61ba21392f1ec0cf484eb4166edf3083297ec3463c4173d3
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"an empty expected dict also fails\",\"reason\":\"An empty expected dict passes: with a dict of actual scores `_assert_scores` returns `True` at once, and with a single score `all` over no thresholds is also true.\",\"anchor\":{\"path\":\"crewai/experimental/evaluation/experiment/runner.py\",\"quote\":\"        if isinstance(expected, dict) and isinstance(actual, dict):\\n            if not expected:\\n                return True\"}}],\"verdict\":\"narrowed\",\"reason\":\"The gating account holds, but the outcome for an empty expected dict is inverted.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8395,
          "completion_tokens": 158,
          "total_tokens": 8553,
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
  checksum: 6389b5e48e99
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 31828 characters, digest 375746a4
  step: gate-experiment-11/challenge/1
version: 1
