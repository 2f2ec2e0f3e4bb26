interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/13c2491f94fc2e1899299a7fb4b1803896a25b98b1cd65b2326d30b25bb44358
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"Flow._run_human_feedback_step runs for a method with a human feedback definition; Flow._resume_async_body handles a reply to a paused flow and raises ValueError without a pending context. HumanFeedbackConfig defaults emit, llm, default_outcome and provider to None, and learn and learn_strict to False. _validate_human_feedback_options requires any default_outcome to be one of emit.\",\n\"Flow._resolve_feedback_provider takes the method's provider, else flow_config.hitl_provider. With neither, _request_human_feedback prints the output and message and reads console input, saying 'Press Enter to skip'; it does not print the outcomes or which one a skip selects. With learn and memory, _run_human_feedback_step first replaces the output with the result of _pre_review_with_lessons.\",\n\"Flow._run_human_feedback_step applies str() to a provider's reply, so None becomes the non-empty feedback 'None' and goes to classification instead of the empty-feedback default. The code shown does not check who supplied the reply.\",\n\"In Flow._finalize_human_feedback, empty or whitespace feedback selects default_outcome if set, otherwise emit[0], with no model call. If an approving label is listed first and there is no default, a skip routes as approval. Without emit there is no classification and the outcome is None.\",\n\"With non-empty feedback and emit, Flow._finalize_human_feedback always asks a model, even if the human typed an exact label. _resolve_llm_instance uses the given llm, or create_llm(None) when it is None or a dict deserializes to None. If no model resolves, HumanFeedbackCollapseError is raised.\",\n\"Flow._collapse_to_outcome shows the model only the feedback and outcome labels, not the reviewed output or the question put to the human. The prompt and Literal schema require one label and add no option to abstain. The code shown checks only that the reply maps to a label, and does not confirm the interpretation with the human.\",\n\"If the structured call raises, Flow._collapse_to_outcome warns and tries once with plain prompting, then matches that text. HookAborted propagates. For a string reply to the first call, it matches the JSON outcome field if that is a string; for invalid JSON or no such field it matches the whole reply.\",\n\"_match_collapse_outcome tries a case-insensitive exact match, then takes the longest label occurring as a substring, the earlier label winning ties. It ignores negation and word boundaries, so a model reply of 'not approved' matches 'approved' when the labels are approved and rejected.\",\n\"Flow._collapse_to_outcome and _require_collapse_outcome raise HumanFeedbackCollapseError when both calls fail, no label matches or the response type is unexpected. Failed classification does not fall back to default_outcome or emit[0], and nothing is added to the history. On resume the error propagates before the pending feedback is cleared.\",\n\"Flow._finalize_human_feedback keeps output, raw feedback, outcome, method name, metadata and timestamp in human_feedback_history and last_human_feedback. No field records the reviewer, the classifier's reply or whether a default or substring match chose the outcome, though a skip remains visible as blank feedback.\",\n\"With emit, Flow._run_human_feedback_step returns the outcome and stashes the result; _resume_async_body runs the outcome's listeners with the result and records the reviewed output as the method's output whatever the outcome. Without emit, the method's own listeners run whatever the feedback says. _store_feedback_lessons runs first, only with learn, memory and non-empty feedback; if it raises on resume, the recorded reply is undone and the review stays pending.\",\n\"Not seen: the caller of _run_human_feedback_step, _execute_listeners, provider implementations, create_llm, the default feedback argument of resume, what users' listeners do with an outcome, and any evidence of classification accuracy.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9949,
          "completion_tokens": 1003,
          "total_tokens": 10952,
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
  checksum: edcda1dbcea2
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24850 characters, digest 65f18ea7
  - assistant, 11434 characters, digest 060c75c2
  - user, 155 characters, digest 7f6c37ae
  step: route-human-feedback/read/2
version: 1
