interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e4c867c0ac38cc04f06237fad5ccbf6233ffb11ec12bab061ddb9b538c3f7853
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"knowledge-retrieval\",\n   \"reason\": \"I traced both retrieval handlers, the storage searches and the Chroma factory: `asearch` raises on the synchronous client and the storage logs it and returns nothing, threaded tasks use the synchronous path, and the limits and thresholds are as stated.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"training-application\",\n   \"reason\": \"I traced `apply_training_data`, its only caller, the choice of file, `PickleHandler.load` and `Crew._setup_for_training`; the silent empty load, the emptying of both files and the paths that skip training are as stated.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"crossing-3\",\n   \"reason\": \"`Crew.train` saves to `filename` without setting `trained_agents_file` or the environment variable, so later tasks read the default file without warning; both remedies reach `_use_trained_data`, and the help text says what the disclosure reports.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-10\",\n   \"reason\": \"Only `ToolUsage._use` and `_ause` append to `tools_results`, only the deprecated `LiteAgent` resets it, and `process_tool_results` takes the last flagged entry, so the stale answer is real, though it takes the less common setup of a flagged tool, text tool calls and a reused agent.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 68389,
          "completion_tokens": 408,
          "total_tokens": 68797,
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
  checksum: 34af3fb0f561
  messages:
  - system, 221455 characters, digest ba66e6c3
  - user, 30150 characters, digest 398b8e7b
  - assistant, 648 characters, digest 5a484944
  - user, 21298 characters, digest fc10480e
  step: agent/recheck/2
version: 1
