interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cdd2448e694adf07c6d0ea387a6972624a56d8eec92e021b2b1a80cea51bab36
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"Flow._run_human_feedback_step calls _pre_review_with_lessons before requesting feedback, only if learn is true and the flow has memory. The human_feedback decorator defaults to learn=False, learn_source='hitl', learn_strict=False and llm=None, which _resolve_llm_instance passes to create_llm(None).\",\n\"_pre_review_with_lessons returns the output unchanged if it is neither a string nor a Pydantic model, if _has_hidden_values finds secrets, excluded fields or non-default private attributes (fact 1), if memory is None (fact 2), or if recall finds nothing (fact 3).\",\n\"_pre_review_with_lessons queries Memory.recall with the method name and the whole output. Recall defaults to deep search and limit 10, under the memory's root scope if set, with no category filter. RecallFlow._do_search uses min_score=0.0 and skips failed searches with a warning.\",\n\"In Memory.recall and RecallFlow._do_search, source=learn_source only decides which private records are visible. Any non-private record can match, whatever its source or method, so ordinary memories can be presented as lessons from human feedback.\",\n\"_pre_review_with_lessons shows the model the output and each match's content under 'Lessons from past human feedback'. Source, date, score and record id are dropped, and the original feedback and method inputs are not supplied. It applies no score threshold or check of a lesson's truth or applicability.\",\n\"_pre_review_with_lessons asks the model to apply the lessons while preserving meaning and structure. Pydantic output is rebuilt as the same type. For text, a function-calling model supplies PreReviewResult.improved_output; otherwise the whole reply is used, even if empty. _as_structured checks only shape; the code shown does not compare the rewrite with the original.\",\n\"_pre_review_with_lessons re-raises HookAborted. Other recall, model or parsing errors log a warning and return the original (fact 4), or are re-raised if learn_strict is true. The return value does not say whether a rewrite happened. The caller's own _resolve_llm_instance call lies outside this handler.\",\n\"Flow._run_human_feedback_step overwrites method_output with the rewrite and passes it to the provider's PendingFeedbackContext or to _request_human_feedback. It passes no original, diff, lesson list or rewrite marker to the reviewer.\",\n\"Flow._finalize_human_feedback stores the rewrite as HumanFeedbackResult.output in human_feedback_history and last_human_feedback, whatever the verdict, with no copy of the original. Empty feedback selects default_outcome, else emit[0]; with emit set, non-empty feedback is classified by a model. With emit, _run_human_feedback_step stashes the result and returns the outcome; otherwise it returns the result.\",\n\"Flow._store_feedback_lessons passes the rewritten output and non-empty feedback to _distill_and_store_lessons, so new lessons are drawn from feedback on the rewrite.\",\n\"Not seen: RecallFlow after line 171, the bodies of _request_human_feedback and _distill_and_store_lessons, and whether the caller of _run_human_feedback_step keeps the original elsewhere. Memory.recall does emit the query, which contains the original text, in events. No actual rewrites were seen, so what they preserve is unknown.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 10874,
          "completion_tokens": 836,
          "total_tokens": 11710,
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
  checksum: 46d03ea55fee
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24348 characters, digest 1291bfcb
  - assistant, 3059 characters, digest 3fda2877
  - user, 155 characters, digest 7f6c37ae
  - assistant, 12424 characters, digest 62194a7f
  - user, 155 characters, digest 7f6c37ae
  step: apply-lessons/read/3
version: 1
