interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cb0fe11ef28e631863631a53eec9edf5c552a5725f00f52f86f807750794c3c9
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
            "content": "{\n \"findings\": [],\n \"routes\": [\n  {\n   \"item\": \"recall-memories\",\n   \"immediate_return\": \"The tool returns JSON text; manager methods return items. Store errors propagate. With no default configured, `get` and `aget` raise `TypeError` when asked for key `default` and it is absent.\",\n   \"selection_predicate\": \"Namespace, query, filter, limit and offset, applied by the store. `get` and `aget` look up the key. A missing key gives `None`, except for `default`, where they try to build an unstored item from `default_factory`.\",\n   \"anchors\": [\n    {\n     \"path\": \"langmem/knowledge/tools.py\",\n     \"function\": \"create_search_memory_tool.search_memory\",\n     \"quote\": \"        memories = store.search(\\n            namespace,\\n            query=query,\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager.search\",\n     \"quote\": \"if self.default_factory and not results:\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager.get\",\n     \"quote\": \"            self.store.get(namespace, key, refresh_ttl=refresh_ttl)\\n        )\\n        if key == \\\"default\\\" and not result:\\n            default = self.default_factory(ensure_config(config))\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager._coerce_value\",\n     \"quote\": \"return schema.model_validate(content)\"\n    },\n    {\n     \"path\": \"langmem/reflection.py\",\n     \"function\": \"LocalReflectionExecutor.search\",\n     \"quote\": \"return typing.cast(list[MemoryItem], [it.dict() for it in results])\"\n    },\n    {\n     \"path\": \"langmem/reflection.py\",\n     \"function\": \"RemoteReflectionExecutor.search\",\n     \"quote\": \"results = self._client.store.search_items(\"\n    }\n   ]\n  },\n  {\n   \"item\": \"rewrite-prompt\",\n   \"summary\": \"After a positive verdict, the default gradient optimizer asks the same model to rewrite the prompt from the hypotheses and recommendations. The text passes the template variable check and brace escaping, then goes to the caller. It is not run, scored or compared with the original for quality. This step has no fallback to the original. If the model answers with an empty `improved_prompt` and the original has no variables, the caller gets that empty text. Nothing here shows that the rewrite performs better or keeps earlier instructions.\"\n  },\n  {\n   \"item\": \"consolidate-memories\",\n   \"later_read_back\": \"The next phase reads the result, and the commit step stores it. If a phase leaves a newly extracted memory untouched, code resets its `kind` to `Memory`. A custom-schema memory stored under that wrong kind is not parsed into its schema by `search` or `get`.\",\n   \"anchors\": [\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager._build_phase_manager\",\n     \"quote\": \"enable_deletes=phase.get(\\\"enable_deletes\\\", True),\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager.ainvoke\",\n     \"quote\": \"input[\\\"messages\\\"] if phase.get(\\\"include_messages\\\", False) else []\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager.invoke\",\n     \"quote\": \"phase_enriched = phase_manager.invoke(phase_input, config=config)\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager._apply_manager_output\",\n     \"quote\": \"                    store_dict.pop(removal_id, None)\\n                    ephemeral_dict.pop(removal_id, None)\"\n    },\n    {\n     \"path\": \"langmem/knowledge/extraction.py\",\n     \"function\": \"MemoryStoreManager._apply_manager_output\",\n     \"quote\": \"new_kind = store_dict.get(stable_id, (stable_id, \\\"Memory\\\", {}))[1]\"\n    }\n   ]\n  },\n  {\n   \"item\": \"metaprompt-rewrite\",\n   \"summary\": \"This route is opt-in through `kind=\\\"metaprompt\\\"`; the default is `gradient`. A model reviews the prompt and trajectories for `max_reflection_steps` steps, five by default. The last step must produce a rewrite. Earlier rewrites stay in the chat history but are not returned. The original is returned if trajectories are empty. It is also returned if the final text passes the template variable check and is empty or starts with \\\"no recommend\\\". The rewrite is not run or scored, so it is a proposal and no proven improvement.\",\n   \"selection_predicate\": \"The last step's first response is used. If the original has a single-line braced span, an empty answer or a bare \\\"No recommendations\\\" fails the variable check before the fallback, and that failure is left to `trustcall`. The prefix test ignores case and surrounding whitespace.\",\n   \"evidence_limits\": \"The code cannot show that reflection helps or that instructions survive. How `trustcall` handles validation failures was not seen.\",\n   \"anchors\": [\n    {\n     \"path\": \"langmem/prompts/metaprompt.py\",\n     \"function\": \"MetaPromptOptimizer.invoke\",\n     \"quote\": \"            if not sessions_str:\\n                return prompt_str\"\n    },\n    {\n     \"path\": \"langmem/prompts/metaprompt.py\",\n     \"function\": \"MetaPromptOptimizer._reflect_then_update\",\n     \"quote\": \"                response = final_chain.invoke(messages)\\n                return response[\\\"responses\\\"][0]\"\n    },\n    {\n     \"path\": \"langmem/prompts/metaprompt.py\",\n     \"function\": \"MetaPromptOptimizer._areflect_then_update\",\n     \"quote\": \"response = await final_chain.ainvoke(messages)\"\n    },\n    {\n     \"path\": \"langmem/prompts/metaprompt.py\",\n     \"function\": \"MetaPromptOptimizer._process_result\",\n     \"quote\": \"        if not improved_prompt or improved_prompt.strip().lower().startswith(\\n            \\\"no recommend\\\"\\n        ):\\n            return original_prompt\"\n    },\n    {\n     \"path\": \"langmem/utils.py\",\n     \"function\": \"get_var_healer.assert_all_required\",\n     \"quote\": \"raise ValueError(f\\\"Missing required variable: {', '.join(missing)}\\\")\"\n    }\n   ],\n   \"rows\": [\n    {\n     \"function\": \"behavior/policy adaptation\",\n     \"relation\": \"truth-apt transformation: indeterminate\",\n     \"target\": \"prompt and trajectories to a new prompt\",\n     \"evaluator\": \"the model, asked for minimal fixes\",\n     \"force\": \"advisory\",\n     \"warrant\": \"the model proposed this text\",\n     \"mismatch\": \"`improved_prompt` names an unmeasured improvement\"\n    },\n    {\n     \"function\": \"check/evidence production\",\n     \"relation\": \"no content change\",\n     \"target\": \"whether the validated text declines a change\",\n     \"evaluator\": \"an emptiness and prefix test\",\n     \"force\": \"enforcing\",\n     \"warrant\": \"those two forms are detected in text that passed the variable check\",\n     \"mismatch\": \"none\"\n    },\n    {\n     \"function\": \"disposition/acceptance\",\n     \"relation\": \"no content change\",\n     \"target\": \"return the original or the rewrite\",\n     \"evaluator\": \"code, on that test\",\n     \"force\": \"enforcing\",\n     \"warrant\": \"an empty rewrite does not replace the prompt\",\n     \"mismatch\": \"none\"\n    }\n   ]\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 56173,
          "completion_tokens": 1744,
          "total_tokens": 57917,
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
  checksum: 8c6da0de9ac1
  messages:
  - system, 202728 characters, digest 15c6328e
  - user, 21961 characters, digest 6eef8516
  step: prompts-knowledge/revise/1
version: 1
