interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/1bda57e2f47afc73dde807fbbd0f8f4c79a708a20a3a2846bae53d2bebbfd69e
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"create_memory_manager / MemoryManager.invoke, ainvoke: a caller supplies messages and optional existing memories. Defaults: schema Memory (one content string), inserts and updates on, deletes off, max_steps=1. __call__ always uses one step. The manager returns a list and persists nothing itself, despite the docstring.\",\n  \"_prepare_messages: the model sees the instructions and the whole conversation, all roles, as merged pretty_repr text in session tags. _MEMORY_INSTRUCTIONS asks for extraction, consolidation and deductive, inductive and abductive conclusions, with confidence and supporting quotes. No code enforces those caveats. With max_steps>1 the prompt announces max_steps-1 attempts; the rest of that sentence is a detached string and is never sent.\",\n  \"_prepare_existing: existing memories reach the extractor as (id, kind, value). None becomes []. Plain strings get fresh UUIDs and are wrapped in the first schema. Pairs whose value is not a BaseModel get kind '__any__'. No source conversation for the old memories is supplied.\",\n  \"invoke / ainvoke: schemas and permission flags go to the external create_extractor, with existing_schema_policy=False. Every returned response other than Done is taken as given. The code shown has no check against the conversation, no contradiction test and no independent review. Extractor exceptions are not caught.\",\n  \"invoke / ainvoke: a RemoveDoc is keyed by its target id, an update by metadata json_doc_id, and anything else by a new UUID. The last result for an id wins. Untouched existing memories are carried over, so an empty response returns them unchanged and looks the same as deciding that nothing needs changing.\",\n  \"invoke / ainvoke: with max_steps>1 the same model sees its tool calls, the current memories without removals, and synthetic 'Memory {id} inserted/updated/deleted' acknowledgements, paired by position. These evaluate nothing. Done is offered from the second step. The loop ends on Done, no tool calls or the step limit, and returns results alike in each case. max_steps<=0 returns [] without a model call.\",\n  \"_filter_response: returns ExtractedMemory(id, content). A removal survives only if its id was supplied from outside; other removals are dropped silently. The output does not mark new, revised or unchanged items, or stated versus inferred ones, and has no source link, prior version or confidence field under the default schema.\",\n  \"MemoryStoreManager.invoke: this consumer supplies only retrieved memories, limited by query_limit, as existing. If none is found and default_factory is set, it first stores a default and supplies that. Memories that were not retrieved are not compared.\",\n  \"_build_phase_manager / MemoryStoreManager.invoke: optional phases (none by default) have the same model deduplicate, consolidate and enrich the result. include_messages defaults to False, so they rewrite without the conversation. Phase inserts and deletes default to True regardless of the main manager's flags.\",\n  \"_apply_manager_output / MemoryStoreManager.invoke: new or changed items are put as {kind, content}, changed ones over the old key, and removals of retrieved items are deleted, with no further check. The write futures' results are never read, so a failed write still appears in the returned final_puts. Deletions are not returned.\",\n  \"Not seen (create_extractor): its validation, patching, retries, enforcement of the flags and rendering of existing memories. Also unseen are the store backend, later readers and any real inputs and outputs, so what a rewrite preserves is unknown.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 9526,
          "completion_tokens": 924,
          "total_tokens": 10450,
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
  checksum: b3e8f6f3c52f
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23823 characters, digest 233a6a30
  - assistant, 10771 characters, digest 156b9a85
  - user, 155 characters, digest 7f6c37ae
  step: memory-extraction/read/2
version: 1
