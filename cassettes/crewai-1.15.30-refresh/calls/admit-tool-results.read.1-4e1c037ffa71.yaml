interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bfe3e2dcb8533f0ebf7c7d267458d719e5bb80b2b16c0fa6195f34c52eff0e78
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
            "content": "Thought: The outcome turns on the default of use_better_compaction, the other callers, the reader and the cleanup, none of which is shown. I will locate them first.\nAction: search\nAction Input: {\"texts\": [\"use_better_compaction\", \"_prepare_tool_result_for_context(\", \"_deferred_file_aliases\", \"_tool_result_artifact_store\", \"\\\"tool_failure\\\":\", \"class DeferredToolResultReaderSchema\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7337,
          "completion_tokens": 97,
          "total_tokens": 7434,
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
  checksum: 788463da99a3
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 25994 characters, digest 9ffec7b3
  step: admit-tool-results/read/1
version: 1
