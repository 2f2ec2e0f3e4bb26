interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4c6bee5d6e1ced7ba4404ddf73cc8dbdeb7e01187563164b3f7d0d8156f53100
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"background-reflection\",\n   \"reason\": \"I traced submit, the worker loop, the shutdown drain and the end of MemoryStoreManager.invoke: the shared sentinel key, the store override, the unlogged reflector exceptions, the unread write futures and the worker's death on a drained cancelled future all match the code.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-53\",\n   \"reason\": \"submit cancels the tracked task by thread key alone and the running worker skips it without merging or logging; thread_id=None is never tracked and distinct IDs do not collide, so the revised remedy holds, and the disclosure matches the docstring's debounce comment.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 22379,
          "completion_tokens": 222,
          "total_tokens": 22601,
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
  checksum: f87391440ec9
  messages:
  - system, 76424 characters, digest b55c2d4d
  - user, 13091 characters, digest 4592c48a
  step: short-term-reflection/recheck/1
version: 1
