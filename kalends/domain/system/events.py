"""The events about settings, groups, the things that jobs share, and the log itself."""

from typing import TYPE_CHECKING

from kalends.domain.actors import Change
from kalends.domain.approvals.policies import ApprovalPolicy
from kalends.domain.base import Event, First, Published
from kalends.domain.instants import Instant
from kalends.domain.jobs.status import State
from kalends.domain.notifications import Subscription
from kalends.domain.schedules.calendars import Calendar
from kalends.domain.system.pools import Pool
from kalends.domain.system.settings import SettingValue
from kalends.domain.system.shards import Shard
from kalends.domain.system.windows import Window
from kalends.domain.values import Value, name_key

if TYPE_CHECKING:
    from kalends.domain.system.aggregate import System


class Founded(First, Event, frozen=True, kw_only=True):
    """The first event of every log. `store_id` makes each log's hash chain its own."""

    TOPIC = "system.founded"
    originator_topic: str = "system"
    store_id: str
    source: str


class SettingChanged(Event, Published, frozen=True, kw_only=True):
    """None means that no statement overrides the setting."""

    TOPIC = "system.setting_changed"
    name: str
    value: SettingValue | None
    previous: SettingValue | None
    change: Change

    def apply(self, system: "System") -> None:
        system.overrides.pop(self.name, None)
        if self.value is not None:
            system.overrides[self.name] = self.value
        if self.name == "enabled" and self.value is not False:
            system.held_through = 0


class WatermarksReset(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.watermarks_reset"
    job_count: int
    change: Change


class GroupStateSet(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.group_state_set"
    name: str
    state: State
    change: Change

    def apply(self, system: "System") -> None:
        system.groups[name_key(self.name)] = self.state


class GroupNotifySet(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.group_notify_set"
    name: str
    notify: tuple[Subscription, ...]
    change: Change
    previous: tuple[Subscription, ...] = ()

    def apply(self, system: "System") -> None:
        system.group_channels.pop(name_key(self.name), None)
        if self.notify:
            system.group_channels[name_key(self.name)] = (self.name, self.notify)


class WindowSet(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.window_set"
    window: Window
    change: Change
    previous: Window | None = None

    def apply(self, system: "System") -> None:
        system.windows[name_key(self.window.name)] = self.window
        system.forget_window_index()


class WindowDropped(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.window_dropped"
    window: Window
    change: Change

    def apply(self, system: "System") -> None:
        del system.windows[name_key(self.window.name)]
        system.forget_window_index()


class CalendarSet(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.calendar_set"

    calendar: Calendar
    change: Change
    previous: Calendar | None = None

    def apply(self, system: "System") -> None:
        system.calendars[name_key(self.calendar.name)] = self.calendar


class CalendarDropped(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.calendar_dropped"

    calendar: Calendar
    change: Change

    def apply(self, system: "System") -> None:
        del system.calendars[name_key(self.calendar.name)]


class PoolSet(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.pool_set"
    pool: Pool
    change: Change
    previous: Pool | None = None

    def apply(self, system: "System") -> None:
        system.pools[name_key(self.pool.name)] = self.pool


class PoolDropped(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.pool_dropped"
    pool: Pool
    change: Change

    def apply(self, system: "System") -> None:
        del system.pools[name_key(self.pool.name)]


class ShardSet(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.shard_set"
    shard: Shard
    change: Change
    previous: Shard | None = None

    def apply(self, system: "System") -> None:
        system.shards[name_key(self.shard.name)] = self.shard


class ShardDropped(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.shard_dropped"
    shard: Shard
    change: Change

    def apply(self, system: "System") -> None:
        del system.shards[name_key(self.shard.name)]


class PolicySet(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.policy_set"
    policy: ApprovalPolicy
    change: Change
    previous: ApprovalPolicy | None = None

    def apply(self, system: "System") -> None:
        system.policies[name_key(self.policy.name)] = self.policy


class PolicyDropped(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.policy_dropped"
    policy: ApprovalPolicy
    change: Change

    def apply(self, system: "System") -> None:
        del system.policies[name_key(self.policy.name)]


class HistoryPruned(Event, frozen=True, kw_only=True):
    """Retention took from the views the runs that ended, and the misses noted, before `before`."""

    TOPIC = "system.history_pruned"
    before: Instant


class BackupRestored(Event, frozen=True, kw_only=True):
    """The log up to `position` came from a backup."""

    TOPIC = "system.backup_restored"
    position: int
    change: Change

    def apply(self, system: "System") -> None:
        system.held_through, system.restored = self.position, True


class CheckpointsReset(Event, Published, frozen=True, kw_only=True):
    """From here on the log is signed under another name, so no two of its checkpoints conflict."""

    TOPIC = "system.checkpoints_reset"
    log_id: str
    change: Change

    def apply(self, system: "System") -> None:
        system.log_id, system.restored = self.log_id, False


class RedactedEvent(Value, frozen=True):
    """The `digest` that stays in the chain, and that of what is `left`, both in hex."""

    position: int
    digest: str
    left: str


class Redacted(Event, Published, frozen=True, kw_only=True):
    TOPIC = "system.redacted"
    events: tuple[RedactedEvent, ...]
    change: Change

    @property
    def positions(self) -> list[int]:
        return [each.position for each in self.events]
