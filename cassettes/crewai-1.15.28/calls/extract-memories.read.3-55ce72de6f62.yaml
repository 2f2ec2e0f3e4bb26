interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/63a985ee2dd5cd28e8885112b9b07ba823035e3becf9274f55bf9529e4f73d55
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"BaseAgentExecutor._save_to_memory runs after the final answer and any human feedback, before the executor returns. It uses agent memory, else crew memory. It skips if the agent, task or memory is missing, memory is read-only, or output.text contains 'Action: delegate_work_to_coworker'. It requires no guardrail verdict.\",\n\"LiteAgent._execute_core calls _save_to_memory before format validation and the guardrail, so an answer later rejected may already be queued for storage; no rollback is shown. It skips missing or read-only memory. Agent._finalize_kickoff saves after its guardrail step. Agent._save_kickoff_to_memory has no read-only test, so extraction still runs, but Memory.remember_many refuses the write.\",\n\"BaseAgentExecutor._save_to_memory supplies the task description, role, expected result and output.text, rather than the parsed output. LiteAgent._save_to_memory supplies the last user message, role and result. Agent._save_kickoff_to_memory joins all message texts without speaker roles, plus the agent role and result. None separately supplies tool evidence, tool failures or verdicts.\",\n\"extract_memories_from_content asks the memory's model for self-contained statements, including facts presupposed by user questions, with exact names and numbers. The prompt does not ask for verification or for keeping uncertainty. Only the list-of-strings shape is checked; the code shown does not compare statements with the input or outside evidence.\",\n\"extract_memories_from_content returns [] for blank input, and an object without a memories key also gives []; nothing is then saved. On any model or parsing error except HookAborted it warns and returns the whole input as one unmarked memory (fact 1), including the request or expected result. A JSON string reply on the function-calling branch also triggers this fallback.\",\n\"Memory.remember_many queues a background save and returns []. All three callers omit source and private, so records have source=None and private=False, with no link to the run. _background_encode_batch uses agent_role only in an event. BaseAgentExecutor._save_to_memory puts the role in the scope path only if the memory has a root_scope.\",\n\"EncodingFlow.intra_batch_dedup drops later items at or above batch_dedup_threshold. parallel_find_similar searches within the root scope, and a failed search in its single-item branch treats the item as new. parallel_analyze has a model assign scope, categories, importance and metadata. Below consolidation_threshold the item is inserted; otherwise analyze_for_consolidation receives the statement and similar records and supplies a plan.\",\n\"EncodingFlow.execute_plans applies deletes, updates and inserts with no further review; the first action per record wins. Delete ids are not checked against the retrieved records. Updates replace content, keep created_at and importance, and omit source and private; no earlier version is kept in the code shown. insert_new=False skips inserting the statement.\",\n\"BaseAgentExecutor._save_to_memory, LiteAgent._save_to_memory and Agent._save_kickoff_to_memory re-raise HookAborted but swallow other errors, so the answer is still returned (facts 2-4). Two log the error; LiteAgent prints only if verbose.\",\n\"Memory._on_save_done reports background failures only by event, and drain_writes does not re-raise them. _background_encode_batch silently abandons a save on 'cannot schedule new futures'. If the pool is shut down, _submit_save runs synchronously and leaves any error in a future that remember_many ignores.\",\n\"Not seen: memory enablement and threshold defaults, the bodies of analyze_for_save and analyze_for_consolidation, MemoryScope's handling of remember_many, task guardrail code, later recall consumers, and any real extractions. What extraction preserves is unknown.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13301,
          "completion_tokens": 977,
          "total_tokens": 14278,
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
  checksum: e880edd85439
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24467 characters, digest 7a327e46
  - assistant, 12595 characters, digest 4445d089
  - user, 155 characters, digest 7f6c37ae
  - assistant, 12474 characters, digest cf30da2c
  - user, 155 characters, digest 7f6c37ae
  step: extract-memories/read/3
version: 1
