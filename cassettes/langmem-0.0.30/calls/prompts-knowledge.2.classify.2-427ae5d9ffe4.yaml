interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/fc1a96cfb9ef4edcccc9c51e4481f73ab1da04ffc7bd073bc23f0e0d738a0893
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
            "content": "{\n\"findings\": [\n{\"item\": \"lead-47\", \"name\": \"steps-lose-kind\", \"label\": \"Stored memories lose their schema name after the first extraction step\", \"trigger\": \"Run a manager with `max_steps` above one and dictionary memories, as the store manager supplies.\", \"consequence\": \"From step two, memories go to the extractor as id and value pairs. Untouched dictionaries no longer name their schema, so it is not supplied for validating later patches.\", \"remedy\": \"Keep `max_steps` at one, or give `create_memory_manager` schema instances.\", \"disclosure\": \"\", \"severity\": \"medium\", \"reach\": \"opt-in\", \"routes\": [\"extract-memories\"], \"anchors\": [{\"path\": \"langmem/knowledge/extraction.py\", \"function\": \"MemoryManager.ainvoke\", \"quote\": \"                    \\\"existing\\\": self._filter_response(\\n                        list(results.items()), external_ids, exclude_removals=True\\n                    ),\"}, {\"path\": \"langmem/knowledge/extraction.py\", \"function\": \"MemoryManager._filter_response\", \"quote\": \"results.append(ExtractedMemory(id=rid, content=value))\"}]},\n{\"item\": \"lead-93\", \"name\": \"mismatch-aborts-search\", \"label\": \"One memory that fails its schema aborts the whole search\", \"trigger\": \"The store manager's `search` or `asearch` hits an item of a known `kind` whose content does not fit that schema.\", \"consequence\": \"Validation raises, and the caller gets none of the other hits.\", \"remedy\": \"Migrate or delete the item, or search the store directly.\", \"disclosure\": \"\", \"severity\": \"low\", \"reach\": \"default\", \"routes\": [\"recall-memories\"], \"anchors\": [{\"path\": \"langmem/knowledge/extraction.py\", \"function\": \"MemoryStoreManager._coerce_value\", \"quote\": \"return schema.model_validate(content)\"}, {\"path\": \"langmem/knowledge/extraction.py\", \"function\": \"MemoryStoreManager.search\", \"quote\": \"            self._coerce_search_item(it)\\n            for it in self.store.search(\"}]},\n{\"item\": \"lead-10\", \"name\": \"limit-skips-search\", \"label\": \"A query_limit below four silently disables the memory search\", \"trigger\": \"Run a store manager with `query_limit` from one to three and no `query_model`.\", \"consequence\": \"`query_limit // 4` is zero, so no search runs. The model sees no stored memory and cannot correct or deduplicate one. New memories pile up beside the old.\", \"remedy\": \"Use a `query_limit` of four or more, or set `query_model`.\", \"disclosure\": \"\", \"severity\": \"medium\", \"reach\": \"opt-in\", \"routes\": [\"select-revision-candidates\"], \"anchors\": [{\"path\": \"langmem/knowledge/extraction.py\", \"function\": \"MemoryStoreManager.ainvoke\", \"quote\": \"            queries = utils.get_dialated_windows(\\n                input[\\\"messages\\\"], self.query_limit // 4\\n            )\"}, {\"path\": \"langmem/utils.py\", \"function\": \"get_dialated_windows\", \"quote\": \"for i in range(N):\"}]}\n],\n\"routes\": [],\n\"claims\": [],\n\"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 60088,
          "completion_tokens": 707,
          "total_tokens": 60795,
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
  checksum: 9ae6df8f32bc
  messages:
  - system, 202728 characters, digest 15c6328e
  - user, 37621 characters, digest 7acc0665
  step: prompts-knowledge.2/classify/2
version: 1
