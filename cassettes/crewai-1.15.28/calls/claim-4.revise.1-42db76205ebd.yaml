interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/74a872fc6b971ea230e57b68e87fe4c5ecfe51b351757392a26fafe9485f88d7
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
            "content": "{\n \"summary\": \"The docstring says training data is evaluated from model output, human feedback and improved output, without promising accuracy. In EPI-RTE-distill-training, the agent's own model receives those items and writes `suggestions`, a `quality` self-assessment and a summary. A missing or empty item aborts training. If conversion fails after retries, an unmarked fallback asks for each field separately. The score is then the reply's first unsigned number, or 0.0, so it may not be the model's opinion. What the suggestions preserve of the feedback is unknown.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5260,
          "completion_tokens": 144,
          "total_tokens": 5404,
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
  checksum: 6d72f09829ab
  messages:
  - system, 1785 characters, digest 39633595
  - user, 19251 characters, digest a2b869da
  step: claim-4/revise/1
version: 1
