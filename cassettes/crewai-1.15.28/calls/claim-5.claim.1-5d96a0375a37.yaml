interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f48284e87a8185588649f13d94c61c762f46fb03c018352a5556ddffb44ff010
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
            "content": "{\"name\":\"run-memory-extraction\",\"label\":\"Extracting and remembering run memories\",\"summary\":\"The docstring says `LiteAgent` extracts discrete memories from a run and remembers each, unless memory is absent or read-only. EPI-RTE-extract-memories shows the model extraction and both skips. Statements are queued for background storage, and those that survive deduplication and consolidation become records. On a model or parsing error, the whole input becomes one unmarked memory. Save errors other than `HookAborted` are swallowed. The passage does not promise that the memories are true.\",\"anchor\":{\"path\":\"crewai/lite_agent.py\",\"quote\":\"        \\\"\\\"\\\"Extract discrete memories from the run and remember each. No-op if _memory is None or read-only.\\\"\\\"\\\"\"},\"operation\":\"extracting discrete memories from a run and saving each to writable memory\",\"routes\":[\"EPI-RTE-extract-memories\"],\"conclusion\":\"The records support extraction, submission for storage and the two no-op conditions as wired, but not that each statement is stored.\",\"mismatch\":\"A model or parsing error yields the whole input as one memory instead of discrete statements, and deduplication, consolidation or a failed save can keep a statement from being stored.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 4759,
          "completion_tokens": 308,
          "total_tokens": 5067,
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
  checksum: a5eb1d3931d2
  messages:
  - system, 1785 characters, digest 39633595
  - user, 17247 characters, digest 54ffd856
  step: claim-5/claim/1
version: 1
