interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/745a89423cc30acdf3df306bc518b1bab1f42918c100df5b179671e92067f348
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
            "content": "Thought: I need to see how the default knowledge storage builds its client, embedder and path.\nAction: read\nAction Input: {\"places\": [\"crewai/knowledge/storage/knowledge_storage.py:1-150\", \"crewai/rag/chromadb/config.py:1-100\", \"crewai/rag/chromadb/factory.py:1-55\", \"crewai/rag/chromadb/constants.py:1-25\", \"crewai/rag/config/utils.py:1-90\", \"crewai/rag/chromadb/types.py:15-75\", \"crewai/knowledge/source/string_knowledge_source.py:1-45\"]}\nAction: search\nAction Input: {\"texts\": [\"def db_storage_path\", \"def _convert_distance_to_score\"], \"path\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 37416,
          "completion_tokens": 138,
          "total_tokens": 37554,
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
  checksum: 3f543e43984d
  messages:
  - system, 136139 characters, digest b90b6e2e
  - user, 13523 characters, digest 4808ffb7
  step: EPI-FND-shared-knowledge-collection/probe/1
version: 1
