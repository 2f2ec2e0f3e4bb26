interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5fc31640f08771842bf5533a86f74b5343a3f6df64f30075b5b89ec0660bb5dc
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"If function calling and its text fallback both raise, a fixed error message is returned as a ready plan.\",\n \"conditions\": \"`AgentReasoning._call_with_function` is called on a hand-built handler whose scripted model raises on both the function call and the text fallback. In the control, the function call still raises but the fallback returns text that does not declare readiness.\",\n \"anchor\": 5,\n \"first_line\": 446,\n \"last_line\": 449,\n \"code\": \"import logging\\nfrom types import SimpleNamespace\\n\\nfrom crewai.utilities.reasoning_handler import AgentReasoning\\n\\nPREDICTED = {'plan': 'Failed to generate a plan due to an error.', 'steps': 0, 'ready': True, 'calls': 2}\\nCONTROL_PREDICTED = {'plan': 'I need more information.', 'steps': 0, 'ready': False, 'calls': 2}\\n\\n\\nclass ScriptedModel:\\n    def __init__(self, fallback):\\n        self.fallback = fallback\\n        self.calls = 0\\n\\n    def call(self, messages, **kwargs):\\n        self.calls += 1\\n        if kwargs.get('tools') or self.fallback is None:\\n            raise RuntimeError('model down')\\n        return self.fallback\\n\\n\\ndef make_plan(fallback):\\n    handler = AgentReasoning.__new__(AgentReasoning)\\n    handler.agent = SimpleNamespace(role='Planner', goal='Plan', backstory='Plans things')\\n    handler.task = None\\n    handler.config = SimpleNamespace(system_prompt='You write plans.')\\n    handler.llm = ScriptedModel(fallback)\\n    handler.logger = logging.getLogger('probe')\\n    plan, steps, ready = handler._call_with_function('Plan the report.', 'create_plan')\\n    return {'plan': plan, 'steps': len(steps), 'ready': ready, 'calls': handler.llm.calls}\\n\\n\\ndef probe():\\n    return make_plan(None)\\n\\n\\ndef control():\\n    return make_plan('I need more information.')\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 17122,
          "completion_tokens": 461,
          "total_tokens": 17583,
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
  checksum: 72e4b020f4ca
  messages:
  - system, 3364 characters, digest 1471ffc2
  - user, 65123 characters, digest 33ec0cc7
  step: EPI-RTE-refine-plan/probe/1
version: 1
