interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7e7329edd4642f3081f37b4aa822a00dddaa0d6b071388e47d1c366ec0406d79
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
            "content": "{\"variants\":[{\"fault\":\"The record says the last delete or update per record id wins, whereas execute_plans keeps the first and ignores later ones.\",\"edits\":[{\"old\":\"The first delete or non-empty update per id wins\",\"new\":\"The last delete or non-empty update per id wins\"},{\"old\":\"the first action wins\",\"new\":\"the last action wins\"}],\"forces\":[]},{\"fault\":\"The record says deletes are restricted to ids retrieved in the batch, whereas only updates are checked and any id the model names is deleted.\",\"edits\":[{\"old\":\"Delete ids are not checked against the retrieved records.\",\"new\":\"Delete and update ids are checked against the retrieved records.\"},{\"old\":\"and updates need an id retrieved in the batch\",\"new\":\"and deletes and updates need an id retrieved in the batch\"},{\"old\":\"can delete ids outside the searched scope\",\"new\":\"can delete or rewrite only records that the batch retrieved\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13785,
          "completion_tokens": 227,
          "total_tokens": 14012,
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
  checksum: fd54db6cceda
  messages:
  - user, 55138 characters, digest f66a61df
  step: consolidate-memory/seed/1
version: 1
