interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/74861965b3eea9608ee2018b5d201ec193974d5de36311b1d63ba7f70c337f98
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
            "content": "Thought: I need the cache and error branches, the failure policy and the consumer.\nAction: read\nAction Input: {\"places\": [\"crewai/tools/tool_usage.py:556-584\", \"crewai/tools/tool_usage.py:632-792\", \"crewai/tools/tool_failure.py:150-235\", \"crewai/tools/tool_failure.py:324-385\", \"crewai/utilities/agent_utils.py:670-715\", \"crewai/tools/tool_usage.py:106-136\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7890,
          "completion_tokens": 90,
          "total_tokens": 7980,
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
  checksum: a1a642c02d60
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 25715 characters, digest 17b637a0
  - assistant, 2334 characters, digest 0c62f98c
  - user, 155 characters, digest 7f6c37ae
  step: admit-tool-results/read/2
version: 1
