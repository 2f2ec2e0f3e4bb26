interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/387f36b484d5d4800a64d8f74615db5f80c02fe74424a9c06d33902355c16632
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
            "content": "{\"label\":\"Rewrite output with recalled lessons\",\n\"summary\":[\"When `learn` is true and the flow has memory, `_pre_review_with_lessons` asks a model to rewrite a method's output using recalled memories. Non-private records of any source can be presented as human lessons. The rewrite replaces the original for the reviewer and in `HumanFeedbackResult.output`, with no marker. The code shown does not compare them, so preserved meaning is not established.\",\"The output passes unchanged if it is neither text nor a Pydantic model, `_has_hidden_values` is true, memory is `None`, or recall finds nothing. Recall, model and parsing errors return the original unless `learn_strict` is true. `HookAborted` is re-raised.\"],\n\"immediate_return\":\"The rewrite, as text or the same Pydantic type, or the original when skipped. Errors return the original, except that `HookAborted` or `learn_strict` makes them propagate.\",\n\"later_read_back\":\"`human_feedback_history` and `last_human_feedback` keep the rewrite whatever the verdict, without the original. With non-empty feedback, `_distill_and_store_lessons` receives the rewrite. Recall events carry the original inside the query.\",\n\"delegated_visibility\":\"The rewriting model sees the output and each match's content, without source, date or score. The reviewer is passed the rewrite, without the original, lessons or a rewrite marker.\",\n\"selection_predicate\":\"Deep recall uses the method name and output, with limit 10 and `min_score=0.0`, and skips failed searches. `learn_source` decides which private records are visible and does not filter other records.\",\n\"invalidation\":\"inapplicable — the code shown has no step that withdraws a rewrite or restores the original after review.\",\n\"activation\":\"`_run_human_feedback_step` runs it before requesting feedback when `learn` is true and memory exists, and overwrites `method_output`. `learn` and `learn_strict` default to false.\",\n\"evidence_limits\":\"Not seen: the rest of `RecallFlow`, the bodies of `_request_human_feedback` and `_distill_and_store_lessons`, whether the outer caller keeps the original, and any actual rewrite.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"        matches = mem.recall(query, source=learn_source)\\n        if not matches:\\n            return method_output\"},\n{\"path\":\"crewai/memory/unified_memory.py\",\"quote\":\"                results = flow.state.final_results\"},\n{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"            return _as_structured(response, PreReviewResult).improved_output\\n        reviewed = llm_inst.call(messages)\\n        return reviewed if isinstance(reviewed, str) else str(reviewed)\"},\n{\"path\":\"crewai/flow/runtime/__init__.py\",\"quote\":\"        if learn:\\n            method_output = await asyncio.to_thread(\\n                _pre_review_with_lessons,\"},\n{\"path\":\"crewai/memory/recall_flow.py\",\"quote\":\"                    if not r.private or r.source == self.state.source\"},\n{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"            if _has_hidden_values(method_output):\\n                return method_output\"},\n{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"            \\\"HITL pre-review failed for %s; falling back to raw output\\\",\\n            method_name,\\n            exc_info=True,\\n        )\\n        return method_output\"}],\n\"objects\":[\n{\"name\":\"recalled-lessons\",\"label\":\"lessons\",\"description\":\"A bullet list of recalled memory contents, placed in the rewrite prompt.\",\"content\":\"whatever the recalled records assert\",\"role\":\"guidance for the rewrite\",\"gap\":\"no source, date, score or record id\",\"anchor\":{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"        lessons = \\\"\\\\n\\\".join(f\\\"- {m.record.content}\\\" for m in matches)\"}},\n{\"name\":\"pre-reviewed-output\",\"label\":\"method_output\",\"description\":\"The model's rewrite of the method's output. It is kept as `HumanFeedbackResult.output`.\",\"content\":\"the claims in the rewritten output\",\"role\":\"what the human reviews and the flow keeps\",\"gap\":\"no original or sign of rewriting\",\"anchor\":{\"path\":\"crewai/flow/runtime/__init__.py\",\"quote\":\"        result = HumanFeedbackResult(\\n            output=method_output,\\n            feedback=raw_feedback,\"}}],\n\"rows\":[\n{\"function\":\"operational admission/selection/consumption\",\"object\":\"recalled-lessons\",\"relation\":\"no content change\",\"target\":\"memory records to the rewrite prompt\",\"evaluator\":\"`Memory.recall`, by relevance and privacy\",\"timing\":\"before the rewrite\",\"result\":\"matches or none\",\"force\":\"ranking\",\"force_detail\":\"limits which records the model sees\",\"epistemic_authority\":\"the search returned these records\",\"operational_authority\":\"no matches skips the rewrite\",\"authority_path\":\"memory → `lessons` → rewriting model\",\"mismatch\":\"the prompt calls them lessons from human feedback, but non-private records of any source qualify\",\"gap\":\"no check of truth or applicability is shown\"},\n{\"function\":\"content transformation\",\"object\":\"pre-reviewed-output\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"original output and lessons to a rewrite\",\"evaluator\":\"a model told to apply the lessons\",\"timing\":\"before feedback is requested\",\"result\":\"a rewrite, the original or an exception\",\"force\":\"enforcing\",\"force_detail\":\"replaces `method_output` for review\",\"epistemic_authority\":\"it is one model's revision, with at most its shape validated\",\"operational_authority\":\"changes what the reviewer judges\",\"authority_path\":\"model → `method_output` → reviewer\",\"mismatch\":\"the prompt asks to preserve meaning, and the code shown does not check that\",\"gap\":\"no comparison with the original\"},\n{\"function\":\"retention\",\"object\":\"pre-reviewed-output\",\"relation\":\"no content change\",\"target\":\"the rewrite to `human_feedback_history` and `last_human_feedback`\",\"evaluator\":\"`_finalize_human_feedback`, whatever the verdict\",\"timing\":\"after feedback\",\"result\":\"a kept result, unless classifying the feedback fails\",\"force\":\"permissive\",\"force_detail\":\"on entry to the feedback history\",\"epistemic_authority\":\"this version was submitted for review\",\"operational_authority\":\"sets the output that later readers get\",\"authority_path\":\"rewrite → `HumanFeedbackResult.output` → caller\",\"mismatch\":\"a comment calls `result.output` the method's actual return value, but it can be the rewrite\",\"gap\":\"the result holds no original\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12386,
          "completion_tokens": 1587,
          "total_tokens": 13973,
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
  checksum: c29dd8492348
  messages:
  - system, 1785 characters, digest 39633595
  - user, 47755 characters, digest 7af49837
  step: apply-lessons/classify/1
version: 1
