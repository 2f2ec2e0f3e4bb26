interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/fc8ed3420ea93027ffd648f9cb2fd445be305da722ea950d5a62ea487d1a7b37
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"If analysis fails with anything but `HookAborted`, recall uses the raw query and the first five scopes.\",\n \"conditions\": \"`analyze_query` is called with seven available scopes and a scripted model that raises `RuntimeError`. In the control, the model raises `HookAborted` instead.\",\n \"anchor\": 8,\n \"first_line\": 258,\n \"last_line\": 263,\n \"code\": \"from crewai.hooks.dispatch import HookAborted\\nfrom crewai.memory.analyze import analyze_query\\n\\nPREDICTED = {'queries': ['What was decided?'], 'scopes': ['/a', '/b', '/c', '/d', '/e']}\\nCONTROL_PREDICTED = {'raised': 'HookAborted'}\\n\\n\\nclass FailingModel:\\n    def __init__(self, error):\\n        self.error = error\\n\\n    def supports_function_calling(self):\\n        return False\\n\\n    def call(self, *args, **kwargs):\\n        raise self.error\\n\\n\\ndef analyze(error):\\n    scopes = ['/a', '/b', '/c', '/d', '/e', '/f', '/g']\\n    try:\\n        analysis = analyze_query('What was decided?', scopes, None, FailingModel(error))\\n    except Exception as exc:\\n        return {'raised': type(exc).__name__}\\n    return {'queries': analysis.recall_queries, 'scopes': analysis.suggested_scopes}\\n\\n\\ndef probe():\\n    return analyze(RuntimeError('model down'))\\n\\n\\ndef control():\\n    return analyze(HookAborted('denied'))\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 17207,
          "completion_tokens": 341,
          "total_tokens": 17548,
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
  checksum: 0f200246737d
  messages:
  - system, 3364 characters, digest 1471ffc2
  - user, 65464 characters, digest a8ab4916
  step: EPI-RTE-recall-memory/probe/1
version: 1
