interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8a741e2de175a9856c9d1ec137f2b902c39d0ab9451b40c29f1913954d303c40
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
            "content": "Thought: Several revised statements turn on code that is not shown, so I will look it up at once.\nAction: read\nAction Input: {\"places\": [\"crewai/utilities/guardrail.py:85-215\", \"crewai/agent/core.py:2110-2152\", \"crewai/utilities/converter.py:185-300\", \"crewai/utilities/converter.py:364-415\", \"crewai/utilities/file_handler.py:120-195\", \"crewai/experimental/agent_executor.py:2911-2945\"]}\nAction: search\nAction Input: {\"texts\": [\"def reset_all\", \"def reset(\"], \"path\": \"crewai/memory/unified_memory.py\"}\nAction: search\nAction Input: {\"texts\": [\"_sync_checkpoint_fields(\", \"checkpoint_kickoff_event_id =\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"_process_kickoff_guardrail(\", \"_save_kickoff_to_memory(\", \"self.set_knowledge(\", \"self.guardrail is\"], \"path\": \"crewai/agent/\"}\nAction: search\nAction Input: {\"texts\": [\"def _setup_messages\", \"def _append_message_to_state\"], \"path\": \"crewai/experimental/agent_executor.py\"}\nAction: search\nAction Input: {\"texts\": [\".crew = \"], \"path\": \"crewai/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 63419,
          "completion_tokens": 253,
          "total_tokens": 63672,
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
  checksum: 3f47981f29c5
  messages:
  - system, 217322 characters, digest addefea7
  - user, 36349 characters, digest 1f2de80c
  step: crew-task/recheck/1
version: 1
