interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/9e1ce457ccd792d9f4a7940b93a681e6ffd0d3042f5a245e687620ca73113db9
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
            "content": "{\"facts\":[],\"objections\":[{\"statement\":\"The coworker's output, after `process_tool_results`. A failed name match gives an error string through the same return value. / result: an answer or an exception\",\"reason\":\"The record omits the execution-failure fallback: `_execute` catches any Exception from building the task or running the coworker, including a timeout, and returns an error string as an ordinary tool result. The exception does not propagate, so execution failures also share the return value with answers.\",\"anchor\":{\"path\":\"crewai/tools/agent_tools/base_agent_tools.py\",\"quote\":\"            return selected_agent.execute_task(task_with_assigned_agent, context)\\n        except Exception as e:\\n            return I18N_DEFAULT.errors(\\\"agent_tool_execution_error\\\").format(\\n                agent_role=self.sanitize_agent_name(selected_agent.role), error=str(e)\\n            )\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but the record nowhere says that coworker exceptions are caught and returned as plain text.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11349,
          "completion_tokens": 261,
          "total_tokens": 11610,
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
  checksum: c078b2765919
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 43642 characters, digest 2dc4b606
  step: delegate-work-7/challenge/1
version: 1
