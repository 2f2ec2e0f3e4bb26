interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/eaee0ddd2833fc733b32c84dd7ef2a618321b44ddbe78a25be9b87b60a83e667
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"_build_messages sends only the text and the schema instructions with the preserve-content line, and the record's next sentence gives the to_json exception.\",\"supported\":true},{\"number\":2,\"reason\":\"convert_to_model returns a BaseModel, dict or string, or lets errors such as ValidationError and ConverterError propagate.\",\"supported\":true},{\"number\":3,\"reason\":\"json.dumps of a text reply is decoded back to a str by _unpack_model_output, which the dict-typed json_dict field rejects at construction, and _execute_core re-raises.\",\"supported\":true},{\"number\":4,\"reason\":\"With function calling, to_json builds InternalInstructor from only the llm, model and text, so self.instructions is never passed.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12507,
          "completion_tokens": 189,
          "total_tokens": 12696,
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
  checksum: 7fd6158f7ba0
  messages:
  - user, 50026 characters, digest becd9967
  step: convert-output/grade/1
version: 1
