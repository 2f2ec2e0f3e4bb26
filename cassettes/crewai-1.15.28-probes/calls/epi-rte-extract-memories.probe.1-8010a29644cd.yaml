interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/97edfc915ecbce761627ee5ae08b75f7ffc66db445c9c8d28a6e648b9cce9ecb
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"On a model or parsing error, the whole input becomes one unmarked memory.\",\n \"conditions\": \"`extract_memories_from_content` is called on a run's text with a scripted model whose reply is not JSON. In the control, the model replies with valid JSON holding two statements.\",\n \"anchor\": 5,\n \"first_line\": 197,\n \"last_line\": 201,\n \"code\": \"import json\\n\\nfrom crewai.memory.analyze import extract_memories_from_content\\n\\nPREDICTED = ['Input: Name two capitals. Result: Paris and Rome.']\\nCONTROL_PREDICTED = ['Paris is a capital.', 'Rome is a capital.']\\n\\n\\nclass ScriptedModel:\\n    def __init__(self, reply):\\n        self.reply = reply\\n\\n    def supports_function_calling(self):\\n        return False\\n\\n    def call(self, *args, **kwargs):\\n        return self.reply\\n\\n\\ndef extract(reply):\\n    return extract_memories_from_content('Input: Name two capitals. Result: Paris and Rome.', ScriptedModel(reply))\\n\\n\\ndef probe():\\n    return extract('Sorry, no idea.')\\n\\n\\ndef control():\\n    return extract(json.dumps({'memories': ['Paris is a capital.', 'Rome is a capital.']}))\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 16996,
          "completion_tokens": 294,
          "total_tokens": 17290,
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
  checksum: b2793f1f56b2
  messages:
  - system, 3364 characters, digest 1471ffc2
  - user, 64617 characters, digest 34c5c020
  step: EPI-RTE-extract-memories/probe/1
version: 1
