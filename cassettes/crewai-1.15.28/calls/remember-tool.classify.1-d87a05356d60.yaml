interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4249a9413f714f8f7a4c0e8c397ca7ace55ee2ffb690dbbba0798b09568b7eec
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
            "content": "{\"label\":\"Agent saves directly to memory\",\n\"summary\":[\"`RememberTool` lets an agent submit any strings to writable memory. The code shown requires no evidence or approval, and inserted records have no source. The memory's model assigns scope, categories and importance. If that analysis fails, other than by `HookAborted`, saving continues with `_SAVE_DEFAULTS`: root scope, no categories and importance 0.5. Consolidation can withhold the text and rewrite or delete existing memories.\",\"The confirmation does not prove that the text was stored. For one item it can describe an older similar record, even one just deleted. For several it counts submissions, and background failures are not reported to the agent.\"],\n\"immediate_return\":\"One item returns 'Saved to memory' with a record's scope and importance, and raises on pipeline errors or when no record results. Other counts return a background-saving message, even when nothing is queued.\",\n\"later_read_back\":\"Inserted text is kept verbatim as a non-private `MemoryRecord`, without agent or task identity. Later saves search these records for consolidation; recall was not seen.\",\n\"delegated_visibility\":\"The analysis model sees the content and existing scope and category names, but no task or evidence. Consolidation receives the content and similar records.\",\n\"selection_predicate\":\"Near-duplicates within a batch are dropped. Items below `consolidation_threshold` similarity are inserted; otherwise a consolidation plan decides.\",\n\"invalidation\":\"A later consolidation plan can delete or rewrite a record. Updates omit `source` and `private`, and the code shown keeps no earlier version.\",\n\"activation\":\"The agent calls the tool, which changes memory. Kickoff offers it when memory exists, is not read-only and no tool has the same name.\",\n\"evidence_limits\":\"Not seen: threshold defaults, the body of `analyze_for_consolidation`, storage internals, crew tool wiring, how tool exceptions reach the agent, and any real save.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/tools/memory_tools.py\",\"quote\":\"            record = self.memory.remember(contents[0])\\n            return (\\n                f\\\"Saved to memory (scope={record.scope}, \\\"\\n                f\\\"importance={record.importance:.1f}).\\\"\\n            )\\n        self.memory.remember_many(contents)\"},\n{\"path\":\"crewai/tools/memory_tools.py\",\"quote\":\"    if not memory.read_only:\\n        tools.append(\\n            RememberTool(\"},\n{\"path\":\"crewai/memory/unified_memory.py\",\"quote\":\"        self._submit_save(\\n            self._background_encode_batch,\\n            contents,\"},\n{\"path\":\"crewai/memory/analyze.py\",\"quote\":\"            \\\"Memory save analysis failed, using defaults: %s\\\",\\n            e,\\n            exc_info=False,\\n        )\\n        return _SAVE_DEFAULTS\"},\n{\"path\":\"crewai/memory/encoding_flow.py\",\"quote\":\"        if dedup_deletes:\\n            self._storage.delete(record_ids=list(dedup_deletes))\"},\n{\"path\":\"crewai/memory/encoding_flow.py\",\"quote\":\"            item.result_record = (\\n                first_updated\\n                if first_updated is not None\\n                else (item.similar_records[0] if item.similar_records else None)\\n            )\"}],\n\"objects\":[\n{\"name\":\"memory-record\",\"label\":\"MemoryRecord\",\"description\":\"An entry in memory storage, holding the agent's text or a consolidated rewrite.\",\"content\":\"the agent's statement\",\"role\":\"memory for later use\",\"gap\":\"no source or supporting evidence\",\"anchor\":{\"path\":\"crewai/memory/types.py\",\"quote\":\"class MemoryRecord(BaseModel):\"}},\n{\"name\":\"memory-analysis\",\"label\":\"MemoryAnalysis\",\"description\":\"The model's scope, categories, importance and metadata for one item, copied onto an inserted record.\",\"content\":\"judged significance and extracted metadata\",\"role\":\"filing and weighting of the record\",\"gap\":\"defaults are not marked\",\"anchor\":{\"path\":\"crewai/memory/analyze.py\",\"quote\":\"class MemoryAnalysis(BaseModel):\"}}],\n\"rows\":[\n{\"function\":\"content transformation\",\"object\":\"memory-analysis\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"submitted text to scope, categories, importance and metadata\",\"evaluator\":\"the memory's model, judging significance\",\"timing\":\"after batch deduplication\",\"result\":\"an analysis or `_SAVE_DEFAULTS`\",\"force\":\"permissive\",\"force_detail\":\"low importance does not block saving\",\"epistemic_authority\":\"importance is a model's opinion or a default\",\"operational_authority\":\"sets an inserted record's fields\",\"authority_path\":\"text → `analyze_for_save` → `MemoryRecord`\",\"mismatch\":\"none\",\"gap\":\"truth is not assessed\"},\n{\"function\":\"retention\",\"object\":\"memory-record\",\"relation\":\"no content change\",\"target\":\"agent text to storage\",\"evaluator\":\"the plan's `insert_new`\",\"timing\":\"awaited for one item, in the background for several\",\"result\":\"inserted, withheld or failed\",\"force\":\"permissive\",\"force_detail\":\"on entry to memory\",\"epistemic_authority\":\"an agent submitted this text\",\"operational_authority\":\"adds records\",\"authority_path\":\"agent → `RememberTool` → storage\",\"mismatch\":\"'Saved to memory' can be returned when the text was not stored\",\"gap\":\"no truth check or attribution is shown\"},\n{\"function\":\"lineage/freshness/recovery\",\"object\":\"memory-record\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"existing records to rewritten or deleted ones\",\"evaluator\":\"the plan from `analyze_for_consolidation`\",\"timing\":\"when similarity reaches `consolidation_threshold`\",\"result\":\"kept, updated or deleted\",\"force\":\"enforcing\",\"force_detail\":\"on stored records\",\"epistemic_authority\":\"the change follows an unreviewed plan\",\"operational_authority\":\"overwrites or removes memories\",\"authority_path\":\"new text → `ConsolidationPlan` → storage\",\"mismatch\":\"the confirmation mentions no merge or deletion\",\"gap\":\"delete ids are not checked against the retrieved records\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 14534,
          "completion_tokens": 1470,
          "total_tokens": 16004,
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
  checksum: 536ceaa86326
  messages:
  - system, 1785 characters, digest 39633595
  - user, 56347 characters, digest dd90e540
  step: remember-tool/classify/1
version: 1
