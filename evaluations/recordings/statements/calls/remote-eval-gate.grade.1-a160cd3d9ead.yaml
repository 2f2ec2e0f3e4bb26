interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4119979010184b588c7caefc5013e594e083ca10bfb64be25f7a8687e54b99c2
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"Nothing in the code shown expires or withdraws a verdict once it is received.\",\"supported\":true},{\"number\":2,\"reason\":\"record_evaluation_outcome writes only execution_id and the 'at' timestamp.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10573,
          "completion_tokens": 62,
          "total_tokens": 10635,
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
  checksum: 00dc1547b555
  messages:
  - user, 42291 characters, digest 9c8de16d
  step: remote-eval-gate/grade/1
version: 1
