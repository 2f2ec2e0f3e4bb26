interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f83345432e8d3c1101403e317832cffc405f7b178b77f331ec7184b0caf31298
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\"item\": \"paragraph-5\", \"reason\": \"I held each sentence against its finding and read `_assert_scores` and `_project_changed_since`: only shared metric keys are compared, and for a run not yet evaluated, edits within 60 seconds are ignored, as stated.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"paragraph-6\", \"reason\": \"The sentences keep the conditions of the cited compaction and counting records, and the size check in base_llm.py passes the whole tool result to `get_input_tokens_count`.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-1\", \"reason\": \"`Task._invoke_guardrail_function` returns from its loop on a pass and raises on a rejection once `attempt >= self.guardrail_max_retries`, as the cited record says.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-2\", \"reason\": \"`LLMGuardrail.__call__` re-raises `HookAborted` and returns False for any other exception, including a verdict that is not an `LLMGuardrailResult`.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-3\", \"reason\": \"`Converter.to_pydantic` raises `ConverterError` after its last attempt, and since `convert_to_model` reaches it from inside except handlers, the sibling catch-all does not swallow it and `_export_output` lets it propagate.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-4\", \"reason\": \"The cited records say that hook blocks prevent execution, and the part of the native loop that I saw takes `hook_blocked` from the pre-tool hooks and tests it next; nothing seen contradicts the assurance.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-5\", \"reason\": \"With a run id, `eval_crew` skips the rerun branch and its early return, and exits 1 unless `_gate_passed` finds status done and a passed gate.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"}\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 45860,
          "completion_tokens": 525,
          "total_tokens": 46385,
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
  checksum: c3c9eb610f80
  messages:
  - system, 145115 characters, digest 0f11c5fd
  - user, 5168 characters, digest d5b5d037
  - assistant, 617 characters, digest 42021a17
  - user, 32535 characters, digest 2b5cc914
  step: all/weigh/2
version: 1
