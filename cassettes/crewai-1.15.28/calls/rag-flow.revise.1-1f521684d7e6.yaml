interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/0eead5c61179208f870e0e5d83f2753da10eb2c3010f40e0596552b77dc62035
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"lead-21\",\n   \"trigger\": \"With the default ChromaDB backend, execute a task asynchronously with agent or crew knowledge, or call `Knowledge.aquery` or `KnowledgeStorage.asearch`.\",\n   \"consequence\": \"`ChromaDBClient.asearch` rejects the default synchronous client with `TypeError`. The storage catches it and returns an empty list, as if nothing matched. Agents using async retrieval continue without knowledge snippets.\",\n   \"remedy\": \"Use synchronous task execution, or `Knowledge.query` for direct queries.\",\n   \"anchors\": [\n    {\n     \"path\": \"crewai/rag/chromadb/client.py\",\n     \"function\": \"ChromaDBClient.asearch\",\n     \"quote\": \"        if not _is_async_client(self.client):\\n            raise TypeError(\\n                \\\"Asynchronous method asearch() requires an AsyncClientAPI. \\\"\"\n    },\n    {\n     \"path\": \"crewai/rag/chromadb/factory.py\",\n     \"function\": \"create_client\",\n     \"quote\": \"        client = PersistentClient(\"\n    },\n    {\n     \"path\": \"crewai/knowledge/storage/knowledge_storage.py\",\n     \"function\": \"KnowledgeStorage.asearch\",\n     \"quote\": \"            logging.error(\\n                f\\\"Error during knowledge search: {e!s}\\\\n{traceback.format_exc()}\\\"\\n            )\\n            return []\"\n    }\n   ]\n  },\n  {\n   \"item\": \"lead-57\",\n   \"remedy\": \"Pass `params={}` to avoid the three-token default, and embed stored content again. The schema of `WatsonXProvider.params` does not admit an integer limit.\"\n  }\n ],\n \"routes\": [\n  {\n   \"item\": \"checkpoint-resume\",\n   \"summary\": \"Checkpointing is opt-in through `checkpoint`. Configured events, by default `task_completed`, save entities and events to JSON, or optionally SQLite. Given `restore_from`, the snapshot is migrated, schema-validated and rebuilt, without rechecking outputs. A crew resumes at its first task without an output. A flow skips completed methods and continues to listeners on their names. A skipped router emits no route label, so its branch's unfinished steps can be missed. A skipped listener passes on `None`. A skipped start method passes on the flow's latest output, whichever method produced it.\",\n   \"activation\": \"Configured events write snapshots in the background, except during replay. Flows need a flow event configured to trigger their own checkpoints. Restoring replaces the event bus's runtime state.\",\n   \"anchors\": [\n    {\n     \"path\": \"crewai/state/checkpoint_listener.py\",\n     \"function\": \"_do_checkpoint\",\n     \"quote\": \"        location = cfg.provider.checkpoint(\\n            data,\\n            cfg.location,\"\n    },\n    {\n     \"path\": \"crewai/state/runtime.py\",\n     \"function\": \"RuntimeState.from_checkpoint\",\n     \"quote\": \"            state = cls.model_validate_json(raw, **kwargs)\"\n    },\n    {\n     \"path\": \"crewai/crew.py\",\n     \"function\": \"Crew._get_execution_start_index\",\n     \"quote\": \"        for i, task in enumerate(tasks):\\n            if task.output is None:\\n                return i\"\n    },\n    {\n     \"path\": \"crewai/flow/runtime/__init__.py\",\n     \"function\": \"Flow._execute_single_listener\",\n     \"quote\": \"                await self._execute_listeners(listener_name, None)\"\n    },\n    {\n     \"path\": \"crewai/flow/runtime/__init__.py\",\n     \"function\": \"Flow._execute_listeners\",\n     \"quote\": \"                if router_result is None:\\n                    current_trigger = FlowMethodName(\\\"\\\")\\n                    continue\"\n    },\n    {\n     \"path\": \"crewai/flow/runtime/__init__.py\",\n     \"function\": \"Flow._execute_start_method\",\n     \"quote\": \"                last_output = method_outputs[-1] if method_outputs else None\\n                await self._execute_listeners(start_method_name, last_output)\\n                return\"\n    }\n   ]\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 58155,
          "completion_tokens": 942,
          "total_tokens": 59097,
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
  checksum: 7d478db0919d
  messages:
  - system, 205832 characters, digest 136f633b
  - user, 26786 characters, digest 53111c99
  step: rag-flow/revise/1
version: 1
