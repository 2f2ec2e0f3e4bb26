interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/01e67ca02015bc59ac7d00168d04512f44645659486c12dc52459cf5896dfec5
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"reviews\": [\n{\"item\": \"paragraph-1\", \"reason\": \"Each sentence matches its cited finding, and the task guardrail loop confirms that a retry reruns just the rejecting guardrail, replaces the context, and applies only string or TaskOutput corrections.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"paragraph-2\", \"reason\": \"Held against the four cited findings, the sentences keep the query-length, backend, scope and filter conditions and mark memory as opt-in.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"paragraph-3\", \"reason\": \"The shared collection, stale chunks, standalone kickoff and aexecute_task statements match the cited records, with the same-store and default Chroma conditions kept.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"paragraph-4\", \"reason\": \"The four cited findings support the sentences, which keep the earlier kickoff, exclusive non-router or_() handler, native OpenAI plain-text and opt-in checkpoint conditions.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"paragraph-5\", \"reason\": \"The hook, hallucination guardrail, experiment threshold and empty feedback statements match their findings and keep the conditions that decide the outcome.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"assurance-1\", \"reason\": \"The task guardrail loop makes guardrail_max_retries + 1 checks and raises on the last rejection, so a guardrail that ran and rejected cannot reach the trailing return.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"assurance-2\", \"reason\": \"LLMGuardrail.__call__ returns False for a verdict that is no LLMGuardrailResult and for judge exceptions, while both it and process_guardrail re-raise HookAborted.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"assurance-3\", \"reason\": \"Converter.to_pydantic raises ConverterError at max_attempts, and convert_to_model reaches it from inside except handlers, so the sibling catch-all does not swallow it and it propagates through Task._export_output.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"assurance-4\", \"reason\": \"run_before_tool_call_hooks reports a block for False or HookAborted, and the native executor then skips both the cache read and the branch that calls the tool.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n{\"item\": \"assurance-5\", \"reason\": \"With a recorded or named run, eval_crew returns normally only when _gate_passed finds status done and a passed gate; the early return needs no run to exist, and the ungated --models comparison is a different operation.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"}\n]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 40672,
          "completion_tokens": 722,
          "total_tokens": 41394,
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
  checksum: 223b97cde339
  messages:
  - system, 123019 characters, digest fa7b9620
  - user, 7110 characters, digest 3d749a7a
  - assistant, 478 characters, digest 8b1a97d5
  - user, 32073 characters, digest 135405d5
  step: all/weigh/2
version: 1
