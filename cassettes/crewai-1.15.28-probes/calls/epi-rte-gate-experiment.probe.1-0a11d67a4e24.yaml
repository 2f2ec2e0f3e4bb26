interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/eede614e16ecba6163010eecefdd7f0b7c3a117e8125b91f190e27aa086361ff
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"a missing expected metric is ignored if another matches\",\n \"conditions\": \"`ExperimentRunner._assert_scores` is called with thresholds for two metrics and hand-built scores that meet one and omit the other. In the control, the omitted metric is present with a score below its threshold.\",\n \"anchor\": 2,\n \"first_line\": 163,\n \"last_line\": 163,\n \"code\": \"from crewai.experimental.evaluation.experiment.runner import ExperimentRunner\\n\\nPREDICTED = {'passed': True}\\nCONTROL_PREDICTED = {'passed': False}\\n\\n\\ndef check(actual):\\n    runner = ExperimentRunner(dataset=[])\\n    expected = {'goal_alignment': 7.0, 'semantic_quality': 7.0}\\n    return {'passed': runner._assert_scores(expected, actual)}\\n\\n\\ndef probe():\\n    return check({'goal_alignment': 9.0, 'tool_selection': 8.0})\\n\\n\\ndef control():\\n    return check({'goal_alignment': 9.0, 'tool_selection': 8.0, 'semantic_quality': 2.0})\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 17071,
          "completion_tokens": 246,
          "total_tokens": 17317,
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
  checksum: 694d03b9d544
  messages:
  - system, 3364 characters, digest 1471ffc2
  - user, 64920 characters, digest 416c10a1
  step: EPI-RTE-gate-experiment/probe/1
version: 1
