interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e143d302ead2fa1abc8ec6a3f0bb8f56babd5d2fda0b3b501be0fc3b08351519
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
            "content": "{\n \"summary\": [\n  \"When a context-length error reaches `handle_context_length` with `respect_context_window` true, a model summarizes the non-system messages in independent chunks. The `CrewAgentExecutor` call site shown re-raises `litellm` exceptions first, so those overflows are not summarized there. The joined summaries replace the messages, including the task request, as one user message. Tool-call arguments and inline non-text content are dropped beforehand. The code shown does not check the summary, and accepts empty text or a refusal. What it preserves is unknown.\",\n  \"A chunk that overflows is split again at 3.0 and then 2.5 characters per token, after which the error is raised. Other errors propagate. A failure leaves the history intact.\"\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10747,
          "completion_tokens": 191,
          "total_tokens": 10938,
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
  checksum: 32d2a1d50975
  messages:
  - system, 1785 characters, digest 39633595
  - user, 41199 characters, digest dafde57e
  step: summarize-history/revise/1
version: 1
