interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/539f1d1a42141bf3ce73c7dd0becb0222765720abe80729c54c472d9959fc4d8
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"`execute_task` and `aexecute_task` return the answer without running that guardrail, which standalone kickoff does apply.\",\n \"conditions\": \"A real Agent with a scripted model and a guardrail that records and rejects every answer runs a Task through execute_task and, freshly built, through aexecute_task. The control builds the same agent but calls standalone kickoff, where the guardrail sees the answer and its rejection raises ValueError.\",\n \"anchor\": 1,\n \"first_line\": 1027,\n \"last_line\": 1027,\n \"code\": \"import os\\n\\nos.environ['OTEL_SDK_DISABLED'] = 'true'\\nos.environ['CREWAI_DISABLE_TELEMETRY'] = 'true'\\nos.environ['CREWAI_TRACING_ENABLED'] = 'false'\\nos.environ['CREWAI_DISABLE_VERSION_CHECK'] = 'true'\\nos.environ['OPENAI_API_KEY'] = 'placeholder'\\n\\nimport asyncio\\n\\nfrom crewai.agent.core import Agent\\nfrom crewai.llms.base_llm import BaseLLM\\nfrom crewai.task import Task\\n\\nPREDICTED = {\\n    'execute_task': {'answer': 'The moon is cheese', 'error': None, 'guardrail_saw': []},\\n    'aexecute_task': {'answer': 'The moon is cheese', 'error': None, 'guardrail_saw': []},\\n}\\nCONTROL_PREDICTED = {\\n    'kickoff': {'answer': None, 'error': 'ValueError', 'guardrail_saw': ['The moon is cheese']},\\n}\\n\\nQUESTION = 'What is the moon made of?'\\nREPLY = 'Thought: I now know the final answer\\\\nFinal Answer: The moon is cheese'\\n\\n\\nclass ScriptedLLM(BaseLLM):\\n    def call(self, *args, **kwargs):\\n        return REPLY\\n\\n    async def acall(self, *args, **kwargs):\\n        return REPLY\\n\\n    def supports_function_calling(self, *args, **kwargs):\\n        return False\\n\\n    def supports_stop_words(self, *args, **kwargs):\\n        return False\\n\\n    def get_context_window_size(self, *args, **kwargs):\\n        return 100000\\n\\n\\ndef run(entry):\\n    seen = []\\n\\n    def reject(output):\\n        seen.append(str(getattr(output, 'raw', output)).strip())\\n        return (False, 'This answer is rejected')\\n\\n    agent = Agent(\\n        role='Astronomer',\\n        goal='Answer questions',\\n        backstory='Studies the moon',\\n        llm=ScriptedLLM(model='scripted'),\\n        guardrail=reject,\\n        guardrail_max_retries=0,\\n    )\\n    task = Task(description=QUESTION, expected_output='One sentence', agent=agent)\\n\\n    answer, error = None, None\\n    try:\\n        if entry == 'execute_task':\\n            result = agent.execute_task(task)\\n        elif entry == 'aexecute_task':\\n            result = asyncio.run(agent.aexecute_task(task))\\n        else:\\n            result = agent.kickoff(QUESTION)\\n        answer = str(getattr(result, 'raw', result)).strip()\\n    except Exception as exc:\\n        error = type(exc).__name__\\n    return {'answer': answer, 'error': error, 'guardrail_saw': sorted(set(seen))}\\n\\n\\ndef probe():\\n    return {entry: run(entry) for entry in ('execute_task', 'aexecute_task')}\\n\\n\\ndef control():\\n    return {'kickoff': run('kickoff')}\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 38586,
          "completion_tokens": 748,
          "total_tokens": 39334,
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
  checksum: 96db9dfbd7d2
  messages:
  - system, 136127 characters, digest 2c9b040c
  - user, 18216 characters, digest f2434068
  step: EPI-FND-agent-guardrail-skipped/probe/1
version: 1
