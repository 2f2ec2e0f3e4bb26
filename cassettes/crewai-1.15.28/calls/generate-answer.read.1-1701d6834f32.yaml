interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0d8bd32d3b2d5ee741e48245af7a2c5b33a8ec94093bf57a5cac3266218e3174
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
            "content": "Thought: The outcome turns on the parser, the iteration limit handler and the default executor, none of which is shown.\nAction: search\nAction Input: {\"texts\": [\"def process_llm_response\", \"def format_answer\", \"def handle_max_iterations_exceeded\", \"def handle_output_parser_exception\", \"executor_class\", \"max_iter: int\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6568,
          "completion_tokens": 80,
          "total_tokens": 6648,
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
  checksum: f1e43c10bcf6
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22919 characters, digest d0e38287
  step: generate-answer/read/1
version: 1
