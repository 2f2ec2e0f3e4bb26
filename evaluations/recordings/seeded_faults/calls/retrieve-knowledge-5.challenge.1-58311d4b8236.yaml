interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/88deed290f0a659c61b8e4bf52c75fdaa1ccd15d642b49f924157a2ac45643e7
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"`knowledge_config` can change the counts, but these scores are enforced as minimums\",\"reason\":\"The scores 0.6 and 0.35 are only default arguments. `knowledge_config` is unpacked into both queries, and a supplied `score_threshold` is passed on with no floor; a threshold of zero disables the Chroma filter.\",\"anchor\":{\"path\":\"crewai/crew.py\",\"quote\":\"    def query_knowledge(\\n        self, query: list[str], results_limit: int = 3, score_threshold: float = 0.35\\n    ) -> list[SearchResult] | None:\\n        \\\"\\\"\\\"Query the crew's knowledge base for relevant information.\\\"\\\"\\\"\\n        if self.knowledge:\\n            return self.knowledge.query(\\n                query, results_limit=results_limit, score_threshold=score_threshold\\n            )\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but overridable default thresholds are presented as enforced minimums.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8562,
          "completion_tokens": 245,
          "total_tokens": 8807,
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
  checksum: e9fd3f47f19a
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 32494 characters, digest d8d83384
  step: retrieve-knowledge-5/challenge/1
version: 1
