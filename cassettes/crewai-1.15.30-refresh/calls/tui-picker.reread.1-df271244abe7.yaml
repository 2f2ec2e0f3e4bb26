interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0081c2411297de2b99d462b6767d221a1cc009f5c4ef39eaca103a0af04b641f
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
            "content": "{\n \"fixes\": [],\n \"touched\": [],\n \"leads\": [\n  {\n   \"at\": \"crewai_cli/tui_picker.py::_arrow_select_multi\",\n   \"fault\": \"Typing a multi-word search such as 'send email' toggles the highlighted match at the space; the query becomes 'sendemail' and hides that row, so Enter returns a selection the user never intended.\",\n   \"severity\": \"low\",\n   \"needs\": []\n  },\n  {\n   \"at\": \"crewai_cli/tui_picker.py::_arrow_select_multi\",\n   \"fault\": \"When a search matches nothing and the cursor was on an action row, Enter or Space returns that hidden row's action although the screen shows 'No matching actions'.\",\n   \"severity\": \"low\",\n   \"needs\": []\n  }\n ],\n \"routes\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 15973,
          "completion_tokens": 165,
          "total_tokens": 16138,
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
  checksum: ebc2f88ccae0
  messages:
  - system, 41394 characters, digest 107f8100
  - user, 22494 characters, digest a053c46e
  step: tui-picker/reread/1
version: 1
