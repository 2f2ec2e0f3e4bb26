interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/69bfd2dc6350b657747d7242c9537fc3b21823c2c90c29846d5a1881747341e4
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
            "content": "{\"variants\":[{\"fault\":\"The record says crew knowledge is searched before agent knowledge, but the code searches and appends agent knowledge first.\",\"edits\":[{\"old\":\"It searches agent knowledge, then crew knowledge,\",\"new\":\"It searches crew knowledge, then agent knowledge,\"}],\"forces\":[]},{\"fault\":\"The record says the score threshold is a floor that configuration cannot lower, but `knowledge_config` can override it and a zero threshold disables filtering.\",\"edits\":[{\"old\":\"Unless `knowledge_config` overrides them, agent search takes up to five hits scoring at least 0.6, and crew search three at 0.35.\",\"new\":\"Agent search takes up to five hits scoring at least 0.6, and crew search three at 0.35; `knowledge_config` can change the counts, but these scores are enforced as minimums.\"},{\"old\":\"Hits without distance or content are dropped; a zero threshold disables score filtering.\",\"new\":\"Hits without distance or content are dropped.\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7387,
          "completion_tokens": 240,
          "total_tokens": 7627,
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
  checksum: f371389146aa
  messages:
  - user, 29547 characters, digest d12be0ae
  step: retrieve-knowledge/seed/1
version: 1
