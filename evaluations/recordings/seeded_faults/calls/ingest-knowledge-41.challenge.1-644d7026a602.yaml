interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c5ba542901f1ca86428103be94d14f38bebded51b70b5c355b8d18353cc9492b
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
            "content": "{\"facts\":[],\"objections\":[{\"statement\":\"`knowledge_sources` must be a non-empty list made wholly of `BaseKnowledgeSource` objects, or `set_knowledge` and `create_crew_knowledge` raise a configuration error that blocks the run.\",\"reason\":\"Both methods use these tests as plain `if` conditions with no else, so an empty or mixed list silently skips ingestion and raises nothing. `create_crew_knowledge` also catches ingestion exceptions and only logs a warning.\",\"anchor\":{\"path\":\"crewai/crew.py\",\"quote\":\"        if self.knowledge_sources:\\n            try:\\n                if isinstance(self.knowledge_sources, list) and all(\\n                    isinstance(k, BaseKnowledgeSource) for k in self.knowledge_sources\\n                ):\"}}],\"verdict\":\"narrowed\",\"reason\":\"The ingestion account holds, but the selection predicate claims a blocking error where the code silently skips.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9756,
          "completion_tokens": 221,
          "total_tokens": 9977,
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
  checksum: 356d241bf650
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 37270 characters, digest 06041d9e
  step: ingest-knowledge-41/challenge/1
version: 1
