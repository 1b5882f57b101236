"""The state machine, with agents, placed jobs and notifications besides: all that there is."""

from hypothesis.stateful import rule

from kalends import KalendsError
from tests.simulation import model
from tests.simulation.agents import Agent
from tests.simulation.choices import MINUTE, picks
from tests.simulation.deliveries import DeliveryMachine, randoms
from tests.simulation.pipelines import may_be_refused
from tests.simulation.rules.nodes import CAPACITY, HOSTS, check_nodes
from tests.simulation.rules.record import Record

PLACES = ["ON NODES (role = 'db')", "ON NODES (host = 'db2')", "ON EVERY NODE (role = 'db')"]
NOTIFY = "NOTIFY successes ON SUCCESS, troubles"


class NodeMachine(DeliveryMachine):
    def populate(self, data):
        self.world.agents = [Agent(self.world, host) for host in HOSTS]
        super().populate(data)
        self.add_job(data.draw, model.Every(90, "SECONDS", "UTC"), "CALL work(100, 1)")
        self.crowd_an_agent(data.draw(randoms))
        self.place_a_job(-1, data.draw(randoms))
        self.let_time_pass(2 * MINUTE)
        self.lose_an_agent_for_a_while(data.draw(randoms))

    def more_clauses(self, draw, body):
        clauses, random = super().more_clauses(draw, body), draw(randoms)
        if body.startswith("CALL") and random.random() < 0.4:
            clauses += " " + random.choice(PLACES[:2] if "PARTITION" in clauses else PLACES)
        return f"{clauses} {NOTIFY}" + " LATE AFTER 2m" * (random.random() < 0.3)

    @rule(pick=picks, random=randoms)
    def place_a_job(self, pick, random):
        change = random.choice([*(f"SET {place}" for place in PLACES * 2), "RESET ON NODES"])
        self.alter_a_job_with_a_body(pick, change)

    @rule(random=randoms)
    def crowd_an_agent(self, random):
        """With more runs than it can take."""
        [row] = self.sql(
            "CREATE JOB crowd SCHEDULE MANUAL OVERLAP ALLOW"
            f" ON NODES (host = '{random.choice(HOSTS)}') CALL work(20, 0)"
        )
        self.may_overlap.add(row["job_uuid"])
        for _ in range(CAPACITY + 1):
            with may_be_refused():
                self.sql("EXECUTE JOB crowd")
        self.react()
        self.let_time_pass(MINUTE)
        self.sql("DROP JOB crowd KEEP HISTORY CASCADE")
        self.react()

    @rule(random=randoms)
    def lose_an_agent_for_a_while(self, random):
        agent = random.choice(self.world.agents)
        agent.go_away(killed=random.random() < 0.5)
        self.wait_a_little(random)
        if random.random() < 0.6:
            agent.lose_its_lease()
            self.react()
            self.let_time_pass(random.choice([1, 3]) * MINUTE)
        agent.away = False
        self.react()

    def alter_a_job_with_a_body(self, pick, clauses):
        try:
            super().alter_a_job_with_a_body(pick, clauses)
        except KalendsError as error:
            if "exclude each other" not in error.message:
                raise

    def check(self):
        evidence = super().check()
        self.tally.update(check_nodes(Record(self.world.kalends, evidence.events)))
        self.check_messages()
        return evidence

    def check_messages(self):
        """A channel has a message for each run that has completed. Retention removes them."""
        if self.sql("SELECT 1 FROM sys.settings WHERE name LIKE '%retention_days' AND value = '1'"):
            return
        for name, job in self.jobs.items():
            [row] = self.sql(f"""
                SELECT COALESCE(SUM(occurrences), 0) AS told, (SELECT COALESCE(SUM(completed), 0)
                    FROM sys.job_daily WHERE job_uuid = '{job.uuid}') AS completed
                FROM sys.notifications WHERE job_uuid = '{job.uuid}' AND channel = 'successes'""")
            assert row["told"] == row["completed"], f"the successes of {name}: {row}"
            self.tally["successes told"] += int(row["told"])
