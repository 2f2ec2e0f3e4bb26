interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/2c8e5cf1402d78555fd1d71d0a908a97b252616987620385adab4c4c97968bc9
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"Memory.recall waits for pending writes and defaults to depth 'deep', limit 10 and include_private False. Agent's memory retrieval (core.py:781-823) calls it with task.description and limit 5 when memory exists; LiteAgent._inject_memory_context uses limit 10. Shallow mode is one vector search on the raw query, and returns [] if the embedding is empty.\",\n  \"RecallFlow.analyze_query_step skips the LLM for queries under query_analysis_threshold (default 250 characters). Otherwise analyze_query shows the model the query, scopes and optional count and categories, but no memory content or current date. At most 3 rewritten queries replace the original, unchecked; the original is used if there are none or none embeds.\",\n  \"analyze_query, on any exception but HookAborted, logs a warning and returns the raw query, complexity 'simple' and only the first 5 scopes. analyze_query_step ignores a time_filter that is not valid ISO. The caller is told of neither.\",\n  \"RecallFlow.filter_and_chunk uses the model's suggested scopes without checking that they exist or lie under the requested scope. Otherwise it uses list_scopes, or the prefix itself if that is empty or fails. It keeps the first 20.\",\n  \"_search_one fetches twice the limit with min_score 0.0, then drops records older than the model's time cutoff and, unless include_private, private records of another source. LanceDBStorage.search filters by scope prefix and categories and scores 1/(1+distance), so there is no relevance floor. _do_search logs and skips failed searches, so partial results look complete.\",\n  \"compute_composite_score defaults to 0.5 x similarity + 0.3 x recency (30-day half-life from created_at) + 0.2 x stored importance. No term or filter shown tests truth, source reliability or contradiction. The 'confidence' in _do_search is only the highest composite among the first hits of each search.\",\n  \"RecallFlow.decide_depth explores if budget remains (default 1) and confidence is under 0.5, or under 0.7 for a 'complex' query. Otherwise it synthesizes; low confidence never withholds results.\",\n  \"recursive_exploration shows the LLM the query and up to 5 contents per finding. A reply containing 'missing' is kept as an evidence gap, cut to 200 characters; errors other than HookAborted are swallowed. re_search then reruns _do_search with unchanged embeddings and scopes and overwrites the findings, so the extraction does not affect selection.\",\n  \"synthesize_results deduplicates by id (the first score seen wins), sorts by composite, cuts to the limit, and attaches gaps to the first match only; with no match they are lost. Content is unchanged. Memory.recall touches returned records unless read-only, ignoring touch errors, and re-raises other errors.\",\n  \"MemoryMatch.format gives Agent's task prompt the score, content, categories and metadata, but not the source, created_at or evidence_gaps fields. LiteAgent._inject_memory_context adds content alone, and only if the first message is a system message. In Agent, a recall failure other than HookAborted lets the task go on without memory.\",\n  \"Not seen: the 'memory' prompt slice and any caveat in it, how importance is assigned, whether Memory's own defaults match MemoryConfig's, other backends' search, and other callers of recall.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11378,
          "completion_tokens": 848,
          "total_tokens": 12226,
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
  checksum: 593cef9376b2
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 24877 characters, digest e73d8a85
  - assistant, 12363 characters, digest 3bbb3544
  - user, 155 characters, digest 7f6c37ae
  - assistant, 4603 characters, digest 5c24a9ea
  - user, 155 characters, digest 7f6c37ae
  step: recall-memory/read/3
version: 1
