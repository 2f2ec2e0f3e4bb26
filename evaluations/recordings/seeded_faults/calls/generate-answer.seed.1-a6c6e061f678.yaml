interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2163ab4ab716111b662978a34284139ba15260998b6806e468284556deb65e70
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
            "content": "{\"variants\":[{\"fault\":\"The record says a `response_model` validation failure blocks the reply and forces another iteration, but the code passes the text to `process_llm_response`, where it can become final.\",\"edits\":[{\"old\":\"a configured `response_model` is applied; on `ValidationError` the text goes to `process_llm_response` and can still become final.\",\"new\":\"a configured `response_model` is enforced; on `ValidationError` the reply is rejected and the model is asked again.\"},{\"old\":\"Unparsable text and `result_as_answer` tool results are also final, as is any `BaseModel` or schema-valid JSON when `response_model` applies.\",\"new\":\"Unparsable text and `result_as_answer` tool results are also final, but when `response_model` applies only a `BaseModel` or schema-valid JSON is.\"},{\"old\":\"a format failure does not block the text\",\"new\":\"a schema failure blocks the reply, though a marker failure does not\"},{\"old\":\"chooses between running a tool and finishing\",\"new\":\"chooses between running a tool, asking again and finishing\"},{\"old\":\"lets malformed and forced replies through\",\"new\":\"lets replies without markers and forced replies through\"}],\"forces\":[{\"row\":1,\"force\":\"enforcing\"}]},{\"fault\":\"The anchor showing that the last final-answer marker wins is replaced by tool-input trimming code that supports nothing in the record.\",\"edits\":[{\"old\":\"    if includes_answer:\\n        final_answer = text.split(FINAL_ANSWER_ACTION)[-1].strip()\",\"new\":\"        tool_input = action_input.strip(\\\" \\\").strip('\\\"')\\n        safe_tool_input = _safe_repair_json(tool_input)\"}],\"forces\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10837,
          "completion_tokens": 398,
          "total_tokens": 11235,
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
  checksum: be7919e52f35
  messages:
  - user, 43345 characters, digest 73232c7b
  step: generate-answer/seed/1
version: 1
