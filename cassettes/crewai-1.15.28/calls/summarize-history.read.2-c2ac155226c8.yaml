interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a73db4156ae361f2682dcbfd1eaf8380c5bf3522f95676474aaca6dc21762921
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
            "content": "Thought: I need to read the trigger, the defaults and the multimodal handling that the search located.\nAction: read\nAction Input: {\"places\": [\"crewai/utilities/agent_utils.py:793-852\", \"crewai/agent/core.py:298-301\", \"crewai/lite_agent.py:242-245\", \"crewai/experimental/agent_executor.py:2830-2852\", \"crewai/agents/crew_agent_executor.py:464-482\", \"crewai/utilities/agent_utils.py:996-1003\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7145,
          "completion_tokens": 98,
          "total_tokens": 7243,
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
  checksum: 6796f65fcb0f
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22426 characters, digest 5fc00d0c
  - assistant, 2641 characters, digest 64a85053
  - user, 155 characters, digest 7f6c37ae
  step: summarize-history/read/2
version: 1
