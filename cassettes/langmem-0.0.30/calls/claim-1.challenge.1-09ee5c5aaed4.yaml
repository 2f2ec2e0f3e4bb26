interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2315f383f890c4aa39fd9a7e5c52c949bf55cf2eaf5dc22c4327bffd5d88a369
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
            "content": "{\"facts\": [], \"objections\": [], \"verdict\": \"upheld\", \"reason\": \"The route records support the wired search, extraction and updates, the no-search condition and the overwrites without a saved version, and the store's own history is marked as not seen.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5585,
          "completion_tokens": 63,
          "total_tokens": 5648,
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
  checksum: bd1e3de0931a
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 20587 characters, digest f44c2bd9
  step: claim-1/challenge/1
version: 1
