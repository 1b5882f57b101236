"""Reads entries from the terminal, with line editing, history and completion."""

from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import Completer
from prompt_toolkit.enums import DEFAULT_BUFFER
from prompt_toolkit.filters import has_focus
from prompt_toolkit.history import History
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout.processors import TabsProcessor
from prompt_toolkit.output import create_output

from kalends.cli.shell.entries import is_finished


def typed_entries(completer: Completer, history: History) -> Iterator[str]:
    """Until Ctrl-D."""
    keys = KeyBindings()
    keys.add("enter", filter=has_focus(DEFAULT_BUFFER))(_enter)
    # With standard output sent to a file, the prompt stays on the terminal.
    with create_app_session(output=create_output(always_prefer_tty=True)):
        session: PromptSession[str] = PromptSession(
            "kalends> ",
            multiline=True,
            prompt_continuation="      -> ",
            input_processors=[TabsProcessor(char1=" ", char2=" ")],
            key_bindings=keys,
            history=history,
            completer=completer,
            # Only on Tab, so that an idle shell asks the store and the server nothing.
            complete_while_typing=False,
            complete_in_thread=True,
            enable_suspend=True,
        )
        while True:
            try:
                entry = session.prompt()
            except KeyboardInterrupt:
                continue
            except EOFError:
                return
            yield entry


def _enter(event: KeyPressEvent) -> None:
    buffer = event.current_buffer
    if buffer.complete_state and buffer.complete_state.current_completion:
        buffer.complete_state = None
    elif is_finished(buffer.text):
        buffer.validate_and_handle()
    else:
        buffer.newline(copy_margin=False)
