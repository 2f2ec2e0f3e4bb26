interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c86d0a8838511b8fef1e3893dd68b90547c8d1cf01f14f4ff903891e8ced6102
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
            "content": "{\n \"label\": \"Overwrite a stored prompt\",\n \"summary\": [\n  \"`update_general` asks a model to rewrite a stored prompt from one trajectory, feedback and instructions. The same response decides adoption: if `update_prompt` is truthy, `new_prompt` replaces the stored value, even when empty. The code shown has no trial, comparison, second judge or human approval.\",\n  \"The response includes `logic`, but `update_general` does not read, store or return it. It keeps no predecessor or link to the feedback. A missing stored prompt, or a model or parsing error, raises before the write. An update shows that one model chose to change the prompt. What the rewrite preserves, and whether it helps, is unknown.\"\n ],\n \"immediate_return\": \"The node returns `None` whether or not it writes. Missing required config or state keys, a missing item or `data` field, and model or parsing errors raise with no fallback.\",\n \"later_read_back\": \"`new_prompt` is kept under `data`, unindexed, at the same namespace and key. A later run on that key reads it as the current prompt.\",\n \"delegated_visibility\": \"Anthropic's `claude-3-5-sonnet-latest` sees the current prompt, one rendered trajectory, feedback and instructions. It is given no earlier versions or rationales.\",\n \"selection_predicate\": \"The write happens when `update_prompt` is truthy. Empty feedback or an empty trajectory does not skip the model call.\",\n \"invalidation\": \"A later update replaces the whole value, including any other fields. The code shown has no rollback, expiry or check for concurrent changes.\",\n \"activation\": \"Invoking `general_reflection_graph` runs `update_general` once, and can change one stored item. It needs a store, `namespace` under `configurable`, and `prompt_key` at the top level of the config.\",\n \"evidence_limits\": \"Not seen: the graph's callers, any agent that uses the prompt, whether the store keeps history, whether the runtime keeps top-level `prompt_key`, and any real rewrite.\",\n \"implementation_status\": \"wired\",\n \"anchors\": [\n  {\n   \"path\": \"langmem/prompts/stateful.py\",\n   \"quote\": \"    if output[\\\"update_prompt\\\"]:\\n        await store.aput(namespace, key, {\\\"data\\\": output[\\\"new_prompt\\\"]}, index=False)\"\n  },\n  {\n   \"path\": \"langmem/prompts/stateful.py\",\n   \"quote\": \"        _output = await reflection_model.with_structured_output(\\n            GeneralResponse, method=\\\"json_schema\\\"\\n        ).ainvoke(\"\n  },\n  {\n   \"path\": \"langmem/prompts/stateful.py\",\n   \"quote\": \"        prompt = INSTRUCTION_REFLECTION_PROMPT.format(\\n            current_prompt=current_prompt,\\n            trajectory=trajectory,\\n            feedback=feedback,\\n            instructions=instructions,\\n        )\"\n  },\n  {\n   \"path\": \"langmem/prompts/stateful.py\",\n   \"quote\": \"    namespace = tuple(config[\\\"configurable\\\"][\\\"namespace\\\"])\\n    key = config[\\\"prompt_key\\\"]\\n    result = await store.aget(namespace, key)\"\n  },\n  {\n   \"path\": \"langmem/prompts/stateful.py\",\n   \"quote\": \"general_reflection_graph.add_node(update_general)\\ngeneral_reflection_graph.add_edge(START, \\\"update_general\\\")\\ngeneral_reflection_graph.add_edge(\\\"update_general\\\", END)\"\n  }\n ],\n \"objects\": [\n  {\n   \"name\": \"reflection-response\",\n   \"label\": \"GeneralResponse\",\n   \"description\": \"The model's reply, holding `logic`, `update_prompt` and `new_prompt`. It lives in a local variable of `update_general`.\",\n   \"content\": \"the rationale and the judgment that a change is needed\",\n   \"role\": \"both the proposed rewrite and the decision to adopt it\",\n   \"gap\": \"no test of the rewrite\",\n   \"anchor\": {\n    \"path\": \"langmem/prompts/prompt.py\",\n    \"quote\": \"class GeneralResponse(TypedDict):\\n    logic: str\\n    update_prompt: bool\\n    new_prompt: str\"\n   }\n  },\n  {\n   \"name\": \"stored-prompt\",\n   \"label\": \"result\",\n   \"description\": \"The store item whose `data` field holds the prompt, at the configured namespace and key.\",\n   \"content\": \"none as instructions, apart from any factual claims in the text\",\n   \"role\": \"the current prompt to revise\",\n   \"gap\": \"no predecessor, rationale or link to the feedback\",\n   \"anchor\": {\n    \"path\": \"langmem/prompts/stateful.py\",\n    \"quote\": \"    output = await get_output(\\n        state[\\\"messages\\\"],\\n        result.value[\\\"data\\\"],\"\n   }\n  }\n ],\n \"rows\": [\n  {\n   \"function\": \"content transformation\",\n   \"object\": \"reflection-response\",\n   \"relation\": \"truth-apt transformation: indeterminate\",\n   \"target\": \"from prompt, trajectory, feedback and instructions to a rewrite, rationale and flag\",\n   \"evaluator\": \"the reflection model, free to change what seems irrelevant or to decline\",\n   \"timing\": \"once per invocation, after the prompt is loaded\",\n   \"result\": \"a `GeneralResponse` or an exception\",\n   \"force\": \"permissive\",\n   \"force_detail\": \"the text passes on with no check of its merits\",\n   \"epistemic_authority\": \"one model proposed this text and flag\",\n   \"operational_authority\": \"supplies the replacement and the flag that triggers the write\",\n   \"authority_path\": \"stored prompt and state → model → `update_general`\",\n   \"mismatch\": \"the prompt asks for a full prompt, but the code shown does not check completeness\",\n   \"gap\": \"what the rewrite preserves is unknown\"\n  },\n  {\n   \"function\": \"behavior/policy adaptation\",\n   \"object\": \"stored-prompt\",\n   \"relation\": \"non-truth-apt policy/content update\",\n   \"target\": \"from the stored prompt to `new_prompt`\",\n   \"evaluator\": \"`update_general`, by the rewriting model's own `update_prompt` flag\",\n   \"timing\": \"directly after the model replies\",\n   \"result\": \"overwritten or left unchanged\",\n   \"force\": \"enforcing\",\n   \"force_detail\": \"replaces the whole stored value\",\n   \"epistemic_authority\": \"the model chose the change; improvement is not established\",\n   \"operational_authority\": \"sets the prompt that later readers of the key get\",\n   \"authority_path\": \"`GeneralResponse` → `store.aput` → next `update_general` run\",\n   \"mismatch\": \"the prompt speaks of helping the agent improve, but the code shown measures no improvement\",\n   \"gap\": \"the old prompt and `logic` are not kept by this code\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5169,
          "completion_tokens": 1518,
          "total_tokens": 6687,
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
  checksum: 01c35df33529
  messages:
  - system, 1785 characters, digest 39633595
  - user, 18888 characters, digest bc5b18de
  step: stored-prompt-update/classify/1
version: 1
