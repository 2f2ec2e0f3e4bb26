interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cd4fb1950ba59214ee5fda6a122bfcd31d4b784680ca14fc2d540bd27518906a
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-14\",\n   \"remedy\": \"Set `query_model`, or raise `query_limit` to at least eight to also search with the last two messages, or twelve for the last four.\"\n  }\n ],\n \"routes\": [\n  {\n   \"item\": \"seed-default-memory\",\n   \"activation\": \"With a default configured, `invoke` and `ainvoke` write it before extraction on empty retrieval, and `search` and `asearch` return it on empty results. When asked for key `default` and it is absent, `get` and `aget` call the factory and try to build an unstored `Item`. That branch ignores the opt-in: with no default configured, it raises `TypeError` instead of returning `None`.\",\n   \"anchors\": [\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager._coerce_default\",\n     \"quote\": \"return schema(**default)\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager.ainvoke\",\n     \"quote\": \"if not store_map and self.default_factory is not None:\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager.invoke\",\n     \"quote\": \"            store.put(\\n                namespace,\\n                key=\\\"default\\\",\\n                value=dumped,\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager.search\",\n     \"quote\": \"if self.default_factory and not results:\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager.asearch\",\n     \"quote\": \"namespace, \\\"default\\\", coerced, created_at=now, updated_at=now\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager.get\",\n     \"quote\": \"        if key == \\\"default\\\" and not result:\\n            default = self.default_factory(ensure_config(config))\"\n    }\n   ]\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 53964,
          "completion_tokens": 468,
          "total_tokens": 54432,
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
  checksum: 60f6771eabc7
  messages:
  - system, 202728 characters, digest 15c6328e
  - user, 13127 characters, digest e1cf4323
  step: prompts-knowledge.2/revise/1
version: 1
