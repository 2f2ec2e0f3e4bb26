interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/96e654d9b635b571ba632cede190c82912dba0a1fbe8c6c3631220cd685ee376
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
            "content": "Thought: I need to see whether the feedback survives a retry, whether the executor saves before the guardrail, and the remaining defaults.\nAction: read\nAction Input: {\"places\": [\"crewai/experimental/agent_executor.py:2835-2925\", \"crewai/agents/agent_builder/base_agent_executor.py:31-45\", \"crewai/agent/core.py:370-378\", \"crewai/lite_agent.py:385-440\", \"crewai/lite_agent.py:535-546\", \"crewai/agent/core.py:1690-1760\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9815,
          "completion_tokens": 105,
          "total_tokens": 9920,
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
  checksum: d0d308df7ecb
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23323 characters, digest 01ae2bcd
  - assistant, 12428 characters, digest f6bbe415
  - user, 155 characters, digest 7f6c37ae
  step: kickoff-guardrail/read/2
version: 1
