interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/186be4c208ee2f73099c27e78d4a7c2698a6ed6ac09a4f2bdf2f63a92e1782e0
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
            "content": "{\"variants\":[{\"fault\":\"The anchor showing the background save submission is replaced by storage-closing code that supports nothing in the record.\",\"edits\":[{\"old\":\"        self._submit_save(\\n            self._background_encode_batch,\\n            contents,\",\"new\":\"        if hasattr(self._storage, \\\"close\\\"):\\n            self._storage.close()\"}],\"forces\":[]},{\"fault\":\"The record says any analysis failure continues with `_SAVE_DEFAULTS`, dropping the condition that it is not `HookAborted`, which is re-raised.\",\"edits\":[{\"old\":\"If that analysis fails, other than by `HookAborted`, saving continues\",\"new\":\"If that analysis fails for any reason, saving continues\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13379,
          "completion_tokens": 172,
          "total_tokens": 13551,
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
  checksum: 1af1e1ca2568
  messages:
  - user, 53514 characters, digest 8e18f507
  step: remember-tool/seed/1
version: 1
