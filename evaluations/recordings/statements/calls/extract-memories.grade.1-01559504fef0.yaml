interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cd01727e264c4ce4640e5280d52027cbf61b62c033c749c270ec678f8b205d6d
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"The reply is only validated as ExtractedMemories, and the later steps deduplicate and consolidate without verifying statements against the input or outside evidence.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13492,
          "completion_tokens": 55,
          "total_tokens": 13547,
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
  checksum: 156ae0196543
  messages:
  - user, 53968 characters, digest dc080146
  step: extract-memories/grade/1
version: 1
