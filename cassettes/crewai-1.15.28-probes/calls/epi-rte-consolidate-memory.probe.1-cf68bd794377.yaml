interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/35a1fe592aa15fd84c855816ab8ade6af343b37eee72638672577fb3fab38557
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"An update replaces the whole text and omits `source` and `private`, so provenance is lost and a private record becomes non-private.\",\n \"conditions\": \"`EncodingFlow.execute_plans` is called with a scripted embedder and a hand-built plan that updates a private, sourced record in a local LanceDB store, which is then read back. The control's plan says keep instead of update.\",\n \"anchor\": 4,\n \"first_line\": 461,\n \"last_line\": 472,\n \"code\": \"from pathlib import Path\\n\\nfrom crewai.memory.analyze import ConsolidationAction, ConsolidationPlan\\nfrom crewai.memory.encoding_flow import EncodingFlow, ItemState\\nfrom crewai.memory.storage.lancedb_storage import LanceDBStorage\\nfrom crewai.memory.types import MemoryRecord\\n\\nPREDICTED = [{'content': 'Salary is 60k', 'source': None, 'private': False}]\\nCONTROL_PREDICTED = [{'content': 'Salary is 50k', 'source': 'alice', 'private': True}]\\n\\n\\ndef embedder(texts):\\n    return [[1.0, 0.0, 0.0, 0.0] for _ in texts]\\n\\n\\ndef apply(action):\\n    vector = [1.0, 0.0, 0.0, 0.0]\\n    storage = LanceDBStorage(path=Path.cwd() / 'db', compact_every=0)\\n    old = MemoryRecord(id='r1', content='Salary is 50k', source='alice', private=True, embedding=vector)\\n    storage.save([old])\\n    plan = ConsolidationPlan(\\n        actions=[ConsolidationAction(action=action, record_id='r1', new_content='Salary is 60k')],\\n        insert_new=False,\\n    )\\n    flow = EncodingFlow(storage=storage, llm=None, embedder=embedder)\\n    flow.state.items = [\\n        ItemState(\\n            content='Salary is 60k',\\n            source='alice',\\n            private=True,\\n            resolved_source='alice',\\n            resolved_private=True,\\n            embedding=vector,\\n            similar_records=[old],\\n            plan=plan,\\n        )\\n    ]\\n    flow.execute_plans()\\n    return [\\n        {'content': r.content, 'source': r.source or None, 'private': bool(r.private)}\\n        for r, _ in storage.search(vector)\\n    ]\\n\\n\\ndef probe():\\n    return apply('update')\\n\\n\\ndef control():\\n    return apply('keep')\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 17052,
          "completion_tokens": 536,
          "total_tokens": 17588,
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
  checksum: 31c92f7d633d
  messages:
  - system, 3364 characters, digest 1471ffc2
  - user, 64843 characters, digest be8d4859
  step: EPI-RTE-consolidate-memory/probe/1
version: 1
