interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/471a917ea303059aedfcc37e6ce15e132df7ae77db12d93035eef2c0eb59f080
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-77\",\n   \"trigger\": \"The embedder or store raises during a knowledge query. With a synchronous ChromaDB client, every `Knowledge.aquery` fails this way.\",\n   \"consequence\": \"`KnowledgeStorage` returns an empty list, as for no match. The agent answers without that knowledge.\",\n   \"remedy\": \"Use `Knowledge.query` with synchronous clients, and watch the error log. If custom storage raises instead, tasks still continue, so watch `KnowledgeSearchQueryFailedEvent`.\",\n   \"disclosure\": \"Logs 'Error during knowledge search' with a traceback.\",\n   \"anchors\": [\n    {\n     \"path\": \"crewai/knowledge/storage/knowledge_storage.py\",\n     \"function\": \"KnowledgeStorage.search\",\n     \"quote\": \"            logging.error(\\n                f\\\"Error during knowledge search: {e!s}\\\\n{traceback.format_exc()}\\\"\\n            )\\n            return []\"\n    },\n    {\n     \"path\": \"crewai/knowledge/storage/knowledge_storage.py\",\n     \"function\": \"KnowledgeStorage.asearch\",\n     \"quote\": \"            logging.error(\\n                f\\\"Error during knowledge search: {e!s}\\\\n{traceback.format_exc()}\\\"\\n            )\\n            return []\"\n    },\n    {\n     \"path\": \"crewai/rag/chromadb/client.py\",\n     \"function\": \"ChromaDBClient.asearch\",\n     \"quote\": \"        if not _is_async_client(self.client):\\n            raise TypeError(\\n                \\\"Asynchronous method asearch() requires an AsyncClientAPI. \\\"\"\n    },\n    {\n     \"path\": \"crewai/agent/utils.py\",\n     \"function\": \"handle_knowledge_retrieval\",\n     \"quote\": \"    except Exception as e:\\n        crewai_event_bus.emit(\\n            agent,\\n            event=KnowledgeSearchQueryFailedEvent(\"\n    }\n   ]\n  }\n ],\n \"routes\": [\n  {\n   \"item\": \"knowledge-ingestion\",\n   \"summary\": \"Ingestion is opt-in through `knowledge_sources`, default `None`. A crew ingests its own sources and its agents' sources. Files or strings become text, cut by default into 4,000-character chunks overlapping by 200; Docling sources chunk by document structure. Chunks are embedded and upserted into ChromaDB by default, under content hashes and without source metadata. Crews use `knowledge_crew`, and agents use a collection named after their role. PDF pages without extractable text are skipped. Nothing on this path checks the content, so a stored chunk is no more reliable than its source.\",\n   \"activation\": \"Crew construction and `Agent.set_knowledge` call `Knowledge.add_sources`, which writes to the store. The crew's `setup_agents` calls `set_knowledge` for each agent. An agent run outside a crew skips that setup, so the user must call `set_knowledge` to ingest its sources.\"\n  },\n  {\n   \"item\": \"lesson-distillation\",\n   \"summary\": \"Distillation is opt-in through `learn=True` on `@human_feedback`, default `False`. When the flow has memory and the feedback is not blank, a model turns the reviewed output and feedback into lessons. Models with function calling return a structured list. For other models, each nonblank reply line except `NONE` becomes a lesson. `remember_many` queues the lessons for a background save under `learn_source`, default `hitl`, without human confirmation. Errors from the distilling call or its parsing are logged and swallowed, unless `learn_strict` is set or a hook aborts. A lesson is the model's reading of one review.\",\n   \"immediate_return\": \"Nothing. With `learn_strict=True`, a failed distilling call or parse raises, and leaves a resumed review pending. Background embedding or storage failures do not raise in this step, even with `learn_strict=True`.\",\n   \"delegated_visibility\": \"The distilling model sees the method name, stringified output and raw feedback, but no earlier lessons.\",\n   \"invalidation\": \"Saving a lesson runs memory consolidation, which can overwrite or delete similar lessons or other stored memories. Later saves can do the same to this lesson. `Memory.forget` can also delete lessons.\"\n  },\n  {\n   \"item\": \"lesson-application\",\n   \"selection_predicate\": \"Every match from `recall` is used, with no added score filter. Passing `source=learn_source` unlocks private records with that source, and does not filter other records by origin. Non-private memories that did not come from human feedback can therefore be applied as lessons.\",\n   \"evidence_limits\": \"The code cannot show that rewrites improve outputs.\"\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 61747,
          "completion_tokens": 1097,
          "total_tokens": 62844,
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
  checksum: 06f1d4020675
  messages:
  - system, 209018 characters, digest 898ffb3d
  - user, 37966 characters, digest 7171caa1
  step: memory-knowledge/revise/1
version: 1
