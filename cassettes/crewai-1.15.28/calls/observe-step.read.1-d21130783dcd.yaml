interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/78dca695129c515dd4a60233bb3c224192ba7e61de7d6008a12b76a93f74ecef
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
            "content": "Thought: I need the observer's prompt, the heuristic, the settings and the consumer of the verdict.\nAction: read\nAction Input: {\"places\": [\"crewai/agents/planner_observer.py:55-112\", \"crewai/agents/planner_observer.py:235-323\", \"crewai/experimental/agent_executor.py:545-624\", \"crewai/experimental/agent_executor.py:649-800\", \"crewai/experimental/agent_executor.py:801-950\", \"crewai/translations/en.json:88-97\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6554,
          "completion_tokens": 103,
          "total_tokens": 6657,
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
  checksum: 36718e661651
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22861 characters, digest 6f22cae6
  step: observe-step/read/1
version: 1
