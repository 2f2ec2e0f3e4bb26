interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/1efec70bb8cef33c9ed44065b46a063121514510006a12d109b26beab2a7b11b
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"Crews share one knowledge collection and retrieve each other's documents\",\n \"conditions\": \"Two differently named crews, each with its own agent and its own StringKnowledgeSource, are built on one fresh directory with the real ChromaDB store and a scripted model and embedder, and each is then asked through Crew.query_knowledge. The control does the same but gives each crew its own storage directory.\",\n \"anchor\": 1,\n \"first_line\": 711,\n \"last_line\": 715,\n \"code\": \"import os\\nimport tempfile\\n\\nos.environ['OTEL_SDK_DISABLED'] = 'true'\\nos.environ['CREWAI_DISABLE_TELEMETRY'] = 'true'\\nos.environ['CREWAI_DISABLE_VERSION_CHECK'] = 'true'\\nos.environ['CREWAI_TRACING_ENABLED'] = 'false'\\nos.environ['ANONYMIZED_TELEMETRY'] = 'False'\\nos.environ['OPENAI_API_KEY'] = 'placeholder'\\nos.environ['CREWAI_STORAGE_DIR'] = tempfile.mkdtemp()\\n\\nfrom unittest.mock import patch\\n\\nfrom chromadb.api.types import Documents, EmbeddingFunction\\n\\nfrom crewai.agent.core import Agent\\nfrom crewai.crew import Crew\\nfrom crewai.knowledge.source.string_knowledge_source import StringKnowledgeSource\\nfrom crewai.llms.base_llm import BaseLLM\\nfrom crewai.rag.chromadb.config import ChromaDBConfig\\nfrom crewai.rag.config.utils import clear_rag_config, set_rag_config\\nfrom crewai.task import Task\\n\\nPREDICTED = {\\n    'acme': ['Acme refunds take 30 days.', 'Globex refunds take 7 days.'],\\n    'globex': ['Acme refunds take 30 days.', 'Globex refunds take 7 days.'],\\n}\\nCONTROL_PREDICTED = {\\n    'acme': ['Acme refunds take 30 days.'],\\n    'globex': ['Globex refunds take 7 days.'],\\n}\\n\\n\\nclass ScriptedModel(BaseLLM):\\n    def call(self, *args, **kwargs):\\n        return 'Final Answer: done'\\n\\n\\nclass ScriptedEmbedder(EmbeddingFunction[Documents]):\\n    # Texts about refunds get one vector, and all other texts another.\\n    def __init__(self, *args, **kwargs):\\n        pass\\n\\n    def __call__(self, input):\\n        return [\\n            [1.0, 0.0, 0.0] if 'refund' in text.lower() else [0.0, 1.0, 0.0]\\n            for text in input\\n        ]\\n\\n    @staticmethod\\n    def name():\\n        return 'scripted'\\n\\n    def get_config(self):\\n        return {}\\n\\n    @staticmethod\\n    def build_from_config(config):\\n        return ScriptedEmbedder()\\n\\n\\ndef use_directory(path):\\n    # The default ChromaDB settings, apart from the path and the embedder.\\n    with patch('crewai.rag.chromadb.config.DEFAULT_STORAGE_PATH', path):\\n        set_rag_config(ChromaDBConfig(embedding_function=ScriptedEmbedder()))\\n\\n\\ndef build_crew(name, document):\\n    agent = Agent(\\n        role=name + ' support',\\n        goal='Answer questions for ' + name,\\n        backstory='Works for ' + name,\\n        llm=ScriptedModel(model='scripted'),\\n    )\\n    task = Task(\\n        description='Explain the policy of ' + name,\\n        expected_output='One sentence',\\n        agent=agent,\\n    )\\n    return Crew(\\n        name=name,\\n        agents=[agent],\\n        tasks=[task],\\n        knowledge_sources=[StringKnowledgeSource(content=document)],\\n    )\\n\\n\\ndef retrieve(same_directory):\\n    first = tempfile.mkdtemp()\\n    directories = {\\n        'acme': first,\\n        'globex': first if same_directory else tempfile.mkdtemp(),\\n    }\\n    documents = {\\n        'acme': 'Acme refunds take 30 days.',\\n        'globex': 'Globex refunds take 7 days.',\\n    }\\n    crews = {}\\n    retrieved = {}\\n    try:\\n        for name, document in documents.items():\\n            use_directory(directories[name])\\n            crews[name] = build_crew(name, document)\\n        for name, crew in crews.items():\\n            use_directory(directories[name])\\n            hits = crew.query_knowledge(['How long do refunds take?']) or []\\n            retrieved[name] = sorted(hit.get('content', '') for hit in hits)\\n        return retrieved\\n    finally:\\n        clear_rag_config()\\n\\n\\ndef probe():\\n    return retrieve(same_directory=True)\\n\\n\\ndef control():\\n    return retrieve(same_directory=False)\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 41726,
          "completion_tokens": 1019,
          "total_tokens": 42745,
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
  checksum: 6323a38cb26e
  messages:
  - system, 136139 characters, digest b90b6e2e
  - user, 13523 characters, digest 4808ffb7
  - assistant, 455 characters, digest 89e67aab
  - user, 16781 characters, digest 5ce70be3
  step: EPI-FND-shared-knowledge-collection/probe/2
version: 1
