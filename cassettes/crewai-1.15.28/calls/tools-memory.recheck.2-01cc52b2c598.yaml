interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d16146fc8b0a12995c2f8e0356399fdce55fd8f23f4d95895fba788bf36fa517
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"memory-extraction\",\n   \"reason\": \"Both executors call `_save_to_memory` before returning their answer, that method returns early without a task, and `_finalize_kickoff` saves only after its guardrail, so the revised order holds, as do the skips and the whole-input fallback.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"memory-admission\",\n   \"reason\": \"`parallel_analyze` lays the three extracted keys over the caller's metadata, `_SAVE_DEFAULTS` supplies empty lists, `/` and 0.5 on failure, and `LanceDBStorage.save` raises on a dimension mismatch, as stated.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"memory-recall\",\n   \"reason\": \"`list_scopes` returns only children, `filter_and_chunk` takes the first 20 or the unchecked suggestions, and a childless scope with a long query yields `/`, which LanceDB's search treats as no filter; the ranking, repeated search and formatting also match.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"memory-correction\",\n   \"reason\": \"The three branches of `LanceDBStorage.delete`, its unparenthesised OR, the string range in `reset`, and the `reset_all` calls for crews and flows all behave as the revision says.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"delegation\",\n   \"reason\": \"`BaseAgentTool._execute` returns the coworker's answer or a plain error string unchecked, and the executor first submits the answer to writable agent or crew memory unless it contains the delegate-work action.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"claim-5\",\n   \"reason\": \"`MemoryScope` only prefixes the path and delegates, while LanceDB deletes ids without a scope test, matches scopes with `LIKE 'prefix%'` and adds `/` to scoped deletes, and deep recall uses suggested scopes unchecked.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-14\",\n   \"reason\": \"`analyze_for_consolidation` shows only the first 200 characters of each candidate, `execute_plans` then replaces or deletes the whole record, and the new remedy no longer relies on the threshold.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-5\",\n   \"reason\": \"`execute_plans` rebuilds the record without `source` or `private`, which default to None and False, and `LanceDBStorage.update` replaces the whole row, so the record passes the privacy filter; separate stores avoid the exposure.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"crossing-1\",\n   \"reason\": \"The similarity search has no privacy filter and the update carries neither the incoming item's flag nor its source, so merged text is written as public in any scope, as the record and its revised remedy say.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-87\",\n   \"reason\": \"`ainvoke` runs the synchronous `Tool._run` in an executor and returns its coroutine unawaited, only direct calls and the deprecated executor's async text loop reach it, and `arun`, an async `_run` or `invoke` from synchronous code do run the body.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-69\",\n   \"reason\": \"`ToolUsage._use` discards the first exception and invokes again within each of three default attempts, reports no error if that second call succeeds, and does not retry a returned `ToolFailure`.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 77114,
          "completion_tokens": 986,
          "total_tokens": 78100,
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
  checksum: fb00f9e7301c
  messages:
  - system, 220721 characters, digest 19ac50b6
  - user, 57388 characters, digest 3c827f1d
  - assistant, 609 characters, digest 5519f9b7
  - user, 29731 characters, digest 2d225a00
  step: tools-memory/recheck/2
version: 1
