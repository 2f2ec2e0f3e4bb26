interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ba623146820a0e7e21d665542652b9480dba88ab93a277b99c804e7c62fe5b64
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"The source checks shown are isinstance tests, _validate_url, local_path.exists and Docling's allowed formats.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8506,
          "completion_tokens": 41,
          "total_tokens": 8547,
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
  checksum: fee6422cdee3
  messages:
  - user, 34024 characters, digest 2f2a2627
  step: ingest-knowledge/grade/1
version: 1
