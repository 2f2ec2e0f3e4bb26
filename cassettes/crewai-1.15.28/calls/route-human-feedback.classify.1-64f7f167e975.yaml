interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3773bd6c803958b0493582ce3d70732ca78d721812b90227ed78d36c35c3a80f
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
            "content": "{\"label\":\"Turn feedback into a flow outcome\",\n\"summary\":[\"With `emit` set, a model maps non-empty feedback to one outcome label, which routes the flow. Empty feedback selects `default_outcome`, else `emit[0]`, so a skip can count as approval. Without `emit`, the flow continues whatever the feedback says.\",\"If the structured call fails, one plain call is tried and its text is matched to a label. A reply that is not JSON is matched the same way. Matching accepts substrings, so a model reply of 'not approved' can select 'approved'. Two failed calls or no match raise `HumanFeedbackCollapseError`, with no default outcome. An outcome is a model's reading or a default, which the code shown does not confirm with the human.\"],\n\"immediate_return\":\"`_run_human_feedback_step` returns the label with `emit`, otherwise a `HumanFeedbackResult`. A missing model or failed classification raises, and `HookAborted` propagates; on resume the review stays pending.\",\n\"later_read_back\":\"`human_feedback_history` and `last_human_feedback` keep the output, raw feedback and outcome. On resume, listeners receive that result.\",\n\"delegated_visibility\":\"The classifier sees the feedback and labels, but not the output or question. The console reviewer sees the output and message, without being told which outcome a skip selects.\",\n\"selection_predicate\":\"A case-insensitive exact match wins, then the longest label found as a substring. A provider's `None` becomes the text 'None' and is classified as feedback.\",\n\"invalidation\":\"On resume, if storing lessons raises, the recorded reply is undone and the review stays pending. Later feedback replaces `last_human_feedback`.\",\n\"activation\":\"A method's human feedback step starts it, or a reply to a paused flow does. Resuming without a pending context raises `ValueError`.\",\n\"evidence_limits\":\"Not seen: the caller of `_run_human_feedback_step`, `_execute_listeners`, providers, `create_llm`, what listeners do, and any evidence of classification accuracy.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/flow/runtime/__init__.py\",\"quote\":\"        if not raw_feedback.strip():\\n            if default_outcome:\\n                collapsed_outcome = default_outcome\\n            elif emit:\\n                collapsed_outcome = emit[0]\"},\n{\"path\":\"crewai/flow/runtime/__init__.py\",\"quote\":\"            response = llm_instance.call(\\n                messages=[{\\\"role\\\": \\\"user\\\", \\\"content\\\": prompt}],\\n                response_model=FeedbackOutcome,\\n            )\"},\n{\"path\":\"crewai/flow/runtime/__init__.py\",\"quote\":\"            if emit and collapsed_outcome:\\n                await self._execute_listeners(\\n                    FlowMethodName(collapsed_outcome),\\n                    result,\\n                )\"},\n{\"path\":\"crewai/flow/runtime/__init__.py\",\"quote\":\"                ) from fallback_err\\n            return _require_collapse_outcome(str(response), outcomes)\"},\n{\"path\":\"crewai/flow/human_feedback.py\",\"quote\":\"        if outcome.lower() in response_lower and len(outcome) > best_len:\\n            best_outcome = outcome\"},\n{\"path\":\"crewai/flow/runtime/__init__.py\",\"quote\":\"                    self.human_feedback_history.pop()\\n                    self.last_human_feedback = previous_feedback\\n                    raise\"}],\n\"objects\":[\n{\"name\":\"feedback-result\",\"label\":\"HumanFeedbackResult\",\"description\":\"The reviewed output, raw feedback and outcome, kept in the flow's feedback history.\",\"content\":\"the feedback, and the outcome as a reading of its intent\",\"role\":\"routing decision and review record\",\"gap\":\"no field for the reviewer or how the label was matched\",\"anchor\":{\"path\":\"crewai/flow/runtime/__init__.py\",\"quote\":\"        result = HumanFeedbackResult(\\n            output=method_output,\\n            feedback=raw_feedback,\\n            outcome=collapsed_outcome,\"}}],\n\"rows\":[\n{\"function\":\"check/evidence production\",\"object\":\"feedback-result\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"feedback text to an `emit` label\",\"evaluator\":\"a model judging intent, then label matching\",\"timing\":\"on non-empty feedback with `emit`\",\"result\":\"a label or an error\",\"force\":\"enforcing\",\"force_detail\":\"fixes the outcome used for routing\",\"epistemic_authority\":\"the model's reply matched this label\",\"operational_authority\":\"an error stops the step\",\"authority_path\":\"human → classifier → `outcome`\",\"mismatch\":\"the docstring promises the best match to intent, but substring matching ignores negation\",\"gap\":\"no added option to abstain\"},\n{\"function\":\"disposition/acceptance\",\"object\":\"feedback-result\",\"relation\":\"no content change\",\"target\":\"the outcome to a flow branch\",\"evaluator\":\"flow code, using the classified label or the empty-feedback default\",\"timing\":\"after feedback, with `emit`\",\"result\":\"the outcome is returned, or its listeners run on resume\",\"force\":\"enforcing\",\"force_detail\":\"on which branch runs\",\"epistemic_authority\":\"an approving outcome does not prove human approval\",\"operational_authority\":\"selects the next listeners\",\"authority_path\":\"feedback or default → `outcome` → listeners\",\"mismatch\":\"the console offers a skip, but skipping selects an outcome\",\"gap\":\"no confirmation with the human is shown\"},\n{\"function\":\"retention\",\"object\":\"feedback-result\",\"relation\":\"no content change\",\"target\":\"the result to `human_feedback_history`\",\"evaluator\":\"`_finalize_human_feedback`, for any outcome\",\"timing\":\"before routing\",\"result\":\"appended, unless classification fails\",\"force\":\"permissive\",\"force_detail\":\"on entry to the history\",\"epistemic_authority\":\"this feedback was received and this outcome assigned\",\"operational_authority\":\"replaces `last_human_feedback`\",\"authority_path\":\"feedback → `HumanFeedbackResult` → later flow code\",\"mismatch\":\"none\",\"gap\":\"the classifier's reply is not kept\"}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11758,
          "completion_tokens": 1454,
          "total_tokens": 13212,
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
  checksum: 2ebf63422339
  messages:
  - system, 1785 characters, digest 39633595
  - user, 45244 characters, digest 227d49d6
  step: route-human-feedback/classify/1
version: 1
