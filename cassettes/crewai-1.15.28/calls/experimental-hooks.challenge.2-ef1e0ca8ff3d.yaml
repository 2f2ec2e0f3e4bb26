interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4113565e32ddb848a6332884ca51b1d21014a47c688f0063a5f880e2d2b28b7a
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
            "content": "Thought: Bare planning=True selects low effort, which affects several records. I need the heuristic observer, the model hook seams and the native step loop.\nAction: read\nAction Input: {\"places\": [\"crewai/agents/planner_observer.py:55-215\", \"crewai/llms/base_llm.py:1158-1188\", \"crewai/utilities/agent_utils.py:366-419\", \"crewai/utilities/agent_utils.py:455-590\", \"crewai/utilities/agent_utils.py:1975-2124\", \"crewai/agents/step_executor.py:510-680\", \"crewai/agent/core.py:455-463\"]}\nAction: search\nAction Input: {\"texts\": [\"def extract_task_section\", \"[:2000]\"], \"path\": \"crewai/utilities/agent_utils.py\"}\nAction: search\nAction Input: {\"texts\": [\"max_replans\"], \"path\": \"crewai/agent/planning_config.py\"}\nAction: search\nAction Input: {\"texts\": [\"self.task.description\"], \"path\": \"crewai/utilities/reasoning_handler.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 80036,
          "completion_tokens": 205,
          "total_tokens": 80241,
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
  checksum: f23c5e2aee27
  messages:
  - system, 216562 characters, digest f5257ac5
  - user, 71392 characters, digest 022b1f39
  - assistant, 810 characters, digest 6ed7632a
  - user, 31376 characters, digest 7560903e
  step: experimental-hooks/challenge/2
version: 1
