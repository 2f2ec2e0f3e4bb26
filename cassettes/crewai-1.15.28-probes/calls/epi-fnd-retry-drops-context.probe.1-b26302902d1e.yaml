interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/ced755d6ba72066d4b3d488448c49488162582a70d69b7d82937184493f43fc3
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"The agent redoes the task without the upstream outputs.\",\n \"conditions\": \"A real two-task Crew is kicked off with scripted models; the second task takes the first as context, its guardrail rejects the first draft, and all messages of the writer model's first and last calls are searched for the upstream output, the guardrail error and the draft. In the control the guardrail accepts the first draft, so the call that gives the final answer is no retry.\",\n \"anchor\": 1,\n \"first_line\": 1400,\n \"last_line\": 1403,\n \"code\": \"import os\\nimport tempfile\\n\\nos.environ['OTEL_SDK_DISABLED'] = 'true'\\nos.environ['CREWAI_DISABLE_TELEMETRY'] = 'true'\\nos.environ['CREWAI_TRACING_ENABLED'] = 'false'\\nos.environ['CREWAI_DISABLE_VERSION_CHECK'] = 'true'\\nos.environ['CREWAI_TESTING'] = 'true'\\nos.environ['CREWAI_STORAGE_DIR'] = tempfile.mkdtemp()\\nos.environ['OPENAI_API_KEY'] = 'placeholder'\\n\\nfrom unittest.mock import patch\\n\\nfrom pydantic import Field\\n\\nfrom crewai.agent.core import Agent\\nfrom crewai.crew import Crew\\nfrom crewai.llms.base_llm import BaseLLM\\nfrom crewai.task import Task\\n\\nPREDICTED = {\\n    'first_call': {'task': True, 'upstream': True, 'error': False, 'draft': False},\\n    'last_call': {'task': True, 'upstream': False, 'error': True, 'draft': True},\\n    'final': 'Second version of the report',\\n}\\nCONTROL_PREDICTED = {\\n    'first_call': {'task': True, 'upstream': True, 'error': False, 'draft': False},\\n    'last_call': {'task': True, 'upstream': True, 'error': False, 'draft': False},\\n    'final': 'First version of the report',\\n}\\n\\nUPSTREAM = 'Revenue was 7319 crowns'\\nDESCRIPTION = 'Write a report from the research'\\nERROR = 'The report needs a headline'\\nDRAFT = 'First version of the report'\\nREDONE = 'Second version of the report'\\n\\n\\nclass ScriptedLLM(BaseLLM):\\n    replies: list[str] = Field(default_factory=list)\\n    seen: list[str] = Field(default_factory=list)\\n\\n    def call(self, messages=None, *args, **kwargs):\\n        reply = self.replies[min(len(self.seen), len(self.replies) - 1)]\\n        if isinstance(messages, str):\\n            self.seen.append(messages)\\n        else:\\n            self.seen.append(' '.join(str(m.get('content')) for m in messages))\\n        return 'Thought: I now know the final answer\\\\nFinal Answer: ' + reply\\n\\n    def supports_function_calling(self, *args, **kwargs):\\n        return False\\n\\n\\ndef contents(prompt):\\n    return {\\n        'task': DESCRIPTION in prompt,\\n        'upstream': UPSTREAM in prompt,\\n        'error': ERROR in prompt,\\n        'draft': DRAFT in prompt,\\n    }\\n\\n\\ndef run(reject_draft):\\n    def guardrail(output):\\n        if reject_draft and DRAFT in output.raw:\\n            return (False, ERROR)\\n        return (True, output.raw)\\n\\n    with patch.dict(os.environ, {'CREWAI_STORAGE_DIR': tempfile.mkdtemp()}):\\n        researcher = Agent(\\n            role='Researcher',\\n            goal='Find facts',\\n            backstory='An analyst.',\\n            llm=ScriptedLLM(model='scripted', replies=[UPSTREAM]),\\n        )\\n        writer = Agent(\\n            role='Writer',\\n            goal='Write reports',\\n            backstory='An author.',\\n            llm=ScriptedLLM(model='scripted', replies=[DRAFT, REDONE]),\\n        )\\n        research = Task(\\n            description='Find the revenue',\\n            expected_output='One figure',\\n            agent=researcher,\\n        )\\n        report = Task(\\n            description=DESCRIPTION,\\n            expected_output='A short report',\\n            agent=writer,\\n            context=[research],\\n            guardrail=guardrail,\\n        )\\n        result = Crew(agents=[researcher, writer], tasks=[research, report]).kickoff()\\n\\n    seen = writer.llm.seen\\n    return {\\n        'first_call': contents(seen[0]),\\n        'last_call': contents(seen[-1]),\\n        'final': result.raw.strip(),\\n    }\\n\\n\\ndef probe():\\n    return run(True)\\n\\n\\ndef control():\\n    return run(False)\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 40205,
          "completion_tokens": 1014,
          "total_tokens": 41219,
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
  checksum: c5bdf5b1363a
  messages:
  - system, 136098 characters, digest c98c75ec
  - user, 24719 characters, digest b18ea50f
  step: EPI-FND-retry-drops-context/probe/1
version: 1
