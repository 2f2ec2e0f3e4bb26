interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4f7294ea41f1686254b50e6ee49154c7624c604a6747b89a7bf8599d99b9a1bb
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
            "content": "Thought: I need the trigger, its setting's default, the retry levels and the handling of multimodal content.\nAction: search\nAction Input: {\"texts\": [\"summarize_messages(\", \"respect_context_window: bool\", \"if respect_context_window\", \"_CHARS_PER_TOKEN_LEVELS\", \"def _content_parts_text\", \"handle_context_length(\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6445,
          "completion_tokens": 79,
          "total_tokens": 6524,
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
  checksum: d3ae70177355
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22426 characters, digest 5fc00d0c
  step: summarize-history/read/1
version: 1
