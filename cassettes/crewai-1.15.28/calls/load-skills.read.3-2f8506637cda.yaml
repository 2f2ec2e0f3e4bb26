interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/87ee423645582209f2b5e2c13cd201955e92494fb75e96defad1fecd63ec5b71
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
            "content": "Thought: I now know the final answer\nFinal Answer: {\"notes\": [\n\"Agent.set_skills does nothing without agent or crew skills. Otherwise it loads agent skills, then crew skills, with activate=False, so path and registry skills start as metadata only, although load_skill defaults to activate=True. load_skills silently keeps the first skill per name (org/name for registry references).\",\n\"load_skill returns pre-built Skill objects unchecked at their existing level. Inline text has its frontmatter validated and goes straight to INSTRUCTIONS regardless of activate, with no directory-name check or size warning. Unsupported types raise.\",\n\"parse_frontmatter and SkillFrontmatter check delimiters, a YAML mapping, the name pattern and field lengths; load_skill_metadata also calls validate_directory_name. A body over 50,000 characters only logs a warning. These are checks of form: the code shown has no review of the body's truth or safety.\",\n\"discover_skills raises for a missing search directory and silently skips children without SKILL.md. A skill that fails to load is dropped with a warning, and an event if a source is given, while the others continue.\",\n\"resolve_registry_ref tries ./skills/<name>, then the cache, then a download. The local lookup ignores the org, so a same-named local skill stands in for the registry's. _load_matching_skill checks a pin only against the skill's self-declared metadata.version. Unreadable or mismatched copies fall through with a debug log.\",\n\"SkillCacheManager.get_cached_path needs a directory and metadata file, and checks the recorded version only when pinned. Unpinned references reuse the cache with no expiry, and cached content is not checked for changes.\",\n\"download_skill raises on a blank pin, a failed request, a reported version that differs from the pin, or a missing SKILL.md. It fetches download_url following redirects, or decodes base64, with no checksum or signature check shown. The version is the registry's own claim.\",\n\"SkillCacheManager.store removes the old copy before extraction, extracts with tar's data filter or the safe-extract helpers, and records org, name, version and install time. This precedes SKILL.md validation, so a bad download destroys the earlier copy and can stay on disk.\",\n\"load_skill_instructions rereads SKILL.md on activation, revalidates the frontmatter's schema, discards it and pairs the current body with the earlier metadata. It does not recheck the name or pin. Skills already at INSTRUCTIONS return unchanged.\",\n\"Prompts._build_skill_block puts active skills' full text and other skills' names and descriptions into the system text built by task_execution. The model is told to load a skill only if it clearly applies. LoadSkillTool._run checks only catalog membership and returns the body as a tool result, with no approval step; an unknown name returns the available list.\",\n\"format_skill_context inserts description and body verbatim and unescaped inside skill tags. It omits path, version, org, license, compatibility and allowed_tools, so the model cannot tell local from downloaded text, except where build_skill_catalog qualifies colliding names by parent directory. The code shown does not enforce compatibility or allowed_tools.\",\n\"Not seen: the bodies of validate_directory_name, versions_match, _plus_client and the safe-extract helpers, any registry-side review, how crew skills are pre-resolved, callers of set_skills, and whether a model follows a skill.\"\n], \"material\": true, \"reason\": \"\"}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 11637,
          "completion_tokens": 877,
          "total_tokens": 12514,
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
  checksum: 4e92fc7ce549
  messages:
  - system, 3349 characters, digest 2136e250
  - user, 21177 characters, digest 64d4619f
  - assistant, 12356 characters, digest 674a1bf2
  - user, 155 characters, digest 7f6c37ae
  - assistant, 9347 characters, digest 79f0ce3d
  - user, 155 characters, digest 7f6c37ae
  step: load-skills/read/3
version: 1
