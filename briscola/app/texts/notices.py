TEXTS = {
    "ask.give_up": (
        "Give up the match in progress? It cannot be resumed.",
        "Abbandonare la sfida in corso? Non si potrà riprendere.",
    ),
    "ask.give_up.yes": ("Give up", "Abbandona"),
    "ask.give_up_and_start": (
        "A match is in progress. Give it up and start a new one?",
        "C’è una sfida in corso. Abbandonarla e iniziarne una nuova?",
    ),
    "ask.give_up_and_start.yes": ("Give up and start", "Abbandona e gioca"),
    "ask.import": (
        "Replace the match, settings, statistics, games and progress on this device with those in "
        "the file?",
        "Sostituire sfida, impostazioni, statistiche, partite e progressi di questo dispositivo "
        "con quelli del file?",
    ),
    "ask.import.yes": ("Replace", "Sostituisci"),
    "ask.lose_moves": (
        "The latest moves could not be saved, and updating now would lose them. Update anyway?",
        "Le ultime giocate non sono salvate e aggiornando ora andrebbero perse. Aggiornare?",
    ),
    "ask.lose_moves.yes": ("Update", "Aggiorna"),
    "ask.leave_for_link": (
        "Leave this game for the shared deal? The game cannot be resumed.",
        "Lasciare questa partita per la smazzata condivisa? La partita non si potrà riprendere.",
    ),
    "ask.leave_for_link.yes": ("Leave it", "Lasciala"),
    "notice.not_saved": (
        "This browser’s storage is full or switched off. You can play on, but a reload would lose "
        "your progress.",
        "La memoria del browser è piena o disattivata. Puoi continuare, ma ricaricando la pagina "
        "perderesti i progressi.",
    ),
    "notice.unreadable_match": (
        "The saved match could not be read: {cause}. It has been set aside, not deleted.",
        "Impossibile leggere la sfida salvata: {cause}. È stata messa da parte, non cancellata.",
    ),
    "notice.unreadable_settings": (
        "The settings could not be read: {cause}. They have been set aside, not deleted.",
        "Impossibile leggere le impostazioni: {cause}. Sono state messe da parte, non cancellate.",
    ),
    "notice.unreadable_statistics": (
        "The statistics could not be read: {cause}. They have been set aside, not deleted.",
        "Impossibile leggere le statistiche: {cause}. Sono state messe da parte, non cancellate.",
    ),
    "notice.unreadable_progress": (
        "Part of your progress could not be read: {cause}. It has been set aside, not deleted.",
        "Impossibile leggere parte dei progressi: {cause}. È stata messa da parte, non cancellata.",
    ),
    "notice.unreadable_game": (
        "A saved game could not be read: {cause}. It has been set aside, not deleted.",
        "Impossibile leggere una partita: {cause}. È stata messa da parte, non cancellata.",
    ),
    "notice.bad_link": (
        "This link cannot be opened: {cause}.",
        "Impossibile aprire questo link: {cause}.",
    ),
    "notice.deal_waiting": (
        "The shared deal will open your next match from the menu.",
        "La smazzata condivisa aprirà la prossima sfida che inizi dal menu.",
    ),
    "notice.newer_tab": (
        "Another tab is running a newer version. Reload, or nothing here will be saved.",
        "In un’altra scheda c’è una versione più recente. Ricarica, o qui non si salverà nulla.",
    ),
    "notice.update": (
        "A new version is ready. Your match is kept.",
        "È pronta una nuova versione. La sfida resta salvata.",
    ),
    "notice.no_network": (
        "Hard, Master, hints and reviews could not be downloaded.",
        "Impossibile scaricare Difficile, Maestro, consigli e analisi.",
    ),
    "notice.no_art": (
        "The card pictures have not arrived. You can play on without them.",
        "Mancano le immagini delle carte. Puoi giocare anche senza.",
    ),
    "notice.import_failed": (
        "Nothing was imported or changed: {cause}.",
        "Non è stato importato né cambiato nulla: {cause}.",
    ),
    "notice.imported": ("Your data has been imported.", "I tuoi dati sono stati importati."),
    "notice.slow_network": (
        "Still downloading Hard, Master, hints and reviews. Check your connection.",
        "Sto ancora scaricando Difficile, Maestro, consigli e analisi. Controlla la connessione.",
    ),
    "cause.damaged": ("the contents are damaged", "il contenuto è danneggiato"),
    "cause.not_json": (
        "the data is cut short or in another format",
        "i dati sono incompleti o in un altro formato",
    ),
    "cause.too_big": (
        "the text is too long (the limit is {limit} characters)",
        "il testo supera il limite di {limit} caratteri",
    ),
    "cause.too_deep": (
        "the data is nested more than {limit} levels deep",
        "i dati sono annidati per più di {limit} livelli",
    ),
    "cause.big_file": (
        "the file is over the limit of {limit} MB",
        "il file supera il limite di {limit} MB",
    ),
    "cause.newer": (
        "the data comes from a newer version of the game",
        "i dati vengono da una versione più recente del gioco",
    ),
    "cause.not_a_card": ("{card} is not a card", "{card} non è una carta"),
    "cause.repeated_card": ("the card {card} is repeated", "la carta {card} è ripetuta"),
    "cause.deck_size": (
        "the deck should have {wanted} cards, not {count}",
        "il mazzo dovrebbe avere {wanted} carte, non {count}",
    ),
    "cause.illegal_play": (
        "play {number} ({card}) is not possible",
        "la giocata {number} ({card}) non è possibile",
    ),
    "cause.unfinished": (
        "the game should have {wanted} plays, not {count}",
        "la partita dovrebbe avere {wanted} giocate, non {count}",
    ),
    "cause.long_name": ("a name is over {limit} characters", "un nome supera i {limit} caratteri"),
    "cause.not_a_backup": (
        "the file was not exported from this game",
        "il file non è stato esportato da questo gioco",
    ),
    "cause.no_room": (
        "the browser’s storage is full or switched off",
        "la memoria del browser è piena o disattivata",
    ),
    "cause.left_out": (
        "{card} is left out when three play",
        "in tre si gioca senza la carta {card}",
    ),
    "cause.bad_option": ("“{name}” cannot be {value}", "“{name}” non può essere {value}"),
    "cause.cut_link": (
        "it was cut short on the way, so ask for it again",
        "è arrivato incompleto, fattelo rimandare",
    ),
    "cause.cut_cards": (
        "it was cut short after {count} of {wanted} cards, so ask for it again",
        "è arrivato incompleto (carte: {count} su {wanted}), fattelo rimandare",
    ),
    "cause.impossible": ("some of the results are impossible", "alcuni risultati sono impossibili"),
}
