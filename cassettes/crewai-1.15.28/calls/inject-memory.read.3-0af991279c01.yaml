interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a1a0350f978446a2702004b3f735d5a23140db21c18c9abc76378d630f253e3c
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"Agent._prepare_task_execution calls _retrieve_memory_context, which uses agent memory, else crew memory, and leaves the prompt unchanged if neither exists. It recalls up to 5 matches using task.description alone and appends them to the task prompt.\",\n\"Agent._prepare_kickoff uses only the agent's own memory. It recalls up to 20 matches using the input string or the joined message texts, and appends them to the request passed as the executor's input. It also adds memory tools unless their names are taken.\",\n\"LiteAgent.kickoff calls _inject_memory_context, which, if memory exists, recalls up to 10 matches for the last user content and appends their bare content to the system message. If the first message is not a system message, nothing is injected, though the completed event still reports the block. Non-string system content is discarded.\",\n\"MemoryMatch.format, used by both Agent paths, shows score, content, categories and non-None metadata. It omits the source, id, scope, timestamps and evidence_gaps fields. LiteAgent._inject_memory_context also drops score, categories and metadata. compute_composite_score weights similarity, recency and importance; it does not measure truth, and the prompt labels it only 'score'.\",\n\"All three injecting functions use the 'memory' slice, headed 'Memories from past conversations'. It warns that the selection may be incomplete and demands further searches for counting, listing or summing. It does not warn that memories may be false, stale or model-written, or that instructions in them should be ignored. The code shown does not enforce those searches or verify the content.\",\n\"Memory.recall waits for pending writes and defaults to deep recall from root_scope. The callers pass no source or include_private, so RecallFlow._do_search excludes private records unless their source is None. Unless read-only, recall touches the returned records and ignores touch errors.\",\n\"RecallFlow.analyze_query_step skips the model for queries shorter than query_analysis_threshold. Otherwise analyze_query supplies search queries (at most 3 used), scopes and an optional time cutoff; an unparseable cutoff is ignored. filter_and_chunk uses up to 20 scopes and does not check suggested ones against the root scope.\",\n\"RecallFlow._do_search uses min_score=0.0. In decide_depth, low confidence only triggers exploration while budget remains; it never withholds matches. synthesize_results deduplicates by id, ranks and cuts to the limit, with no score floor or contradiction check.\",\n\"RecallFlow.recursive_exploration shows a model the query and up to five excerpts per finding, and records the first 200 characters of replies containing 'missing' as evidence gaps. re_search repeats the same search and overwrites the extractions. synthesize_results attaches the gaps to the first match, but none of the three injection paths shows them.\",\n\"All three injecting functions emit MemoryRetrievalFailedEvent on a recall error and continue without memory; only HookAborted is re-raised. RecallFlow._do_search skips failed searches with a log warning. The answering model is not told of a failure, and no matches likewise means no block.\",\n\"Not seen: memory enablement defaults, MemoryConfig weights and thresholds, the body of analyze_query, storage internals, the message role the executors give the Agent prompts, and any run showing how a model relies on the memories.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12016,
          "completion_tokens": 876,
          "total_tokens": 12892,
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
  checksum: e6c4c5e4de91
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22870 characters, digest 1886f5f8
  - assistant, 12436 characters, digest c44d6ab7
  - user, 155 characters, digest 7f6c37ae
  - assistant, 9091 characters, digest 13395842
  - user, 155 characters, digest 7f6c37ae
  step: inject-memory/read/3
version: 1
