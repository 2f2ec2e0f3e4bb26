interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b018faa32801ad4e619cef2b0c28fb8c11ff69889989ea8da0e8819a4ad5f013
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"_request_human_feedback prints the output, the message and a skip hint, but no outcome or default.\",\"supported\":true},{\"number\":2,\"reason\":\"Non-empty feedback with emit goes to _collapse_to_outcome, and the label is returned for routing or used to run listeners on resume.\",\"supported\":true},{\"number\":3,\"reason\":\"str(feedback_value) turns None into the non-empty text 'None', which is classified under the record's stated emit condition.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10357,
          "completion_tokens": 123,
          "total_tokens": 10480,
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
  checksum: b2ad6d76c95b
  messages:
  - user, 41425 characters, digest 76c0d705
  step: route-human-feedback/grade/1
version: 1
