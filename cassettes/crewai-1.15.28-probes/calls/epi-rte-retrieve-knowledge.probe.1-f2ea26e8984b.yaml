interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/5be27fe695d4221860fe5f9c7145293d9a45f6e91eeee9533b034d8a83ef3318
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"testable\": true,\n \"statement\": \"`KnowledgeStorage.search` logs errors and returns an empty list, which looks like no matches\",\n \"conditions\": \"`KnowledgeStorage.search` is called with a scripted vector store client that raises an error, and error logging is recorded. In the control, the client returns one hit instead.\",\n \"anchor\": 6,\n \"first_line\": 86,\n \"last_line\": 89,\n \"code\": \"from unittest.mock import patch\\n\\nfrom crewai.knowledge.storage.knowledge_storage import KnowledgeStorage\\n\\nPREDICTED = {'hits': [], 'searches': 1, 'error_logged': True}\\nCONTROL_PREDICTED = {'hits': ['Refunds take 14 days.'], 'searches': 1, 'error_logged': False}\\n\\n\\nclass ScriptedClient:\\n    def __init__(self, fail):\\n        self.fail = fail\\n        self.searches = 0\\n\\n    def search(self, **kwargs):\\n        self.searches += 1\\n        if self.fail:\\n            raise ConnectionError('vector store down')\\n        return [{'id': '1', 'content': 'Refunds take 14 days.', 'metadata': {}, 'score': 0.9}]\\n\\n\\ndef search(fail):\\n    client = ScriptedClient(fail)\\n    storage = KnowledgeStorage(collection_name='docs')\\n    storage._client = client\\n    with patch('logging.error') as logged:\\n        results = storage.search(['refund policy'])\\n    return {\\n        'hits': [hit['content'] for hit in results],\\n        'searches': client.searches,\\n        'error_logged': logged.called,\\n    }\\n\\n\\ndef probe():\\n    return search(True)\\n\\n\\ndef control():\\n    return search(False)\\n\"\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 17043,
          "completion_tokens": 386,
          "total_tokens": 17429,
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
  checksum: 0c03ce96108d
  messages:
  - system, 3364 characters, digest 1471ffc2
  - user, 64806 characters, digest e27029aa
  step: EPI-RTE-retrieve-knowledge/probe/1
version: 1
