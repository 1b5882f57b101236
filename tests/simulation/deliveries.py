"""The state machine, with incoming events, awaited outcomes and approvals besides."""

from random import Random

from hypothesis import strategies as st
from hypothesis.stateful import rule

from kalends.domain.errors import Code
from kalends.domain.limits import MOST_REPORTS
from tests.simulation import model
from tests.simulation.choices import HOUR, MINUTE, SECOND
from tests.simulation.outsiders import APPROVERS, LISTENING, SERVICES, Outsiders, random_event
from tests.simulation.pipelines import PipelineMachine, may_be_refused
from tests.support.incoming import MODES

AWAITED = "TARGET deployment 'y' AWAIT OUTCOME TIMEOUT = 90s"
SCOPES = ["TARGET deployment", "TARGET deployment 'Y'", "GROUP g1", "TARGET taskRun"]
CHANGES = ["DESCRIPTION = 'take {}'", "RETRY_BACKOFF = {}s", "RETRY_BACKOFF = {}s", "GROUP g1"]
_AWAITED = "FROM sys.job_attempts WHERE assigned_node_uuid IS NULL"
_PENDING = "SELECT approval_uuid FROM sys.approvals WHERE status = 'pending' ORDER BY position"
# Hypothesis favours its first choices, and leaves whole rules out of an example. Here a long chain
# of steps must come about, so those are dealt evenly from a seed.
randoms = st.integers(0, 2**32).map(Random)


