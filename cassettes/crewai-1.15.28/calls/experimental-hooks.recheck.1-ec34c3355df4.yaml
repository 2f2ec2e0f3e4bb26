interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f7dc906c4d668487b70ddc33b2738fb5676882d142da1beb3c32e2758aaa9967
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
            "content": "Thought: Several revised statements depend on code that is not shown: the retry paths, the step executor, the planner's prompt and the hook seams. I will look these up at once.\nAction: read\nAction Input: {\"places\": [\"crewai/agents/step_executor.py:184-400\", \"crewai/agents/step_executor.py:620-660\", \"crewai/agent/core.py:935-1050\", \"crewai/utilities/agent_utils.py:1980-2030\"]}\nAction: search\nAction Input: {\"texts\": [\"_times_executed\", \"_passthrough_exceptions\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"def _save_to_memory\", \"def save_last_messages\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"self.task.description\", \"self.description\", \"max_replans\"], \"path\": \"crewai/utilities/reasoning_handler.py\"}\nAction: search\nAction Input: {\"texts\": [\"max_replans: int\"], \"path\": \"crewai/agent/planning_config.py\"}\nAction: search\nAction Input: {\"texts\": [\"after_llm_call_hooks\", \"before_llm_call_hooks\"], \"path\": \"crewai/agent/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 66208,
          "completion_tokens": 241,
          "total_tokens": 66449,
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
  checksum: 17166356241d
  messages:
  - system, 216562 characters, digest f5257ac5
  - user, 48267 characters, digest a5eb9865
  step: experimental-hooks/recheck/1
version: 1
