interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/83553f9800f3ad0cb79761b4e27c098178b3f18436705c2389af22796edafb4c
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
            "content": "Thought: Several records turn on code that is not shown: flow resumption and method registration, knowledge storage, and the WatsonX provider.\nAction: read\nAction Input: {\"places\": [\"crewai/flow/runtime/__init__.py:411-450\", \"crewai/flow/runtime/__init__.py:768-860\", \"crewai/flow/runtime/__init__.py:3130-3290\", \"crewai/knowledge/storage/knowledge_storage.py:22-137\", \"crewai/rag/chromadb/constants.py:1-20\", \"crewai/rag/embeddings/providers/ibm/watsonx.py:15-55\"]}\nAction: search\nAction Input: {\"texts\": [\"_restored_from_checkpoint\", \"_is_execution_resuming =\", \".checkpoint =\", \"self.checkpoint \"], \"path\": \"crewai/flow/\"}\nAction: search\nAction Input: {\"texts\": [\"collection_name=self.role\", \"collection_name=\\\"crew\\\"\", \".aquery(\", \"aquery_knowledge(\", \"embedding_callable(\", \"def register_entity\", \".register_entity(\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\"checkpoint=True\", \"method_execution_finished\\\"]\"], \"path\": \"crewai_cli/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 65158,
          "completion_tokens": 240,
          "total_tokens": 65398,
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
  checksum: 7d28c4c77b21
  messages:
  - system, 208098 characters, digest 95c9f139
  - user, 52530 characters, digest 16a93e0b
  step: rag-flow/challenge/1
version: 1
