interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/080d3a9bb60c68f6976ad8cd4eb25a1858299f5a0608301eb8a9abdf8b9db1d1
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"Task._export_output converts only if output_pydantic or output_json is set; convert_to_model returns its input when there is no schema (fact 1). Task._execute_core converts a text result at once only if there are no guardrails. A BaseModel result bypasses conversion and is not checked against the requested class there.\",\n\"With guardrails, Task._execute_core leaves the structured fields None for a text result. Task._invoke_guardrail_function converts when a passing guardrail returns a string, and after a retry produces text. A returned TaskOutput is used without conversion, so the fields can stay None. A guardrail does not re-check the conversion made after it passes.\",\n\"convert_to_model returns an instance of the target class directly, or its dump. Otherwise, a converter_cls sends the text straight to convert_with_instructions, even if valid. Without one, it parses and validates JSON with no model call. JSONDecodeError or ValidationError leads to handle_partial_json (facts 2, 3); any other error in that attempt returns the original text, with a message only if verbose (fact 4).\",\n\"handle_partial_json takes the span from the first opening brace to the last closing brace. If it validates, the surrounding prose and caveats are left out of the structured value. If it parses but violates the schema, ValidationError propagates with no model repair. A model rewrite happens when there is no span, the span is invalid JSON, or validation raises another kind of error.\",\n\"convert_with_instructions uses function_calling_llm, else agent.llm, and raises if the agent or model is missing. Converter._build_messages shows the text, the schema and an instruction to preserve content exactly, but no task, sources or tool results. With function calling, Converter.to_json uses InternalInstructor, which gets the text and schema without that instruction.\",\n\"Converter.to_pydantic validates the reply, with a partial-JSON fallback, and accepts any BaseModel reply as it is. It tries up to max_attempts (default 3) with the same prompt and then raises ConverterError. convert_with_instructions handles only a returned ConverterError, and convert_to_model's last handler does not catch errors from its sibling handlers, so Task._execute_core emits TaskFailedEvent and raises. HookAborted is not retried.\",\n\"Converter.to_json instead returns ConverterError after 3 failed attempts, and convert_with_instructions then returns the original text, printing only if verbose. Without function calling, to_json returns json.dumps of the reply with no schema check. A text reply then decodes to a string in _unpack_model_output, which TaskOutput's dict field should reject at construction; the guardrail path assigns it directly.\",\n\"Task._unpack_model_output runs json.loads on any string with no schema check. Fallback text that parses can become json_dict, even for output_pydantic; otherwise both structured fields are None. output_format still reflects the requested format, and TaskOutput has no field marking a failed conversion or a model rewrite.\",\n\"Task._execute_core keeps the pre-conversion text in raw, unless a guardrail or hook replaces it. The output goes to POST_STEP hooks, callbacks and the caller. output_file prefers json_dict, then pydantic, then raw; TaskOutput.to_dict uses only the structured fields and is empty without them.\",\n\"The Converter checks shown cover schema conformity only. None compares the converted values with the original text or with evidence, so what a rewrite preserves or invents is unknown.\",\n\"Not seen: the Task defaults for the schema and converter settings, the body of create_converter, custom converters, the rest of InternalInstructor.to_pydantic, async_convert_to_model, structuring inside agent.execute_task, and any real conversions.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12097,
          "completion_tokens": 971,
          "total_tokens": 13068,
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
  checksum: 2c3bf1c444fa
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21741 characters, digest 3511a6ce
  - assistant, 12408 characters, digest b7097011
  - user, 155 characters, digest 7f6c37ae
  - assistant, 10572 characters, digest 334a8177
  - user, 155 characters, digest 7f6c37ae
  step: convert-output/read/3
version: 1
