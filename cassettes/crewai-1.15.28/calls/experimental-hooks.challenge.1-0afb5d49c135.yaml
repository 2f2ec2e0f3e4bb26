interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/30219f4f9f8140a24dfdf318af8719593a05bf12d6862ea43a48015bf771c084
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
            "content": "Thought: Several statements turn on code outside the area: executor reuse, retry counting, the model hook seams, the step executor, the text tool path and training. I will look these up first.\nAction: read\nAction Input: {\"places\": [\"crewai/agent/core.py:1310-1365\", \"crewai/utilities/tool_utils.py:200-360\", \"crewai/agents/step_executor.py:125-400\", \"crewai/crew.py:925-1000\"]}\nAction: search\nAction Input: {\"texts\": [\"_times_executed\", \"_passthrough_exceptions\", \"PlanningConfig(\", \"def planning_enabled\"], \"path\": \"crewai/agent/\"}\nAction: search\nAction Input: {\"texts\": [\"def _setup_after_llm_call_hooks\", \"def _setup_before_llm_call_hooks\", \"def handle_max_iterations_exceeded\", \"def process_llm_response\"], \"path\": \"crewai/utilities/agent_utils.py\"}\nAction: search\nAction Input: {\"texts\": [\"def _invoke_after_llm_call_hooks\", \"._invoke_after_llm_call_hooks(\"], \"path\": \"crewai/llms/base_llm.py\"}\nAction: search\nAction Input: {\"texts\": [\"._step_executor\", \"agent_executor = None\"], \"path\": \"crewai/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 71989,
          "completion_tokens": 251,
          "total_tokens": 72240,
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
  checksum: 7df56abf8c8b
  messages:
  - system, 216562 characters, digest f5257ac5
  - user, 71392 characters, digest 022b1f39
  step: experimental-hooks/challenge/1
version: 1
