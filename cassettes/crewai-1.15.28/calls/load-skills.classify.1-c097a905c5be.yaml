interactions:
- request:
    body: null
    headers: {}
    method: POST
    uri: https://model.invalid/sha256/87b3f3e26365de07cb7c7a2233f8e95f2bc4d5b0b751c64ec7ce93d7444fa208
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
            "content": "{\n\"label\":\"Loading skills into prompts\",\n\"summary\":[\"`load_skill` takes skills from directories, inline text or a registry. It validates frontmatter, but returns pre-built `Skill` objects unchecked. A file body over 50,000 characters just logs a warning. The code shown has no review of a body's truth or safety, and no checksum or signature check on downloads. A version pin is compared with a version that the skill, cache or registry reports.\",\"`Agent.set_skills` leaves path and registry skills at metadata level until the model asks for them. Inline skills are active at once. Activation rereads the file without rechecking its name or pin. The description and body reach the model unescaped. A loaded skill has a valid form, which says nothing of whether its guidance is correct.\"],\n\"immediate_return\":\"`load_skill` returns a list of `Skill` objects; discovery drops invalid ones with a warning. A missing directory, unsupported input, invalid inline text, failed download or mismatched served version raises.\",\n\"later_read_back\":\"Skills stay on `agent.skills` for prompt building and `LoadSkillTool`. Downloads are cached with org, name, version and install time for later resolution.\",\n\"delegated_visibility\":\"The model sees active skills in full and other skills' names and descriptions. It is not shown version, `compatibility`, `allowed_tools` or origin, except a parent directory for colliding names.\",\n\"selection_predicate\":\"Registry references try a same-named local skill regardless of org, then the cache, then a download. The first skill per name, or org and name, wins; the model chooses from the catalog.\",\n\"invalidation\":\"Unpinned cache entries have no expiry in the code shown, and a different pin causes a cache miss. A download removes the old copy before the new one is validated.\",\n\"activation\":\"`Agent.set_skills` starts it when the agent or crew has skills. It adds to the system text and can return instructions as a tool result.\",\n\"evidence_limits\":\"Not seen: `validate_directory_name`, `versions_match`, `_plus_client`, the safe-extract helpers, registry-side review, callers of `set_skills` and whether a model follows a skill.\",\n\"implementation_status\":\"wired\",\n\"anchors\":[\n{\"path\":\"crewai/skills/loader.py\",\"quote\":\"            Skill(\\n                frontmatter=SkillFrontmatter(**frontmatter_dict),\\n                instructions=body,\\n                path=Path(\\\".\\\"),\\n                disclosure_level=INSTRUCTIONS,\"},\n{\"path\":\"crewai/skills/loader.py\",\"quote\":\"            f'<skill name=\\\"{name}\\\">',\\n            skill.description,\\n            \\\"\\\",\\n            skill.instructions,\"},\n{\"path\":\"crewai/skills/registry.py\",\"quote\":\"    cache = SkillCacheManager()\\n    skill_dir = cache.store(org, name, resolved_version, archive_bytes)\"},\n{\"path\":\"crewai/skills/parser.py\",\"quote\":\"    _, body = parse_skill_md(skill_md_path)\\n    if len(body) > _MAX_BODY_CHARS:\\n        _logger.warning(\"},\n{\"path\":\"crewai/utilities/prompts.py\",\"quote\":\"        if active:\\n            blocks.append(\\\"<skills>\\\\n\\\" + \\\"\\\\n\\\\n\\\".join(active) + \\\"\\\\n</skills>\\\")\"},\n{\"path\":\"crewai/skills/registry.py\",\"quote\":\"    if version and not versions_match(version, served_version):\"},\n{\"path\":\"crewai/skills/registry.py\",\"quote\":\"    local_path = Path.cwd() / \\\"skills\\\" / name\\n    if local_path.is_dir() and (local_path / \\\"SKILL.md\\\").exists():\"},\n{\"path\":\"crewai/skills/loader.py\",\"quote\":\"        except Exception as e:\\n            _logger.warning(\\\"Failed to load skill from %s: %s\\\", child, e)\"}\n],\n\"objects\":[\n{\"name\":\"skill\",\"label\":\"Skill\",\"description\":\"Frontmatter, a path, a disclosure level and an optional instruction body, held on the agent.\",\"content\":\"the description and any factual claims in the body\",\"role\":\"instructions for the model\",\"gap\":\"no proof of authorship, integrity or review\",\"anchor\":{\"path\":\"crewai/skills/models.py\",\"quote\":\"class Skill(BaseModel):\"}}\n],\n\"rows\":[\n{\"function\":\"check/evidence production\",\"object\":\"skill\",\"relation\":\"no content change\",\"target\":\"frontmatter form, a file skill's directory name and any version pin\",\"evaluator\":\"`parse_frontmatter`, `SkillFrontmatter`, `validate_directory_name` and `versions_match`\",\"timing\":\"on loading; frontmatter again on activation\",\"result\":\"a pass, an exception or a version mismatch\",\"force\":\"enforcing\",\"force_detail\":\"a failing copy is not loaded\",\"epistemic_authority\":\"the metadata is well formed and any reported version matches the pin\",\"operational_authority\":\"gives the loader grounds to refuse a copy\",\"authority_path\":\"skill text → parser → loader\",\"mismatch\":\"none\",\"gap\":\"the body's merits are unchecked, and pre-built objects bypass it\"},\n{\"function\":\"disposition/acceptance\",\"object\":\"skill\",\"relation\":\"no content change\",\"target\":\"checked candidates to loaded skills\",\"evaluator\":\"`discover_skills`, `resolve_registry_ref` and `download_skill`, by the check's result\",\"timing\":\"during resolution\",\"result\":\"accepted, skipped, next source tried or an exception\",\"force\":\"enforcing\",\"force_detail\":\"excludes malformed or mismatched copies\",\"epistemic_authority\":\"an accepted copy passed checks of form\",\"operational_authority\":\"decides which copy the agent gets\",\"authority_path\":\"check result → loader → `agent.skills`\",\"mismatch\":\"a reference names an org, but the local lookup ignores it\",\"gap\":\"the agent can run without a skill that discovery dropped\"},\n{\"function\":\"retention\",\"object\":\"skill\",\"relation\":\"truth-apt transformation: acquisition/import\",\"target\":\"a registry archive to the disk cache\",\"evaluator\":\"`SkillCacheManager.store`, with no content review\",\"timing\":\"after download and before `SKILL.md` validation\",\"result\":\"a replaced cache directory or an exception\",\"force\":\"permissive\",\"force_detail\":\"keeps an archive that can be extracted\",\"epistemic_authority\":\"that the download supplied these files at install time\",\"operational_authority\":\"replaces the copy that later references load\",\"authority_path\":\"registry → cache → `resolve_registry_ref`\",\"mismatch\":\"none\",\"gap\":\"a bad download destroys the earlier copy\"},\n{\"function\":\"operational admission/selection/consumption\",\"object\":\"skill\",\"relation\":\"truth-apt transformation: non-ampliative reshaping\",\"target\":\"skill text to system text or a tool result\",\"evaluator\":\"disclosure level, or the model's choice of a catalog name\",\"timing\":\"on prompt building or a loader tool call\",\"result\":\"full instructions, a catalog entry or a not-available message\",\"force\":\"advisory\",\"force_detail\":\"the model may follow or ignore the text\",\"epistemic_authority\":\"no more than the skill's author warrants\",\"operational_authority\":\"can steer answers and tool use\",\"authority_path\":\"`Skill` → `format_skill_context` → model\",\"mismatch\":\"`allowed_tools` and `compatibility` describe approvals and constraints that the code shown does not enforce\",\"gap\":\"no approval step precedes loading\"}\n]\n}"
           }
          }
         ],
         "usage": {
          "prompt_tokens": 13153,
          "completion_tokens": 1721,
          "total_tokens": 14874,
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
  checksum: 77b96508bd6b
  messages:
  - system, 1785 characters, digest 39633595
  - user, 50823 characters, digest d705900e
  step: load-skills/classify/1
version: 1
