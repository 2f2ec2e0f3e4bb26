interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7bdded245eb552cb192a58ae19ef8f667e4a95138d6d46bdd49cd1b9c74cc123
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
            "content": "Thought: I still need how the client assigns ids and metadata, and what a search returns.\nAction: read\nAction Input: {\"places\": [\"crewai/rag/chromadb/utils.py:45-125\", \"crewai/knowledge/storage/knowledge_storage.py:88-104\", \"crewai/knowledge/utils/knowledge_utils.py:1-30\", \"crewai/rag/chromadb/client.py:290-365\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6486,
          "completion_tokens": 79,
          "total_tokens": 6565,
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
  checksum: 9bde643b4b48
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 9739 characters, digest a2c3a49c
  - assistant, 12693 characters, digest 5f9b94df
  - user, 155 characters, digest 7f6c37ae
  step: ingest-knowledge/read/2
version: 1
