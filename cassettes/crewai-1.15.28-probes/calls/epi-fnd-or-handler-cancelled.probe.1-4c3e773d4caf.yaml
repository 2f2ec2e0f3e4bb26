interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/cbf88e0e54f88229c40375d8a40519aafaed52837fefc2198191e9c3ba0e102f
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"testable\": true, \"statement\": \"Slower branch cancels the running `or_()` handler and its downstream steps\", \"conditions\": \"A real flow runs through kickoff_async with a fast and a slow listener that exclusively feed one or_() handler, followed by a publish step; events make the slow branch finish while the handler runs, and the loop stays alive afterwards so that its shutdown cannot be what cancels the handler. The control has the same timing but adds a separate listener on each branch, so the branches no longer feed the handler exclusively.\", \"anchor\": 1, \"first_line\": 1249, \"last_line\": 1251, \"code\": \"import os\\nimport tempfile\\n\\nos.environ['OTEL_SDK_DISABLED'] = 'true'\\nos.environ['CREWAI_DISABLE_TELEMETRY'] = 'true'\\nos.environ['CREWAI_DISABLE_VERSION_CHECK'] = 'true'\\nos.environ['CREWAI_TRACING_ENABLED'] = 'false'\\nos.environ['CREWAI_TESTING'] = 'true'\\nos.environ['OPENAI_API_KEY'] = 'placeholder'\\n\\nimport asyncio\\nfrom unittest.mock import patch\\n\\nfrom crewai.flow import Flow, listen, or_, start\\n\\nPREDICTED = {\\n    'steps': ['fast done', 'handler started', 'slow done', 'handler cancelled'],\\n    'output': 'slow result',\\n}\\nCONTROL_PREDICTED = {\\n    'steps': ['fast done', 'handler started', 'slow done', 'handler done', 'published'],\\n    'output': 'published result',\\n}\\n\\n\\nasync def scenario(separate_listeners):\\n    steps = []\\n    handler_started = asyncio.Event()\\n    slow_done = asyncio.Event()\\n    settled = asyncio.Event()\\n\\n    class BranchFlow(Flow):\\n        _skip_auto_memory: bool = True\\n\\n        @start()\\n        async def begin(self):\\n            return 'go'\\n\\n        @listen('begin')\\n        async def fast(self):\\n            steps.append('fast done')\\n            return 'fast result'\\n\\n        @listen('begin')\\n        async def slow(self):\\n            await asyncio.wait_for(handler_started.wait(), 10)\\n            steps.append('slow done')\\n            slow_done.set()\\n            return 'slow result'\\n\\n        @listen(or_('fast', 'slow'))\\n        async def handler(self):\\n            steps.append('handler started')\\n            handler_started.set()\\n            try:\\n                # The timeout lets this go on if a later release cancels the slow branch.\\n                try:\\n                    await asyncio.wait_for(slow_done.wait(), 3)\\n                except asyncio.TimeoutError:\\n                    pass\\n                await asyncio.sleep(1)\\n            except asyncio.CancelledError:\\n                steps.append('handler cancelled')\\n                settled.set()\\n                raise\\n            steps.append('handler done')\\n            return 'handler result'\\n\\n        @listen('handler')\\n        async def publish(self):\\n            steps.append('published')\\n            settled.set()\\n            return 'published result'\\n\\n        if separate_listeners:\\n\\n            @listen('fast')\\n            async def after_fast(self):\\n                return 'noted fast'\\n\\n            @listen('slow')\\n            async def after_slow(self):\\n                return 'noted slow'\\n\\n    output = await BranchFlow().kickoff_async()\\n    # Keep the loop alive, so that a handler that was not cancelled can finish.\\n    try:\\n        await asyncio.wait_for(settled.wait(), 5)\\n    except asyncio.TimeoutError:\\n        pass\\n    await asyncio.sleep(0.1)\\n    return {'steps': list(steps), 'output': output}\\n\\n\\ndef run(separate_listeners):\\n    with patch.dict(os.environ, {'CREWAI_STORAGE_DIR': tempfile.mkdtemp()}):\\n        return asyncio.run(scenario(separate_listeners))\\n\\n\\ndef probe():\\n    return run(False)\\n\\n\\ndef control():\\n    return run(True)\\n\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 19823,
          "completion_tokens": 929,
          "total_tokens": 20752,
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
  checksum: cd4f33f0741d
  messages:
  - system, 61112 characters, digest 0f02cc67
  - user, 18178 characters, digest 3d82894b
  step: EPI-FND-or-handler-cancelled/probe/1
version: 1
