interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/4264b4666a975aa94c35555f3ef5b08b095628e2ac3426c398d2ae67a4dde5f5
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"Agent.execute_task calls handle_knowledge_retrieval after preparing the task prompt. If neither the agent nor its crew has knowledge, the prompt is returned unchanged.\",\n\"Agent._get_knowledge_search_query shows the agent's own LLM a rewriting instruction and the prepared task prompt, but no chunks or list of sources. Its reply is the only search query, with no check that it preserves the task.\",\n\"Agent._get_knowledge_search_query emits a failure event and returns None if the LLM is not a BaseLLM or the call raises (fact 1); HookAborted is re-raised. On None or an empty reply, handle_knowledge_retrieval skips both searches, with no fallback to the task text.\",\n\"handle_knowledge_retrieval searches agent knowledge, then crew knowledge, with the same query and knowledge_config. Unless that config overrides them, Knowledge.query uses 5 results and threshold 0.6, and Crew.query_knowledge uses 3 and 0.35.\",\n\"ChromaDBClient.search fetches nearest neighbours from get_or_create_collection, so a missing collection is created empty. _convert_distance_to_score uses 1 - distance/2 for cosine and 1/(1+distance) for l2, the default when the collection names no metric; 'ip' raises. The score measures similarity, not truth.\",\n\"_convert_chromadb_results_to_search_results drops hits with no distance or a score below the threshold. A threshold of 0 or None disables that filter. It returns id, content, metadata and score.\",\n\"KnowledgeStorage.search logs any Exception and returns [] (fact 2). The caller cannot tell this from no matches, and still emits KnowledgeRetrievalCompletedEvent.\",\n\"extract_knowledge_context keeps only non-empty content, joined by newlines after 'Additional Information: '. Ids, metadata and scores are dropped, so the answering model gets no source label or caveat.\",\n\"handle_knowledge_retrieval appends agent and crew text to the prompt, which execute_task passes to _finalize_task_prompt. The code shown has no check of accuracy, freshness, duplication or conflict. The agent's context attributes are overwritten only on hits, so earlier values can remain there, though they are not appended again.\",\n\"handle_knowledge_retrieval catches other exceptions, such as Knowledge.query's uninitialised storage error, emits a failure event and returns the prompt built so far. An agent search exception skips the crew search; a crew exception keeps the agent text. HookAborted reaching it is re-raised. No failure notice goes into the prompt.\",\n\"Not seen: get_knowledge_config and its defaults, _combine_knowledge_context, the query's user template, ingestion and what metadata it stores, the default client from get_rag_client, and the async searches used by ahandle_knowledge_retrieval, whose shown part mirrors the sync path.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 6615,
          "completion_tokens": 713,
          "total_tokens": 7328,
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
  checksum: 69ffe3a56a63
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 23106 characters, digest 9bed7544
  step: retrieve-knowledge/read/1
version: 1
