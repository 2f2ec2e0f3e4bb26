interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/a6c07e6bebbe0f4f60ff4f56aae6c2f27fe14cf217730f9c9b7781e66dd0f6e1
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"checkpoint-resume\",\n   \"reason\": \"I traced the restore flag and the skip paths: a skipped listener passes `None`, a skipped router yields no label (only completed conditional starts are continued, which fits 'can be missed'), and a skipped start method passes the flow's latest output, as the record says.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-21\",\n   \"reason\": \"The default synchronous client makes `asearch` raise, and the storage logs an error with a traceback and returns `[]`, but agents reach this only through `Agent.aexecute_task`, so the revised trigger wrongly covers other asynchronous ways to run a task.\",\n   \"objections\": [\n    {\n     \"statement\": \"execute a task asynchronously with agent or crew knowledge\",\n     \"reason\": \"Only `Agent.aexecute_task`, which `Crew._aexecute_tasks` reaches through `Task.aexecute_sync`, uses async retrieval. `Crew.kickoff_async` runs the synchronous `kickoff` in a thread, so tasks executed asynchronously that way use `agent.execute_task` and do not meet this failure.\",\n     \"anchor\": {\n      \"path\": \"crewai/crew.py\",\n      \"function\": \"Crew.kickoff_async\",\n      \"quote\": \"        return await asyncio.to_thread(self.kickoff, inputs, input_files)\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-57\",\n   \"reason\": \"I traced `params` from `WatsonXProvider` through `model_dump` to the embedder: unset or `None` gives the three-token limit, `{}` is passed on and avoids it, and the schema admits only strings or dictionaries of strings as values.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 65291,
          "completion_tokens": 455,
          "total_tokens": 65746,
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
  checksum: 29a8d3bf08e5
  messages:
  - system, 208098 characters, digest 95c9f139
  - user, 21459 characters, digest 55748553
  - assistant, 853 characters, digest 4f1bb3a6
  - user, 30747 characters, digest b1f806d8
  step: rag-flow/recheck/2
version: 1
