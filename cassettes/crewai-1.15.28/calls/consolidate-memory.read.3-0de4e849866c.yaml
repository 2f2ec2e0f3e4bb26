interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f90f58d67041cb46a789cbf77f8e6ffa1bac5ec8d475abaf80796eb472d3f13a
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"Memory._encode_batch starts EncodingFlow for content being saved. intra_batch_dedup drops a later item whose cosine similarity to an earlier kept one reaches batch_dedup_threshold (default 0.98), with no model or comparison of meaning.\",\n\"_search_one fetches up to consolidation_limit records (default 5) under the item's root and explicit scope, or the whole store if neither is set, with min_score 0.0 and no source or private filter. parallel_find_similar treats a failed search as no matches, so the item is inserted as new.\",\n\"parallel_analyze asks for a plan only if top similarity >= consolidation_threshold (default 0.85; LanceDB scores 1/(1+distance)); otherwise it inserts without a conflict check. All retrieved records then go to the model, including those below the threshold. A threshold of 1.0 still admits a score of 1.0. Plans are made independently against the pre-batch store.\",\n\"analyze_for_consolidation shows the model the full new content and each record's id, scope, importance, creation time and first 200 characters. It omits source, private, categories, metadata and any evidence for either claim (facts 2, 3). The prompt says to update or delete on contradiction, supersession or redundancy, and to prefer keep when unsure. The model can replace or delete text it never saw.\",\n\"analyze_for_consolidation checks only the plan's schema; action and record_id are free strings. No existing records gives an insert without a call (fact 1). Any call, parse or validation error logs a warning and gives an insert with no actions (fact 4), leaving contradictions side by side, unmarked. HookAborted propagates and stops the batch before writes.\",\n\"execute_plans applies plans with no review of their truth in the code shown. The first delete or non-empty update per id wins, in item order. Keep, unknown actions and empty updates are ignored, so one item's keep does not protect against another's delete. reason and insert_reason are not stored.\",\n\"execute_plans passes delete ids to storage without checking that they were among the retrieved records. LanceDBStorage.delete puts them unescaped into an id IN (...) filter with no scope limit. records_deleted counts requested ids, not actual deletions. Updates apply only to ids retrieved for some item in the batch; others are silently skipped.\",\n\"execute_plans replaces an updated record's whole content with the model's text, keeping id, scope, categories, metadata, importance and created_at. It omits source and private (fact 5), which reset to None and False, so provenance is lost and a private record becomes non-private. The new item's source is not attached, no old version is kept by this code, and an empty new embedding leaves the existing one.\",\n\"execute_plans inserts the original content with its source and private flag only if insert_new is true. If it is false and the item's update lost a conflict or was skipped, the new information is not stored. result_record is then an updated record or the first similar one, possibly just deleted, and _encode_batch returns it as the result.\",\n\"execute_plans deletes, then updates, then inserts, with no enclosing lock (despite its comment), transaction or rollback. A later failure leaves earlier deletes in place. LanceDBStorage.update itself deletes then adds, so a failed add loses the record. Dimension mismatches raise, and missing vectors are zero-filled.\",\n\"Memory._on_save_done reports background failures by MemorySaveFailedEvent, and drain_writes does not re-raise them. _submit_save's synchronous fallback after pool shutdown puts the error on the future without that callback.\",\n\"Not seen: the bodies of remember, remember_many and recall, the default model and backend, _do_write, Qdrant's writes, and any real plans, so what rewrites preserve is unknown.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12899,
          "completion_tokens": 975,
          "total_tokens": 13874,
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
  checksum: b4d75ec6b0c4
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 25982 characters, digest 9782c794
  - assistant, 12522 characters, digest ade9636d
  - user, 155 characters, digest 7f6c37ae
  - assistant, 9421 characters, digest 58b3ef98
  - user, 155 characters, digest 7f6c37ae
  step: consolidate-memory/read/3
version: 1
