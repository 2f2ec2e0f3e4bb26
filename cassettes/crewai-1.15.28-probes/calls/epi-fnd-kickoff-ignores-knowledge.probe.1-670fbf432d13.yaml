interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/67426e43b331e9449aa251c6e1c0dcfc9c11fcbaf8d9d40ba07e2b77b55f1bd8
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
            "content": "Thought: The evidence does not show how Knowledge and its storage are built, so I will look those up.\nAction: read\nAction Input: {\"places\": [\"crewai/knowledge/knowledge.py:1-210\", \"crewai/knowledge/storage/base_knowledge_storage.py:1-70\", \"crewai/knowledge/source/string_knowledge_source.py:1-50\", \"crewai/knowledge/source/base_knowledge_source.py:1-90\", \"crewai/knowledge/utils/knowledge_utils.py:1-30\", \"crewai/agent/core.py:574-591\"]}\nAction: search\nAction Input: {\"texts\": [\"def _get_knowledge_search_query\"], \"path\": \"crewai/agent/\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 38181,
          "completion_tokens": 135,
          "total_tokens": 38316,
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
  checksum: 08064385033e
  messages:
  - system, 135755 characters, digest 0eadaf51
  - user, 16966 characters, digest 6924a40e
  step: EPI-FND-kickoff-ignores-knowledge/probe/1
version: 1
