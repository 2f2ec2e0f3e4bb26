interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/01963001f6591836a284e9ceb985293e20021f7fd18f7c8eeac4fc20d2ed98d4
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"testable\": true, \"statement\": \"The agent answers without the configured documents\", \"conditions\": \"Agent.kickoff is called on an agent with a real, loaded Knowledge object whose stand-in storage returns its one document for any search; the scripted model records its prompts and gives the door code only if a prompt holds it. The control puts the same question to the same kind of agent through execute_task.\", \"anchor\": 1, \"first_line\": 1786, \"last_line\": 1790, \"code\": \"import os\\nimport tempfile\\n\\nos.environ['OTEL_SDK_DISABLED'] = 'true'\\nos.environ['CREWAI_DISABLE_TELEMETRY'] = 'true'\\nos.environ['CREWAI_DISABLE_VERSION_CHECK'] = 'true'\\nos.environ['CREWAI_TRACING_ENABLED'] = 'false'\\nos.environ['CREWAI_TESTING'] = 'true'\\nos.environ['OPENAI_API_KEY'] = 'placeholder'\\n\\nfrom unittest.mock import patch\\n\\nfrom crewai.agent.core import Agent\\nfrom crewai.knowledge.knowledge import Knowledge\\nfrom crewai.knowledge.source.string_knowledge_source import StringKnowledgeSource\\nfrom crewai.knowledge.storage.base_knowledge_storage import BaseKnowledgeStorage\\nfrom crewai.llms.base_llm import BaseLLM\\nfrom crewai.task import Task\\n\\nPREDICTED = {\\n    'document_stored': True,\\n    'knowledge_searched': False,\\n    'question_in_prompt': True,\\n    'document_in_prompt': False,\\n    'answer_has_code': False,\\n}\\nCONTROL_PREDICTED = {\\n    'document_stored': True,\\n    'knowledge_searched': True,\\n    'question_in_prompt': True,\\n    'document_in_prompt': True,\\n    'answer_has_code': True,\\n}\\n\\nQUESTION = 'What is the door code?'\\nCODE = 'ZEBRA-4821'\\nDOCUMENT = 'The door code is ' + CODE + '.'\\n\\n\\ndef ask(standalone):\\n    prompts = []\\n    stored = []\\n    searches = []\\n\\n    class ScriptedLLM(BaseLLM):\\n        def call(self, *args, **kwargs):\\n            messages = args[0] if args else kwargs.get('messages')\\n            if isinstance(messages, str):\\n                prompt = messages\\n            else:\\n                prompt = ' '.join(str(message.get('content')) for message in messages)\\n            prompts.append(prompt)\\n            answer = CODE if CODE in prompt else 'door code unknown'\\n            return 'Thought: I can answer now\\\\nFinal Answer: ' + answer\\n\\n        async def acall(self, *args, **kwargs):\\n            return self.call(*args, **kwargs)\\n\\n        def supports_function_calling(self, *args, **kwargs):\\n            return False\\n\\n    class ListStorage(BaseKnowledgeStorage):\\n        def search(self, *args, **kwargs):\\n            searches.append(True)\\n            return [\\n                {'id': str(index), 'content': text, 'metadata': {}, 'score': 1.0}\\n                for index, text in enumerate(stored)\\n            ]\\n\\n        async def asearch(self, *args, **kwargs):\\n            return self.search(*args, **kwargs)\\n\\n        def save(self, *args, **kwargs):\\n            stored.extend(args[0] if args else kwargs.get('documents', []))\\n\\n        async def asave(self, *args, **kwargs):\\n            self.save(*args, **kwargs)\\n\\n        def reset(self, *args, **kwargs):\\n            stored.clear()\\n\\n        async def areset(self, *args, **kwargs):\\n            stored.clear()\\n\\n    with patch.dict(os.environ, {'CREWAI_STORAGE_DIR': tempfile.mkdtemp()}):\\n        knowledge = Knowledge(\\n            collection_name='office',\\n            sources=[StringKnowledgeSource(content=DOCUMENT)],\\n            storage=ListStorage(),\\n        )\\n        knowledge.add_sources()\\n        agent = Agent(\\n            role='Receptionist',\\n            goal='Answer office questions',\\n            backstory='You work at the front desk.',\\n            llm=ScriptedLLM(model='scripted'),\\n            knowledge=knowledge,\\n        )\\n        try:\\n            if standalone:\\n                answer = agent.kickoff(QUESTION).raw\\n            else:\\n                task = Task(description=QUESTION, expected_output='The code.', agent=agent)\\n                answer = agent.execute_task(task)\\n        except (ValueError, NotImplementedError) as error:\\n            return {'error': type(error).__name__}\\n\\n    last_prompt = ' ' + ' '.join(prompts[-1].split()) + ' ' if prompts else ''\\n    return {\\n        'document_stored': DOCUMENT in stored,\\n        'knowledge_searched': bool(searches),\\n        'question_in_prompt': ' ' + QUESTION + ' ' in last_prompt,\\n        'document_in_prompt': any(DOCUMENT in prompt for prompt in prompts),\\n        'answer_has_code': CODE in str(answer),\\n    }\\n\\n\\ndef probe():\\n    return ask(True)\\n\\n\\ndef control():\\n    return ask(False)\\n\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 42265,
          "completion_tokens": 1152,
          "total_tokens": 43417,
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
  checksum: 731fecef3ebd
  messages:
  - system, 135755 characters, digest 0eadaf51
  - user, 16966 characters, digest 6924a40e
  - assistant, 436 characters, digest 7490847c
  - user, 15897 characters, digest 432cc539
  step: EPI-FND-kickoff-ignores-knowledge/probe/2
version: 1
