interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0de91c3a217e8ead5cb74357c42a75376a67c99d766b3e617f22436647357372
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-load-skills\",\"reason\":\"The fallback platform token is now read from `CREWAI_ENTERPRISE_ACTION_AUTH_TOKEN` instead of `CREWAI_PLATFORM_INTEGRATION_TOKEN`, which affects the registry credential but not how skills are checked, cached, selected or shown, and a failed download still raises.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9870,
          "completion_tokens": 95,
          "total_tokens": 9965,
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
  checksum: 9570cd065ab1
  messages:
  - system, 1785 characters, digest 39633595
  - user, 37692 characters, digest 32b4c302
  step: refresh-epi-rte-load-skills/refresh/1
version: 1
