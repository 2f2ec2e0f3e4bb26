interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/59113a5c82a7af175a9ed24e9a82769afdef08390ff0986fd156a24de65af048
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"human_feedback defaults to learn=False, learn_source='hitl', learn_strict=False and llm=None. The call site of _distill_and_store_lessons was not seen, so the exact trigger is unconfirmed. The function returns silently if the flow has no memory. _resolve_llm_instance uses create_llm(None) when no model is given.\",\n\"_distill_and_store_lessons shows the model the method name, str(method_output) and raw feedback, but no existing lessons. The prompt asks for reusable rules, and an empty list for mere approval or no general guidance.\",\n\"With function calling, _as_structured checks only that the reply fits DistilledLessons, a list of strings that defaults to empty. The code shown has no comparison of lessons with the feedback, no test of their generality and no human confirmation before storage.\",\n\"Without function calling, _distill_and_store_lessons makes every non-blank line other than exactly 'NONE' a lesson. The prompt asks for an empty list and never mentions NONE, so '[]', a preamble or 'No lessons' would be submitted as lessons. A non-string reply gives none.\",\n\"_distill_and_store_lessons calls remember_many with only the lesson texts and source=learn_source. The feedback, output, method name and reviewer are not attached, and nothing but that source label marks a lesson's origin. Memory.remember_many silently does nothing when read_only; otherwise it queues a background save and returns [].\",\n\"_distill_and_store_lessons re-raises HookAborted. Other errors are logged and swallowed unless learn_strict. Background failures escape learn_strict: _on_save_done only emits an event. _background_encode_batch silently abandons a save on 'cannot schedule new futures', and _submit_save's synchronous fallback leaves errors on a future that remember_many ignores.\",\n\"EncodingFlow.intra_batch_dedup drops near-duplicate lessons by cosine similarity. parallel_analyze has the memory model infer missing scope, categories and importance, and add metadata. Only when top similarity reaches consolidation_threshold does it call analyze_for_consolidation with the lesson and similar records; otherwise the plan is insert. Neither call sees the feedback.\",\n\"EncodingFlow.execute_plans builds a record with the lesson and its source when insert_new is true. A plan can instead withhold the lesson, and can delete or update existing memories, first action per id winning. _search_one does not filter by source, so these need not be other lessons.\",\n\"The pre-review function (human_feedback.py:325-390) calls recall with the method name, rendered output and source=learn_source. It gives a model each match's content as a lesson, without source or score, and returns the model's rewrite in place of the output, with no check beyond schema. It does not itself verify that matches came from feedback.\",\n\"That pre-review function returns the original output if it is neither text nor a Pydantic model, has hidden values, or there is no memory or match. Errors also return the original unless learn_strict; HookAborted propagates.\",\n\"Not seen: the callers of distillation and pre-review, how recall uses source, the threshold defaults, the bodies of analyze_for_save and analyze_for_consolidation, the end of execute_plans, the pre-review prompts, and any real lessons, so their fidelity to the feedback is unknown.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11301,
          "completion_tokens": 855,
          "total_tokens": 12156,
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
  checksum: 6bb7b8bf864e
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 16723 characters, digest 729e3384
  - assistant, 12411 characters, digest da3b9beb
  - user, 155 characters, digest 7f6c37ae
  - assistant, 12401 characters, digest 4a08b9c6
  - user, 155 characters, digest 7f6c37ae
  step: distill-lessons/read/3
version: 1
