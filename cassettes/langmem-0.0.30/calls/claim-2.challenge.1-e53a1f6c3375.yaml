interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/667d03cd2bfa1e1db72779a4115fd386e523fafec195362afc093dea08b58fed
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The tool record supports the wired actions, the form checks and the absence of duplication or contradiction checks in the code shown, and the agent's behaviour is left unknown.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5512,
          "completion_tokens": 61,
          "total_tokens": 5573,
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
  checksum: 63a9f3b60fc6
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 20295 characters, digest da86685f
  step: claim-2/challenge/1
version: 1
