interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/3ebfc7fb9907f7c7ff1fb82afc90eefaf1c1e75ab45430ca35091c89eeae302c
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
            "content": "{\n \"label\": \"Selecting memories for recall\",\n \"summary\": [\n  \"`Memory.recall` ranks memories by similarity, recency and importance. No score or filter shown tests truth, and there is no relevance floor. Shallow mode searches the raw query once. Default deep mode skips model analysis for queries below `query_analysis_threshold`, 250 characters in `MemoryConfig`. Otherwise a model proposes scopes, a date cutoff and queries, of which the first three are used.\",\n  \"If analysis fails with anything but `HookAborted`, recall uses the raw query and the first five scopes. Unparsable dates are ignored. Failed deep searches are logged and skipped, so partial results look complete. Low confidence can trigger exploration, but does not withhold results. Exploration notes evidence gaps and repeats the same search; its extraction does not affect selection.\"\n ],\n \"immediate_return\": \"The caller gets up to `limit` ranked `MemoryMatch` objects, possibly none, with any evidence gaps on the first. Unhandled errors are re-raised; `Agent` then continues without memory unless the error is `HookAborted`.\",\n \"later_read_back\": \"`Agent` puts score, content, categories and metadata in its prompt, omitting `source`, `created_at` and `evidence_gaps`. `LiteAgent` adds content alone, if its first message is a system message.\",\n \"delegated_visibility\": \"The analysis model sees the query, scopes and optional count and categories, but no memory content or current date. The exploration model sees the query and up to five memories per finding.\",\n \"selection_predicate\": \"Deep recall searches up to 20 scopes, then drops records before any cutoff and, unless `include_private`, other sources' private records. `MemoryConfig` weights similarity 0.5, recency 0.3 and importance 0.2; duplicates keep their first score.\",\n \"invalidation\": \"Recall withdraws no stored record. The recency term halves every 30 days from `created_at` under `MemoryConfig` defaults.\",\n \"activation\": \"A `recall` call starts it after pending writes drain; `Agent` asks for five matches to the task description and `LiteAgent` for ten. Unless read-only, returned records are touched where storage supports it.\",\n \"evidence_limits\": \"Not seen: the `memory` prompt slice and any caveat in it, how importance is assigned, whether `Memory` defaults match `MemoryConfig`, other backends' search, and other callers.\",\n \"implementation_status\": \"wired\",\n \"anchors\": [\n  {\"path\": \"crewai/memory/unified_memory.py\", \"quote\": \"                results = flow.state.final_results\\n\\n            if results and not self.read_only:\"},\n  {\"path\": \"crewai/memory/recall_flow.py\", \"quote\": \"            if self.state.time_cutoff and raw:\\n                raw = [(r, s) for r, s in raw if r.created_at >= self.state.time_cutoff]\\n            if not self.state.include_private and raw:\"},\n  {\"path\": \"crewai/memory/recall_flow.py\", \"quote\": \"        skip_llm = query_len < self._config.query_analysis_threshold\\n\\n        if skip_llm:\"},\n  {\"path\": \"crewai/memory/recall_flow.py\", \"quote\": \"        queries = queries[:3]\\n        embeddings = embed_texts(self._embedder, queries)\"},\n  {\"path\": \"crewai/memory/types.py\", \"quote\": \"    composite = (\\n        config.semantic_weight * semantic_score\\n        + config.recency_weight * decay\\n        + config.importance_weight * record.importance\\n    )\"},\n  {\"path\": \"crewai/memory/storage/lancedb_storage.py\", \"quote\": \"            score = 1.0 / (1.0 + float(distance)) if distance is not None else 1.0\\n            if score >= min_score:\\n                out.append((record, score))\"},\n  {\"path\": \"crewai/memory/recall_flow.py\", \"quote\": \"        matches.sort(key=lambda m: m.score, reverse=True)\\n        final_results = matches[: self.state.limit]\\n        self.state.final_results = final_results\"},\n  {\"path\": \"crewai/memory/analyze.py\", \"quote\": \"        scopes = (available_scopes or [\\\"/\\\"])[:5]\\n        return QueryAnalysis(\\n            keywords=[],\\n            suggested_scopes=scopes,\\n            complexity=\\\"simple\\\",\\n            recall_queries=[query],\"}\n ],\n \"objects\": [\n  {\n   \"name\": \"query-analysis\",\n   \"label\": \"QueryAnalysis\",\n   \"description\": \"Search phrases, scopes, complexity and an optional date, held in the recall flow's state.\",\n   \"content\": \"an interpretation of what the query needs\",\n   \"role\": \"the search plan\",\n   \"gap\": \"no field marks a skipped or failed analysis\",\n   \"anchor\": {\"path\": \"crewai/memory/analyze.py\", \"quote\": \"class QueryAnalysis(BaseModel):\"}\n  },\n  {\n   \"name\": \"memory-match\",\n   \"label\": \"MemoryMatch\",\n   \"description\": \"A stored record returned with its composite score, match reasons and any evidence gaps.\",\n   \"content\": \"the record's statements and the gap notes\",\n   \"role\": \"context for an agent's prompt\",\n   \"gap\": \"no measure of truth or search completeness\",\n   \"anchor\": {\"path\": \"crewai/memory/types.py\", \"quote\": \"    record: MemoryRecord = Field(description=\\\"The matched memory record.\\\")\"}\n  }\n ],\n \"rows\": [\n  {\n   \"function\": \"content transformation\",\n   \"object\": \"query-analysis\",\n   \"relation\": \"truth-apt transformation: indeterminate\",\n   \"target\": \"from the query to search phrases, scopes and a cutoff\",\n   \"evaluator\": \"the memory's model, prompted by `query_system`\",\n   \"timing\": \"in deep recall when the query reaches the length threshold\",\n   \"result\": \"an analysis, the raw-query fallback, or `HookAborted`\",\n   \"force\": \"ranking\",\n   \"force_detail\": \"limits which records are searched\",\n   \"epistemic_authority\": \"one model's reading of the query\",\n   \"operational_authority\": \"can replace the query, exclude older records and search outside the requested scope\",\n   \"authority_path\": \"query → model → `QueryAnalysis` → storage search\",\n   \"mismatch\": \"`suggested_scopes` is described as a subset of available scopes, but this is not checked\",\n   \"gap\": \"what the rewrite preserves is unknown\"\n  },\n  {\n   \"function\": \"operational admission/selection/consumption\",\n   \"object\": \"memory-match\",\n   \"relation\": \"no content change\",\n   \"target\": \"from stored records to a ranked list\",\n   \"evaluator\": \"vector search, filters and `compute_composite_score`\",\n   \"timing\": \"on each recall\",\n   \"result\": \"a ranked list, possibly partial or empty\",\n   \"force\": \"ranking\",\n   \"force_detail\": \"decides which memories the caller sees\",\n   \"epistemic_authority\": \"these ranked highest among the candidates fetched\",\n   \"operational_authority\": \"shapes the agent's prompt\",\n   \"authority_path\": \"storage → `Memory.recall` → prompt → agent's model\",\n   \"mismatch\": \"`confidence` is just the highest composite score among the searches' first hits\",\n   \"gap\": \"no test of truth, source reliability or contradiction is shown\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 12903,
          "completion_tokens": 1678,
          "total_tokens": 14581,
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
  checksum: 3e967f1f3e76
  messages:
  - system, 1785 characters, digest 39633595
  - user, 49821 characters, digest b88a4d20
  step: recall-memory/classify/1
version: 1
