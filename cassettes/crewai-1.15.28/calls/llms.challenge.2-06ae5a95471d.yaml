interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d813639572c4f74d06cedb8d9dde9ad2886b5d052cb20e55bd450c3678171ff3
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"lead-53\",\n   \"reason\": \"The public `acall` runs the before hooks, but none of its four async handlers calls `_invoke_after_llm_call_hooks`, as all four sync handlers do for text; the executor's own dispatch does not cover direct calls, and I saw no warning of the gap in the provider or in a search of crewai/hooks.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-55\",\n   \"reason\": \"A reply ending in `length` or `content_filter` is returned as ordinary text with `finish_reason` only passed to the completed event; the executor's shared validation rejects only empty replies, searches found only telemetry mapping these OpenAI reasons, and the listener remedy is rightly limited to Chat Completions.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-56\",\n   \"reason\": \"Both streaming Responses handlers collect function calls but, with `parse_tool_outputs` off, use them only when `available_functions` is given and otherwise return the accumulated text or an empty string (on which `get_llm_response` raises), while the non-streaming and Chat Completions handlers return the calls, so both remedies work.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 61912,
          "completion_tokens": 358,
          "total_tokens": 62270,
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
  checksum: 0db0a2c307c1
  messages:
  - system, 207883 characters, digest 7f7a3851
  - user, 20242 characters, digest 76b2fcf6
  - assistant, 608 characters, digest 88ae30d8
  - user, 18910 characters, digest 560db035
  step: llms/challenge/2
version: 1
