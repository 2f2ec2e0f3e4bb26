interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/6e28a4a36b00b407a3d54fa26d167434cbea7f79eb75c1836ac426081a7bcdf1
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
            "content": "{\n \"label\": \"Model extraction of memories\",\n \"summary\": [\n  \"`MemoryManager` asks a model to write, revise or remove memories, given a conversation and any existing memories. By default inserts and updates are on, deletes are off, and one step runs. The default prompt invites inference and asks for confidence levels, which the code shown does not enforce. Schemas go to the external `create_extractor`. The code shown does not check its responses against the conversation.\",\n  \"With `max_steps` above 1, the same model can revise its work after acknowledgements that evaluate nothing. The loop ends on `Done`, no tool calls or the step limit, and returns results alike in each case. Untouched memories carry over, so an empty response looks like a decision to change nothing. A new or revised memory is one model's reading, with no source link under the default schema.\"\n ],\n \"immediate_return\": \"A list of `ExtractedMemory` pairs, mixing new, revised and unchanged memories without marking which, plus removals of supplied ids. Extractor exceptions propagate, and `max_steps` of 0 or less returns an empty list without a model call.\",\n \"later_read_back\": \"`MemoryManager` persists nothing. Its caller `MemoryStoreManager.invoke` submits new or changed memories to a store without checking their truth or the writes' success, and later runs can retrieve them as `existing`.\",\n \"delegated_visibility\": \"The extractor gets instructions, the whole conversation and supplied memories, without those memories' source conversations. `MemoryStoreManager` supplies at most `query_limit` stored memories, and its optional phases rewrite without the conversation unless `include_messages` is set.\",\n \"selection_predicate\": \"Each extractor response other than `Done` is taken, and the last result for an id wins. A removal is returned if its id was among the supplied memories, and is otherwise dropped silently.\",\n \"invalidation\": \"A later run can revise a supplied memory, or return a `RemoveDoc` when deletes are enabled. Optional `MemoryStoreManager` phases enable inserts and deletes by default, whatever the main manager's flags; the code shown sets no expiry.\",\n \"activation\": \"A caller runs `invoke`, `ainvoke` or the one-step `__call__` with messages and optional existing memories. The caller decides whether to apply the returned list.\",\n \"evidence_limits\": \"Not seen: how `create_extractor` validates, patches, retries, enforces the flags or renders existing memories, and the store backend. No real inputs or outputs were seen, so what a rewrite preserves is unknown.\",\n \"implementation_status\": \"wired\",\n \"anchors\": [\n  {\n   \"path\": \"langmem/knowledge/extraction.py\",\n   \"quote\": \"            response = extractor.invoke(payload, config=config)\\n            is_done = False\\n            step_results: dict[str, BaseModel] = {}\"\n  },\n  {\n   \"path\": \"langmem/knowledge/extraction.py\",\n   \"quote\": \"                    else rmeta.get(\\\"json_doc_id\\\", str(uuid.uuid4()))\\n                )\\n                step_results[mem_id] = r\\n            results.update(step_results)\\n\\n            # Ensure any memory from the initial payload that hasn't been updated is retained.\\n            for mem_id, _, mem in prepared_existing:\\n                if mem_id not in results:\\n                    results[mem_id] = mem\"\n  },\n  {\n   \"path\": \"langmem/knowledge/extraction.py\",\n   \"quote\": \"        session = (\\n            f\\\"\\\\n\\\\n<session_{id_}>\\\\n{utils.get_conversation(messages)}\\\\n</session_{id_}>\\\"\\n        )\"\n  },\n  {\n   \"path\": \"langmem/knowledge/extraction.py\",\n   \"quote\": \"    return MemoryManager(\\n        model,\\n        schemas=schemas,\\n        instructions=instructions,\\n        enable_inserts=enable_inserts,\\n        enable_updates=enable_updates,\\n        enable_deletes=enable_deletes,\"\n  },\n  {\n   \"path\": \"langmem/knowledge/extraction.py\",\n   \"quote\": \"                if is_removal and (rid not in external_ids):\\n                    continue\\n            results.append(ExtractedMemory(id=rid, content=value))\\n        return results\"\n  },\n  {\n   \"path\": \"langmem/knowledge/extraction.py\",\n   \"quote\": \"            enable_inserts=phase.get(\\\"enable_inserts\\\", True),\\n            enable_deletes=phase.get(\\\"enable_deletes\\\", True),\"\n  },\n  {\n   \"path\": \"langmem/knowledge/extraction.py\",\n   \"quote\": \"            for put in final_puts:\\n                executor.submit(store.put, **put)\\n            for ns, key in final_deletes:\\n                executor.submit(store.delete, ns, key)\"\n  }\n ],\n \"objects\": [\n  {\n   \"name\": \"extracted-memory\",\n   \"label\": \"ExtractedMemory\",\n   \"description\": \"An id paired with a model-written memory, an untouched existing memory or a `RemoveDoc`. It lives in the list returned to the caller.\",\n   \"content\": \"statements and inferences about the user, the agent or the environment\",\n   \"role\": \"a candidate long-term memory or a proposed removal\",\n   \"gap\": \"under the default schema, no field for source, confidence, prior version or whether it was stated or inferred\",\n   \"anchor\": {\n    \"path\": \"langmem/knowledge/extraction.py\",\n    \"quote\": \"class ExtractedMemory(typing.NamedTuple):\\n    id: str\\n    content: BaseModel\"\n   }\n  }\n ],\n \"rows\": [\n  {\n   \"function\": \"content transformation\",\n   \"object\": \"extracted-memory\",\n   \"relation\": \"truth-apt transformation: indeterminate\",\n   \"target\": \"from a conversation and existing memories to new memories, revisions and removals\",\n   \"evaluator\": \"the configured model, guided by the instructions and schemas\",\n   \"timing\": \"at each step, up to `max_steps`\",\n   \"result\": \"inserts, updates, removals, no change or an exception\",\n   \"force\": \"advisory\",\n   \"force_detail\": \"on the caller, who decides whether to apply the output\",\n   \"epistemic_authority\": \"that the model proposed this content from the supplied inputs\",\n   \"operational_authority\": \"can add or replace entries in the returned list\",\n   \"authority_path\": \"conversation and existing memories → model via `create_extractor` → `results`\",\n   \"mismatch\": \"The default prompt asks that nothing false be remembered and that conclusions carry confidence, but the code shown checks neither.\",\n   \"gap\": \"no comparison with the source and no independent review in the code shown\"\n  },\n  {\n   \"function\": \"operational admission/selection/consumption\",\n   \"object\": \"extracted-memory\",\n   \"relation\": \"no content change\",\n   \"target\": \"from extractor responses and untouched memories to the returned list\",\n   \"evaluator\": \"code that keeps the last result per id, and `_filter_response`, which drops removals of ids that were not supplied\",\n   \"timing\": \"after each step and on return\",\n   \"result\": \"a memory or removal is returned, superseded or dropped\",\n   \"force\": \"permissive\",\n   \"force_detail\": \"on memories, which pass without a test of their merits\",\n   \"epistemic_authority\": \"that each entry came from the extractor or the caller's input\",\n   \"operational_authority\": \"sets what the caller receives, including what `MemoryStoreManager` goes on to write or delete\",\n   \"authority_path\": \"`results` → `_filter_response` → caller\",\n   \"mismatch\": \"The `create_memory_manager` docstring says memories are automatically persisted, but this manager returns a list and stores nothing.\",\n   \"gap\": \"new, revised and unchanged memories are not marked as such\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11247,
          "completion_tokens": 1834,
          "total_tokens": 13081,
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
  checksum: d2a40c9b1a81
  messages:
  - system, 1785 characters, digest 39633595
  - user, 43200 characters, digest 92718a2b
  step: memory-extraction/classify/1
version: 1
