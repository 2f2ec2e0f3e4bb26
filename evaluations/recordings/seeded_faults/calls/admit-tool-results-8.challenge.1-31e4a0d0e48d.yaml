interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/f24d86bc44736630ec581265f949f7bd14b1d286bd822e3ed410ffe8845ac4fd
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
            "content": "{\"facts\":[{\"fact\":1,\"status\":\"stated\"}],\"objections\":[{\"statement\":\"Tool instructions are periodically appended to every agent's results, even to final text.\",\"reason\":\"The reminder is appended only when ToolUsage has a task; otherwise `_should_remember_format` returns False. LiteAgent passes no task, so its results never get the instructions.\",\"anchor\":{\"path\":\"crewai/tools/tool_usage.py\",\"quote\":\"    def _should_remember_format(self) -> bool:\\n        if self.task:\\n            return self.task.used_tools % self._remember_format_after_usages == 0\\n        return False\"}}],\"verdict\":\"narrowed\",\"reason\":\"The central account holds, but the claim that every agent's results get tool instructions drops the condition that a task is present.\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13066,
          "completion_tokens": 187,
          "total_tokens": 13253,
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
  checksum: b304ababf6f1
  messages:
  - system, 1749 characters, digest dcac601b
  - user, 50509 characters, digest dec781fa
  step: admit-tool-results-8/challenge/1
version: 1
