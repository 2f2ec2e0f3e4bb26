interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/b55ad7ca8c216fdd6ce50b45f7f59dcc55e48f949196eb033e012f62f577e1a1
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"does not compare the gate with grades or evidence\",\n \"conditions\": \"`_gate_passed`, which decides the exit code, is called with a hand-built `done` answer whose gate is passed although every grade is 1 out of 5. The control keeps the same grades and changes the gate to failed.\",\n \"anchor\": 2,\n \"first_line\": 238,\n \"last_line\": 239,\n \"code\": \"from crewai_cli.experimental.eval_crew import _gate_passed\\n\\nPREDICTED = {'passed': True}\\nCONTROL_PREDICTED = {'passed': False}\\n\\n\\ndef decide(gate):\\n    finished = {\\n        'status': 'done',\\n        'verdict': {'gate': gate, 'grades': {'goal': 1, 'tasks': 1, 'agents': 1, 'tools': 1}},\\n    }\\n    return {'passed': _gate_passed(finished)}\\n\\n\\ndef probe():\\n    return decide('passed')\\n\\n\\ndef control():\\n    return decide('failed')\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 17141,
          "completion_tokens": 220,
          "total_tokens": 17361,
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
  checksum: cda8dfbaaa2d
  messages:
  - system, 3364 characters, digest 1471ffc2
  - user, 65198 characters, digest 74e38ca7
  step: EPI-RTE-remote-eval-gate/probe/1
version: 1
