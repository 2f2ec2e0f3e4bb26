interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cac2bacf3680998449844de7bd311de1f0cd985e21c0847cd93367ca8c36915c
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"EPI-OBJ-tool-result\",\n   \"reason\": \"I traced both branches of `execute_native_tool` through `_prepare_tool_result_for_context` and the artifact store; the 0.25 threshold, the listed exceptions and the temporary file with preview and reference match the code.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"EPI-RTE-answer-generation\",\n   \"reason\": \"I traced the repeat check in both loops, the passthrough errors and the preflight summarization in `get_llm_response`; the amended text gives the uncounted calls, the single-user-message exception and the debug-logged fallback as the code has them.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"EPI-RTE-tool-evidence\",\n   \"reason\": \"I traced the repeat counters and their resets, the re-raise after the parallel batch, deferral after hooks, the preview and `_cleanup_deferred_tool_results`; each behaves as stated, and cleanup leaves the messages untouched.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"EPI-RTE-delegation\",\n   \"reason\": \"I traced `_create_manager_agent`, `_update_manager_tools`, the task's agent assignment and native deferral; delegation tools now pass the check, a manager assigned to the task is offered the crew's agents, and an oversized coworker answer is deferred by default.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 92271,
          "completion_tokens": 398,
          "total_tokens": 92669,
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
  checksum: af7dff6b2db0
  messages:
  - system, 328745 characters, digest e5777089
  - user, 21387 characters, digest e6ab69fa
  - assistant, 528 characters, digest 7ae9d396
  - user, 18417 characters, digest 4bd86267
  step: rulings.1/recontest/2
version: 1
