interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/533e1601fddc58edf6a0006be2cabd5a1aebfa5004f392989a0aec851a97953e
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"checkpoint-resume\",\n   \"reason\": \"I traced writing, restoring and flow resumption; the account holds, except that a completed router's branch is not continued and a skipped start method can pass on another method's output.\",\n   \"objections\": [\n    {\n     \"statement\": \"A flow skips completed methods and continues to their listeners\",\n     \"reason\": \"A completed router is skipped and returns `(None, None)`, and `_execute_listeners` then emits no route label. Listeners on the branch that it had chosen are not triggered, so the resumed flow can finish without running that branch's unfinished steps.\",\n     \"anchor\": {\n      \"path\": \"crewai/flow/runtime/__init__.py\",\n      \"function\": \"Flow._execute_listeners\",\n      \"quote\": \"                if router_result is None:\\n                    current_trigger = FlowMethodName(\\\"\\\")\\n                    continue\"\n     }\n    },\n    {\n     \"statement\": \"a skipped listener passes on `None` instead of its saved output\",\n     \"reason\": \"This leaves out the sibling path: a skipped start method passes on the flow's latest saved output, whichever method produced it. With several starts or parallel listeners, an unfinished listener can silently receive another method's result.\",\n     \"anchor\": {\n      \"path\": \"crewai/flow/runtime/__init__.py\",\n      \"function\": \"Flow._execute_start_method\",\n      \"quote\": \"                last_output = method_outputs[-1] if method_outputs else None\\n                await self._execute_listeners(start_method_name, last_output)\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"claim-9\",\n   \"reason\": \"`_serialize` dumps the entities in `root` and the event record without calling `_prepare_entities`, which copies flow progress, and the restore code confirms that callables and the memory behind views are absent.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-52\",\n   \"reason\": \"`FlowMeta` copies no inherited steps, and `_flow_post_init` uses the subclass's own definition, which `_iter_flow_methods` builds without ordinary inherited methods.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-21\",\n   \"reason\": \"The default client is synchronous, so `asearch` raises and the storage returns an empty list after logging a visible error with a traceback; agents' async knowledge retrieval takes the same path.\",\n   \"objections\": [\n    {\n     \"statement\": \"Call `Knowledge.aquery` or `KnowledgeStorage.asearch` with the default ChromaDB backend.\",\n     \"reason\": \"No direct call is needed: the framework's async retrieval for agents calls `aquery` on agent knowledge and, through `Crew.aquery_knowledge`, on crew knowledge, and so gets no snippets. Those users have no `aquery` call of their own to replace, and need synchronous task execution instead.\",\n     \"anchor\": {\n      \"path\": \"crewai/agent/utils.py\",\n      \"function\": \"ahandle_knowledge_retrieval\",\n      \"quote\": \"                agent_knowledge_snippets = await agent.knowledge.aquery(\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-91\",\n   \"reason\": \"A shared metadata `doc_id` becomes the record ID and the last text replaces the earlier ones; `KnowledgeStorage.save` passes no metadata, so it takes the direct client call that the trigger names.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-24\",\n   \"reason\": \"Agent roles become collection names, and the sanitizer replaces every character outside ASCII letters, digits, underscore and hyphen and cuts at 63, so equally long non-Latin roles share a collection for saving, searching and resetting.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-57\",\n   \"reason\": \"The provider defaults `params` to `None` and the embedder then requests truncation to three tokens, but the provider's type for `params` restricts the remedy.\",\n   \"objections\": [\n    {\n     \"statement\": \"Pass `params` with a truncation limit that suits the model\",\n     \"reason\": \"`WatsonXProvider.params` admits only strings or dictionaries of strings as values, so an integer limit such as `{\\\"truncate_input_tokens\\\": 512}` does not fit its schema. The limit has to be given as a string; any non-None `params`, even `{}`, avoids the three-token default.\",\n     \"anchor\": {\n      \"path\": \"crewai/rag/embeddings/providers/ibm/watsonx.py\",\n      \"function\": \"\",\n      \"quote\": \"    params: dict[str, str | dict[str, str]] | None = Field(\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  },\n  {\n   \"item\": \"lead-86\",\n   \"reason\": \"`True` becomes a configuration that fires only on `task_completed`, a task resolves its configuration through its agent and crew but never the flow, and I found no flow code that changes this default.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 72733,
          "completion_tokens": 1306,
          "total_tokens": 74039,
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
  checksum: f6f00668cf6c
  messages:
  - system, 208098 characters, digest 95c9f139
  - user, 52530 characters, digest 16a93e0b
  - assistant, 814 characters, digest 1e297f37
  - user, 29481 characters, digest eb3016dc
  step: rag-flow/challenge/2
version: 1
