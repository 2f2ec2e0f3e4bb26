interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b156e1c30c41df8f41dfd42aa5e87aa4e32d11599d3d027aced0cef3b5d69063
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
            "content": "Thought: The revisions turn on how the event bus runs and flushes handlers, and on what the evaluation event carries. That code is not shown, so I will look it up.\nAction: read\nAction Input: {\"places\": [\"crewai/events/event_bus.py:90-270\", \"crewai/events/event_bus.py:480-880\", \"crewai/events/base_event_listener.py:1-30\"]}\nAction: search\nAction Input: {\"texts\": [\"class AgentEvaluationCompletedEvent\", \"score: Any\", \"metric_category: Any\"], \"path\": \"crewai/events/types/\"}\nAction: search\nAction Input: {\"texts\": [\"crewai_event_bus.flush(\", \"LiteAgentExecutionCompletedEvent(\"], \"path\": \"crewai/agent/\"}\nAction: search\nAction Input: {\"texts\": [\"TaskCompletedEvent(\"], \"path\": \"crewai/task.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 50665,
          "completion_tokens": 174,
          "total_tokens": 50839,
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
  checksum: 580c25130a72
  messages:
  - system, 185689 characters, digest 995e6050
  - user, 16967 characters, digest 2a2e6ce4
  step: experimental/recheck/1
version: 1
