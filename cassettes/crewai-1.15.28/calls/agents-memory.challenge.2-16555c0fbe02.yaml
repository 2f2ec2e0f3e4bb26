interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/08f3f5b9b2a389fd618fc36117479fbf2c6b58a5038000dc26325d5eb7a65231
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
            "content": "Thought: Bare planning=True seems to select low effort, and analyze_query has a fallback that suggests scopes itself. I need those bodies, the storage's filters, and how the provider treats an unparseable structured reply.\nAction: read\nAction Input: {\"places\": [\"crewai/agent/core.py:440-468\", \"crewai/memory/analyze.py:204-264\", \"crewai/memory/storage/lancedb_storage.py:266-289\", \"crewai/memory/storage/lancedb_storage.py:373-411\", \"crewai/memory/storage/lancedb_storage.py:570-582\", \"crewai/experimental/agent_executor.py:1143-1210\", \"crewai/task.py:1375-1450\", \"crewai/crew.py:655-691\"]}\nAction: search\nAction Input: {\"texts\": [\"completions.parse(\", \"parsed_object\", \"def _handle_completion(\"], \"path\": \"crewai/llms/providers/openai/completion.py\"}\nAction: search\nAction Input: {\"texts\": [\"self._add_memory_tools(\", \"resolved_memory\"], \"path\": \"crewai/crew.py\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 74274,
          "completion_tokens": 217,
          "total_tokens": 74491,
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
  checksum: 1d2099969ded
  messages:
  - system, 216858 characters, digest 19b07309
  - user, 55866 characters, digest 7de0b356
  - assistant, 706 characters, digest 6ff93025
  - user, 23657 characters, digest 7707f714
  step: agents-memory/challenge/2
version: 1
