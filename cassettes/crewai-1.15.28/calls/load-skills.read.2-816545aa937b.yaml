interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/326bec5ca6286471226f4d7514ee5aefe3adf5ae017d03991deb9c0401f379dd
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
            "content": "Thought: I still need how the agent loads skills, which decides whether they are active by default, and how pins and the cache are matched.\nAction: read\nAction Input: {\"places\": [\"crewai/agent/core.py:571-652\", \"crewai/skills/registry.py:170-235\", \"crewai/skills/cache.py:40-83\", \"crewai/skills/loader.py:244-291\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9261,
          "completion_tokens": 79,
          "total_tokens": 9340,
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
  checksum: d0b4ed992418
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21177 characters, digest 64d4619f
  - assistant, 12356 characters, digest 674a1bf2
  - user, 155 characters, digest 7f6c37ae
  step: load-skills/read/2
version: 1
