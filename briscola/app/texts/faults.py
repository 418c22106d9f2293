"""Why the game cannot go on. Most are shown without Python."""

TEXTS = {
    "fault.title": ("The game has stopped", "Il gioco si è fermato"),
    "fault.download": (
        "Part of the game did not arrive. Check your connection, and whether this network wants "
        "you to sign in.",
        "Manca una parte del gioco. Controlla la connessione: forse questa rete richiede "
        "l’accesso.",
    ),
    "fault.stalled": (
        "The download has stalled. Check your connection.",
        "Il download si è bloccato. Controlla la connessione.",
    ),
    "fault.no_wasm": (
        "This browser has no WebAssembly, which the game needs. Use an up-to-date browser, or "
        "turn off Lockdown Mode for this site.",
        "Questo browser non ha WebAssembly, che serve al gioco. Usa un browser aggiornato, "
        "o disattiva la modalità di isolamento per questo sito.",
    ),
    "fault.old_browser": (
        "This browser is too old for the game, which needs Safari 16.4, Chrome 112, Firefox 113 "
        "or later. On an iPhone or iPad, update to iOS 16.4 or later.",
        "Questo browser è troppo vecchio per il gioco: servono almeno Safari 16.4, Chrome 112 o "
        "Firefox 113. Su iPhone e iPad, aggiorna a iOS 16.4 o successivo.",
    ),
    "fault.crash": (
        "Something went wrong. Your match is saved up to the last move.",
        "Qualcosa è andato storto. La sfida è salvata fino all’ultima giocata.",
    ),
    "fault.retry": ("Try again", "Riprova"),
    "fault.back": ("Back to the match", "Torna alla sfida"),
    "fault.no_script": ("This game needs JavaScript.", "Questo gioco richiede JavaScript."),
}
