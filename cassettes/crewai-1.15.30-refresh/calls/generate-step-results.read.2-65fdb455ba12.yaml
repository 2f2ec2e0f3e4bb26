interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cde06624edb0d4dec3074277b9911f21921f576336156926b55d641ee6e384b8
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
            "content": "Thought: I need the expected-tool check, the failure handlers, the observer with its fallbacks, the planning defaults and the repeated-call check.\nAction: read\nAction Input: {\"places\": [\"crewai/agents/step_executor.py:538-561\", \"crewai/agents/step_executor.py:193-255\", \"crewai/agents/planner_observer.py:87-240\", \"crewai/agent/planning_config.py:78-148\", \"crewai/agents/planner_observer.py:325-376\", \"crewai/utilities/agent_utils.py:1922-1975\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7482,
          "completion_tokens": 112,
          "total_tokens": 7594,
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
  checksum: d8f66194de92
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24201 characters, digest fd8fb954
  - assistant, 2216 characters, digest 5961d5c7
  - user, 155 characters, digest 7f6c37ae
  step: generate-step-results/read/2
version: 1
