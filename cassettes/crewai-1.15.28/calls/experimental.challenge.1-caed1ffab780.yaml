interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4a89cf8986a5f45c1ec9de7b3b0b2f454313beb2073de2bada7168b616218d2c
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
            "content": "Thought: Judging runs in the bus's thread pool, so I need to see whether kickoff waits for it, what scoped_handlers does, how handlers are registered, and which events the default paths emit.\nAction: search\nAction Input: {\"texts\": [\"crewai_event_bus.flush(\", \"TaskCompletedEvent(\", \"LiteAgentExecutionCompletedEvent(\", \"LiteAgentExecutionStartedEvent(\", \"ToolUsageFinishedEvent(\", \"def _create_crew_output\"], \"path\": \"crewai/\"}\nAction: read\nAction Input: {\"places\": [\"crewai/events/event_bus.py:150-244\", \"crewai/events/event_bus.py:730-880\"]}\nAction: search\nAction Input: {\"texts\": [\"agent_info = {\", \"agent_info: dict[str, Any] = {\"], \"path\": \"crewai/agent/core.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 56424,
          "completion_tokens": 167,
          "total_tokens": 56591,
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
  checksum: ba4257f9096f
  messages:
  - system, 185689 characters, digest 995e6050
  - user, 40004 characters, digest ecb9540d
  step: experimental/challenge/1
version: 1
