interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ea09494420abd7a53d082d3e00d27162dbc2fc7a53bb627a339f2fe5ef5101a7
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-synthesize-answer\",\"reason\":\"`invoke` now also resets tool-call tracking and removes temporary tool-result files, and `CrewAgentExecutor` is gone, but step selection, the shortcut, synthesis, its fallback and the memory save in `AgentExecutor` are unchanged.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 24251,
          "completion_tokens": 88,
          "total_tokens": 24339,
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
  checksum: b79878a7e9fa
  messages:
  - system, 1785 characters, digest 39633595
  - user, 95213 characters, digest 5a1c4706
  step: refresh-epi-rte-synthesize-answer/refresh/1
version: 1
