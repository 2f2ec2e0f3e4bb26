interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/efbe11cf7d67cfcc663b414b7730477d40da5009ab78448b22caff9410652692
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"MemoryStoreManager.invoke / ainvoke: a caller starts the route with messages. Defaults: query_limit=5, no query_model, phases or default, inserts on, max_steps=1, namespace ('memories', '{langgraph_user_id}'). enable_deletes is False in create_memory_store_manager but True in the class constructor. Updates are always enabled, as that flag is not passed on.\",\n  \"invoke / get_dialated_windows: with a query_model, that model writes searches from the conversation. Otherwise up to query_limit // 4 trailing windows are the queries, so by default only the last message is searched. With query_limit below 4 or no messages, no search runs and extraction proceeds without stored memories. The sync path runs each window search twice and discards the first result; the async window search passes no limit.\",\n  \"_sort_results: deduplicates by namespace and key (the last hit wins), sorts by store score with None last, and keeps the first query_limit, with no threshold. Only these can be revised or removed. Other memories are not shown to the model, so duplicates or contradictions with them go unexamined.\",\n  \"invoke / ainvoke: if retrieval is empty and a default or default_factory is set, the default is put under key 'default' before extraction and offered as an existing memory. The condition is empty retrieval, not an empty store, so it can overwrite an earlier revised 'default', for example when no search ran.\",\n  \"invoke / MemoryManager.invoke: the extractor gets the conversation and (stable id, kind, content) for each hit, without scores, timestamps or original sources. A hit lacking 'kind' or 'content' raises KeyError. Schemas and flags go to create_extractor with existing_schema_policy=False. Untouched memories are retained. Extra steps use the same model and end on Done, no tool calls or the limit.\",\n  \"_build_phase_manager / invoke: each configured phase has the same model rewrite the retrieved and new memories. include_messages defaults to False, so it does not see the conversation. Its inserts and deletes default to True even when the manager's own flags are False.\",\n  \"_apply_manager_output: output with a known id replaces that working entry, and other ids become new entries. A RemoveDoc schedules a store deletion only if its id is in the retrieved store_map; otherwise it drops a pending new entry or does nothing.\",\n  \"invoke / ainvoke: every surviving new entry is put, a retrieved entry is put if its kind or content differs, and scheduled removals are deleted. These are tests of identity and change. The code shown has no check against the source, approval step or guard against concurrent changes. An extraction or phase exception aborts before this commit, though a seeded default stays.\",\n  \"invoke / ainvoke: writes hold only {kind, content} and reuse the old key, dropping any other value fields. No source message, reason, earlier version or deletion record is written, although create_memory_store_manager's docstring claims 'a versioned history of all changes'.\",\n  \"invoke: submits puts and deletes to an executor and never reads the futures, so failures are silent and final_puts reports intended writes. ainvoke awaits gather, so failures raise, with no rollback. Both return only final_puts, omitting deletions and the seeding write. MemoryStoreManager.search later reads the same namespace.\",\n  \"Not seen: create_extractor's validation and retries, the rest of _prepare_messages, _prepare_existing, _filter_response, the text of _MEMORY_INSTRUCTIONS, the body of create_memory_store_manager, the store's ranking or own history, and any run showing what rewrites preserve.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9885,
          "completion_tokens": 933,
          "total_tokens": 10818,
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
  checksum: 848854d592b6
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23611 characters, digest 52eb25e2
  - assistant, 12418 characters, digest 62740a97
  - user, 155 characters, digest 7f6c37ae
  step: memory-store-update/read/2
version: 1
