interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/fc3ad67c9b7c19f98d7bed3f546fd403fc350a768a4322de00b213e55bfa7d0d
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
            "content": "Thought: The memory rulings can be traced in the code shown. I need the hidden parts of compaction and of the eval command, and the callers of the async tool path.\nAction: read\nAction Input: {\"places\": [\"crewai/utilities/agent_utils.py:612-655\", \"crewai/llms/context_window.py:320-393\", \"crewai/llms/base_llm.py:444-461\", \"crewai/utilities/message_utils.py:1-150\", \"crewai_cli/experimental/eval_crew.py:226-250\", \"crewai_cli/experimental/eval_crew.py:822-968\", \"crewai/utilities/guardrail.py:160-192\"]}\nAction: search\nAction Input: {\"texts\": [\"aexecute_tool_and_check_finality(\", \".ause(\", \"def summarize_messages\", \"def get_context_window_size\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"def list_records\"], \"path\": \"crewai/memory/unified_memory.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 76921,
          "completion_tokens": 193,
          "total_tokens": 77114,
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
  checksum: ba3ad3fc7f02
  messages:
  - system, 286443 characters, digest 2de6b190
  - user, 21238 characters, digest d18cc08c
  step: rulings.3/contest/1
version: 1
