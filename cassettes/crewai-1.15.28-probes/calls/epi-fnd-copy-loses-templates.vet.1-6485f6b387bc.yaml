interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5186c9908296f5127fadc336e78fa9b9c8c4e77f8003f24d2b90e67b3cd38488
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
            "content": "{\"reason\": \"After a real kickoff for volcanoes, kickoff_for_each with penguins yields a task description and expected output still about volcanoes, and the echoing model finds no penguins in its prompt; the control differs only in omitting the earlier kickoff and gets penguins throughout. If copies honoured new inputs the probe would return the control's values, and the logged errors are handled and unrelated.\", \"agrees\": true}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 34845,
          "completion_tokens": 108,
          "total_tokens": 34953,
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
  checksum: ecba2a761f13
  messages:
  - system, 133573 characters, digest f924f42a
  - user, 5803 characters, digest b9d4f9df
  step: EPI-FND-copy-loses-templates/vet/1
version: 1
