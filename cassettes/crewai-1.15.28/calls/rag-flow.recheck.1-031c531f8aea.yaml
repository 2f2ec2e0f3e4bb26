interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/d32a7d9dec860068fc350503d95c2c1a21873cd9d74a9c413ea01fcd9e6c923d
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
            "content": "Thought: I need to trace the skip of completed listeners, the async knowledge path, and how the WatsonX params reach the embedder.\nAction: read\nAction Input: {\"places\": [\"crewai/flow/runtime/__init__.py:3236-3460\", \"crewai/knowledge/storage/knowledge_storage.py:25-230\", \"crewai/rag/core/base_embeddings_provider.py:1-30\"]}\nAction: search\nAction Input: {\"texts\": [\"_is_execution_resuming =\", \"def _restore_from_checkpoint\", \"_restored_from_checkpoint\"], \"path\": \"crewai/flow/runtime/\"}\nAction: search\nAction Input: {\"texts\": [\"provider.embedding_callable(\", \"provider_class(\"], \"path\": \"crewai/rag/embeddings/factory.py\"}\nAction: callers\nAction Input: {\"names\": [\"ahandle_knowledge_retrieval\", \"aexecute_task\"]}\nAction: search\nAction Input: {\"texts\": [\"def _execute_task_async\", \"agent.execute_task(\", \"def execute_async\"], \"path\": \"crewai/task.py\"}\nAction: search\nAction Input: {\"texts\": [\"asyncio.to_thread(\", \"task.execute_async(\", \"task.aexecute_sync(\"], \"path\": \"crewai/crew.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 57390,
          "completion_tokens": 246,
          "total_tokens": 57636,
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
  checksum: 3f8976e06e40
  messages:
  - system, 208098 characters, digest 95c9f139
  - user, 21459 characters, digest 55748553
  step: rag-flow/recheck/1
version: 1
