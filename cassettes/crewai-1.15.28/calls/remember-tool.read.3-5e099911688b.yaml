interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/687fd146f9d54b6ddb0568eb47c8bb9affc6670a47836bf34aa0cebb1f1af3ec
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"create_memory_tools offers RememberTool only if memory is not read-only. Agent._prepare_kickoff and LiteAgent.kickoff add it when memory exists and no tool has the same name. The agent decides when to call it.\",\n\"RememberTool._run accepts any strings; RememberSchema checks only the list-of-strings shape. The description asks for important facts, decisions, observations or lessons, but the code shown requires no evidence, truth check or approval.\",\n\"RememberTool._run passes only the content. Inserted records have source=None and private=False, with no agent or task identity. The agent has no argument for scope, categories or importance.\",\n\"EncodingFlow.parallel_analyze calls analyze_for_save for each surviving item. The memory's model sees the content and existing scope and category names, but no task or evidence, and assigns scope, categories, metadata and importance. Importance is its opinion of significance, checked only to lie between 0 and 1 and defaulting to 0.5. The scope is nested under root_scope if set.\",\n\"analyze_for_save re-raises HookAborted. Other call or parsing errors, including a JSON string reply on the function-calling branch, log a warning and return _SAVE_DEFAULTS: scope '/', no categories, importance 0.5 (fact 1). Saving continues, and neither the record nor the confirmation marks these as defaults.\",\n\"EncodingFlow.intra_batch_dedup drops later items at or above batch_dedup_threshold. In parallel_analyze, an item below consolidation_threshold is inserted verbatim; otherwise analyze_for_consolidation receives it and the similar records and supplies a plan. A failed search in parallel_find_similar's single-item branch treats it as new.\",\n\"EncodingFlow.execute_plans applies the plan without further review, so a tool call can delete or rewrite existing memories. The first action per id wins, and delete ids are not checked against the retrieved records. Updates keep the old importance and created_at but omit source and private; no earlier version is kept in the code shown.\",\n\"For one item, Memory.remember waits for the pipeline and RememberTool._run says 'Saved to memory' with the returned record's scope and importance. If insert_new is false, execute_plans returns an updated record or else the first similar record, even one just deleted. The confirmation can therefore describe an old record when the submitted text was never stored, and it mentions no merge or deletion.\",\n\"Memory.remember emits a failure event and re-raises pipeline errors. It returns None if read-only or if no record results; RememberTool._run then raises AttributeError on record.scope instead of confirming.\",\n\"For any other count, RememberTool._run calls remember_many and says 'Saving N items to memory in background'. N counts submissions before deduplication or consolidation. The same message is returned when remember_many does nothing because the list is empty or memory is read-only.\",\n\"Memory._on_save_done reports background errors only by event, with no correction to the agent. _background_encode_batch silently abandons a save on 'cannot schedule new futures'. After pool shutdown, _submit_save runs synchronously and leaves errors in a future that remember_many ignores.\",\n\"Not seen: memory enablement and threshold defaults, analyze_for_consolidation's prompt and fallback, storage internals, MemoryScope and MemorySlice, crew tool wiring, how tool exceptions reach the agent, later recall, and any real saves.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13028,
          "completion_tokens": 889,
          "total_tokens": 13917,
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
  checksum: 093f150a3839
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23985 characters, digest 846ed76b
  - assistant, 12595 characters, digest 9280f9a5
  - user, 155 characters, digest 7f6c37ae
  - assistant, 11861 characters, digest 38dc7538
  - user, 155 characters, digest 7f6c37ae
  step: remember-tool/read/3
version: 1
