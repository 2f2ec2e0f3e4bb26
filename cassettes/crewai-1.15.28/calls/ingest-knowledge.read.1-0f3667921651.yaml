interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/674b7c270da7178048dd0f047c8d6f344e6ca90373d412f24ac51b704aab7a7a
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
            "content": "Thought: I need the chunk defaults, the metadata field, source validation, and how the client assigns ids and metadata.\nAction: read\nAction Input: {\"places\": [\"crewai/knowledge/source/base_knowledge_source.py:1-42\", \"crewai/knowledge/source/string_knowledge_source.py:1-23\", \"crewai/knowledge/source/crew_docling_source.py:60-190\", \"crewai/knowledge/knowledge.py:85-153\", \"crewai/knowledge/storage/knowledge_storage.py:20-104\", \"crewai/rag/chromadb/utils.py:45-125\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 3273,
          "completion_tokens": 117,
          "total_tokens": 3390,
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
  checksum: 8f0d4f0e7bfa
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 9739 characters, digest a2c3a49c
  step: ingest-knowledge/read/1
version: 1
