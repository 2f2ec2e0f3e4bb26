interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5f7194f1d6cad4b4cb4c180264f1245b3b37318f57390d86ec03048fb980c02a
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
            "content": "Thought: I need the default, the full prompts and the consumers of the ready flag.\nAction: read\nAction Input: {\"places\": [\"crewai/agent/planning_config.py:78-135\", \"crewai/experimental/agent_executor.py:385-450\", \"crewai/experimental/agent_executor.py:2655-2720\", \"crewai/agent/utils.py:28-65\", \"crewai/translations/en.json:85-87\", \"crewai/utilities/reasoning_handler.py:135-185\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7122,
          "completion_tokens": 96,
          "total_tokens": 7218,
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
  checksum: 941656952b33
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21055 characters, digest 6447c59e
  - assistant, 3923 characters, digest 58c0f02b
  - user, 155 characters, digest 7f6c37ae
  step: refine-plan/read/2
version: 1
