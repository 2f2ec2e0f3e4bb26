interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/297f37347296b5945f13cc8b9bd1f613ad5a8c07850f649e120b3ed83efa30b7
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"Answer regenerated for a later guardrail bypasses earlier guardrails\",\n \"conditions\": \"Task.execute_sync runs a real Agent with two guardrails, one that redacts a secret and a later one that demands a source, and a scripted model whose first answer lacks the source and whose answer after the rejection has both the source and the secret. In the control the model gives that same sourced answer at the first attempt, so nothing is regenerated.\",\n \"anchor\": 2,\n \"first_line\": 892,\n \"last_line\": 896,\n \"code\": \"import os\\n\\nos.environ['OTEL_SDK_DISABLED'] = 'true'\\nos.environ['CREWAI_DISABLE_TELEMETRY'] = 'true'\\nos.environ['CREWAI_TRACING_ENABLED'] = 'false'\\nos.environ['CREWAI_DISABLE_VERSION_CHECK'] = 'true'\\nos.environ.setdefault('OPENAI_API_KEY', 'placeholder')\\n\\nfrom crewai.agent.core import Agent\\nfrom crewai.llms.base_llm import BaseLLM\\nfrom crewai.task import Task\\n\\nPREDICTED = {\\n    'returned': 'The code is SECRET. Source: wiki',\\n    'seen_by_redactor': ['The code is SECRET.'],\\n}\\nCONTROL_PREDICTED = {\\n    'returned': 'The code is REDACTED. Source: wiki',\\n    'seen_by_redactor': ['The code is SECRET. Source: wiki'],\\n}\\n\\nUNSOURCED = 'The code is SECRET.'\\nSOURCED = 'The code is SECRET. Source: wiki'\\nFEEDBACK = 'CITATION_IS_MISSING'\\n\\n\\nclass ScriptedLLM(BaseLLM):\\n    first_answer: str = ''\\n\\n    def call(self, *args, **kwargs):\\n        messages = args[0] if args else kwargs.get('messages')\\n        answer = SOURCED if FEEDBACK in str(messages) else self.first_answer\\n        return 'Thought: I now know the final answer\\\\nFinal Answer: ' + answer\\n\\n    async def acall(self, *args, **kwargs):\\n        return self.call(*args, **kwargs)\\n\\n    def supports_function_calling(self, *args, **kwargs):\\n        return False\\n\\n\\ndef run(first_answer):\\n    seen = []\\n\\n    def redact(output):\\n        seen.append(output.raw.strip())\\n        return True, output.raw.replace('SECRET', 'REDACTED')\\n\\n    def require_source(output):\\n        if 'Source:' in output.raw:\\n            return True, output.raw\\n        return False, FEEDBACK\\n\\n    llm = ScriptedLLM(model='scripted')\\n    llm.first_answer = first_answer\\n    agent = Agent(role='Writer', goal='Answer questions', backstory='A writer.', llm=llm)\\n    task = Task(\\n        description='Write a short note.',\\n        expected_output='One line.',\\n        agent=agent,\\n        guardrails=[redact, require_source],\\n    )\\n    try:\\n        returned = task.execute_sync().raw.strip()\\n    except Exception as error:\\n        returned = type(error).__name__\\n    return {'returned': returned, 'seen_by_redactor': sorted(set(seen))}\\n\\n\\ndef probe():\\n    return run(UNSOURCED)\\n\\n\\ndef control():\\n    return run(SOURCED)\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 40360,
          "completion_tokens": 703,
          "total_tokens": 41063,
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
  checksum: 99830aa14e89
  messages:
  - system, 136060 characters, digest fdf31863
  - user, 25379 characters, digest 8c3f1baa
  step: EPI-FND-earlier-guardrails-bypassed/probe/1
version: 1
