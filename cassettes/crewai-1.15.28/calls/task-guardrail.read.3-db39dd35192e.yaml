interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/328b40bea27fd52bacb9acc2ec6320dc9dd82aa482bf4c38fa715fe2d76820b9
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"Task._execute_core checks output after agent.execute_task only if guardrail or guardrails is set; both default to None. _invoke_guardrail_function returns the output unchecked for a falsy guardrail (fact 1). ensure_guardrails_is_list_of_callables silently clears the single guardrail when the list is non-empty.\",\n\"process_guardrail passes the whole TaskOutput to the callable and reads a (success, data) pair; GuardrailResult checks shape only. What a callable tests is up to its author. Exceptions from it, including HookAborted, and malformed results propagate without retry.\",\n\"ensure_guardrail_is_callable and the list validator turn a string into an LLMGuardrail using the task agent's own llm. LLMGuardrail._validate_output shows a new agent, given no tools, only the raw output and guardrail text, without the task, expected output, context, sources or tool failures. The verdict is that model's opinion of compliance.\",\n\"LLMGuardrail.__call__ returns the unchanged raw text when valid, else feedback that may be None. An unparseable verdict or any error except HookAborted becomes a failed check, so a judge outage uses retries and is presented to the agent as a validation error.\",\n\"On success _invoke_guardrail_function raises if the result is None. A string replaces raw and is converted again to structured output; a TaskOutput replaces the whole output, with tool failures merged. Replacements are not rechecked by that guardrail. Any other result type is ignored and the existing output is accepted.\",\n\"On failure _invoke_guardrail_function reruns the agent and checks again, up to guardrail_max_retries (default 3, so four checks per guardrail). The retry context holds only the latest error and previous raw output and replaces the original context argument, so upstream context is not passed again. Exhaustion raises, and _execute_core emits TaskFailedEvent and re-raises without setting output or writing the file.\",\n\"Task._execute_core runs listed guardrails once each, in order, each with its own retry budget. Output regenerated or replaced under a later guardrail is not rechecked by earlier ones, so the final output need not satisfy them all. A negative guardrail_max_retries empties the loop and returns unchecked output.\",\n\"With guardrails set, _execute_core skips structured conversion of an initial text result, so the first check sees pydantic and json_dict as None, while retries are converted before checking. Passing with a TaskOutput or other non-string can leave them None. _export_output's conversion after a passing string is not checked by that guardrail.\",\n\"After the checks, _execute_core dispatches POST_STEP hooks, which can replace the output without a recheck. The result becomes self.output, goes to task and crew callbacks and output_file (json_dict, else pydantic, else raw), and is returned.\",\n\"_invoke_guardrail_function accumulates tool_failures across attempts, but they do not themselves block acceptance. TaskOutput has no field for verdicts, rejected drafts or replacement; process_guardrail emits verdicts as events, and retry counts stay on the Task.\",\n\"Not seen: agent.execute_task (including whether it saves rejected output to memory), convert_to_model, handling of the deprecated max_retries, downstream consumers, any real guardrail, and the full async and LiteAgent variants. The shown part of _ainvoke_guardrail_function matches the sync path.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11210,
          "completion_tokens": 877,
          "total_tokens": 12087,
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
  checksum: 024f28f4b838
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23394 characters, digest 23de8272
  - assistant, 12344 characters, digest ed979f77
  - user, 155 characters, digest 7f6c37ae
  - assistant, 5434 characters, digest 531619f1
  - user, 155 characters, digest 7f6c37ae
  step: task-guardrail/read/3
version: 1
