interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/abb36150344adc9bac19ff6dd433b16529880ac56e80d6058c13e94b82a82f28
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
            "content": "{\"grades\":[{\"number\":1,\"reason\":\"_summarize_one re-raises any exception that is not a context-length error, and nothing above it catches it.\",\"supported\":true},{\"number\":2,\"reason\":\"handle_context_length calls summarize_messages, which chunks the non-system messages and makes a separate model call for each chunk.\",\"supported\":true},{\"number\":3,\"reason\":\"The list is rebuilt from the system messages and the summary message, whose files are merged from user messages with dict.update.\",\"supported\":true},{\"number\":4,\"reason\":\"summarize returns None and clears and refills the same list object.\",\"supported\":true},{\"number\":5,\"reason\":\"The summary is unchecked model output and no real summary is shown.\",\"supported\":true},{\"number\":6,\"reason\":\"The list is cleared only after all summaries and the summary message are built, and chunking does not mutate the original messages.\",\"supported\":true}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8802,
          "completion_tokens": 225,
          "total_tokens": 9027,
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
  checksum: 72fcae559d1f
  messages:
  - user, 35206 characters, digest 9255ec93
  step: summarize-history/grade/1
version: 1
