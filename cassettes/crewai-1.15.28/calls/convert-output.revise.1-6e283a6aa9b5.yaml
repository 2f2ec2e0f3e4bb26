interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/715ae8c4f20715021266ec2af8bfc73f730a36c5c143d731cc1e7951e96970bd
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
            "content": "{\n \"summary\": [\n  \"`convert_to_model` fits task output to a schema, if any. A `converter_cls` sends text straight to the converter. Otherwise JSON or validation errors lead to `handle_partial_json`, while other first-attempt errors return the original text. That fallback tries the outermost brace span, dropping surrounding prose. A span that parses but violates the schema raises without repair. A missing or unparseable span, or another validation failure, triggers a model rewrite.\",\n  \"After three failed attempts by default, Pydantic conversion fails the task, while JSON conversion returns the original text. Without function calling, `to_json` checks no schema and JSON-encodes the reply. A text reply, even correct JSON, then decodes to a `str`, so constructing `TaskOutput` with it fails the task without retry or fallback. The code shown does not compare converted values with the original, so success shows schema fit at most.\"\n ],\n \"immediate_return\": \"A model instance, dict or string, or an exception. `_unpack_model_output` decodes strings without a schema check; unparseable text leaves both structured fields `None`. Constructing `TaskOutput` raises if the decoded value is neither a dict nor `None`. After a passing guardrail returns a string, the value is instead assigned to `json_dict` on the existing output.\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14306,
          "completion_tokens": 334,
          "total_tokens": 14640,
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
  checksum: 3779527623ac
  messages:
  - system, 1785 characters, digest 39633595
  - user, 55435 characters, digest 268de41a
  step: convert-output/revise/1
version: 1
