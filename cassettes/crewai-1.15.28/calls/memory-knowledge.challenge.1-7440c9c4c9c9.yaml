interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/354cbe2a52f52c1d40fdef414f0aa1f98299e3879a29285caddf0e7667be0cbb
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
            "content": "Thought: Several statements turn on code that is not shown: how recall uses source, what remember_many does with lessons, who sets up agent knowledge, whether the crew's warning is visible, and the async knowledge path.\nAction: read\nAction Input: {\"places\": [\"crewai/memory/unified_memory.py:295-375\", \"crewai/memory/unified_memory.py:520-822\", \"crewai/utilities/logger.py:1-40\", \"crewai/agent/utils.py:143-205\"]}\nAction: search\nAction Input: {\"texts\": [\"set_knowledge(\", \"handle_knowledge_retrieval(\", \"Logger(verbose=self.verbose)\", \"Asynchronous method asearch()\", \"PersistentClient(\", \"self._storage.list_records(\", \"self._storage.reset(\"], \"path\": \"crewai/\"}\nAction: search\nAction Input: {\"texts\": [\".private\", \"consolidation_threshold\", \"self._storage.delete(\", \"self._storage.update(\"], \"path\": \"crewai/memory/encoding_flow.py\"}\nAction: search\nAction Input: {\"texts\": [\".private\"], \"path\": \"crewai/memory/recall_flow.py\"}\nAction: search\nAction Input: {\"texts\": [\"Memory(\"], \"path\": \"crewai/flow/runtime/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 69583,
          "completion_tokens": 253,
          "total_tokens": 69836,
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
  checksum: 246aadb5b7f6
  messages:
  - system, 211284 characters, digest dbd206a1
  - user, 67047 characters, digest 88fc6f9c
  step: memory-knowledge/challenge/1
version: 1
