interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/54b12b2ad9869c4d7d27acd783714c2b4ac0c300d6a85be5f611a55811f4964b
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
            "content": "Thought: Several statements turn on code that is not shown: the knowledge storage and its defaults, the training file, and the uses of tools_results.\nAction: read\nAction Input: {\"places\": [\"crewai/knowledge/storage/knowledge_storage.py:20-200\", \"crewai/knowledge/knowledge_config.py:1-25\", \"crewai/knowledge/utils/knowledge_utils.py:1-25\", \"crewai/utilities/file_handler.py:120-140\", \"crewai/crew.py:968-995\"]}\nAction: search\nAction Input: {\"texts\": [\"tools_results\", \"results_limit: int\", \"def query_knowledge\", \"CREWAI_TRAINED_AGENTS_FILE_ENV\", \"def _is_async_client\"], \"path\": \"\"}\nAction: search\nAction Input: {\"texts\": [\"Asynchronous method asearch\", \"score_threshold and score\"], \"path\": \"crewai/rag/chromadb/\"}\nAction: callers\nAction Input: {\"names\": [\"apply_training_data\", \"aexecute_task\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 62902,
          "completion_tokens": 200,
          "total_tokens": 63102,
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
  checksum: 90affaf5a20e
  messages:
  - system, 221455 characters, digest ba66e6c3
  - user, 30150 characters, digest 398b8e7b
  step: agent/recheck/1
version: 1
