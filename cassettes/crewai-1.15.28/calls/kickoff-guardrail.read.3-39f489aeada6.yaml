interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7d666892edbae129868413c9b3950cd082422f88858fa8ea094081a6adb3b989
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"Agent.kickoff (through _finalize_kickoff) and LiteAgent.kickoff (through _execute_core) run a guardrail only if one is set. In both, guardrail defaults to None and guardrail_max_retries to 3, so by default output is returned unchecked. LiteAgent.memory defaults to None.\",\n  \"Agent._process_kickoff_guardrail and LiteAgent.ensure_guardrail_is_callable use a callable as given and wrap a string in LLMGuardrail with the agent's own LLM. In Agent, any other value passes the output through. process_guardrail takes the (success, data) tuple as the verdict; exceptions from a callable propagate with no retry.\",\n  \"LLMGuardrail._validate_output shows the judge only output.raw and the guardrail text, with no original request, tool results or sources. The verdict is that model's opinion of compliance. LLMGuardrail.__call__ turns an unparsable verdict or any exception but HookAborted into a failure, which uses up a retry.\",\n  \"Agent._process_kickoff_guardrail, on failure, appends the feedback to executor state and invokes it again with the same inputs. AgentExecutor.invoke clears state.messages and rebuilds them, so in the code shown the feedback is erased before the retry. Once retries run out it raises ValueError, which _emit_kickoff_error re-raises; no output is returned.\",\n  \"Agent._finalize_kickoff runs the guardrail before _save_kickoff_to_memory, so that save gets only passed output when a guardrail is set. AgentExecutor.invoke calls _save_to_memory earlier, but that returns when the executor has no task; whether the kickoff executor's task is unset was not shown.\",\n  \"LiteAgent._execute_core calls _save_to_memory before the guardrail, on every attempt, if memory is set and not read-only. Rejected answers can therefore be stored, even when the run finally raises, and the code shown does not retract them.\",\n  \"LiteAgent._execute_core, on failure, appends the feedback as a user message and recurses without the per-call response_format. It raises once retries run out. _guardrail_retry_count is not reset in the kickoff code shown, so used retries carry over to later calls.\",\n  \"LiteAgent._execute_core falls back to an LLM Converter when schema validation fails. A ConverterError is swallowed (printed only if verbose), leaving pydantic None, and the output still goes on to the guardrail and the caller.\",\n  \"In _process_kickoff_guardrail and _execute_core, a passing string result replaces only raw and a BaseModel only pydantic, with no recheck, so the two can disagree. Agent saves raw. LiteAgent's memory and completion event hold the text from before the replacement. The returned output carries no verdict.\",\n  \"_save_kickoff_to_memory and LiteAgent._save_to_memory pass input, role and result to extract_memories and then remember_many, with no guardrail status. The extracted statements are not checked by the guardrail. Errors other than HookAborted are swallowed. A later Agent kickoff recalls up to 20 memories into its prompt.\",\n  \"Not seen: extract_memories and remember_many, _append_message_to_state, _setup_messages, the start of the kickoff executor's construction, async kickoff, and any user-supplied guardrail.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12681,
          "completion_tokens": 817,
          "total_tokens": 13498,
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
  checksum: 2761a4710a1d
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23323 characters, digest 01ae2bcd
  - assistant, 12428 characters, digest f6bbe415
  - user, 155 characters, digest 7f6c37ae
  - assistant, 11308 characters, digest 6d611bfb
  - user, 155 characters, digest 7f6c37ae
  step: kickoff-guardrail/read/3
version: 1
