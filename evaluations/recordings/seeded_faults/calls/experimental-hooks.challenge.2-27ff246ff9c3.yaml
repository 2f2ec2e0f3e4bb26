interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/732f30f7a3d28dcb36e20339c53b2b0ca4e5a821708b96d2d7e49c4fe6323574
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
            "content": "Thought: I still need the planner's inputs, the native step loop, the after-model hook seam and the kickoff memory path.\nAction: read\nAction Input: {\"places\": [\"crewai/utilities/agent_utils.py:2038-2124\", \"crewai/agents/step_executor.py:515-670\", \"crewai/utilities/reasoning_handler.py:105-250\", \"crewai/llms/base_llm.py:1133-1205\"]}\nAction: search\nAction Input: {\"texts\": [\"max_replans: int\", \"ge=0\"], \"path\": \"crewai/agent/planning_config.py\"}\nAction: search\nAction Input: {\"texts\": [\"remember_many(\", \"response_model=response_format\"], \"path\": \"crewai/agent/core.py\"}\nAction: search\nAction Input: {\"texts\": [\"def extract_task_section\", \"[:2000]\"], \"path\": \"crewai/utilities/agent_utils.py\"}\nAction: search\nAction Input: {\"texts\": [\"\\\"synthesis_user_prompt\\\"\", \"\\\"replan_enhancement_prompt\\\"\", \"\\\"feedback_instructions\\\"\"], \"path\": \"crewai/translations/en.json\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 71163,
          "completion_tokens": 216,
          "total_tokens": 71379,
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
  checksum: 92142a3d5182
  messages:
  - system, 216562 characters, digest f5257ac5
  - user, 36840 characters, digest 10aabf16
  - assistant, 588 characters, digest cf583923
  - user, 30660 characters, digest 1bbbf1ca
  step: experimental-hooks/challenge/2
version: 1
