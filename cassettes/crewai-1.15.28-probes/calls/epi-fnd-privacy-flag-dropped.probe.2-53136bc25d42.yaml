interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/8c97832a27faac265b5d9f33c5e8371d5e07329ef59a3a47360f158e8219a195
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"testable\": true, \"statement\": \"Consolidation update makes a private memory public and erases its source\", \"conditions\": \"Memory.remember saves two similar private notes with source alice to a real LanceDB store, with a scripted embedder and a scripted model that answers the consolidation with an update of the first record; that record is then read back and recall is called with source bob. In the control the model keeps the first record instead of updating it.\", \"anchor\": 1, \"first_line\": 468, \"last_line\": 472, \"code\": \"import os\\nimport tempfile\\n\\nos.environ['OTEL_SDK_DISABLED'] = 'true'\\nos.environ['CREWAI_DISABLE_TELEMETRY'] = 'true'\\nos.environ['CREWAI_DISABLE_VERSION_CHECK'] = 'true'\\nos.environ['CREWAI_TRACING_ENABLED'] = 'false'\\nos.environ['CREWAI_TESTING'] = 'true'\\nos.environ['OPENAI_API_KEY'] = 'placeholder'\\n\\nimport json\\n\\nfrom crewai.memory.storage.lancedb_storage import LanceDBStorage\\nfrom crewai.memory.unified_memory import Memory\\n\\nPREDICTED = {\\n    'bob_recalls_before': [],\\n    'stored': [{'content': 'Alice now earns 95k', 'source': None, 'private': False}],\\n    'bob_recalls_after': ['Alice now earns 95k'],\\n}\\nCONTROL_PREDICTED = {\\n    'bob_recalls_before': [],\\n    'stored': [{'content': 'Alice earns 90k', 'source': 'alice', 'private': True}],\\n    'bob_recalls_after': [],\\n}\\n\\n\\nclass ScriptedModel:\\n    def __init__(self):\\n        self.reply = '{}'\\n\\n    def supports_function_calling(self, *args, **kwargs):\\n        return False\\n\\n    def call(self, *args, **kwargs):\\n        return self.reply\\n\\n\\ndef embed(texts, *args, **kwargs):\\n    return [[1.0, 0.0, 0.0, 0.0] for _ in texts]\\n\\n\\ndef consolidate(action):\\n    model = ScriptedModel()\\n    storage = LanceDBStorage(path=os.path.join(tempfile.mkdtemp(), 'memory'))\\n    memory = Memory(llm=model, storage=storage, embedder=embed)\\n\\n    def save_private(text):\\n        return memory.remember(\\n            text, scope='/hr', categories=['pay'], importance=0.5, source='alice', private=True\\n        )\\n\\n    def bob_recalls():\\n        matches = memory.recall('What does Alice earn?', scope='/hr', source='bob')\\n        return sorted(match.record.content for match in matches)\\n\\n    try:\\n        first = save_private('Alice earns 90k')\\n        before = bob_recalls()\\n        step = {'action': action, 'record_id': first.id}\\n        if action == 'update':\\n            step['new_content'] = 'Alice now earns 95k'\\n        model.reply = json.dumps({'actions': [step], 'insert_new': False})\\n        save_private('Alice got a raise to 95k')\\n        records = sorted(storage.list_records(), key=lambda record: record.content)\\n        return {\\n            'bob_recalls_before': before,\\n            'stored': [\\n                {'content': record.content, 'source': record.source, 'private': record.private}\\n                for record in records\\n            ],\\n            'bob_recalls_after': bob_recalls(),\\n        }\\n    finally:\\n        memory.close()\\n\\n\\ndef probe():\\n    return consolidate('update')\\n\\n\\ndef control():\\n    return consolidate('keep')\\n\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 28826,
          "completion_tokens": 786,
          "total_tokens": 29612,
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
  checksum: 9b53a24d45ee
  messages:
  - system, 81559 characters, digest 30d19f29
  - user, 17500 characters, digest 6d7ba3e5
  - assistant, 334 characters, digest 5dcf7fd8
  - user, 15907 characters, digest 353373ed
  step: EPI-FND-privacy-flag-dropped/probe/2
version: 1
