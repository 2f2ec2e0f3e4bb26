interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/1a93d007599cf44b874e0831194ef6df5809759742f82f86e8bda0007d39e2a3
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
            "content": "{\n \"name\": \"latest-summary\",\n \"label\": \"Summary updated at each summarization\",\n \"summary\": \"The docstring says the field holds the latest summary of the messages and is updated whenever summarization runs. EPI-RTE-running-summary wires this: each new summary replaces the last, and the previous one is reused when there is no new cutoff. The docstring does not promise completeness or accuracy. If a batch exceeds its token budget, its oldest content can be trimmed and still recorded as summarized. Edits to summarized messages go unnoticed. What a summary preserves is unknown.\",\n \"anchor\": {\n  \"path\": \"langmem/short_term/summarization.py\",\n  \"quote\": \"    \\\"\\\"\\\"Latest summary of the messages, updated every time the summarization is performed.\\\"\\\"\\\"\"\n },\n \"operation\": \"keeping the latest summary and replacing it at each summarization\",\n \"routes\": [\n  \"EPI-RTE-running-summary\"\n ],\n \"conclusion\": \"EPI-RTE-running-summary supports the claim as wired, for a summary whose input may be partial.\",\n \"mismatch\": \"none\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5264,
          "completion_tokens": 256,
          "total_tokens": 5520,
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
  checksum: e733e00e852f
  messages:
  - system, 1785 characters, digest 39633595
  - user, 19266 characters, digest 84c36a55
  step: claim-6/claim/1
version: 1
