interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/69ba80cb5e63da6ea75b988479ea6158574d7fdce96706c5a0a0e98775e8feb1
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
            "content": "{\n \"top\": [\n  \"EPI-FND-swallowed-write-failures\",\n  \"EPI-FND-shared-sentinel-key\",\n  \"EPI-FND-trimmed-marked-summarized\",\n  \"EPI-FND-current-request-summarized\",\n  \"EPI-FND-update-condition-ignored\",\n  \"EPI-FND-unchecked-summary\",\n  \"EPI-FND-unlogged-reflection-failure\",\n  \"EPI-FND-no-version-history\",\n  \"EPI-FND-graph-store-discarded\",\n  \"EPI-FND-pending-payload-discarded\",\n  \"EPI-FND-whole-turn-trimmed\",\n  \"EPI-FND-declining-empties-prompt\",\n  \"EPI-FND-phases-override-permissions\",\n  \"EPI-FND-literal-namespace-placeholder\",\n  \"EPI-FND-null-content-overwrite\",\n  \"EPI-FND-first-store-cached\",\n  \"EPI-FND-last-message-query\",\n  \"EPI-FND-system-prompt-dropped\",\n  \"EPI-FND-drain-kills-worker\",\n  \"EPI-FND-escaped-braces-corrupted\"\n ],\n \"twins\": [\n  [\n   \"EPI-FND-first-store-cached\",\n   \"EPI-FND-first-store-sticks\"\n  ]\n ],\n \"paragraphs\": [\n  \"A reported memory write may not have happened. The store manager's `invoke` discards errors from its final writes and returns the planned puts as if saved (EPI-FND-swallowed-write-failures). Its updates overwrite memories without writing an earlier version, although the docstring promises a versioned history (EPI-FND-no-version-history). A `manage_memory` update that omits `content` erases the text and reports success (EPI-FND-null-content-overwrite). That tool also confirms deleting an id that is absent from its namespace (EPI-FND-false-delete-confirmation).\",\n  \"Summarization can silently drop context. Default thresholds usually cause a batch to be trimmed; if a user message survives, the oldest content goes unseen yet is marked summarized (EPI-FND-trimmed-marked-summarized). When the newest message reaches the threshold, it is summarized too, and the default `final_prompt` returns just system messages (EPI-FND-current-request-summarized). An empty, refused or truncated model response replaces the running summary unchecked (EPI-FND-unchecked-summary).\",\n  \"Local background reflection can lose conversations unnoticed. With no `thread_id` in arguments or config, a submission cancels a pending one that also lacks it, even another user's (EPI-FND-shared-sentinel-key). A new submission discards its thread's tracked, waiting payload without merging (EPI-FND-pending-payload-discarded). Reflector exceptions go on the `Future`, unless cancelled, and the worker neither logs nor retries them (EPI-RTE-background-reflection, EPI-FND-unlogged-reflection-failure). An executor built without `store` does not keep the graph's store, so a manager with no own or cached store saves nothing (EPI-FND-graph-store-discarded).\",\n  \"Optimized prompts are untested proposals. The default gradient optimizer neither runs nor scores its rewrite (EPI-RTE-rewrite-prompt). The multi-prompt optimizer shows the text of `when_to_update` to no model, so that condition does not govern which prompts change (EPI-FND-update-condition-ignored). A rewrite that keeps the original's `{{name}}` comes back with unbalanced braces (EPI-FND-escaped-braces-corrupted). The opt-in `prompt_memory` optimizer returns an empty prompt when its model declines a change as instructed (EPI-FND-declining-empties-prompt).\",\n  \"Some setups defeat the intended limits on memory access. A per-user namespace segment like `user_{user_id}` stays literal without an error, so users share memories (EPI-FND-literal-namespace-placeholder). A store manager built without `store` keeps the first graph's store, even when reused in a graph with a different one (EPI-FND-first-store-cached). An opt-in phase that omits `enable_deletes` or `enable_inserts` can delete or insert memories although the manager forbids it (EPI-FND-phases-override-permissions).\"\n ],\n \"reliance\": [\n  \"The store manager's `ainvoke` raises when the store raises on a put or delete, though other writes from that run are not rolled back (EPI-RTE-commit-memories, EPI-FND-non-atomic-commit).\",\n  \"A store manager from `create_memory_store_manager` deletes no stored key while `enable_deletes` is off and no `phases` are set, though it can overwrite content (EPI-RTE-commit-memories, EPI-FND-deletes-default-off).\",\n  \"With its default, distinct input and output keys, `SummarizationNode` writes to `summarized_messages` and leaves the original message history intact (EPI-RTE-substitute-summary).\",\n  \"If the model call raises, `summarize_messages` and `asummarize_messages` propagate the exception and leave the previous `RunningSummary` unchanged (EPI-RTE-write-running-summary).\",\n  \"For gradient and opt-in metaprompt rewrites, validation fails if a single-line braced span of the original prompt is missing; passing does not show that the template is valid (EPI-RTE-check-prompt-variables).\"\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 22613,
          "completion_tokens": 1173,
          "total_tokens": 23786,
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
  checksum: 506d108e9772
  messages:
  - system, 88353 characters, digest d04aac4d
  - user, 2096 characters, digest 99177ffd
  step: all/conclude/1
version: 1
