interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cc70319231822c9c79cfbd3fd8f89b57c5f37ca60d780d099afc4ce73156721c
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"If parsing fails, `format_answer` makes the raw text final\",\n \"conditions\": \"`format_answer` is called with a hand-written model reply that names an action but has no action input, so it cannot be parsed. The control adds the missing action input line.\",\n \"anchor\": 6,\n \"first_line\": 449,\n \"last_line\": 454,\n \"code\": \"from crewai.utilities.agent_utils import format_answer\\n\\nPREDICTED = {'kind': 'AgentFinish', 'output': 'Thought: I must look it up\\\\nAction: search'}\\nCONTROL_PREDICTED = {'kind': 'AgentAction', 'output': None}\\n\\n\\ndef run(reply):\\n    result = format_answer(reply)\\n    return {'kind': type(result).__name__, 'output': getattr(result, 'output', None)}\\n\\n\\ndef probe():\\n    return run('Thought: I must look it up\\\\nAction: search')\\n\\n\\ndef control():\\n    return run('Thought: I must look it up\\\\nAction: search\\\\nAction Input: weather')\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 17086,
          "completion_tokens": 238,
          "total_tokens": 17324,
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
  checksum: 98744105ce7d
  messages:
  - system, 3364 characters, digest 1471ffc2
  - user, 64978 characters, digest c80367b6
  step: EPI-RTE-generate-answer/probe/1
version: 1
