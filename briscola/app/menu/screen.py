from typing import TYPE_CHECKING

from briscola.app.intents import Action, Fill, Intent, Press
from briscola.app.match.cast import cast_of
from briscola.app.match.names import NAME_LIMIT, clean_name
from briscola.app.match.referee import new_match
from briscola.app.match.setup import Kind, SavedMatch, Setup
from briscola.app.match.starting import give_up, show_match, start_match
from briscola.app.menu.choices import Who
from briscola.app.navigation import Screen
from briscola.app.scenes.menu import MenuScene, SeatRow
from briscola.app.scenes.page import ScreenName
from briscola.app.storage.bookmarks import WAITING_DEAL, Deal
from briscola.engine.errors import BriscolaError
from briscola.engine.game import deal
from briscola.engine.seating import Player

if TYPE_CHECKING:
    from briscola.app.tab import Tab


class MenuScreen(Screen):
    name = ScreenName.MENU

    def __init__(self, tab: "Tab") -> None:
        self.tab, self.choices = tab, tab.settings.table
        self.faulty_field, self.presets_chosen = "", 0
        self.adopt(tab.tab_store.load(WAITING_DEAL))

    @property
    def view(self) -> object:
        """Each of these moves the whole form, under the finger that changed it."""
        return self, self.presets_chosen, self.waiting_deal, self.tab.settings.offer_lesson

    def open(self) -> None:
        self.tab.current.put_away_if_over()
        self.tab.networks.want(self.choices.players)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Fill(form):
                self.fill({name: form[name] for name in self.choices.form if name in form})
            case Press(Action.PRESET, preset):
                self.choices = self.choices.with_preset(preset)
                self.presets_chosen += 1
            case Press(Action.START):
                self.start()
            case Press(Action.CONTINUE):
                self.tab.current.catch_up()
                show_match(self.tab)
            case Press(Action.GIVE_UP):
                give_up(self.tab)
            case Press(Action.DROP_DEAL):
                self.wait_with(None)
            case Press(Action.NO_LESSON):
                self.tab.preferences.change(offer_lesson=False)

    def fill(self, form: dict[str, str]) -> None:
        before = self.choices.form
        for name, value in form.items():
            if value != before[name]:
                self.choices, self.faulty_field = self.choices.with_input(name, value), ""

    def start(self) -> None:
        setup, names = self.choices.setup, []
        for row, typed in enumerate(self.choices.names):
            try:
                names.append(clean_name(typed))
            except BriscolaError:
                if setup.shared and row in setup.people:
                    self.faulty_field = f"name{row}"
                    return
                names.append("")
        self.choices = self.choices._replace(names=tuple(names))
        self.tab.preferences.change(table=self.choices, offer_lesson=False)
        start_match(self.tab, lambda: self.first_match(self.choices.setup))

    def first_match(self, setup: Setup) -> SavedMatch:
        if not (shared := self.fitting_deal):
            return new_match(Kind.MATCH, setup)
        self.wait_with(None)
        return new_match(Kind.LINKED, setup, deal(shared.deck, setup.rules), shared.seat)

    def wait_with(self, shared: Deal | None) -> None:
        self.tab.tab_store.save(WAITING_DEAL, shared)
        self.adopt(shared)

    def adopt(self, shared: Deal | None) -> None:
        self.waiting_deal = shared
        if shared:
            self.fill({"players": str(shared.seats), "exchange": shared.exchange})

    @property
    def fitting_deal(self) -> Deal | None:
        shared, rules = self.waiting_deal, self.choices.setup.rules
        fits = shared and len(shared.deck) == len(rules.deck) and shared.seat < rules.seats
        return shared if fits else None

    def scene(self) -> MenuScene:
        texts, setup = self.tab.texts, self.choices.setup
        seats = tuple(
            SeatRow(
                texts(f"menu.seat_{setup.rules.seats}_{player}"),
                setup.shared and not occupant.level,
                setup.character(Player(player)).capitalize(),
            )
            for player, occupant in enumerate(setup.occupants)
        )
        return MenuScene(
            self.choices.form,
            seats,
            tuple(
                (who, texts("menu.person" if who is Who.PERSON else f"level.{who}")) for who in Who
            ),
            setup.shared,
            self.choices.preset,
            texts("menu.name_too_long", limit=NAME_LIMIT) if self.faulty_field else "",
            self.faulty_field,
            self.saved_lines(),
            self.deal_words(),
            self.tab.settings.offer_lesson,
        )

    def saved_lines(self) -> tuple[str, ...]:
        if not (referee := self.tab.current.unfinished):
            return ()
        texts, table, captains = self.tab.texts, referee.table, referee.seating.captains
        standing = cast_of(texts, referee.setup).score_line(map(referee.wins, captains))
        if table.finished:
            return standing, texts("menu.between_games", game=referee.game_number)
        trick, tricks = len(table.tricks) + 1, table.rules.tricks
        progress = texts("menu.progress", game=referee.game_number, trick=trick, tricks=tricks)
        if not self.tab.settings.hide_score:
            points = (str(table.points(referee.seating.side_of(player))) for player in captains)
            progress += " · " + texts("menu.points", points="\xa0–\xa0".join(points))
        return standing, progress

    def deal_words(self) -> str:
        texts, shared = self.tab.texts, self.waiting_deal
        if not shared:
            return ""
        if not self.fitting_deal:
            return texts("menu.deal_unfit", count=shared.seats)
        return texts("menu.shared_deal", turn=texts(f"menu.turn_{shared.seat}"))
