interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c46c116213a35d4b2454196d37fafad1850bac4194ab06369671b337bee3d1b1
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"It returns the last result verbatim only if that step is marked completed / The shortcut needs a completed last step / a failed step's text is barred from the shortcut\",\"reason\":\"Neither `finalize` nor `_can_use_last_todo_result_as_final_answer` tests status on this path. The highest-numbered step with text is used, so a failed step's result that passes the shape test becomes the final answer verbatim.\",\"anchor\":{\"path\":\"crewai/experimental/agent_executor.py\",\"quote\":\"            todos_with_results = [t for t in self.state.todos.items if t.result]\\n            if todos_with_results:\\n                if self._can_use_last_todo_result_as_final_answer(todos_with_results):\"}}],\"verdict\":\"narrowed\",\"reason\":\"The synthesis account holds, but the record claims a completed-status guard on the shortcut that the code does not have.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14226,
          "completion_tokens": 226,
          "total_tokens": 14452,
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
  checksum: 25fbfa6067d3
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 55152 characters, digest 82759ba5
  step: synthesize-answer-16/challenge/1
version: 1
