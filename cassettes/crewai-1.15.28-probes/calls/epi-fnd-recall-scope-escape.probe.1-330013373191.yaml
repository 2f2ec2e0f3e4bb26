interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5a5253bb8b3d89ae40506e9c520b25200d6f1382236ea7bb355dd43c7df2e514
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"testable\": true, \"statement\": \"Deep recall with a long query can return memories outside the requested scope\", \"conditions\": \"Memory.recall, at its default deep depth, asks for scope /users/alice with a query of over 200 characters, on a real LanceDB store with one record for Alice and one under /users/bob; the embedder is scripted, and the scripted model suggests / only if the code offers it that scope. The control makes the same call with a short query.\", \"anchor\": 1, \"first_line\": 250, \"last_line\": 251, \"code\": \"import os\\nimport tempfile\\n\\nos.environ['OTEL_SDK_DISABLED'] = 'true'\\nos.environ['CREWAI_DISABLE_TELEMETRY'] = 'true'\\nos.environ['CREWAI_DISABLE_VERSION_CHECK'] = 'true'\\nos.environ['CREWAI_TRACING_ENABLED'] = 'false'\\nos.environ['CREWAI_TESTING'] = 'true'\\nos.environ['OPENAI_API_KEY'] = 'placeholder'\\n\\nimport json\\n\\nfrom crewai.llms.base_llm import BaseLLM\\nfrom crewai.memory.storage.lancedb_storage import LanceDBStorage\\nfrom crewai.memory.types import MemoryRecord\\nfrom crewai.memory.unified_memory import Memory\\n\\nPREDICTED = [['/users/alice', 'Alice drinks tea'], ['/users/bob', 'Bob drinks coffee']]\\nCONTROL_PREDICTED = [['/users/alice', 'Alice drinks tea']]\\n\\nQUESTION = 'What does this user like to drink? '\\n\\n\\nclass ScriptedLLM(BaseLLM):\\n    # Suggests the root scope only when the prompt offers it as the available scope.\\n    def call(self, *args, **kwargs):\\n        messages = args[0] if args else kwargs.get('messages')\\n        if isinstance(messages, str):\\n            prompt = messages\\n        else:\\n            prompt = ' '.join(str(message.get('content')) for message in messages)\\n        scopes = ['/'] if str(['/']) in prompt else ['/users/alice']\\n        return json.dumps({\\n            'keywords': [],\\n            'suggested_scopes': scopes,\\n            'complexity': 'simple',\\n            'recall_queries': ['favourite drink'],\\n            'time_filter': None,\\n        })\\n\\n    def supports_function_calling(self, *args, **kwargs):\\n        return False\\n\\n\\ndef embed(texts, *args, **kwargs):\\n    return [[1.0, 0.0, 0.0, 0.0] for _ in texts]\\n\\n\\ndef recall(query):\\n    storage = LanceDBStorage(path=os.path.join(tempfile.mkdtemp(), 'memory'))\\n    storage.save([\\n        MemoryRecord(content='Alice drinks tea', scope='/users/alice', embedding=[1.0, 0.0, 0.0, 0.0]),\\n        MemoryRecord(content='Bob drinks coffee', scope='/users/bob', embedding=[0.9, 0.1, 0.0, 0.0]),\\n    ])\\n    memory = Memory(llm=ScriptedLLM(model='scripted'), storage=storage, embedder=embed)\\n    try:\\n        matches = memory.recall(query, scope='/users/alice')\\n        return sorted([match.record.scope, match.record.content] for match in matches)\\n    except ValueError as error:\\n        return type(error).__name__\\n    finally:\\n        memory.close()\\n\\n\\ndef probe():\\n    return recall(QUESTION * 10)\\n\\n\\ndef control():\\n    return recall(QUESTION)\\n\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 27973,
          "completion_tokens": 743,
          "total_tokens": 28716,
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
  checksum: e771e66675f8
  messages:
  - system, 93565 characters, digest 34371d0a
  - user, 18321 characters, digest 4837e192
  step: EPI-FND-recall-scope-escape/probe/1
version: 1
