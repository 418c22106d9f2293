from typing import NamedTuple

from briscola.app.scenes.parts import Edge, Face, TrickSummary


class RulesScene(NamedTuple):
    topics: tuple[str, ...]  # the page's paragraphs each name the tables that they are about
    ladder: tuple[Face, ...]


class FairScene(NamedTuple):
    has_played: bool


class Figures(NamedTuple):
    heading: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]  # each begins with its label


class StatisticsScene(NamedTuple):
    damage: str
    tables: tuple[Figures, ...]
    remark: str
    show_all: str  # a button's label, while some records are left out


class HistoryEntry(NamedTuple):
    key: str
    names: str
    points: str
    details: str


class HistoryScene(NamedTuple):
    remark: str
    entries: tuple[HistoryEntry, ...]
    show_all: str


class LastTrickScene(NamedTuple):
    trick: TrickSummary | None
    remark: str
    facing: Edge


class ShareScene(NamedTuple):
    deal: str
    game: str


PanelScene = RulesScene | FairScene | StatisticsScene | HistoryScene | LastTrickScene | ShareScene
