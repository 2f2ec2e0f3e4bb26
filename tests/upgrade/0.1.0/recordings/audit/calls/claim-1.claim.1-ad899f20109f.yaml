interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a825e80e508607f7db3cd01bf1c6fc2a34f55aae257df9f8634db816640cf342
  response:
    body:
      string: |
        {
         "model": "scripted",
         "id": "scripted",
         "object": "chat.completion",
         "created": 1,
         "choices": [
          {
           "index": 0,
           "finish_reason": "stop",
           "message": {
            "role": "assistant",
            "content": "{\"name\": \"verified-summaries\", \"label\": \"Summaries are verified\", \"summary\": \"The README promises a check, and EPI-RTE-note-saving has none.\", \"anchor\": {\"path\": \"README.md\", \"quote\": \"Jotter verifies every summary before it remembers it\"}, \"operation\": \"verification before saving\", \"routes\": [\"EPI-RTE-note-saving\"], \"conclusion\": \"Summaries are saved.\", \"mismatch\": \"No verification is wired.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 1151,
          "completion_tokens": 100,
          "total_tokens": 1251
         }
        }
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  checksum: f2f6f6566f61
  messages:
  - system, 1785 characters, digest 39633595
  - user, 2817 characters, digest cfddf209
  step: claim-1/claim/1
version: 1
