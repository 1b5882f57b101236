"""The `System` aggregate, one to a store: settings, accounts, and all that jobs share."""

from functools import cached_property
from typing import Self

from msgspec import Struct

from kalends.domain.accounts import events as account_events
from kalends.domain.accounts.events import ApiToken
from kalends.domain.accounts.privileges import Account, AccountKind, Privilege, Rights
from kalends.domain.accounts.registry import Accounts
from kalends.domain.actors import Change
from kalends.domain.approvals.policies import ApprovalPolicy
from kalends.domain.base import Aggregate
from kalends.domain.instants import Instant
from kalends.domain.jobs.definition import Definition
from kalends.domain.jobs.status import State
from kalends.domain.notifications import Subscription
from kalends.domain.schedules.calendars import Calendar
from kalends.domain.system import events
from kalends.domain.system.pools import Pool
from kalends.domain.system.settings import SettingValue
from kalends.domain.system.shards import Shard
from kalends.domain.system.windows import Window, WindowIndex
from kalends.domain.values import name_key

SYSTEM_ID = "00000000-0000-7000-8000-000000000000"


class System(Aggregate):
    TOPIC = "system"

    class Snapshot(Struct):
        source: str
        overrides: dict[str, SettingValue]
        accounts: Accounts
        groups: dict[str, State]
        group_channels: dict[str, tuple[str, tuple[Subscription, ...]]]
        windows: dict[str, Window]
        calendars: dict[str, Calendar]
        pools: dict[str, Pool]
        shards: dict[str, Shard]
        policies: dict[str, ApprovalPolicy]
        held_through: int
        store_id: str
        log_id: str
        restored: bool

    def __init__(self, founded: events.Founded) -> None:
        self.store_id = self.log_id = founded.store_id
        self.restored = False  # since its checkpoints were last reset
        self.source = founded.source
        self.overrides: dict[str, SettingValue] = {}
        self.accounts = Accounts()
        self.groups: dict[str, State] = {}
        self.group_channels: dict[str, tuple[str, tuple[Subscription, ...]]] = {}  # with its name
        self.windows: dict[str, Window] = {}
        self.calendars: dict[str, Calendar] = {}
        self.pools: dict[str, Pool] = {}
        self.shards: dict[str, Shard] = {}
        self.policies: dict[str, ApprovalPolicy] = {}
        self.held_through = 0  # runs that began up to this position do not start

    @classmethod
    def found(cls, store_id: str, source: str, now: Instant) -> Self:
        return cls._begin(events.Founded, SYSTEM_ID, now, store_id=store_id, source=source)

    @property
    def origin(self) -> str:
        """The log's name in its checkpoints."""
        return f"kalends/{self.log_id}"

    def group_state(self, group: str | None) -> State:
        return State.ENABLED if group is None else self.groups.get(name_key(group), State.ENABLED)

    def group_notify(self, group: str | None) -> tuple[Subscription, ...]:
        return self.group_channels.get(name_key(group or ""), ("", ()))[1]

    def windows_of(self, definition: Definition, since: Instant = 0) -> list[Window]:
        """Those that apply to the job. Any that decide nothing from `since` on may be left out."""
        if not self.windows:
            return []
        return [self.windows[key] for key in self._window_index.keys_for(definition, since)]

    def policies_of(self, definition: Definition) -> tuple[ApprovalPolicy, ...]:
        if not self.policies:
            return ()
        return tuple(each for each in self.policies.values() if each.covers(definition))

    def lets_approve(self, rights: Rights, definition: Definition) -> bool:
        """Whether they hold the role of a policy that covers the job, and so may see it."""
        return any(policy.role.id in rights.roles for policy in self.policies_of(definition))

    @cached_property
    def _window_index(self) -> WindowIndex:
        return WindowIndex(self.windows)

    def forget_window_index(self) -> None:
        vars(self).pop("_window_index", None)

    def token_named(self, name: str) -> ApiToken | None:
        return self.tokens_by_key.get(name_key(name))

    @cached_property
    def tokens_by_key(self) -> dict[str, ApiToken]:
        """No snapshot holds it. The events about tokens keep it up to date."""
        return {name_key(token.name): token for token in self.accounts.tokens.values()}

    def add_local_user(self, user_id: str, name: str, now: Instant) -> None:
        self._record(account_events.LocalUserSeen, now, user_id=user_id, name=name)

    def create_account(self, account: Account, change: Change, now: Instant) -> None:
        self._record(account_events.AccountCreated, now, account=account, change=change)

    def drop_account(self, account: Account, change: Change, now: Instant) -> None:
        accounts = self.accounts
        for token in [each for each in accounts.tokens.values() if each.user.id == account.id]:
            self.drop_token(token, change, now)
        for privilege in list(accounts.granted_to(account.id).values()):
            self.revoke(account, privilege, change, now)
        for member in accounts.by_id.values() if account.kind is AccountKind.ROLE else ():
            self.revoke(member, Privilege.role(account.identity), change, now)
        self._record(account_events.AccountDropped, now, account=account, change=change)

    def grant(self, to: Account, privilege: Privilege, change: Change, now: Instant) -> bool:
        """Whether that changed anything."""
        if new := privilege.key not in self.accounts.granted_to(to.id):
            what = {"grantee": to.identity, "privilege": privilege}
            self._record(account_events.Granted, now, **what, change=change)
        return new

    def revoke(self, holder: Account, privilege: Privilege, change: Change, now: Instant) -> bool:
        """Whether that changed anything."""
        if held := privilege.key in self.accounts.granted_to(holder.id):
            what = {"grantee": holder.identity, "privilege": privilege}
            self._record(account_events.Revoked, now, **what, change=change)
        return held

    def create_token(self, token: ApiToken, change: Change, now: Instant) -> None:
        self._record(account_events.TokenCreated, now, token=token, change=change)

    def drop_token(self, token: ApiToken, change: Change, now: Instant) -> None:
        self._record(account_events.TokenDropped, now, token=token, change=change)

    def override(self, name: str, value: SettingValue | None, change: Change, now: Instant) -> None:
        previous = self.overrides.get(name)
        if value != previous:
            self._record(
                events.SettingChanged, now, name=name, value=value, previous=previous, change=change
            )

    def note_watermarks_reset(self, job_count: int, change: Change, now: Instant) -> None:
        self._record(events.WatermarksReset, now, job_count=job_count, change=change)

    def reset_checkpoints(self, log_id: str, change: Change, now: Instant) -> None:
        self._record(events.CheckpointsReset, now, log_id=log_id, change=change)

    def note_redaction(
        self, redacted: tuple[events.RedactedEvent, ...], change: Change, now: Instant
    ) -> None:
        self._record(events.Redacted, now, events=redacted, change=change)

    def prune_history(self, before: Instant, now: Instant) -> None:
        self._record(events.HistoryPruned, now, before=before)

    def note_restore(self, position: int, change: Change, now: Instant) -> None:
        """The original may have done the backup's open runs since, so they wait for an operator."""
        self._record(events.BackupRestored, now, position=position, change=change)
        self.override("enabled", False, change, now)

    def set_group_state(self, name: str, state: State, change: Change, now: Instant) -> None:
        if state is not self.group_state(name):
            self._record(events.GroupStateSet, now, name=name, state=state, change=change)

    def set_group_notify(
        self, name: str, notify: tuple[Subscription, ...], change: Change, now: Instant
    ) -> None:
        if notify != (previous := self.group_notify(name)):
            fields = {"name": name, "notify": notify, "previous": previous, "change": change}
            self._record(events.GroupNotifySet, now, **fields)

    def set_window(self, window: Window, change: Change, now: Instant) -> None:
        previous = self.windows.get(name_key(window.name))
        if window != previous:
            self._record(events.WindowSet, now, window=window, previous=previous, change=change)

    def drop_window(self, window: Window, change: Change, now: Instant) -> None:
        self._record(events.WindowDropped, now, window=window, change=change)

    def set_calendar(self, calendar: Calendar, change: Change, now: Instant) -> None:
        if calendar != (old := self.calendars.get(name_key(calendar.name))):
            self._record(events.CalendarSet, now, calendar=calendar, previous=old, change=change)

    def drop_calendar(self, calendar: Calendar, change: Change, now: Instant) -> None:
        self._record(events.CalendarDropped, now, calendar=calendar, change=change)

    def set_pool(self, pool: Pool, change: Change, now: Instant) -> None:
        if pool != (previous := self.pools.get(name_key(pool.name))):
            self._record(events.PoolSet, now, pool=pool, previous=previous, change=change)

    def drop_pool(self, pool: Pool, change: Change, now: Instant) -> None:
        self._record(events.PoolDropped, now, pool=pool, change=change)

    def set_shard(self, shard: Shard, change: Change, now: Instant) -> None:
        if shard != (previous := self.shards.get(name_key(shard.name))):
            self._record(events.ShardSet, now, shard=shard, previous=previous, change=change)

    def drop_shard(self, shard: Shard, change: Change, now: Instant) -> None:
        self._record(events.ShardDropped, now, shard=shard, change=change)

    def set_policy(self, policy: ApprovalPolicy, change: Change, now: Instant) -> None:
        previous = self.policies.get(name_key(policy.name))
        self._record(events.PolicySet, now, policy=policy, previous=previous, change=change)

    def drop_policy(self, policy: ApprovalPolicy, change: Change, now: Instant) -> None:
        self._record(events.PolicyDropped, now, policy=policy, change=change)
