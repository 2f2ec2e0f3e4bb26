interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6332b54114718719e344dd145be7d37af44c723629dfb99dacd088f6eb1aac9b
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
            "content": "{\"facts\":[],\"objections\":[{\"statement\":\"The anchor in crewai/utilities/training_converter.py that begins `if item.startswith((\\\"- \\\", \\\"* \\\")):`\",\"reason\":\"These lines only strip a bullet prefix from a list item, which the record never mentions. They do not show the stated score fallback, which is in `_parse_float`, or any other statement.\",\"anchor\":{\"path\":\"crewai/utilities/training_converter.py\",\"quote\":\"        if item.startswith((\\\"- \\\", \\\"* \\\")):\\n            return item[2:].strip()\"}}],\"verdict\":\"narrowed\",\"reason\":\"The statements match the code, but one anchor shows nothing that the record says.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10423,
          "completion_tokens": 153,
          "total_tokens": 10576,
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
  checksum: a5cd12da9496
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 39939 characters, digest f31677da
  step: distill-training-48/challenge/1
version: 1
