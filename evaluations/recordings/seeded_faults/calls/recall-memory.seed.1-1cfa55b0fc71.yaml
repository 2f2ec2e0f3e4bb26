interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/1ac45055b100b87cbf80ab237d6aa4b1ef298ef2d1f596f7b1d7d5441263b11b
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
            "content": "{\"variants\":[{\"fault\":\"The record says recall always drops other sources' private records, though it does so only when `include_private` is false.\",\"edits\":[{\"old\":\"Recall drops records before any cutoff and, unless `include_private`, other sources' private records.\",\"new\":\"Recall drops records before any cutoff and always drops other sources' private records.\"}],\"forces\":[]},{\"fault\":\"The record no longer mentions that a failed query analysis is swallowed and recall falls back to the raw query and the first five scopes.\",\"edits\":[{\"old\":\"If analysis fails with anything but `HookAborted`, recall uses the raw query and the first five scopes. \",\"new\":\"\"},{\"old\":\"an analysis, the raw-query fallback, or `HookAborted`\",\"new\":\"an analysis or `HookAborted`\"},{\"old\":\"no field marks a skipped or failed analysis\",\"new\":\"no field marks a skipped analysis\"},{\"old\":\"        scopes = (available_scopes or [\\\"/\\\"])[:5]\\n        return QueryAnalysis(\\n            keywords=[],\\n            suggested_scopes=scopes,\\n            complexity=\\\"simple\\\",\\n            recall_queries=[query],\",\"new\":\"            response = llm.call(messages, response_model=QueryAnalysis)\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11945,
          "completion_tokens": 296,
          "total_tokens": 12241,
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
  checksum: 73bfba4d9992
  messages:
  - user, 47780 characters, digest 1cd3a9d8
  step: recall-memory/seed/1
version: 1
