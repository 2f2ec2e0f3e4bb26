interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6170d6073cb1106a3641514fc6aec0422014409172092b1620b35705667ddd18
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
            "content": "{\"reason\": \"Two differently named crews, each given only its own source, both retrieve both documents through the real Crew.query_knowledge and ChromaDB in one directory, with the collection name chosen by the audited code; per-crew collections or source filtering would return one document each. The control with separate directories does so, showing that the scripted embedder does not create the cross-retrieval.\", \"agrees\": true}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 39262,
          "completion_tokens": 109,
          "total_tokens": 39371,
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
  checksum: 91274a21a807
  messages:
  - system, 134303 characters, digest f6992e2b
  - user, 22743 characters, digest 530bee15
  step: EPI-FND-shared-knowledge-collection/vet/1
version: 1
