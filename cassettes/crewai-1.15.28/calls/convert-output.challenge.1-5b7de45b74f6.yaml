interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/fd033dd7c910a2244b12a3a95c5ea959cdb6310308712ef2e4e3f58594fc7c86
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"},{\"fact\":3,\"status\":\"stated\"},{\"fact\":4,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"Without function calling, `to_json` checks no schema. / `_unpack_model_output` parses strings into `json_dict` without a schema check\",\"reason\":\"This reads as if the reply enters `json_dict` unchecked, but `to_json` applies `json.dumps` to the reply, so a text reply, even correct JSON, is decoded back to a `str`. `TaskOutput.json_dict` is typed `dict[str, Any] | None`, so constructing `TaskOutput` raises and fails the task with no retry or fallback; the record never states this outcome.\",\"anchor\":{\"path\":\"crewai/utilities/converter.py\",\"quote\":\"                return self._create_instructor().to_json()\\n            return json.dumps(self.llm.call(self._build_messages()))\"}}],\"verdict\":\"narrowed\",\"reason\":\"The conversion branches are described correctly, but the record omits that JSON conversion without function calling turns a text reply into a string that `TaskOutput` construction rejects.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13641,
          "completion_tokens": 265,
          "total_tokens": 13906,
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
  checksum: dcdcbdf2b2ec
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 52810 characters, digest d1119629
  step: convert-output/challenge/1
version: 1
