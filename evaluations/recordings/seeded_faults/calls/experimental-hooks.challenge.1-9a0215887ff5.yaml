interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/211929831957d35f4e19baf2f865f4848b3c8c416c545ac22ecf7ed546169ad9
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
            "content": "Thought: Several statements turn on code outside the area: the step executor, executor reuse, planning defaults, the observer and the model hook seams.\nAction: read\nAction Input: {\"places\": [\"crewai/agents/step_executor.py:125-460\", \"crewai/agent/core.py:1258-1360\", \"crewai/agents/planner_observer.py:190-373\", \"crewai/agents/agent_builder/base_agent_executor.py:31-69\"]}\nAction: search\nAction Input: {\"texts\": [\"PlanningConfig(\"], \"path\": \"crewai/agent/core.py\"}\nAction: search\nAction Input: {\"texts\": [\"executor_context.before_llm_call_hooks\", \"executor_context.after_llm_call_hooks\", \"except LegacyHookBlocked\", \"LLMCallBlockedError(\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"_step_executor = \"], \"path\": \"crewai/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 63351,
          "completion_tokens": 185,
          "total_tokens": 63536,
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
  checksum: 745b0ad6bd41
  messages:
  - system, 216562 characters, digest f5257ac5
  - user, 36840 characters, digest 10aabf16
  step: experimental-hooks/challenge/1
version: 1
