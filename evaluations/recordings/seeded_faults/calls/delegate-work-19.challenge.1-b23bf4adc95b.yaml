interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ca13db9f8e592610279c92c32b54f662a2ceabbb2f77f8c8db4700c61c6011f1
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
            "content": "{\"facts\":[],\"objections\":[{\"statement\":\"`Crew._prepare_tools` adds delegation tools for each agent that runs a task, including a hierarchical manager.\",\"reason\":\"It adds them only when the agent's `allow_delegation` is true, a condition stated nowhere in the record. The manager has the flag forced on, but other agents without it get no delegation tools here.\",\"anchor\":{\"path\":\"crewai/crew.py\",\"quote\":\"        if hasattr(agent, \\\"allow_delegation\\\") and getattr(\\n            agent, \\\"allow_delegation\\\", False\\n        ):\\n            if self.process == Process.hierarchical:\"}}],\"verdict\":\"narrowed\",\"reason\":\"The delegation account holds, but activation drops the `allow_delegation` condition.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11440,
          "completion_tokens": 176,
          "total_tokens": 11616,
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
  checksum: 74ba8f6738da
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 44008 characters, digest 0be19807
  step: delegate-work-19/challenge/1
version: 1
