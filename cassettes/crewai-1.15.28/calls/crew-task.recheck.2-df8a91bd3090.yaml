interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3d419d0bedb73df3a8485618f8059a1ea292fe1ca864796b32d48ed24e5a652f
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"guardrail-judgement\",\n   \"reason\": \"I traced the task validators, `_process_kickoff_guardrail`, `process_guardrail` and both guardrail classes, and the judge's LLM binding, exception handling and hallucination no-op are as stated.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"guardrail-enforcement\",\n   \"reason\": \"I traced the task and standalone retry paths: a standalone string replaces only `raw`, `invoke` clears the appended feedback, and the memory saves fall before and after the guardrail as described.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-97\",\n   \"reason\": \"A guardrail's empty string passes the `None` check and becomes `raw`, and `_create_crew_output` then returns the last non-empty output, while a wholly empty model reply raises earlier.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-85\",\n   \"reason\": \"`_sync_checkpoint_fields` sets the id on the live crew, the only resets found are on `Agent`, and `_get_execution_start_index` then skips every task that has an output.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-45\",\n   \"reason\": \"The crew's reset calls `Memory.reset_all` rather than the scoped `Memory.reset`, and the revised remedy correctly notes that crews with the default name share `/crew/crew`.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-78\",\n   \"reason\": \"`create_crew_knowledge` swallows the exception with a verbose-only warning, `KnowledgeStorage.save` logs through its own verbose logger, and a supplied `knowledge` is kept when there are no `knowledge_sources`.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-81\",\n   \"reason\": \"`replay` never calls `prepare_kickoff`, and agents are linked only by `setup_agents`, checkpoint restore and manager creation, so the sequential account, hierarchical exception and remedy hold.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-62\",\n   \"reason\": \"`initialize_file` overwrites the file with an empty dict before the first iteration, and the failure handler clears it again and re-raises.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-68\",\n   \"reason\": \"Text returned unchanged by conversion does become unvalidated `json_dict`, but the `TypeError` example is attributed to a fallback that this case never reaches.\",\n   \"objections\": [\n    {\n     \"statement\": \"for example after a custom validator raises `TypeError`\",\n     \"reason\": \"For an answer that is a JSON object, a validator's `TypeError` is caught in `convert_to_model`, which returns the original text at once; `convert_with_instructions` never runs, and no fallback has to fail. Such an answer goes to `convert_with_instructions` when `converter_cls` is set.\",\n     \"anchor\": {\n      \"path\": \"crewai/utilities/converter.py\",\n      \"function\": \"convert_to_model\",\n      \"quote\": \"content=f\\\"Unexpected error during model conversion: {type(e).__name__}: {e}. Returning original result.\\\",\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"low\",\n   \"reach\": \"default\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 69703,
          "completion_tokens": 892,
          "total_tokens": 70595,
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
  checksum: 22f4d164a7be
  messages:
  - system, 217322 characters, digest addefea7
  - user, 36349 characters, digest 1f2de80c
  - assistant, 912 characters, digest d6a92d36
  - user, 24222 characters, digest 2f23d6e6
  step: crew-task/recheck/2
version: 1
