interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a37d40fc09b644568d624c1acaa8574675bb5559e952db738bca578c14552d69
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"step-observation\",\n   \"reason\": \"I traced the low-effort config built by bare `planning=True`, `_should_observe_steps`, the heuristic's success default, the observer's call and parse fallbacks, the sequential and parallel paths and the reset in `invoke`, and each matches the revised record.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-41\",\n   \"reason\": \"Both step loops return normally on timeout or exhaustion, `execute` then reports `success=True` unless the expected-tool check raises, the low-effort heuristic and handler mark the step complete, and `observe_steps=True` does turn on the model observer.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-93\",\n   \"reason\": \"`MemorySlice.recall` passes the caller's non-empty list in place of its own through `Memory.recall` to the storage filter, while an omitted or intersected list (even an empty one, which falls back to the slice's list) stays within the slice's categories.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"low\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-13\",\n   \"reason\": \"Deep recall searches suggested scopes unchecked, offers `/` for a childless scope and uses it when analysis fails, LanceDB applies no scope filter for `/`, and `Memory.recall` does not filter afterwards; shallow recall and queries below the threshold bypass suggested scopes, so the remedies close this path, though the storage's plain prefix matching remains a separate matter.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 67357,
          "completion_tokens": 441,
          "total_tokens": 67798,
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
  checksum: 20a11c3cb00f
  messages:
  - system, 216858 characters, digest 19b07309
  - user, 20711 characters, digest 2e2dd5b0
  - assistant, 591 characters, digest 9568dc79
  - user, 31262 characters, digest ccfb3db7
  step: agents-memory/recheck/2
version: 1
