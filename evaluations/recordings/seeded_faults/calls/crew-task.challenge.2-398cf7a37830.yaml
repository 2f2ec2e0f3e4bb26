interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b7fcd73683f8980de1c11e5f3b83820c45c25b32706bb20e309d357a0a45e787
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
            "content": "Thought: I still need to see how a standalone guardrail retry behaves inside an event loop, when memory is saved, and how a scoped reset works.\nAction: read\nAction Input: {\"places\": [\"crewai/agent/core.py:1800-2040\", \"crewai/agent/core.py:2188-2290\", \"crewai/memory/unified_memory.py:1015-1043\", \"crewai/knowledge/knowledge.py:100-185\"]}\nAction: search\nAction Input: {\"texts\": [\"_finalize_kickoff\", \"def is_inside_event_loop\", \"def _save_to_memory\"], \"path\": \"crewai/\"}\nAction: read\nAction Input: {\"places\": [\"crewai/agents/agent_builder/base_agent_executor.py:20-80\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 70928,
          "completion_tokens": 143,
          "total_tokens": 71071,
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
  checksum: '892631201695'
  messages:
  - system, 217322 characters, digest addefea7
  - user, 30238 characters, digest 3bed599d
  - assistant, 709 characters, digest 285280ae
  - user, 35435 characters, digest e9b39243
  step: crew-task/challenge/2
version: 1
