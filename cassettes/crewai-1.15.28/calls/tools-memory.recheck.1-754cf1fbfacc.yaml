interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2527c89f04f79184400bed4c2ecd0bc776cb72a67ee366f68749400fd1a23ce8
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
            "content": "Thought: Several revised statements turn on code that is not shown: the executor's save, the order of guardrails, scope listing, the recall search, and the callers of the async tool path.\nAction: read\nAction Input: {\"places\": [\"crewai/agents/agent_builder/base_agent_executor.py:25-75\", \"crewai/memory/recall_flow.py:85-178\", \"crewai/memory/recall_flow.py:293-385\", \"crewai/memory/storage/lancedb_storage.py:240-394\", \"crewai/memory/storage/lancedb_storage.py:486-582\", \"crewai/memory/types.py:20-110\"]}\nAction: search\nAction Input: {\"texts\": [\"_save_kickoff_to_memory(\", \"._save_to_memory(\", \"aexecute_tool_and_check_finality(\", \".ause(\", \".ainvoke(\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"_process_kickoff_guardrail(\", \"extract_memories(\"], \"path\": \"crewai/agent/core.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 69528,
          "completion_tokens": 200,
          "total_tokens": 69728,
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
  checksum: feffc75363b5
  messages:
  - system, 220721 characters, digest 19ac50b6
  - user, 57388 characters, digest 3c827f1d
  step: tools-memory/recheck/1
version: 1
