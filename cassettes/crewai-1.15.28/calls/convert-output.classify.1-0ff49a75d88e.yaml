interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3eb98518fcbf5e2a0c745fff0967db86163d193b625596283788b737aa908081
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
            "content": "{\"label\":\"Convert output to a schema\",\n\"summary\":[\"`convert_to_model` fits task output to a schema, and returns its input when there is none. A `converter_cls` sends text straight to the converter. Otherwise JSON or validation errors lead to `handle_partial_json`, while other first-attempt errors return the original text. That fallback tries the outermost brace span and drops surrounding prose. A span that parses but violates the schema raises without repair. A missing or unparseable span, or another error in validation, triggers a model rewrite.\",\"After three failed attempts by default, Pydantic conversion raises and fails the task, while JSON conversion falls back to the original text. Without function calling, `to_json` checks no schema. The code shown does not compare converted values with the original, so success shows schema fit at most.\"],\n\"immediate_return\":\"A model instance, dict or string, or an exception. `_unpack_model_output` parses strings into `json_dict` without a schema check; unparseable text leaves both structured fields `None`.\",\n\"later_read_back\":\"`TaskOutput` keeps the pre-conversion text in `raw` beside the structured value, for hooks, callbacks and the caller. `output_file` prefers `json_dict`, then `pydantic`, then `raw`.\",\n\"delegated_visibility\":\"The model sees the text, schema and an instruction to preserve content, but no task or sources. With function calling, `to_json` omits that instruction.\",\n\"selection_predicate\":\"Conversion needs `output_pydantic` or `output_json`. An agent result that is already a `BaseModel` bypasses it, with no class check in `_execute_core`.\",\n\"invalidation\":\"A guardrail or `POST_STEP` hook can replace the output. The code shown has no expiry.\",\n\"activation\":\"`_execute_core` converts text at once when there are no guardrails. With guardrails, conversion runs when a passing guardrail returns a string or a retry produces text.\",\n\"evidence_limits\":\"Not seen: the body of `create_converter`, custom converters, the rest of `InternalInstructor`, `async_convert_to_model`, structuring inside `execute_task`, and any real conversion.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/utilities/converter.py\",\"quote\":\"        escaped_result = json.dumps(json.loads(result, strict=False))\\n        return validate_model(\\n            result=escaped_result, model=model, is_json_output=bool(output_json)\\n        )\\n    except json.JSONDecodeError:\\n        return handle_partial_json(\"},\n{\"path\":\"crewai/task.py\",\"quote\":\"            elif not self._guardrails and not self._guardrail:\\n                raw = result\\n                pydantic_output, json_output = self._export_output(result)\"},\n{\"path\":\"crewai/utilities/converter.py\",\"quote\":\"        converter.to_pydantic() if not is_json_output else converter.to_json()\"},\n{\"path\":\"crewai/utilities/converter.py\",\"quote\":\"                return self.to_pydantic(current_attempt + 1)\\n            raise ConverterError(\\n                f\\\"Failed to convert text into a Pydantic model due to validation error: {e}\\\"\\n            ) from e\"},\n{\"path\":\"crewai/utilities/converter.py\",\"quote\":\"                return self._create_instructor().to_json()\\n            return json.dumps(self.llm.call(self._build_messages()))\"},\n{\"path\":\"crewai/task.py\",\"quote\":\"                return None, json.loads(model_output)\\n            except json.JSONDecodeError:\\n                return None, None\"}],\n\"objects\":[\n{\"name\":\"structured-output\",\"label\":\"model_output\",\"description\":\"The parsed or model-written form of the answer, unpacked into `TaskOutput.pydantic` or `TaskOutput.json_dict`.\",\"content\":\"the answer's field values\",\"role\":\"the task's structured result\",\"gap\":\"no marker of a model rewrite or failed conversion\",\"anchor\":{\"path\":\"crewai/task.py\",\"quote\":\"            model_output = convert_to_model(\\n                result,\\n                self.output_pydantic,\\n                self.output_json,\"}}],\n\"rows\":[\n{\"function\":\"check/evidence production\",\"object\":\"structured-output\",\"relation\":\"no content change\",\"target\":\"text, brace span or model reply against the schema\",\"evaluator\":\"JSON parsing and Pydantic validation\",\"timing\":\"before a rewrite unless `converter_cls` is set, and after a Pydantic rewrite\",\"result\":\"a valid value or an error\",\"force\":\"enforcing\",\"force_detail\":\"determines the conversion branch\",\"epistemic_authority\":\"a validated value fits the schema\",\"operational_authority\":\"triggers fallback or retry\",\"authority_path\":\"text → validation result → conversion code\",\"mismatch\":\"none\",\"gap\":\"does not test truth; `BaseModel` replies skip it\"},\n{\"function\":\"content transformation\",\"object\":\"structured-output\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"answer text to schema fields\",\"evaluator\":\"`function_calling_llm`, else `agent.llm`\",\"timing\":\"when `converter_cls` is set or no usable JSON span is found\",\"result\":\"a model instance, a string or an error\",\"force\":\"permissive\",\"force_detail\":\"on the values entering the structured fields\",\"epistemic_authority\":\"it is one model's rendering of the text\",\"operational_authority\":\"sets the structured result\",\"authority_path\":\"agent text → `Converter` → `TaskOutput`\",\"mismatch\":\"the prompt demands exact preservation, which the code shown does not check\",\"gap\":\"what is lost or invented is unknown\"},\n{\"function\":\"disposition/acceptance\",\"object\":\"structured-output\",\"relation\":\"no content change\",\"target\":\"the outcome of validation or conversion\",\"evaluator\":\"exception handlers and `max_attempts`\",\"timing\":\"after each attempt\",\"result\":\"accept, retry, return the original text or raise\",\"force\":\"enforcing\",\"force_detail\":\"a raised error fails the task\",\"epistemic_authority\":\"a completed task does not prove schema fit\",\"operational_authority\":\"can fail the task or leave structured fields empty\",\"authority_path\":\"conversion result → `_export_output` → task caller\",\"mismatch\":\"the `to_json` docstring says it raises `ConverterError`, but it returns it\",\"gap\":\"fallback text can become `json_dict` with no schema check\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13708,
          "completion_tokens": 1518,
          "total_tokens": 15226,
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
  checksum: 8f30c2b93abb
  messages:
  - system, 1785 characters, digest 39633595
  - user, 53042 characters, digest 83db1c7f
  step: convert-output/classify/1
version: 1
