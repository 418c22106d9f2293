"""Puts the whole page into one scene."""

from typing import TYPE_CHECKING

from briscola.app.scenes.page import Scene

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def scene_of(tab: "Tab") -> Scene:
    navigation, notices, texts = tab.navigation, tab.notices, tab.texts
    screen, panel, panel_scene = navigation.screen, navigation.panel, None
    if panel:
        from briscola.app.panels.contents import contents_of

        panel_scene = contents_of(panel, tab)
    return Scene(
        screen.page_phase,
        tab.preferences.look,
        screen.name,
        screen.scene(),
        panel,
        panel_scene,
        notices.notice_scene(texts),
        notices.question_scene(texts),
        tab.taps.shield_for(navigation.view),
    )
