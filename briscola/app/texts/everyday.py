"""The words of the everyday screen and its tables. They are imported with it, not at the start."""

from datetime import date

from briscola.app.texts import LANGUAGES, Texts

TEXTS = {
    "daily.about": (
        "The same cards for everyone, against {opponent} ({level}). No hints, and your first game "
        "is the one that counts.",
        "Stesse carte per tutti, contro {opponent} ({level}). Niente consigli, e vale la prima "
        "partita.",
    ),
    "daily.begun": (
        "Your game is waiting at trick {trick} of {tricks}.",
        "La tua partita ti aspetta alla presa {trick} di {tricks}.",
    ),
    "daily.play": ("Play", "Gioca"),
    "daily.again": ("Replay", "Rigioca"),
    "daily.todays": ("Today’s deal", "Gioca oggi"),
    "daily.see_result": ("Compare with Master", "Confrontati col Maestro"),
    "daily.won": ("You won {score}", "Hai vinto {score}"),
    "daily.lost": ("You lost {score}", "Hai perso {score}"),
    "daily.drawn": ("A draw, {score}", "Patta, {score}"),
    "daily.not_played": ("not played", "non giocata"),
    "daily.master_plays": (
        "Master is now playing the same deal from your seat…",
        "Ora il Maestro gioca la stessa smazzata al tuo posto…",
    ),
    "daily.ahead": (
        "That is {points} more than Master made from your seat!",
        "Hai fatto {points} in più del Maestro al tuo posto!",
    ),
    "daily.behind": (
        "From your seat, Master made {points} more.",
        "Al tuo posto, il Maestro ha fatto {points} in più.",
    ),
    "daily.level": (
        "Master made exactly the same from your seat.",
        "Al tuo posto, il Maestro ha fatto gli stessi punti.",
    ),
    "daily.accuracy": ("Accuracy", "Precisione"),
    "daily.weekdays": ("Mo Tu We Th Fr Sa Su", "lun mar mer gio ven sab dom"),
    "daily.streak.0": ("Play today to start a streak", "Gioca oggi per iniziare una serie"),
    "daily.streak.1": ("1-day streak", "Serie di 1 giorno"),
    "daily.streak": ("{count}-day streak", "{count} giorni di fila"),
    "daily.best_streak": ("best {count}", "record {count}"),
    "daily.shared_points": ("Me {points} · Master {master}", "Io {points} · Maestro {master}"),
    "daily.copied": (
        "Copied. It gives no card away.",
        "Risultato copiato. Non svela nessuna carta.",
    ),
    "daily.copy_by_hand": ("Your result is selected: copy it.", "Il testo è selezionato: copialo."),
    "puzzle.title": ("Puzzles", "Problemi"),
    "puzzle.about": (
        "One card is clearly best. They get harder as you go.",
        "Una carta è nettamente la migliore. Si fanno via via più difficili.",
    ),
    "puzzle.missing": (
        "The puzzles did not arrive. Check your connection.",
        "Impossibile scaricare i problemi. Controlla la connessione.",
    ),
    "puzzle.solved": ("{count} of {size} solved", "risolti {count} su {size}"),
    "puzzle.make_61": (
        "Only one card gets you to 61 against the best defence. Which?",
        "Solo una carta ti porta a 61 contro la miglior difesa. Quale?",
    ),
    "puzzle.find": (
        "One card gives you a clearly better chance to win. Which?",
        "Una carta ti dà molte più probabilità di vincere. Quale?",
    ),
    "puzzle.right": ("Right!", "Giusto!"),
    "puzzle.good_too": ("That works too.", "Va bene anche questa."),
    "puzzle.wrong": ("Not that one.", "Non è quella."),
    "puzzle.next": ("Next", "Avanti"),
    "puzzle.play_on": ("Tap a card to play on", "Tocca una carta e gioca il seguito"),
    "chapter.ending": ("Make 61", "Fai 61"),
    "chapter.ending.about": ("Every card is known", "Tutte le carte sono note"),
    "chapter.draw": ("The last draw", "L’ultima pescata"),
    "chapter.draw.about": ("Who gets the face-up trump?", "A chi va la briscola scoperta?"),
    "chapter.closing": ("Closing in", "Verso il finale"),
    "chapter.closing.about": ("Count what is still out", "Conta le carte che girano"),
    "chapter.middle": ("Mid-game", "Metà partita"),
    "chapter.middle.about": ("A matter of judgement", "Questione di fiuto"),
    "mistakes.title": ("Your mistakes", "I tuoi errori"),
    "mistakes.waiting.0": (
        "None to put right. When a review finds one, it comes back here as a puzzle.",
        "Niente da correggere. Gli errori trovati dall’analisi tornano qui come problemi.",
    ),
    "mistakes.waiting.1": (
        "One position from your games is waiting. It comes back until you get it right.",
        "Ti aspetta una posizione delle tue partite. Torna finché non la risolvi.",
    ),
    "mistakes.waiting": (
        "{count} positions from your games are waiting. Each comes back until you get it right.",
        "Ti aspettano {count} posizioni delle tue partite. Tornano finché non le risolvi.",
    ),
    "mistakes.go": ("Try again", "Riprova"),
    "mistakes.find": (
        "You went wrong here in one of your games. What would you play now?",
        "Qui hai sbagliato in una tua partita. Che cosa giocheresti adesso?",
    ),
    "progress.title": ("Progress", "Progressi"),
    "progress.none": (
        "Review a game against the computer, and the chance to win that you gave up appears here.",
        "Analizza una partita contro il computer: qui vedrai quanto ti sono costati gli errori.",
    ),
    "progress.lately.1": (
        "Your latest reviewed game: {average} given up.",
        "Ultima partita analizzata: hai ceduto {average}.",
    ),
    "progress.lately": (
        "Your last {count} reviewed games: {average} given up on average.",
        "Ultime {count} partite analizzate: in media hai ceduto {average}.",
    ),
    "progress.before": ("The {count} before: {average}.", "Nelle {count} precedenti: {average}."),
    "progress.caption": (
        "Chance to win given up in each game, in percentage points. Lower is better.",
        "Probabilità di vittoria ceduta in ogni partita, in punti percentuali. Meno è, meglio è.",
    ),
    "progress.legend": ("average of {count}", "media su {count}"),
    "progress.label": ("From the oldest game: {values}", "Dalla partita più vecchia: {values}"),
    "progress.habits": ("Where you go wrong most", "Dove sbagli più spesso"),
    "progress.times.1": ("once", "una volta"),
    "progress.times": ("{count} times", "{count} volte"),
    "progress.analyse.1": ("Analyse 1 recent game", "Analizza 1 partita recente"),
    "progress.analyse": ("Analyse {count} recent games", "Analizza {count} partite recenti"),
    "progress.working.1": ("Analysing: 1 game to go", "Analisi in corso: manca 1 partita"),
    "progress.working": (
        "Analysing: {count} games to go",
        "Analisi in corso: mancano {count} partite",
    ),
    "progress.stop": ("Stop", "Interrompi"),
    "habit.trumps": (
        "Before you spend a trump, ask what it could catch later.",
        "Prima di spendere una briscola, chiediti che cosa potrebbe prendere più avanti.",
    ),
    "habit.gifts": (
        "When the trick may not be yours, play the card that costs least.",
        "Se la presa può non essere tua, gioca la carta che costa meno.",
    ),
    "habit.taking": (
        "When you play last, look first for points that you can bring home safely.",
        "Quando chiudi tu la presa, cerca prima i punti che puoi mettere al sicuro.",
    ),
    "habit.leading": (
        "Lead suits whose ace and three are gone, and avoid winning an empty trick.",
        "Esci nei semi senza più carichi in giro, ed evita di prendere a vuoto.",
    ),
    "habit.partner": (
        "Load the tricks that your partner holds, and go smooth on the rest.",
        "Carica sulle prese del compagno, e vai liscio sulle altre.",
    ),
    "habit.ending": (
        "Near the end, count what each side needs, and who will draw the face-up card.",
        "Verso la fine conta quanto manca a ciascuno, e a chi toccherà la carta scoperta.",
    ),
    "habit.judgement": (
        "Look at the two cards that you keep, as well as the one that you play.",
        "Guarda anche le due carte che tieni, non solo quella che giochi.",
    ),
}


class Words(Texts):
    """These texts, on top of all the others."""

    def __call__(self, key: str, /, **details: object) -> str:
        if key not in TEXTS:
            return super().__call__(key, **details)
        return TEXTS[key][LANGUAGES.index(self.language)].format(**details)

    def counted(self, key: str, count: int, **details: object) -> str:
        """
        >>> [Words("it", "french").counted("progress.times", count) for count in (1, 2)]
        ['una volta', '2 volte']
        """
        return self(f"{key}.{count}" if f"{key}.{count}" in TEXTS else key, count=count, **details)

    def day(self, day: date) -> str:
        return f"{day.day}\xa0{self('history.months').split()[day.month - 1]}"
