interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0ce0d7afbba03d36513083aa490fdf638cf95365281fce9d9f09e006dbe9aba2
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
            "content": "{\"variants\":[{\"fault\":\"The record says an overlap equal to the chunk size yields no slices and a larger one raises, whereas a zero step raises and a negative step yields no slices.\",\"edits\":[{\"old\":\"or an overlap above the chunk size, yields no slices; an equal overlap raises.\",\"new\":\"or an overlap equal to the chunk size, yields no slices; a larger overlap raises.\"}],\"forces\":[]},{\"fault\":\"The record says the type test on knowledge_sources raises and blocks setup of the crew or agent, whereas a failed test just skips ingestion silently.\",\"edits\":[{\"old\":\"must be a non-empty list made wholly of `BaseKnowledgeSource` objects, or ingestion is skipped silently.\",\"new\":\"must be a non-empty list made wholly of `BaseKnowledgeSource` objects, or `set_knowledge` and `create_crew_knowledge` raise a configuration error that blocks the run.\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8626,
          "completion_tokens": 215,
          "total_tokens": 8841,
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
  checksum: ee2492d968db
  messages:
  - user, 34501 characters, digest e39b6ec7
  step: ingest-knowledge/seed/1
version: 1
