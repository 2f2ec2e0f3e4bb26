interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d6e224ebde8cae92529651510bafafc9331ea0a2c1104fa067656ea672b7766b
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"structured-output\",\n   \"reason\": \"I traced task execution, `_export_output`, `_invoke_guardrail_function`, the converter and the executor's `response_model` condition: Pydantic results pass without a class check, a guarded first text answer is converted only if the guardrail passes with a string, and the failure paths, including the `ConverterError` swallowed in `Agent.kickoff`, are as stated.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"training-distillation\",\n   \"reason\": \"I traced `Crew.train`, the feedback handlers, `CrewTrainingHandler`, the evaluator and `_use_trained_data`: new feedback overwrites the agent's record for that iteration, an error resets both files to an empty dictionary, and read-back picks the file in the stated order and appends only the role's suggestions.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-26\",\n   \"reason\": \"`parse` returns the text after the last `Final Answer:` before it considers the action, so no trimming or tool call follows; the remedy fits the default executor, which has a native tool path and applies its stop words around both sync and async runs.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-67\",\n   \"reason\": \"`to_json` and `ato_json` encode the reply text with `json.dumps`, `_unpack_model_output` decodes it to a string, and the `TaskOutput` constructor rejects that as `json_dict`; both remedies avoid this branch, since `to_pydantic` validates the reply and `convert_with_instructions` prefers `function_calling_llm`.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 69535,
          "completion_tokens": 466,
          "total_tokens": 70001,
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
  checksum: 755e52b42f27
  messages:
  - system, 218302 characters, digest 98e46fdc
  - user, 35221 characters, digest 219c47c8
  - assistant, 831 characters, digest aea19640
  - user, 23780 characters, digest dacb7334
  step: utilities-lite-agent/recheck/2
version: 1
