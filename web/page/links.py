"""The links that the page writes, and what opening one does."""

from dataclasses import replace
from zlib import crc32

from elbowroom.formats.scenes import links
from elbowroom.formats.scenes.ruling_links import Question, read_ruling_link, ruling_fragment
from elbowroom.formats.scenes.samples import sample_scene
from elbowroom.model.errors import InputError
from page.actions import action
from page.question_forms import asked, read_asked
from page.state import Notice, State


def ruling_link(state: State) -> str:
    return ruling_fragment(Question(tuple(state.compared().values()), state.passage, state.scene.options, asked(state)))


@action
def open_link(state: State, _: str, link: str) -> None:
    if state.embedded:
        # A frame is its link, good or bad.
        state.link, state.link_problem = link, ""
    try:
        (_open_ruling if link.partition("#")[2].startswith("/ruling") else _open_scene)(state, link)
    except InputError as error:
        if not state.embedded:
            raise InputError(f"could not open the link: {error}") from None
        state.screen, state.link_problem = "broken", str(error)
    state.link, state.dialog = link, ""


def _open_ruling(state: State, link: str) -> None:
    if link.endswith("#/ruling?"):
        raise InputError(links.CUT_SHORT)
    question = read_ruling_link(link)
    state.topic, state.question = read_asked(question.more)
    if question.options != state.scene.options:
        # The rule set belongs to a scene, and the reader's own must not change.
        state.open(replace(sample_scene(), options=question.options), sample="warren")
        state.notice = Notice("This link has its own rule set. Your scenes keep theirs.", lingers=True)
    if question.creatures:
        state.cards = {str(number): creature for number, creature in enumerate(question.creatures, 1)}
    state.passage, state.drafts, state.screen = question.passage, {}, "ruling"


def _open_scene(state: State, link: str) -> None:
    scene, scene_id = links.read_scene_link(link), f"link-{crc32(link.partition('#')[2].encode()):x}"
    versions = state.library.versions(scene_id)
    untouched = len(versions) == 1 and not versions[0].head.problem and not state.library.is_trashed(versions[0])
    state.open(scene, scene_id if untouched or not versions else "", keep=not untouched)
    state.screen = "map"
    if not state.embedded:
        state.notice = Notice(f"Opened {scene.title} as a scene of its own.")


@action
def reset(state: State, _: str, __: str) -> None:
    open_link(state, "", state.link or "#/ruling")


@action
def open_in_full(state: State, _: str, __: str) -> None:
    fragment = ruling_link(state) if state.screen == "ruling" else links.scene_fragment(state.scene)
    state.full_link = state.site + fragment
    state.errand = "open", state.full_link
