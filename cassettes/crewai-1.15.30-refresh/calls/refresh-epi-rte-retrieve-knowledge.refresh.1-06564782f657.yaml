interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/51495cb34445056fec9c829bbe4ac4160f3ebce36c88ff9425641f1a54ae0aad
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
            "content": "{\"rulings\":[{\"record\":\"EPI-RTE-retrieve-knowledge\",\"reason\":\"The diffs move an import, reword a comment, add an optional `api` parameter for file formatting and narrow `agent_executor` to `AgentExecutor`, none of which changes the query rewrite, the searches or the text appended to the prompt.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]},{\"record\":\"EPI-OBJ-search-query\",\"reason\":\"The query still comes from a plain `self.llm.call` without files or a response model and is kept on the agent, so the import, file parameter and executor type changes do not affect it.\",\"cause\":\"none\",\"ruling\":\"confirmed\",\"edits\":[],\"quotes\":[]}]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 8654,
          "completion_tokens": 162,
          "total_tokens": 8816,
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
  checksum: 7660ad96800a
  messages:
  - system, 1785 characters, digest 39633595
  - user, 32825 characters, digest ad773f16
  step: refresh-epi-rte-retrieve-knowledge/refresh/1
version: 1
