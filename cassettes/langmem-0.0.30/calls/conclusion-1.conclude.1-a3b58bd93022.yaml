interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/c584614ec6363d45c8ca49797ef702c09bebb78adbafd1cc5ce4547f7c08298f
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
            "content": "{\n \"paragraphs\": [\n  \"A stored memory is a model's or agent's statement, and the code shown does not check its truth. `MemoryManager` is wired to extract memories from a conversation. Its default prompt invites inference, and its default schema has no source link. The code shown does not compare the results with the conversation, and how `create_extractor` validates them was not seen (EPI-RTE-memory-extraction). `MemoryStoreManager` writes them with no source check or approval step (EPI-RTE-memory-store-update). `manage_memory` checks the form of the action and ID, but not duplication or contradiction. `search_memory` returns hits without a score threshold or a provenance or freshness check. A hit shows that something was stored and retrieved, and not that it is true (EPI-RTE-agent-memory-tools).\",\n  \"Memory revisions overwrite without saving an earlier version, although a docstring promises versioned history. The store's own history was not seen. `MemoryStoreManager` revises from at most `query_limit` retrieved memories, five by default, with no guard against concurrent changes in the code shown. Without `query_model`, no search runs if `query_limit` is below 4 or there are no messages. If retrieval is empty and a default is configured, writing it can overwrite an earlier revision under `default`. Optional phases by default rewrite without the conversation and enable deletes, whatever the manager's flags (EPI-RTE-memory-store-update). A `manage_memory` update replaces the whole value without reading it, and writes omitted content as `None` (EPI-RTE-agent-memory-tools).\",\n  \"A running summary can omit messages that it records as summarized. `summarize_messages` is wired to summarize at a token threshold. If the batch exceeds `max_tokens` minus the previous summary, its oldest content is silently trimmed, which can happen under defaults. If trimming leaves nothing, it warns and sends the whole batch. The code shown checks neither faithfulness, emptiness nor length before reusing the summary, by default as a system message. A leading system message containing the previous summary is dropped whole, including other instructions. By default `SummarizationNode` leaves `messages` intact. If its input and output keys match and a summary exists, it emits a removal of the originals, including trimmed ones. What a summary preserves is unknown (EPI-RTE-running-summary).\",\n  \"A rewritten prompt is one model's opinion and no demonstrated improvement. `update_general` overwrites a stored prompt when the same response sets `update_prompt`, even if the new text is empty. It keeps no predecessor or rationale, and the code shown has no trial, approval or rollback (EPI-RTE-stored-prompt-update). `GradientPromptOptimizer` rewrites when its critique sets `warrants_adjustment`, and leaves adoption to the caller. Validation requires the original variables; if there are none, an empty string passes. Default templates omit the prompt's own `feedback` and give the rewriter no `update_instructions`. A session given as a bare message list loses messages after the second. `PromptMemoryMultiple` has no adjustment gate and lets dropped variables pass (EPI-RTE-prompt-optimization).\",\n  \"Return values do not reliably show what changed. `MemoryStoreManager.invoke` returns `final_puts` while ignoring failures of final writes and deletes; `ainvoke` raises them without rollback. That list omits deletions and the seeding of a default (EPI-RTE-memory-store-update). `MemoryManager` returns new, revised and unchanged memories unmarked, so an empty model response looks like a decision to change nothing (EPI-RTE-memory-extraction). `manage_memory` propagates store errors, but reports deletion without checking existence. An update with an unknown ID is written and reported as updated, even where create is forbidden (EPI-RTE-agent-memory-tools). `update_general` returns `None` whether or not it writes (EPI-RTE-stored-prompt-update).\"\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 5664,
          "completion_tokens": 992,
          "total_tokens": 6656,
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
  checksum: 4000e5bc1cdc
  messages:
  - system, 1785 characters, digest 39633595
  - user, 20868 characters, digest 96ce63c5
  step: conclusion-1/conclude/1
version: 1
