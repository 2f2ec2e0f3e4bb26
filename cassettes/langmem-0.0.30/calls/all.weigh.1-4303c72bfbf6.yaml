interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/17caf769a91ddafee2dd88021a0f6d550a1bafe451bf34ce684943222683d2d4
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
            "content": "Thought: I should check the assurances and the less qualified sentences against the code.\nAction: read\nAction Input: {\"places\": [\"langmem/knowledge/extraction.py:898-1137\", \"langmem/knowledge/extraction.py:1235-1281\", \"langmem/utils.py:66-97\", \"langmem/utils.py:165-250\", \"langmem/short_term/summarization.py:120-256\", \"langmem/short_term/summarization.py:445-497\", \"langmem/short_term/summarization.py:615-660\", \"langmem/short_term/summarization.py:792-840\", \"langmem/reflection.py:276-330\", \"langmem/knowledge/tools.py:304-338\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 24349,
          "completion_tokens": 133,
          "total_tokens": 24482,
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
  checksum: a3475ec39ea2
  messages:
  - system, 90619 characters, digest ca4b6f6c
  - user, 6774 characters, digest 3be0095a
  step: all/weigh/1
version: 1
