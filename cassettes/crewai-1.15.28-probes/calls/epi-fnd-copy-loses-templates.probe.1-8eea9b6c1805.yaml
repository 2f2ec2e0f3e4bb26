interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/052f6c4fefbb67c48651bc5ba9d6096fa14f7a943dd4dc38bfac8b417f87f916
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"testable\": true, \"statement\": \"Crew copies made after a kickoff ignore new inputs\", \"conditions\": \"A real crew with {topic} templates in its task and agent runs kickoff for volcanoes and then kickoff_for_each, which copies it, for penguins; the scripted model answers with the topics that it finds in its prompt. The control makes the same kickoff_for_each call without the earlier kickoff.\", \"anchor\": 2, \"first_line\": 1076, \"last_line\": 1079, \"code\": \"import os\\nimport tempfile\\n\\nos.environ['OTEL_SDK_DISABLED'] = 'true'\\nos.environ['CREWAI_DISABLE_TELEMETRY'] = 'true'\\nos.environ['CREWAI_DISABLE_VERSION_CHECK'] = 'true'\\nos.environ['CREWAI_TRACING_ENABLED'] = 'false'\\nos.environ['CREWAI_TESTING'] = 'true'\\nos.environ['OPENAI_API_KEY'] = 'placeholder'\\n\\nfrom unittest.mock import patch\\n\\nfrom crewai.agent.core import Agent\\nfrom crewai.crew import Crew\\nfrom crewai.llms.base_llm import BaseLLM\\nfrom crewai.task import Task\\n\\nPREDICTED = {\\n    'description': 'Write a note on volcanoes.',\\n    'expected_output': 'One line on volcanoes.',\\n    'answered_for': ['volcanoes'],\\n}\\nCONTROL_PREDICTED = {\\n    'description': 'Write a note on penguins.',\\n    'expected_output': 'One line on penguins.',\\n    'answered_for': ['penguins'],\\n}\\n\\nTOPICS = ('penguins', 'volcanoes')\\n\\n\\nclass EchoLLM(BaseLLM):\\n    def call(self, *args, **kwargs):\\n        prompt = str(args[0] if args else kwargs.get('messages'))\\n        seen = [topic for topic in TOPICS if topic in prompt]\\n        return 'Thought: I know the answer\\\\nFinal Answer: A note on ' + ' and '.join(seen)\\n\\n    async def acall(self, *args, **kwargs):\\n        return self.call(*args, **kwargs)\\n\\n    def supports_function_calling(self, *args, **kwargs):\\n        return False\\n\\n\\ndef run(kickoff_first):\\n    with patch.dict(os.environ, {'CREWAI_STORAGE_DIR': tempfile.mkdtemp()}):\\n        agent = Agent(\\n            role='Writer',\\n            goal='Explain {topic}',\\n            backstory='You study {topic}.',\\n            llm=EchoLLM(model='scripted'),\\n        )\\n        task = Task(\\n            description='Write a note on {topic}.',\\n            expected_output='One line on {topic}.',\\n            agent=agent,\\n        )\\n        crew = Crew(agents=[agent], tasks=[task])\\n        if kickoff_first:\\n            crew.kickoff(inputs={'topic': 'volcanoes'})\\n        try:\\n            result = crew.kickoff_for_each(inputs=[{'topic': 'penguins'}])[0]\\n        except (ValueError, RuntimeError) as error:\\n            return {'error': type(error).__name__}\\n        output = result.tasks_output[0]\\n        return {\\n            'description': output.description,\\n            'expected_output': output.expected_output,\\n            'answered_for': [topic for topic in TOPICS if topic in result.raw],\\n        }\\n\\n\\ndef probe():\\n    return run(True)\\n\\n\\ndef control():\\n    return run(False)\\n\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 38618,
          "completion_tokens": 735,
          "total_tokens": 39353,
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
  checksum: ccbb61cffe1b
  messages:
  - system, 135409 characters, digest 053b1917
  - user, 19059 characters, digest 63ffc5c3
  step: EPI-FND-copy-loses-templates/probe/1
version: 1
