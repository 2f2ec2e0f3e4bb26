interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/714bfb2862b9b39d22eadd87623422d2409fd1e805c89ef5f01c101f4afe09db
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\"item\": \"paragraph-1\", \"reason\": \"Each sentence matches its cited record, and the guardrail loop that I read rechecks only the current guardrail and builds the retry context from the error and rejected answer alone.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"paragraph-2\", \"reason\": \"Held against the cited records, the passage keeps the off-by-default status, the LanceDB condition, the limit to non-private records and the 200-character threshold.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"paragraph-3\", \"reason\": \"Held against the three cited findings, the passage keeps their backend, scope and filter conditions, and states the truncated overwrite as a possibility.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"paragraph-4\", \"reason\": \"The four cited findings and the two knowledge routes support each sentence, including the opt-in status, the shared storage directory and the logged search error.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"paragraph-5\", \"reason\": \"Each sentence keeps its finding's deciding condition: an earlier kickoff with inputs, an exclusive non-router or_() handler, native OpenAI without response_model, and an opt-in checkpoint after a router.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-1\", \"reason\": \"Task._invoke_guardrail_function makes guardrail_max_retries + 1 checks and raises on the last rejection, so the loop does not return an answer that this guardrail rejected.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-2\", \"reason\": \"LLMGuardrail.__call__ returns False for a result that is not an LLMGuardrailResult and for judge exceptions, and both it and process_guardrail re-raise HookAborted.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-3\", \"reason\": \"The direct, embedded-JSON and model-rewrite paths validate the object or take it from a call given that response_model, while the unexpected-error fallback returns text and leaves pydantic as None, which is outside the claim.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-4\", \"reason\": \"Crew._execute_tasks collects pending async outputs before a synchronous task, and _get_context joins the earlier raw outputs when context is left at its default, with retries, hooks and planning already excepted.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"},\n  {\"item\": \"assurance-5\", \"reason\": \"With a recorded or named run, eval_crew bypasses the early return for the run app, exits 130 on an interrupted wait, and exits 1 unless the status is done and the gate is passed.\", \"objections\": [], \"verdict\": \"upheld\", \"severity\": \"\", \"reach\": \"\"}\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 40664,
          "completion_tokens": 744,
          "total_tokens": 41408,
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
  checksum: b9a468719fe9
  messages:
  - system, 123612 characters, digest 591c697e
  - user, 7150 characters, digest 052a47fb
  - assistant, 459 characters, digest ab10cfea
  - user, 31432 characters, digest a50b30de
  step: all/weigh/2
version: 1
