"""Why the game cannot go on. Most are shown without Python."""

TEXTS = {
    "fault.title": ("The game has stopped", "Il gioco si è fermato"),
    "fault.download": (
        "Part of the game did not arrive. Check your connection.",
        "Una parte del gioco non è arrivata. Controlla la connessione.",
    ),
    "fault.stalled": (
        "The download has stalled. Check your connection.",
        "Il download è fermo. Controlla la connessione.",
    ),
    "fault.no_wasm": (
        "This browser has no WebAssembly, which the game needs. Use a current browser, or leave "
        "Lockdown Mode for this site.",
        "Questo browser non ha WebAssembly, che serve al gioco. Usa un browser aggiornato, o "
        "disattiva la modalità di isolamento per questo sito.",
    ),
    "fault.crash": (
        "Something went wrong. Your match is saved up to the last move.",
        "Qualcosa è andato storto. La sfida è salvata fino all’ultima mossa.",
    ),
    "fault.retry": ("Try again", "Riprova"),
    "fault.back": ("Back to the match", "Torna alla sfida"),
    "fault.no_script": ("This game needs JavaScript.", "Questo gioco richiede JavaScript."),
}
