interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/341acf29ea39b9dd3f043a59c60015e29e11069874098c2291b1e320e6acef9d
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
            "content": "{\"reason\": \"The real Task regenerates after the second guardrail rejects, and returns the new answer with SECRET intact while the earlier redactor saw only the first answer; had earlier guardrails been rerun, both values would differ. The control shows that the same sourced answer is redacted when given at the first attempt, which isolates regeneration as the cause.\", \"agrees\": true}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 34974,
          "completion_tokens": 97,
          "total_tokens": 35071,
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
  checksum: 922d6240ca2c
  messages:
  - system, 134224 characters, digest 385479ce
  - user, 5670 characters, digest 9a9ddfa5
  step: EPI-FND-earlier-guardrails-bypassed/vet/1
version: 1
