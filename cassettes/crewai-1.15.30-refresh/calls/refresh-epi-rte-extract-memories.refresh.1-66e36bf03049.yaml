interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f1931de4b22d08ff0e6400eef57258a8c327ea1e3e05c879233670ab8ee17fa1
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
            "content": "{\"rulings\":[\n{\"record\":\"EPI-RTE-extract-memories\",\"reason\":\"`message_content_text` moved and inlined its helper with the same output, and LanceDB's new filter escaping and serializing before deletion concern how consolidation is applied, so what is extracted, queued and inserted is unchanged.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]},\n{\"record\":\"EPI-OBJ-memory-record\",\"reason\":\"The storage diffs change filter escaping and the order of steps in an update, but not what a `MemoryRecord` holds or how it is built.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12334,
          "completion_tokens": 150,
          "total_tokens": 12484,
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
  checksum: 2ffe709ef764
  messages:
  - system, 1785 characters, digest 39633595
  - user, 47545 characters, digest cab6ecd9
  step: refresh-epi-rte-extract-memories/refresh/1
version: 1
