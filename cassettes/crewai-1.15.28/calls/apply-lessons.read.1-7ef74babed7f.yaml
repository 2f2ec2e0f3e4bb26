interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d25ff4a99135ca17b68888f82b6089152999dbed2e672e0a88ec84b3badfb788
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
            "content": "Thought: Whether the original is kept depends on the caller, which is not shown. I need to find it and the defaults.\nAction: search\nAction Input: {\"texts\": [\"_pre_review_with_lessons\", \"learn_source\", \"learn_strict\", \"HumanFeedbackResult(\", \"def _as_structured\", \"self.state.source\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6925,
          "completion_tokens": 71,
          "total_tokens": 6996,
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
  checksum: 3e5c7a9a1594
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24348 characters, digest 1291bfcb
  step: apply-lessons/read/1
version: 1
