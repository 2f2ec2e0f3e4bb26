interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a064bb12db2e5b138574ee364ed09d2ee04e53bb045442c15a402eaed8fbe018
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"notes\": [\n  \"create_manage_memory_tool: a write starts when a caller, normally an agent, invokes the tool. Defaults: schema=str, create/update/delete all permitted, and action 'create' (the first permitted action if create is excluded). Empty actions_permitted raises. The description urges proactive recording and correction of outdated memories; no code enforces that advice.\",\n  \"manage_memory / amanage_memory: both take content, action and id. They raise ValueError for an unpermitted action, create with an id, or update/delete without one. Argument types go to the external StructuredTool. These checks concern form and permission; the code shown has no check of truth, source, duplication or contradiction, and no approval step.\",\n  \"manage_memory / amanage_memory: create puts under a fresh UUID. Update puts under the given id without reading the old item, so it replaces the whole value and needs no prior search. An unknown id is written too and reported as 'updated', even where create is not permitted. Content defaults to None, so an update that omits it writes {'content': None}.\",\n  \"manage_memory / amanage_memory: delete calls the store without an existence check and returns 'Deleted memory {id}' unless the store raises. Neither update nor delete keeps an earlier version or a reason. Store errors are not caught here.\",\n  \"manage_memory / _ensure_json_serializable: the stored value is only {'content': ...}, with no field for source message, author, evidence or confidence unless the content itself carries one. Objects with model_dump are dumped to JSON; if that fails, the error is logged, str(content) is stored and the caller gets the usual success message.\",\n  \"_get_store / NamespaceTemplate.__call__: the explicit store is used, else the context's store; a RuntimeError becomes ConfigurationError. Namespace placeholders are filled from runtime config, not tool arguments, and a missing key raises ConfigurationError. A template without placeholders gives all callers the same namespace.\",\n  \"search_memory / asearch_memory: the caller's query, filter (None), limit (10) and offset (0) go directly to the store. Every hit is returned as JSON of m.dict(); raw items are added only with response_format='content_and_artifact' (default 'content'). There is no score threshold or provenance, freshness or consistency check. The description calls them 'your long-term memories', and the default extra instructions are empty.\",\n  \"create_memory_searcher: a model is forced to call search_memory and its queries are run. return_sorted deduplicates by namespace and key (the last hit wins) and sorts by store score, with None as 0. This ranks relevance and does not compare contents.\",\n  \"MemoryLayer.get_manager_tool: builds the tool with all three actions and the default str schema; the layer's schemas and kind are not passed. Instructions are update_instructions or ''. MemoryStoreManager.__init__ binds the search tool only when query_model is set. The listed MemoryStoreManager.put/delete/search are not what the tools call: they call the BaseStore directly.\",\n  \"Not seen (manage_memory, search_memory): the store's ranking, indexing, expiry, history and item metadata, StructuredTool's validation and error handling, and how an agent uses the results. The code shows wiring, not any run.\"\n ],\n \"material\": true,\n \"reason\": \"\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7923,
          "completion_tokens": 854,
          "total_tokens": 8777,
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
  checksum: 45dc2bdaa519
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 20438 characters, digest 0a83f203
  - assistant, 7742 characters, digest f25d68f7
  - user, 155 characters, digest 7f6c37ae
  step: agent-memory-tools/read/2
version: 1
