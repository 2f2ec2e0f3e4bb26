interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a32e3d0f6316be04f63b036b641636ffae7abdf9defd4a1a5949e682697fa0d9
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
            "content": "{\"facts\": [{\"fact\": 1, \"status\": \"stated\"}, {\"fact\": 2, \"status\": \"stated\"}, {\"fact\": 3, \"status\": \"stated\"}], \"objections\": [{\"statement\": \"Deep recall searches up to 20 scopes\", \"reason\": \"The record omits the default used when no scopes are suggested, which includes every short query: recall searches the scopes from `list_scopes`, and the requested scope itself only if that list is empty or fails. The `list_scopes` shown returns only child scopes, so records stored directly in the requested scope are left out whenever it has a child, however relevant they are.\", \"anchor\": {\"path\": \"crewai/memory/recall_flow.py\", \"quote\": \"        if analysis and analysis.suggested_scopes:\\n            candidates = [s for s in analysis.suggested_scopes if s]\\n        else:\\n            try:\\n                candidates = self._storage.list_scopes(scope_prefix)\"}}], \"verdict\": \"narrowed\", \"reason\": \"The account of ranking and analysis holds, but it omits the child-scope default that can exclude records in the requested scope.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13051,
          "completion_tokens": 257,
          "total_tokens": 13308,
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
  checksum: 644027846d1b
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 50450 characters, digest 18a71e69
  step: recall-memory/challenge/1
version: 1
