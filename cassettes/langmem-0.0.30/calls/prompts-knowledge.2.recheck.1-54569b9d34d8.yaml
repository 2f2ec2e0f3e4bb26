interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/eaa013af2a5177f17041fbb6fead520bcbe6d3e032f86092ae9e2a2cdb95e59d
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"seed-default-memory\",\n   \"reason\": \"I traced the constructor, _coerce_default, invoke/ainvoke, search/asearch and get/aget: runs write key default on an empty store_map without checking it, searches return an unstored default, and get/aget call default_factory unguarded, so they raise TypeError when it is None, as the revision says.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-14\",\n   \"reason\": \"I traced query_limit // 4 through get_dialated_windows and _sort_results: the default of five gives one query from the last message and keeps five hits, eight adds a two-message window, twelve adds a four-message window, and query_model sees the whole conversation, so the consequence and the remedy hold.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 53238,
          "completion_tokens": 238,
          "total_tokens": 53476,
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
  checksum: e08440e50e03
  messages:
  - system, 204994 characters, digest cb56cfb4
  - user, 7956 characters, digest f8378a63
  step: prompts-knowledge.2/recheck/1
version: 1
