interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8cc0431bfb34ae3baa9c8ee2f442568bd5a28574e1c26a576aed864ed9ee9c29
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
            "content": "Thought: I need the agent's default, the summarizer's prompt, how messages are rendered, whether the prepared list is the live history, and the reactive caller.\nAction: read\nAction Input: {\"places\": [\"crewai/agent/core.py:293-296\", \"crewai/translations/en.json:25-26\", \"crewai/utilities/message_utils.py:1-100\", \"crewai/utilities/agent_utils.py:465-500\", \"crewai/utilities/agent_utils.py:934-985\", \"crewai/lite_agent.py:242-245\"]}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 7066,
          "completion_tokens": 108,
          "total_tokens": 7174,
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
  checksum: c6f2b9d97c52
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 22400 characters, digest 40c9c34a
  - assistant, 2356 characters, digest 5aee40f7
  - user, 155 characters, digest 7f6c37ae
  step: summarize-context/read/2
version: 1
