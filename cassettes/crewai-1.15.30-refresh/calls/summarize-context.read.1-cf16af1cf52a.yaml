interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/53a72a433da6047f796a967eae5aea9d95c9212d9133a7c8eb540f4ffe241bd0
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
            "content": "Thought: The outcome turns on the default of respect_context_window, the summarizer's prompt, how messages are rendered for it, and any other caller. I will locate them first.\nAction: search\nAction Input: {\"texts\": [\"respect_context_window: bool\", \"summarize_messages(\", \"\\\"summarize_instruction\\\"\", \"def messages_content_text\", \"def _prepare_llm_call\", \"def handle_context_length\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6438,
          "completion_tokens": 96,
          "total_tokens": 6534,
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
  checksum: af27d97ebbc9
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22400 characters, digest 40c9c34a
  step: summarize-context/read/1
version: 1
