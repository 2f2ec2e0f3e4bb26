interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2fab1556c79353dafd27bdf31afd9ad9044f958e40d2f8dfa0095ac84bab9090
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
            "content": "Thought: I still need the bodies of list_scopes and reset, the crew's reset, the native tool test, and the order of task guardrails and memory saves.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/storage/lancedb_storage.py:570-618\", \"crewai/crew.py:2460-2485\", \"crewai/memory/types.py:20-75\"]}\nAction: search\nAction Input: {\"texts\": [\"def check_native_tool_support\", \"supports_function_calling\"], \"path\": \"crewai/utilities/agent_utils.py\"}\nAction: search\nAction Input: {\"texts\": [\"agent.execute_task(\", \"self._invoke_guardrail_function(\"], \"path\": \"crewai/task.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 82051,
          "completion_tokens": 144,
          "total_tokens": 82195,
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
  checksum: 9783f1b83362
  messages:
  - system, 220721 characters, digest 19ac50b6
  - user, 81840 characters, digest f7bb06e1
  - assistant, 1005 characters, digest 3b8bfaa4
  - user, 24630 characters, digest a76cae47
  step: tools-memory/challenge/2
version: 1
