interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b775b0c68da2835382924bd9e41112cafa56a690acf6603b9e53ac440467c340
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-distill-training\",\"reason\":\"`CrewAgentExecutor._handle_crew_training_output` was deleted, but the `AgentExecutor` method records feedback by agent id and iteration in the same way, and the tracing, executor field and manager tool changes do not alter how feedback is distilled, scored or saved.\",\"cause\":\"quote\",\"ruling\":\"revised\",\"edits\":[{\"field\":\"evidence_limits\",\"text\":\"Not seen: `Crew.copy`, `create_chunk_generator`, feedback collection, callers of `_handle_crew_training_output`, what selects `_use_trained_data`, the `max_attempts` default, other readers of `quality`, and any run showing benefit.\"}],\"quotes\":[{\"path\":\"crewai/agents/agent_executor.py\",\"quote\":\"            agent_training_data[train_iteration] = {\\n                \\\"initial_output\\\": result.output,\\n                \\\"human_feedback\\\": human_feedback,\\n            }\",\"replaces\":3}]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11176,
          "completion_tokens": 224,
          "total_tokens": 11400,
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
  checksum: 84587ba8bce0
  messages:
  - system, 1785 characters, digest 39633595
  - user, 42913 characters, digest b9d8c750
  step: refresh-epi-rte-distill-training/refresh/1
version: 1
