interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/7afe53b3d050bb4f16ff4db1a3d932c894ed1cc7fb05e22e2194af79e06a1111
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"knowledge-ingestion\",\n   \"reason\": \"Under crewai/, `add_sources` is called only by `Crew.create_crew_knowledge`, which catches errors, and by `Agent.set_knowledge`, which raises and is called only from `setup_agents`; the collection names, chunking and content-hash IDs also match the record.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lesson-distillation\",\n   \"reason\": \"I traced the live and resumed calls of `_store_feedback_lessons` through `remember_many` and `_submit_save`: strict model or parse failures raise, save failures stay in the future without raising, and consolidation searches by scope regardless of source and can update or delete similar records.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lesson-application\",\n   \"reason\": \"`_pre_review_with_lessons` uses every recalled match and its result replaces the output under review, and the recall search uses `source` only to admit private records, so non-private memories of other origins can be applied as lessons, as stated.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-77\",\n   \"reason\": \"Both storage searches log exceptions and return an empty list, the ChromaDB factory builds a synchronous `PersistentClient` that `asearch` rejects, and both the sync and async retrieval handlers emit `KnowledgeSearchQueryFailedEvent`, so the trigger and remedy hold, with the harm visible in the error log.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 66596,
          "completion_tokens": 433,
          "total_tokens": 67029,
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
  checksum: 2762c458f92e
  messages:
  - system, 211284 characters, digest dbd206a1
  - user, 33432 characters, digest 176a9f9c
  - assistant, 659 characters, digest 65909ae1
  - user, 21005 characters, digest e5f9df12
  step: memory-knowledge/recheck/2
version: 1
