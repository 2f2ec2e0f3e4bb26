interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bac7fa08bce67e06eb6e74daf9f502d300413ad0f069bcd52dabc76cb2037547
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"GradientPromptOptimizer.invoke / ainvoke: a caller supplies a prompt and trajectories. __init__ defaults to min_reflection_steps=1, max_reflection_steps=5 and the two default templates. One model both critiques and rewrites. Empty trajectories return the original prompt without a model call, even if the prompt carries feedback.\",\n  \"_process_input / invoke: the critic sees the current prompt, update_instructions and trajectories, including per-session feedback. The prompt dict's own feedback is passed to format, but DEFAULT_GRADIENT_PROMPT has no {feedback} slot, so by default it is silently dropped.\",\n  \"format_sessions: any list or tuple session longer than one is read as (conversation, feedback). A bare list of several messages therefore has its first message taken as the conversation and its second as feedback, and the rest is dropped. String trajectories bypass this function.\",\n  \"_react_agent / _areact_agent: steps below the minimum offer only think and critique, later steps add recommend, and the last forces recommend, overriding the minimum. Tool replies are empty strings, so reflection brings no new evidence. The first recommend ends the loop; if none arrives, ValueError is raised.\",\n  \"invoke / ainvoke: the gate is the model's warrants_adjustment boolean. False returns the original prompt; True triggers the rewrite. The template asks for evidence of failure, but no code checks it. hypotheses and full_recommendations are optional, so a rewrite can proceed with both rendered as 'None'.\",\n  \"_update_prompt / _aupdate_prompt: the rewriter sees the current prompt, hypotheses and recommendations, and not the trajectories or feedback. DEFAULT_GRADIENT_METAPROMPT has no {update_instructions} slot, so the developer's constraints reach it only if the critic repeats them. Minimal change is requested, not enforced.\",\n  \"get_prompt_extraction_schema / get_var_healer: the gradient path uses the langmem/utils.py version. Validation requires analysis, improved_prompt and every original {variable}; a missing variable raises ValueError. Other single braces are escaped rather than rejected, and TO_OPTIMIZE tags are stripped. If the original has no variables, only escaping runs and an empty string passes. None fails in the healer despite the Optional type. These are checks of form.\",\n  \"_update_prompt / invoke: returns the first response's improved_prompt as a bare string. The analysis, hypotheses, recommendations and verdict are not returned. The code shown does not run the new prompt, compare it with the old, seek approval or store it. Extractor errors propagate and an empty responses list raises IndexError, with no fallback to the original.\",\n  \"PromptMemoryMultiple.invoke / ainvoke: this alternative makes one model call with the prompt, trajectory data and update instructions, and returns the healed new_prompt with no adjustment gate. all_required is False, so dropped variables pass. MetaPromptOptimizer._get_extractors uses the variable-checking schema, alongside think and critique tools.\",\n  \"Not seen: trustcall create_extractor's retries on validation failure, MetaPromptOptimizer's loop, PromptMemoryMultiple's template and _get_data, callers that adopt the returned prompt, and any run showing that a rewrite helps or preserves earlier instructions.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7715,
          "completion_tokens": 853,
          "total_tokens": 8568,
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
  checksum: 097a624a72ab
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 15387 characters, digest aad216c7
  - assistant, 11964 characters, digest 4b109c7e
  - user, 155 characters, digest 7f6c37ae
  step: prompt-optimization/read/2
version: 1
