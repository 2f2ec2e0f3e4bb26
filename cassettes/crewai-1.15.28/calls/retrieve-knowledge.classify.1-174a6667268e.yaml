interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/bff4c76dfe39d80c2c40f829158ec7c215e8791e8431d8a00054bafaba46248d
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
            "content": "{\n\"label\":\"Retrieving knowledge for a prompt\",\n\"summary\":[\"`handle_knowledge_retrieval` has the agent's model rewrite the task prompt as a search query. It searches agent knowledge, then crew knowledge, and appends the hits as additional information. Ids, metadata and scores are dropped. The code shown does not check accuracy, freshness or conflict, so inclusion shows similarity to the query and not truth.\",\"If the model is not a `BaseLLM` or its call fails, the query is `None`. That, or an empty reply, skips both searches with no fallback to the task text. `KnowledgeStorage.search` logs errors and returns an empty list, which looks like no matches, and retrieval is still reported as completed. No failure notice enters the prompt.\"],\n\"immediate_return\":\"The task prompt with any retrieved text appended. An exception reaching the handler emits a failure event and returns the prompt built so far, except `HookAborted`, which is re-raised.\",\n\"later_read_back\":\"The query and retrieved text stay on the agent, and the prompt goes to `_finalize_task_prompt`. Context attributes are overwritten on hits, so older values can remain but are not appended again here.\",\n\"delegated_visibility\":\"The rewriting model sees the task prompt but no chunks or source list. The answering prompt gets chunk text with no added source label, score or caveat.\",\n\"selection_predicate\":\"Unless `knowledge_config` overrides them, agent search takes up to five hits scoring at least 0.6, and crew search three at 0.35. Hits without distance or content are dropped; a zero threshold disables score filtering.\",\n\"invalidation\":\"The code shown has no expiry or withdrawal of chunks. Each execution searches afresh.\",\n\"activation\":\"`Agent.execute_task` calls it after preparing the prompt. Without agent or crew knowledge, the prompt is returned unchanged.\",\n\"evidence_limits\":\"Not seen: `get_knowledge_config`, `_combine_knowledge_context`, the query's user template, ingestion, the default client and the async searches.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/agent/utils.py\",\"quote\":\"            knowledge_snippets = crew_query_func(\\n                [agent.knowledge_search_query], **knowledge_config\\n            )\\n            if knowledge_snippets:\\n                agent.crew_knowledge_context = extract_knowledge_context(\\n                    knowledge_snippets\\n                )\\n                if agent.crew_knowledge_context:\\n                    task_prompt += agent.crew_knowledge_context\"},\n{\"path\":\"crewai/agent/core.py\",\"quote\":\"            rewritten_query = self.llm.call(messages)\"},\n{\"path\":\"crewai/knowledge/knowledge.py\",\"quote\":\"        return self.storage.search(\\n            query,\\n            limit=results_limit,\\n            score_threshold=score_threshold,\\n        )\"},\n{\"path\":\"crewai/rag/chromadb/utils.py\",\"quote\":\"        if score_threshold and score < score_threshold:\\n            continue\"},\n{\"path\":\"crewai/knowledge/utils/knowledge_utils.py\",\"quote\":\"        result[\\\"content\\\"]\\n        for result in knowledge_snippets\\n        if result and result.get(\\\"content\\\")\\n    ]\\n    snippet = \\\"\\\\n\\\".join(valid_snippets)\\n    return f\\\"Additional Information: {snippet}\\\" if valid_snippets else \\\"\\\"\"},\n{\"path\":\"crewai/knowledge/storage/knowledge_storage.py\",\"quote\":\"            logging.error(\\n                f\\\"Error during knowledge search: {e!s}\\\\n{traceback.format_exc()}\\\"\\n            )\\n            return []\"},\n{\"path\":\"crewai/agent/core.py\",\"quote\":\"                event=KnowledgeQueryFailedEvent(\\n                    error=str(e),\\n                    from_task=task,\\n                    from_agent=self,\\n                ),\\n            )\\n            return None\"}\n],\n\"objects\":[\n{\"name\":\"search-query\",\"label\":\"knowledge_search_query\",\"description\":\"The model's rewrite of the task prompt, kept on the agent.\",\"content\":\"none\",\"role\":\"the query for both searches\",\"gap\":\"no evidence that it preserves the task\",\"anchor\":{\"path\":\"crewai/agent/core.py\",\"quote\":\"            rewritten_query = self.llm.call(messages)\"}},\n{\"name\":\"search-result\",\"label\":\"SearchResult\",\"description\":\"A retrieved chunk with its id, metadata and similarity score.\",\"content\":\"the chunk's claims\",\"role\":\"background for the task prompt\",\"gap\":\"no verification status\",\"anchor\":{\"path\":\"crewai/rag/types.py\",\"quote\":\"class SearchResult(TypedDict):\"}}\n],\n\"rows\":[\n{\"function\":\"content transformation\",\"object\":\"search-query\",\"relation\":\"truth-apt transformation: indeterminate\",\"target\":\"the task prompt to a search query\",\"evaluator\":\"the agent's model, asked to optimize retrieval\",\"timing\":\"before searching\",\"result\":\"a query, an empty reply or `None`\",\"force\":\"ranking\",\"force_detail\":\"determines which chunks count as near\",\"epistemic_authority\":\"one model's reading of the task\",\"operational_authority\":\"steers or skips both searches\",\"authority_path\":\"task prompt → model → knowledge search\",\"mismatch\":\"none\",\"gap\":\"the rewrite is unchecked and has no fallback\"},\n{\"function\":\"operational admission/selection/consumption\",\"object\":\"search-result\",\"relation\":\"no content change\",\"target\":\"stored chunks to retrieved hits\",\"evaluator\":\"vector search, by result limit and score threshold\",\"timing\":\"when the query is non-empty\",\"result\":\"hits or an empty list\",\"force\":\"ranking\",\"force_detail\":\"limits which chunks reach the prompt\",\"epistemic_authority\":\"the hits resemble the query\",\"operational_authority\":\"includes or omits knowledge\",\"authority_path\":\"collection → `SearchResult` → `handle_knowledge_retrieval`\",\"mismatch\":\"a comment says a deny aborts the task, but `KnowledgeStorage.search` would swallow one raised inside it\",\"gap\":\"a failed search looks like no matches\"},\n{\"function\":\"content transformation\",\"object\":\"search-result\",\"relation\":\"truth-apt transformation: non-ampliative reshaping\",\"target\":\"hits to appended prompt text\",\"evaluator\":\"`extract_knowledge_context`, keeping non-empty content\",\"timing\":\"after each search with hits\",\"result\":\"joined text or an empty string\",\"force\":\"advisory\",\"force_detail\":\"the answering model may use or ignore it\",\"epistemic_authority\":\"no more than the stored chunks warrant\",\"operational_authority\":\"changes the task prompt\",\"authority_path\":\"`SearchResult` → `task_prompt` → answering model\",\"mismatch\":\"none\",\"gap\":\"ids, metadata and scores are lost\"}\n]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8284,
          "completion_tokens": 1592,
          "total_tokens": 9876,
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
  checksum: 35d9bb259a80
  messages:
  - system, 1785 characters, digest 39633595
  - user, 31348 characters, digest 962c5df4
  step: retrieve-knowledge/classify/1
version: 1
