interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/aa239a89dea2acb6abc398d5a92b6a536b054f8281850299ec1a2ad79788eb51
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
            "content": "{\n \"findings\": [\n  {\n   \"item\": \"crossing-3\",\n   \"label\": \"Training saved under a custom filename is unused unless the run names that file\",\n   \"trigger\": \"Call `Crew.train` with a non-default `filename`, then run without setting `trained_agents_file` or its environment variable.\",\n   \"consequence\": \"Training saves suggestions to that file. Later tasks read the default file, so they run without the new suggestions and give no run-time warning.\",\n   \"remedy\": \"Name the file in `Crew.trained_agents_file` or `crewai run -f`.\",\n   \"disclosure\": \"The help for `crewai run -f` says it loads that file instead of the default `trained_agents_data.pkl`.\"\n  },\n  {\n   \"item\": \"lead-10\",\n   \"label\": \"An earlier `result_as_answer` result from a text tool call replaces the agent's later answers\",\n   \"trigger\": \"A `result_as_answer=True` tool succeeds through a text (ReAct) call, as with a model lacking native function calling. The same agent then runs another task or retry.\",\n   \"consequence\": \"`ToolUsage` records the result in `tools_results`, which task preparation does not clear. `process_tool_results` takes the last flagged entry. Unless a newer one is recorded, the old result silently replaces the new answer.\",\n   \"remedy\": \"Clear `agent.tools_results` between executions, or use a fresh agent per task.\"\n  }\n ],\n \"routes\": [\n  {\n   \"item\": \"knowledge-retrieval\",\n   \"summary\": \"Retrieval is opt-in through agent or crew `knowledge_sources` or `knowledge`. The agent's model rewrites the task prompt into a search query. Matching chunks are appended to the prompt. A failed rewrite skips retrieval, and a failed storage search logs an error and returns nothing. The task continues unless a hook denies the rewrite. `aexecute_task` uses `asearch`, which rejects the synchronous client that the default Chroma storage builds, so those tasks log an error and run without knowledge. Threaded tasks under `Task.execute_async` use the synchronous search instead. Standalone `Agent.kickoff` skips this route. A hit warrants similarity, not truth.\",\n   \"anchors\": [\n    {\n     \"path\": \"crewai/agent/core.py\",\n     \"function\": \"Agent._get_knowledge_search_query\",\n     \"quote\": \"            rewritten_query = self.llm.call(messages)\"\n    },\n    {\n     \"path\": \"crewai/agent/utils.py\",\n     \"function\": \"handle_knowledge_retrieval\",\n     \"quote\": \"                        task_prompt += agent.agent_knowledge_context\"\n    },\n    {\n     \"path\": \"crewai/rag/chromadb/utils.py\",\n     \"function\": \"_convert_chromadb_results_to_search_results\",\n     \"quote\": \"        if score_threshold and score < score_threshold:\"\n    },\n    {\n     \"path\": \"crewai/knowledge/storage/knowledge_storage.py\",\n     \"function\": \"KnowledgeStorage.search\",\n     \"quote\": \"            logging.error(\\n                f\\\"Error during knowledge search: {e!s}\\\\n{traceback.format_exc()}\\\"\\n            )\\n            return []\"\n    },\n    {\n     \"path\": \"crewai/rag/chromadb/client.py\",\n     \"function\": \"ChromaDBClient.asearch\",\n     \"quote\": \"        if not _is_async_client(self.client):\"\n    },\n    {\n     \"path\": \"crewai/rag/chromadb/factory.py\",\n     \"function\": \"create_client\",\n     \"quote\": \"        client = PersistentClient(\"\n    }\n   ]\n  },\n  {\n   \"item\": \"training-application\",\n   \"summary\": \"When an `Agent` executes a task, it looks up its role in the trained-agents file. Any saved suggestions are appended to the prompt as instructions that the model must follow. The file is `Crew.trained_agents_file` if set, else the one named by the environment variable in `CREWAI_TRAINED_AGENTS_FILE_ENV`, else `TRAINED_AGENTS_DATA_FILE`. Relative paths resolve against the current directory. During training, raw human feedback for the agent's id is appended from `TRAINING_DATA_FILE` instead. Standalone `Agent.kickoff` and the optional OpenAI agent adapter apply neither. This route does not check that the instructions fit the task or are obeyed.\",\n   \"immediate_return\": \"The extended prompt, or the unchanged one if nothing matches. A missing file or an `EOFError`, as from an empty file, silently leaves the task untrained, even with an explicit `trained_agents_file`. Other load errors propagate.\",\n   \"later_read_back\": \"This route keeps no new content. `Agent` loads the file again on each task execution.\",\n   \"invalidation\": \"No expiry. `Crew.train` empties the feedback file and its whole target file before the first iteration. Earlier suggestions in that file are lost, including those of roles that this run does not train.\",\n   \"activation\": \"`Agent._finalize_task_prompt` calls it from `execute_task` and `aexecute_task`; the crew's `_train` flag picks the source.\",\n   \"evidence_limits\": \"The code cannot show that the instructions improve answers.\",\n   \"anchors\": [\n    {\n     \"path\": \"crewai/agent/utils.py\",\n     \"function\": \"apply_training_data\",\n     \"quote\": \"    if agent.crew and not isinstance(agent.crew, str) and agent.crew._train:\\n        return agent._training_handler(task_prompt=task_prompt)\\n    return agent._use_trained_data(task_prompt=task_prompt)\"\n    },\n    {\n     \"path\": \"crewai/agent/core.py\",\n     \"function\": \"Agent._training_handler\",\n     \"quote\": \"                    i[\\\"human_feedback\\\"] for i in data.get(agent_id, {}).values()\"\n    },\n    {\n     \"path\": \"crewai/agent/core.py\",\n     \"function\": \"Agent._use_trained_data\",\n     \"quote\": \"            if trained_data_output := data.get(self.role):\"\n    },\n    {\n     \"path\": \"crewai/agent/core.py\",\n     \"function\": \"Agent._use_trained_data\",\n     \"quote\": \"            else os.getenv(CREWAI_TRAINED_AGENTS_FILE_ENV, TRAINED_AGENTS_DATA_FILE)\"\n    },\n    {\n     \"path\": \"crewai/utilities/file_handler.py\",\n     \"function\": \"PickleHandler.load\",\n     \"quote\": \"            except (FileNotFoundError, EOFError):\\n                return {}\"\n    },\n    {\n     \"path\": \"crewai/crew.py\",\n     \"function\": \"Crew._setup_for_training\",\n     \"quote\": \"        CrewTrainingHandler(TRAINING_DATA_FILE).initialize_file()\\n        CrewTrainingHandler(filename).initialize_file()\"\n    }\n   ]\n  }\n ],\n \"claims\": [],\n \"dismissed\": []\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 63594,
          "completion_tokens": 1524,
          "total_tokens": 65118,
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
  checksum: 8207ed8940ee
  messages:
  - system, 219189 characters, digest 41329729
  - user, 35183 characters, digest a3394c44
  step: agent/revise/1
version: 1
