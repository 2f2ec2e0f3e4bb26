interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/949ab43cb5c40ceab8ce1f2adc326d2f22d1b5c77658ed5981d3cf393e21944e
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
            "content": "Thought: I need what is sent, how the verdict is validated and printed, and when the app writes its marker.\nAction: read\nAction Input: {\"places\": [\"crewai_cli/experimental/eval_crew.py:240-296\", \"crewai_cli/experimental/eval_crew.py:325-415\", \"crewai_cli/experimental/eval_crew.py:570-610\", \"crewai_cli/experimental/eval_crew.py:639-780\", \"crewai_cli/experimental/eval_crew.py:781-912\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5302,
          "completion_tokens": 97,
          "total_tokens": 5399,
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
  checksum: 075829a21875
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 17854 characters, digest acebb4f9
  step: remote-eval-gate/read/1
version: 1