class DeliveryMachine(PipelineMachine):
    def populate(self, data):
        self.outsiders, self.first_sent = Outsiders(self.world), {}
        self.world.answer_all = self.answer_all
        super().populate(data)
        random = data.draw(randoms)
        self.create_listener(data, random, AWAITED)
        self.add_job(data.draw, model.Every(45, "SECONDS", "UTC"), random.choice([AWAITED, None]))
        if random.random() < 0.75:
            self.change_a_policy(random)
        self.deal_with_the_outside(random)
        self.let_time_pass(10 * MINUTE)
        self.crash_while_a_job_is_paused(random)
        self.deal_with_the_outside(random)

    def more_clauses(self, draw, body):
        pooled = body == AWAITED and draw(st.booleans())
        return super().more_clauses(draw, body) + " POOL p2" * pooled

    @rule(data=st.data(), random=randoms, body=st.sampled_from([None, AWAITED]))
    def create_listener(self, data, random, body):
        self.add_job(data.draw, model.Slotless(random.choice(LISTENING)), body)
        if (name := f"j{self.serial}") in self.jobs:
            self.sql(f"GRANT EXECUTE ON JOB {name} TO ci")

    @rule(random=randoms)
    def deal_with_the_outside(self, random):
        steps = [self.send_an_event, self.answer_a_request, self.report_an_outcome] * 4
        steps += [self.send_again, self.ask_as_ann, self.wait_a_little] * 2
        steps += [self.change_a_grant, self.change_as_ann, self.rerun]
        for step in random.choices(steps, k=10):
            step(random)
            self.react()

    @rule(random=randoms)
    def crash_while_a_job_is_paused(self, random):
        """It is one of those whose slots come soonest."""
        timed = "SELECT job_name FROM sys.jobs WHERE next_run_time IS NOT NULL"
        rows = self.sql(f"{timed} AND job_name <> 'delayed' ORDER BY next_run_time, 1 LIMIT 2")
        pick = sorted(self.jobs).index(random.choice(rows)["job_name"]) if rows else 0
        self.set_state(pick, "PAUSED", 3 * HOUR)
        self.stop_scheduler(crash=True, down=random.choice([MINUTE, HOUR, 2 * HOUR]))
        self.start_scheduler()
        self.set_state(pick, "ENABLED", 0)

    @rule(random=randoms)
    def change_a_policy(self, random):
        name, expiry = random.choice(["a1", "a2"]), random.choice(["", "EXPIRES AFTER 2m"])
        create = (
            f"CREATE OR REPLACE APPROVAL POLICY {name} REQUIRE {random.choice([1, 1, 2])}"
            f" FROM approvers FOR {random.choice(SCOPES)} {expiry}"
        )
        self.sql(create if random.random() < 0.8 else f"DROP APPROVAL POLICY IF EXISTS {name}")
        self.react()

    def send_an_event(self, random):
        event = random_event(random)
        self.first_sent[event["context"]["id"]] = self.world.now, event
        self.outsiders.send(
            random.choice(["ci", "ci", "guest", "ann"]), event, random.choice(MODES)
        )

    def send_again(self, random):
        """Only while the shortest retention still knows it."""
        known = [event for at, event in self.first_sent.values() if at > self.latest - 12 * HOUR]
        if known:
            sender = random.choice([*SERVICES, "ann"])
            self.outsiders.send(sender, random.choice(known), random.choice(MODES))

    def change_a_grant(self, random):
        statement = random.choice(["GRANT {} TO {}", "GRANT {} TO {}", "REVOKE {} FROM {}"])
        privilege = f"EXECUTE ON JOB {random.choice(sorted(self.jobs))}"
        self.sql(statement.format(privilege, random.choice(SERVICES)))

    def report_an_outcome(self, random):
        """Of one of the latest attempts, which may have ended."""
        rows = self.sql(f"SELECT job_run_uuid, attempt {_AWAITED} ORDER BY started_at, attempt")
        if rows:
            run, attempt = random.choice(rows[-3:]).values()
            report = random.choice(["success", "failure"]), self.outsiders.message()
            if sum(each.run == run for each in self.outsiders.reports) >= MOST_REPORTS:
                return
            if random.random() < 0.5:
                self.outsiders.report(run, attempt, *report)
            else:
                latest = max(row["attempt"] for row in rows if row["job_run_uuid"] == run)
                self.outsiders.report_by_event(run, latest, *report)

    def answer_a_request(self, random):
        if rows := self.sql(_PENDING):
            approval = random.choice(rows)["approval_uuid"]
            for name in random.sample(APPROVERS, 2):
                self.answer(name, approval, "REJECT" if random.random() < 0.25 else "APPROVE")

    def ask_as_ann(self, random):
        covered = {row["job_name"] for row in self.sql("SELECT job_name FROM sys.approvals")}
        name = random.choice(sorted(covered & self.jobs.keys() or self.jobs))
        override = random.choice(["", "OVERRIDE APPROVAL REASON 'an emergency'"])
        with may_be_refused():
            self.outsiders.client("ann").sql(f"EXECUTE JOB {name} {override}")

    def change_as_ann(self, random):
        if not self.jobs[name := random.choice(sorted(self.jobs))].archived:
            change = random.choice(CHANGES).format(random.randint(30, 40))
            if change == "GROUP g1" and self.groups.get("g1") == "ARCHIVED":
                return
            self.outsiders.client("ann").sql(f"ALTER JOB {name} SET {change}")
            if change == "GROUP g1":
                self.jobs[name].group = "g1"
                self.changed(name, group_state=self.groups.get("g1", "ENABLED"))

    def rerun(self, random):
        self.execute_and_rerun(random.randrange(100), "1 = 1")

    def wait_a_little(self, random):
        self.let_time_pass(random.choice([10 * SECOND, 45 * SECOND, 2 * MINUTE]))

    def answer(self, name, approval, verb):
        with may_be_refused(Code.PERMISSION):
            self.outsiders.answer(name, approval, verb)

    def answer_all(self):
        """A request that too few may approve is rejected."""
        running = self.sql(f"SELECT job_run_uuid, attempt {_AWAITED} AND state = 'RUNNING'")
        for row in running:
            self.outsiders.report(*row.values(), "success", self.outsiders.message())
        for row in (pending := self.sql(_PENDING)):
            for name in APPROVERS:
                self.answer(name, row["approval_uuid"], "APPROVE")
            self.answer("bob", row["approval_uuid"], "REJECT")
        return bool(running or pending)

    def check_rules(self, events):
        super().check_rules(events, self.outsiders.deliveries, self.outsiders.reports)
