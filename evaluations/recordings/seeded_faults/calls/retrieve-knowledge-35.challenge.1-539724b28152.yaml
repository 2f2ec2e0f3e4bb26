interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/046debd23d4884cdf624a0380143f674f84284e72dda7681953efd06e975db88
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"},{\"fact\":2,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"It searches crew knowledge, then agent knowledge\",\"reason\":\"The order is the reverse: agent knowledge is searched and appended first, then crew knowledge. This sets the order in the prompt and which text survives an exception between the searches.\",\"anchor\":{\"path\":\"crewai/agent/utils.py\",\"quote\":\"                    if agent.agent_knowledge_context:\\n                        task_prompt += agent.agent_knowledge_context\\n\\n            knowledge_snippets = crew_query_func(\\n                [agent.knowledge_search_query], **knowledge_config\\n            )\"}}],\"verdict\":\"narrowed\",\"reason\":\"The retrieval account holds, but the order of the two searches is inverted.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8562,
          "completion_tokens": 192,
          "total_tokens": 8754,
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
  checksum: 2b8177cac279
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 32494 characters, digest 4f32622b
  step: retrieve-knowledge-35/challenge/1
version: 1
