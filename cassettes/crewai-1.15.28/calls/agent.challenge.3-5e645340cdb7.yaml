interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/e114ee79f1834696ff5c5d264a2ad0d254ea119226e865dc40c7fef930b57096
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\n \"reviews\": [\n  {\n   \"item\": \"knowledge-retrieval\",\n   \"reason\": \"I traced the rewrite, both searches, the client factory and the task entry points; the sync account and defaults hold, but the async sentence names the wrong set of tasks and presents the default client as a mere condition.\",\n   \"objections\": [\n    {\n     \"statement\": \"which returns nothing if the Chroma client is synchronous\",\n     \"reason\": \"This is the default outcome: the Chroma factory always builds a synchronous `PersistentClient`, also when an embedder is set. With the built-in Chroma storage, every search under `aexecute_task` logs an error and the task runs without knowledge.\",\n     \"anchor\": {\n      \"path\": \"crewai/rag/chromadb/factory.py\",\n      \"function\": \"create_client\",\n      \"quote\": \"        client = PersistentClient(\"\n     }\n    },\n    {\n     \"statement\": \"Async tasks use `asearch`\",\n     \"reason\": \"Only native async execution through `aexecute_task` uses `asearch`. A task run through `Task._execute_task_async` calls the synchronous `_execute_core`, and so `execute_task` and `search`, and does get its knowledge.\",\n     \"anchor\": {\n      \"path\": \"crewai/task.py\",\n      \"function\": \"Task._execute_task_async\",\n      \"quote\": \"            result = self._execute_core(agent, context, tools)\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"training-application\",\n   \"reason\": \"I traced file selection, `PickleHandler.load`, training setup and the agent adapters; selection and appending hold, but load failures, retraining and the scope of task executions need correcting.\",\n   \"objections\": [\n    {\n     \"statement\": \"`PickleHandler.load` was not shown, so its handling of missing or corrupt files is unknown.\",\n     \"reason\": \"`load` silently returns `{}` for a missing file, resolved against the current directory, and on `EOFError`, as from an empty file. The task then runs untrained without warning, even with an explicit `trained_agents_file`; only other load errors propagate.\",\n     \"anchor\": {\n      \"path\": \"crewai/utilities/file_handler.py\",\n      \"function\": \"PickleHandler.load\",\n      \"quote\": \"            except (FileNotFoundError, EOFError):\\n                return {}\"\n     }\n    },\n    {\n     \"statement\": \"Retraining overwrites the role's entry\",\n     \"reason\": \"`Crew.train` empties the whole target file and the feedback file before its first iteration. Every role's earlier suggestions in that file are lost, including those of roles that this run does not train.\",\n     \"anchor\": {\n      \"path\": \"crewai/crew.py\",\n      \"function\": \"Crew._setup_for_training\",\n      \"quote\": \"        CrewTrainingHandler(filename).initialize_file()\"\n     }\n    },\n    {\n     \"statement\": \"Each task execution looks for saved training suggestions\",\n     \"reason\": \"This holds for `Agent` only. The optional OpenAI and LangGraph adapters have their own `execute_task`, which builds the prompt from the task and context and never applies training data.\",\n     \"anchor\": {\n      \"path\": \"crewai/agents/agent_adapters/openai_agents/openai_adapter.py\",\n      \"function\": \"OpenAIAgentAdapter.execute_task\",\n      \"quote\": \"            task_prompt: str = task.prompt()\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"\",\n   \"reach\": \"\"\n  },\n  {\n   \"item\": \"lead-20\",\n   \"reason\": \"Neither `_prepare_kickoff` nor `AgentExecutor` touches knowledge, and only crew setup calls `set_knowledge`, so both kickoff forms answer without the configured documents and without a warning.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-34\",\n   \"reason\": \"`_process_kickoff_guardrail` replaces only `raw` or only `pydantic`, `_finalize_kickoff` passes `raw` to memory and the event, and the guardrail receives the output object itself, so setting both fields corrects it.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-35\",\n   \"reason\": \"The feedback is appended to `state.messages`, which `invoke` clears before `_setup_messages` rebuilds the conversation from the unchanged inputs, and exhausted retries raise `ValueError`.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"crossing-3\",\n   \"reason\": \"`Crew.train` writes to the given filename without setting the file that later tasks read, so the consequence and remedy hold, but the record omits that this behaviour is documented.\",\n   \"objections\": [\n    {\n     \"statement\": \"Training saved under a custom filename is silently unused by default\",\n     \"reason\": \"There is no run-time warning, but the disclosure should not be empty: the help for `crewai run -f` says that agents read the default trained_agents_data.pkl unless given the file from `crewai train -f`. The description of `Crew.trained_agents_file` also says that the file is loaded when that field is set.\",\n     \"anchor\": {\n      \"path\": \"crewai_cli/cli.py\",\n      \"function\": \"run\",\n      \"quote\": \"        \\\"Path to a trained-agents pickle (produced by `crewai train -f`). \\\"\\n        \\\"When set, agents load suggestions from this file instead of the \\\"\\n        \\\"default trained_agents_data.pkl. Equivalent to setting \\\"\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"medium\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-2\",\n   \"reason\": \"Only `_finalize_kickoff` applies the agent's guardrail; searches found no `agent.guardrail` read and no guardrail in the executor, so crew tasks, `message()` and delegation skip it without warning.\",\n   \"objections\": [],\n   \"verdict\": \"upheld\",\n   \"severity\": \"high\",\n   \"reach\": \"default\"\n  },\n  {\n   \"item\": \"lead-10\",\n   \"reason\": \"Nothing clears `Agent.tools_results` and its last flagged entry does replace later answers, but only the text tool-calling path writes that list, which the trigger does not say.\",\n   \"objections\": [\n    {\n     \"statement\": \"after a `result_as_answer` tool's result was recorded in its `tools_results`\",\n     \"reason\": \"Only `ToolUsage._use` and `_ause` record results, and they run only for text (ReAct) tool calls: with a model that lacks native function calling, or after a downgrade to text calls. The default native path records nothing and is unaffected, so the trigger must name the text path as well as `result_as_answer=True`.\",\n     \"anchor\": {\n      \"path\": \"crewai/tools/tool_usage.py\",\n      \"function\": \"ToolUsage._use\",\n      \"quote\": \"                    if self.agent and hasattr(self.agent, \\\"tools_results\\\"):\\n                        self.agent.tools_results.append(data)\"\n     }\n    }\n   ],\n   \"verdict\": \"narrowed\",\n   \"severity\": \"medium\",\n   \"reach\": \"opt-in\"\n  }\n ]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 80950,
          "completion_tokens": 1705,
          "total_tokens": 82655,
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
  checksum: 8f446142e6ce
  messages:
  - system, 221455 characters, digest ba66e6c3
  - user, 55015 characters, digest 6eef1f91
  - assistant, 827 characters, digest 350373aa
  - user, 22940 characters, digest 74e51917
  - assistant, 787 characters, digest 5d3507a7
  - user, 22772 characters, digest e3619112
  step: agent/challenge/3
version: 1
