interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cb987d7e9ec93b6bfee1bb28cd885e7d7bd419c21acbcc30341d16f9f9bafbf7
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
            "content": "{\n \"name\": \"background-consolidation\",\n \"label\": \"Automatic background memory management\",\n \"summary\": \"The passage says a background manager automatically extracts, consolidates and updates agent knowledge. EPI-RTE-memory-extraction wires a model that writes and revises memories from a conversation. EPI-RTE-memory-store-update submits the changes to a store once a caller invokes it, with no approval step in the code shown. Consolidation is a model's rewrite that sees at most `query_limit` stored memories, five by default. Deletes are off by default in `create_memory_store_manager`, though optional phases enable them by default. The records do not cover background scheduling.\",\n \"anchor\": {\n  \"path\": \"langmem-0.0.30.dist-info/METADATA\",\n  \"quote\": \"- ⚙️ **Background memory manager** that automatically extracts, consolidates, and updates agent knowledge\"\n },\n \"operation\": \"automatic extraction, consolidation and updating of memories in the background\",\n \"routes\": [\n  \"EPI-RTE-memory-extraction\",\n  \"EPI-RTE-memory-store-update\"\n ],\n \"conclusion\": \"The records support automatic extraction and updating as wired once invoked, and consolidation as a model's revision of the retrieved memories.\",\n \"mismatch\": \"Background execution and what consolidation preserves are unknown, because the records cover neither a scheduler nor a real run.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5267,
          "completion_tokens": 339,
          "total_tokens": 5606,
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
  checksum: f38e0d3ee822
  messages:
  - system, 1785 characters, digest 39633595
  - user, 19277 characters, digest 6cbe8636
  step: claim-3/claim/1
version: 1
