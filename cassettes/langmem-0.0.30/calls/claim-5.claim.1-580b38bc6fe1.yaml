interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f8ff8bd09ed4fc0ee883d2728833ba59402bb6a0e619fd56348fac0781581b52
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
            "content": "{\n \"name\": \"structured-memory-extraction\",\n \"label\": \"Structured memories from conversations\",\n \"summary\": \"The docstring says a callable analyzes conversations and existing memories to generate or update structured entries. It says this can identify implicit preferences and key context for use in later interactions. EPI-RTE-memory-extraction wires that model call, with inserts and updates on by default and a default prompt that invites inference. Schemas go to the external `create_extractor`. The code shown does not check the results against the conversation. `MemoryManager` persists nothing; EPI-RTE-memory-store-update wires storage and later retrieval.\",\n \"anchor\": {\n  \"path\": \"langmem/knowledge/extraction.py\",\n  \"quote\": \"    This function creates an async callable that analyzes conversation messages and existing memories\\n    to generate or update structured memory entries. It can identify implicit preferences,\\n    important context, and key information from conversations, organizing them into\\n    well-structured memories that can be used to improve future interactions.\"\n },\n \"operation\": \"generating and updating structured memories, including implicit preferences, from conversations\",\n \"routes\": [\n  \"EPI-RTE-memory-extraction\",\n  \"EPI-RTE-memory-store-update\"\n ],\n \"conclusion\": \"The records support generating and updating memory entries as wired, with each new or revised entry being one model's reading.\",\n \"mismatch\": \"It is unknown how `create_extractor` validates structure, whether inferred preferences are right, and whether the memories improve later interactions.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5329,
          "completion_tokens": 401,
          "total_tokens": 5730,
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
  checksum: d9e8882aad8c
  messages:
  - system, 1785 characters, digest 39633595
  - user, 19526 characters, digest c36c5156
  step: claim-5/claim/1
version: 1
