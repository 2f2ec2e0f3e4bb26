interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b11fe31d596144ca59ac2349100239488f5f62e7e6a5f55792eac0301dfdaa93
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"Every record in the requested scope is deleted, however recent.\",\n \"conditions\": \"Memory.forget is called with scope='/project' and an older_than cutoff on a real temporary LanceDB store that holds one old and one recent record in /project and one recent record in /other; the model and the embedder are scripted and unused. The control makes the same call with the same cutoff and records, but without a scope.\",\n \"anchor\": 1,\n \"first_line\": 456,\n \"last_line\": 458,\n \"code\": \"import os\\n\\nos.environ['OTEL_SDK_DISABLED'] = 'true'\\nos.environ['CREWAI_DISABLE_TELEMETRY'] = 'true'\\nos.environ['CREWAI_TRACING_ENABLED'] = 'false'\\nos.environ['CREWAI_DISABLE_VERSION_CHECK'] = 'true'\\nos.environ['OPENAI_API_KEY'] = 'placeholder'\\n\\nimport tempfile\\nfrom datetime import datetime, timedelta\\n\\nfrom crewai.llms.base_llm import BaseLLM\\nfrom crewai.memory.storage.lancedb_storage import LanceDBStorage\\nfrom crewai.memory.types import MemoryRecord\\nfrom crewai.memory.unified_memory import Memory\\n\\nPREDICTED = {'deleted': 2, 'remaining': ['recent other note']}\\nCONTROL_PREDICTED = {'deleted': 1, 'remaining': ['recent other note', 'recent project note']}\\n\\n\\nclass ScriptedModel(BaseLLM):\\n    def call(self, *args, **kwargs):\\n        return '{}'\\n\\n\\ndef scripted_embedder(texts, *args, **kwargs):\\n    return [[0.1, 0.2, 0.3, 0.4] for _ in texts]\\n\\n\\ndef record(content, scope, created_at):\\n    return MemoryRecord(\\n        content=content,\\n        scope=scope,\\n        created_at=created_at,\\n        embedding=[0.1, 0.2, 0.3, 0.4],\\n    )\\n\\n\\ndef forget_old(scope):\\n    now = datetime.utcnow()\\n    storage = LanceDBStorage(path=os.path.join(tempfile.mkdtemp(), 'memory'))\\n    storage.save([\\n        record('old project note', '/project', now - timedelta(days=90)),\\n        record('recent project note', '/project', now),\\n        record('recent other note', '/other', now),\\n    ])\\n    memory = Memory(storage=storage, llm=ScriptedModel(model='scripted'), embedder=scripted_embedder)\\n    try:\\n        deleted = memory.forget(scope=scope, older_than=now - timedelta(days=30))\\n        return {'deleted': deleted, 'remaining': sorted(r.content for r in memory.list_records())}\\n    finally:\\n        memory.close()\\n\\n\\ndef probe():\\n    return forget_old('/project')\\n\\n\\ndef control():\\n    return forget_old(None)\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 21481,
          "completion_tokens": 607,
          "total_tokens": 22088,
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
  checksum: 595197995bb2
  messages:
  - system, 70745 characters, digest 080b4565
  - user, 15175 characters, digest a8abb128
  step: EPI-FND-age-cutoff-ignored/probe/1
version: 1
