interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d09f6a180aecd5daf89c2c108a7580ed7cf96c8f089087accdcbfad52d43221c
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
            "content": "Thought: I need to check whether code elsewhere acts on finish_reason, runs the after hooks for acall, or documents these behaviours, and what the executor does with an empty reply.\nAction: search\nAction Input: {\"texts\": [\"finish_reason ==\", \"finish_reason in\", \"event.finish_reason\", \"\\\"length\\\"\", \"content_filter\", \"warn_if_truncated\", \"_invoke_after_llm_call_hooks(\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"def _validate_and_finalize_llm_response\", \"def _prepare_llm_call\"], \"path\": \"crewai/utilities/agent_utils.py\"}\nAction: read\nAction Input: {\"places\": [\"crewai/utilities/agent_utils.py:465-538\", \"crewai/llms/_finish_reason_utils.py:1-60\", \"crewai/hooks/llm_hooks.py:175-265\"]}\nAction: search\nAction Input: {\"texts\": [\"acall\", \"async\"], \"path\": \"crewai/hooks/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 57032,
          "completion_tokens": 198,
          "total_tokens": 57230,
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
  checksum: eed5fb102ed2
  messages:
  - system, 207883 characters, digest 7f7a3851
  - user, 20242 characters, digest 76b2fcf6
  step: llms/challenge/1
version: 1
