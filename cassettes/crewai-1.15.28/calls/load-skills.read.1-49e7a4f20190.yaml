interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/77951d8f36b25dd869f3ea4d074bde9834afb38592b2e56b4bfa3bd4aaf5d59c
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
            "content": "Thought: I need the frontmatter schema, registry resolution, activation, the runtime loader and the agent's use of them.\nAction: read\nAction Input: {\"places\": [\"crewai/skills/models.py:35-125\", \"crewai/skills/registry.py:105-169\", \"crewai/skills/loader.py:106-152\", \"crewai/skills/tool.py:22-140\", \"crewai/skills/parser.py:35-75\", \"crewai/agent/core.py:560-652\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6133,
          "completion_tokens": 91,
          "total_tokens": 6224,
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
  checksum: 7894fbd76806
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21177 characters, digest 64d4619f
  step: load-skills/read/1
version: 1
