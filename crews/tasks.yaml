# A description is a template in prompts/. The shape of the answer is added to expected_output from its schema.
# rounds_after is about how many rounds of an audit follow a task's first call.

choose:
  agent: planner
  description: choose.j2
  expected_output: The files to read.
  rounds_after: 12

read:
  agent: reader
  description: read.j2
  expected_output: Your notes.
  rounds_after: 11

plan:
  agent: planner
  description: plan.j2
  expected_output: The plan.
  rounds_after: 10

classify:
  agent: classifier
  description: classify.j2
  expected_output: One entry for each item, as a record or a dismissal.
  rounds_after: 9

challenge:
  agent: skeptic
  description: challenge.j2
  expected_output: One review for each record.
  rounds_after: 8

revise:
  agent: classifier
  description: revise.j2
  expected_output: One entry for each record, with its "item" and only the keys that you change, or a dismissal.
  rounds_after: 5

recheck:
  agent: skeptic
  description: recheck.j2
  expected_output: One review for each record.
  rounds_after: 4

conclude:
  agent: classifier
  description: conclude.j2
  expected_output: The ranking and the conclusion.
  rounds_after: 2

weigh:
  agent: skeptic
  description: weigh.j2
  expected_output: One review for each passage.
  rounds_after: 1

probe:
  agent: prober
  description: probe.j2
  expected_output: The probe.
  rounds_after: 3

vet:
  agent: skeptic
  description: vet.j2
  expected_output: Your ruling on the probe.
  rounds_after: 2

correct:
  agent: classifier
  description: correct.j2
  expected_output: Your corrections.
  rounds_after: 0

reread:
  agent: reader
  description: reread.j2
  expected_output: Your notes.
  rounds_after: 15

rule:
  agent: classifier
  description: rule.j2
  expected_output: One ruling for each record.
  rounds_after: 14

contest:
  agent: skeptic
  description: contest.j2
  expected_output: One review for each ruling.
  rounds_after: 13

amend:
  agent: classifier
  description: amend.j2
  expected_output: One amended ruling for each record, whole, with every edit and quote that it should have.
  rounds_after: 11

recontest:
  agent: skeptic
  description: recontest.j2
  expected_output: One review for each ruling.
  rounds_after: 10

verify:
  agent: skeptic
  description: verify.j2
  expected_output: One review for each fix.
  rounds_after: 14

date:
  agent: skeptic
  description: date.j2
  expected_output: The origin of each finding.
  rounds_after: 2

reconclude:
  agent: classifier
  description: reconclude.j2
  expected_output: The ranking and the whole conclusion.
  rounds_after: 2
