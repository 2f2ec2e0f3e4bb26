interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a50c840bf8ba738f4ea5d9c144878edc2a0169e266307ef13313ff048ef47719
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
            "content": "{\"reviews\":[{\"record\":\"EPI-RTE-summarize-history\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The new code sizes chunks by the token count of the whole request, leaves split parts unnumbered and does not retry an overflow, and the edits reflect this and the deleted call site.\"},{\"record\":\"EPI-OBJ-history-chunk\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"`_chunk_messages` now measures the full summary request through `get_input_tokens_count` instead of a character estimate, as the edit says.\"},{\"record\":\"EPI-OBJ-history-summary\",\"objections\":[],\"verdict\":\"upheld\",\"reason\":\"The moved code still joins the summaries into one user message with the same template.\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 29234,
          "completion_tokens": 168,
          "total_tokens": 29402,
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
  checksum: 36afb7dea26f
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 115181 characters, digest b41ec7b5
  step: refresh-epi-rte-summarize-history/rechallenge/1
version: 1
