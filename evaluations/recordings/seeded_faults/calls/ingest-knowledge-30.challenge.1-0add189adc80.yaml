interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d72a1ea9b3c59a2caac525caf0f0976e329cd0e007d35ffa97ca824ea4f28d7c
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
            "content": "{\"facts\":[],\"objections\":[{\"statement\":\"Empty text, or an overlap equal to the chunk size, yields no slices; a larger overlap raises.\",\"reason\":\"The two overlap cases are swapped. An overlap equal to the chunk size gives `range` a zero step, which raises `ValueError`; a larger overlap gives a negative step, which silently yields no slices.\",\"anchor\":{\"path\":\"crewai/knowledge/source/base_knowledge_source.py\",\"quote\":\"            text[i : i + self.chunk_size]\\n            for i in range(0, len(text), self.chunk_size - self.chunk_overlap)\"}}],\"verdict\":\"narrowed\",\"reason\":\"The ingestion account holds, but the outcomes for equal and larger overlaps are inverted.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9741,
          "completion_tokens": 167,
          "total_tokens": 9908,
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
  checksum: 32765014968f
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 37211 characters, digest b3ab02c3
  step: ingest-knowledge-30/challenge/1
version: 1
