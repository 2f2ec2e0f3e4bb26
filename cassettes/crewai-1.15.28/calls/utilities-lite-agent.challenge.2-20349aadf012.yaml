interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/82f7874b8285d0ba18172334d6292e96f10dda81136160c03215ba9dbdf8e39c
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
            "content": "Thought: I still need the guardrail path's conversion, the read-back of trained data, how feedback is recorded, and the executor's handling of response models.\nAction: read\nAction Input: {\"places\": [\"crewai/task.py:1320-1460\", \"crewai/agent/core.py:1455-1474\", \"crewai/experimental/agent_executor.py:1454-1525\", \"crewai/crew.py:930-993\", \"crewai/crew.py:2315-2344\", \"crewai/llm.py:1222-1250\"]}\nAction: search\nAction Input: {\"texts\": [\"def _handle_crew_training_output\", \"initial_output\", \"improved_output\", \"agent_training_data[\"], \"path\": \"crewai/experimental/agent_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\"def _invoke_guardrail_function\", \"self._export_output(\"], \"path\": \"crewai/task.py\"}\nAction: search\nAction Input: {\"texts\": [\"get_skipped_task_output(\"], \"path\": \"crewai/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 76160,
          "completion_tokens": 199,
          "total_tokens": 76359,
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
  checksum: 422b95ef67b7
  messages:
  - system, 218302 characters, digest 98e46fdc
  - user, 66219 characters, digest 1c047a0c
  - assistant, 958 characters, digest 0350294a
  - user, 19153 characters, digest c1c673f5
  step: utilities-lite-agent/challenge/2
version: 1
