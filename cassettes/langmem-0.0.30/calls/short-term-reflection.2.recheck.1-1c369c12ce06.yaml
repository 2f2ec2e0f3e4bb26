interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e8d743a102fa552c567400469adc83b5dc913e620b9a3af6e80016e8eadae39d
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"lead-52\",\n   \"reason\": \"RemoteReflectionExecutor.submit builds a fresh configurable holding only thread_id and namespace, NamespaceTemplate fills placeholders only from configurable, and the revised remedy rightly requires the remote graph to copy or read the values itself.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-28\",\n   \"reason\": \"The inner handler in _process_queue sets the reflector's exception on the Future without reaching the outer logger or requeueing, a resubmitted task is queued and run, and MemoryStoreManager.invoke never reads its final write futures, as the remedy now says.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-2\",\n   \"reason\": \"With the default threshold the batch reaches at least max_tokens and is usually trimmed from the front, while the recorded IDs and the returned slice use the untrimmed batch; an empty trim warns and sends the whole batch, as the record now states.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-19\",\n   \"reason\": \"The trim uses strategy last with start_on human, so replies and tool results before the first surviving user message are dropped yet marked summarized, and the revised remedy matches the cutoff condition, including its backlog limit.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 22420,
          "completion_tokens": 403,
          "total_tokens": 22823,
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
  checksum: 5c2cba72996e
  messages:
  - system, 76424 characters, digest b55c2d4d
  - user, 13256 characters, digest cb53db69
  step: short-term-reflection.2/recheck/1
version: 1
