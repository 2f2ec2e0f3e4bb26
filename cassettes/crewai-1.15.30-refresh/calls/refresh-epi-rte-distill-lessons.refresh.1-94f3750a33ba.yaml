interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/dee7b626b3b20845cd7c05a46c08fc4f8dc466fa698ce64fc9af73af9ef66c3c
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-distill-lessons\",\"reason\":\"LanceDB now escapes ids and scope prefixes in its filters and serializes an updated record before deleting the stored one, but these are storage details that leave unchanged how lessons are drawn, queued and inserted, and a consolidation plan can still update or delete records.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]},{\"record\":\"EPI-OBJ-distilled-lessons\",\"reason\":\"The diffs concern storage filters, update order and LLM call plumbing, and do not change what a lesson holds or how it becomes a `MemoryRecord`.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10353,
          "completion_tokens": 164,
          "total_tokens": 10517,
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
  checksum: b00a5350060d
  messages:
  - system, 1785 characters, digest 39633595
  - user, 39624 characters, digest c7733fbd
  step: refresh-epi-rte-distill-lessons/refresh/1
version: 1
