interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a22efd39d6c09bbdaadbd37ae471f33bbd14606998f9bb9c8f17d3ef38cfff5b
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
            "content": "{\"label\":\"Store lessons drawn from feedback\",\n\"summary\":[\"`_distill_and_store_lessons` asks a model for reusable rules from human feedback and queues them for memory. The code shown neither compares lessons with the feedback nor asks a person to confirm them. With function calling, the reply's shape is checked. Otherwise each non-blank line except `NONE` becomes a lesson, including a preamble or `[]`. A stored lesson is one model's reading of the feedback.\",\"Nothing is saved when memory is absent or read-only. Distillation errors are logged and swallowed unless `learn_strict` is true; `HookAborted` propagates. Background save failures do not reach the caller, even under `learn_strict`.\"],\n\"immediate_return\":\"`None`, without confirmation of storage. `HookAborted` propagates, as do other distillation errors under `learn_strict`.\",\n\"later_read_back\":\"Lessons are saved with `learn_source` as their source, without the feedback, output or method name attached. Pre-review recalls memories and gives their content to a model that rewrites later output.\",\n\"delegated_visibility\":\"The distilling model sees the method name, output and feedback, but no existing lessons. The memory model sees each lesson and, for consolidation, similar records, but not the feedback.\",\n\"selection_predicate\":\"Near-duplicates within a batch are dropped. Lessons below `consolidation_threshold` similarity are planned for insertion; otherwise a consolidation plan decides whether to insert and which records to update or delete.\",\n\"invalidation\":\"A later consolidation plan can update or delete a lesson. The code shown has no expiry.\",\n\"activation\":\"A call to `_distill_and_store_lessons` starts it and can change memory; the call site was not seen. `human_feedback` defaults `learn` and `learn_strict` to false.\",\n\"evidence_limits\":\"Not seen: the caller, recall internals, threshold defaults, the bodies of `analyze_for_save` and `analyze_for_consolidation`, the end of `execute_plans`, and any real lessons.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"        if lessons:\\n            mem.remember_many(lessons, source=learn_source)  # type: ignore[union-attr]\"},\n{\"path\":\"crewai/memory/unified_memory.py\",\"quote\":\"        self._submit_save(\\n            self._background_encode_batch,\\n            contents,\"},\n{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"                lessons = [\\n                    line.strip(\\\"- \\\").strip()\\n                    for line in response.strip().split(\\\"\\\\n\\\")\\n                    if line.strip() and line.strip() != \\\"NONE\\\"\\n                ]\"},\n{\"path\":\"crewai/memory/unified_memory.py\",\"quote\":\"        if not contents or self.read_only:\\n            return []\"},\n{\"path\":\"crewai/memory/encoding_flow.py\",\"quote\":\"        if dedup_deletes:\\n            self._storage.delete(record_ids=list(dedup_deletes))\"},\n{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"        logger.warning(\\n            \\\"HITL lesson distillation failed for %s; no lessons stored\\\",\\n            method_name,\\n            exc_info=True,\\n        )\"}],\n\"objects\":[\n{\"name\":\"distilled-lessons\",\"label\":\"DistilledLessons\",\"description\":\"Rules a model draws from one piece of feedback. Each inserted lesson becomes a `MemoryRecord`.\",\"content\":\"implied claims about what the reviewer wants in general\",\"role\":\"guidance for later rewrites\",\"gap\":\"no link to the feedback or reviewer\",\"anchor\":{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"            response = llm_inst.call(messages, response_model=DistilledLessons)\\n            lessons = _as_structured(response, DistilledLessons).lessons\"}}],\n\"rows\":[\n{\"function\":\"content transformation\",\"object\":\"distilled-lessons\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"output and feedback to lessons\",\"evaluator\":\"a model asked for reusable rules\",\"timing\":\"on a call, when memory exists\",\"result\":\"lessons, none or an error\",\"force\":\"permissive\",\"force_detail\":\"parsed lessons go on to saving\",\"epistemic_authority\":\"a model produced this text from the feedback\",\"operational_authority\":\"decides what is submitted to memory\",\"authority_path\":\"human feedback → model → `remember_many`\",\"mismatch\":\"the prompt asks for an empty list, but the text parser treats `[]` as a lesson\",\"gap\":\"no check of fidelity or generality is shown\"},\n{\"function\":\"retention\",\"object\":\"distilled-lessons\",\"relation\":\"no content change\",\"target\":\"lessons to memory records\",\"evaluator\":\"`EncodingFlow`, by similarity and consolidation plan\",\"timing\":\"in the background, unless memory is read-only\",\"result\":\"inserted, dropped, withheld or lost on failure\",\"force\":\"permissive\",\"force_detail\":\"on entry to memory\",\"epistemic_authority\":\"storage adds no warrant\",\"operational_authority\":\"makes lessons recallable; a plan can delete existing memories of any source\",\"authority_path\":\"lessons → `MemoryRecord` → pre-review model\",\"mismatch\":\"none\",\"gap\":\"the caller does not learn whether the save succeeded\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12788,
          "completion_tokens": 1254,
          "total_tokens": 14042,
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
  checksum: 4a881e440477
  messages:
  - system, 1785 characters, digest 39633595
  - user, 49361 characters, digest a0195caf
  step: distill-lessons/classify/1
version: 1
