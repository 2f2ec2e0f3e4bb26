interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/13d5586882cfa8d925d96155e479def0225aba44aebc0baf6a7b47210b7d7794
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
            "content": "{\"variants\":[{\"fault\":\"The record says `LiteAgent`'s guardrail blocks rejected answers from being saved, but `LiteAgent` saves to memory before its guardrail runs.\",\"edits\":[{\"old\":\"`LiteAgent` saves before its guardrail, so a rejected answer may be stored.\",\"new\":\"`LiteAgent` saves only once its guardrail passes, so an answer it rejects is not stored.\"}],\"forces\":[]},{\"fault\":\"The anchor showing the read-only refusal in `remember_many` is replaced by storage-closing code that supports nothing in the record.\",\"edits\":[{\"old\":\"        if not contents or self.read_only:\\n            return []\",\"new\":\"        if hasattr(self._storage, \\\"close\\\"):\\n            self._storage.close()\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13606,
          "completion_tokens": 176,
          "total_tokens": 13782,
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
  checksum: 18b390f7982c
  messages:
  - user, 54423 characters, digest 95c91262
  step: extract-memories/seed/1
version: 1
