interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9ac7a991847a3d0855004241defcb039735acc5bc842dd552ffd23ffc192cf1d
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
            "content": "{\"reason\": \"With a loaded Knowledge object, the real kickoff sends the question to the model but never searches the store, and the document appears in no prompt; the same setup through execute_task searches and includes it, so the stand-ins work and the entry point is the cause. If kickoff used the configured documents, knowledge_searched and document_in_prompt would be true.\", \"agrees\": true}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 39203,
          "completion_tokens": 99,
          "total_tokens": 39302,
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
  checksum: cb07290dec8a
  messages:
  - system, 133919 characters, digest 11f895a6
  - user, 22889 characters, digest df0071ff
  step: EPI-FND-kickoff-ignores-knowledge/vet/1
version: 1
