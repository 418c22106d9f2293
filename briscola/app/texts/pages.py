TEXTS = {
    "rules.title": ("How to play", "Come si gioca"),
    "rules.aim": (
        "The 40 cards hold 120 points. Take 61 of them in tricks and the game is yours.",
        "Nelle 40 carte ci sono 120 punti. Vince chi ne raccoglie 61 con le proprie prese.",
    ),
    "rules.cards": ("The cards", "Le carte"),
    "rules.order": (
        "From the strongest down: ace (11 points), three (10), king (4), queen or knight (3), "
        "jack (2). Then come 7, 6, 5, 4 and 2, which are worth nothing.",
        "Dalla più forte: asso (11 punti), tre (10), re (4), cavallo o donna (3), fante (2). "
        "Seguono 7, 6, 5, 4 e 2, i lisci, che non valgono nulla. Assi e tre sono i carichi.",
    ),
    "rules.play": ("The play", "Il gioco"),
    "rules.play_1": (
        "You each get three cards. The next is turned up under the stock: its suit is the trump, "
        "or briscola, for the whole game.",
        "Si danno tre carte a testa. La successiva resta scoperta sotto il mazzo: il suo seme è "
        "la briscola per tutta la partita.",
    ),
    "rules.play_2": (
        "One player leads a card and the other replies with any card. You never have to follow "
        "suit.",
        "Chi è di mano gioca una carta e l’altro risponde con quella che vuole. Non c’è obbligo "
        "di rispondere al seme.",
    ),
    "rules.play_3": (
        "The reply takes the trick if it is stronger in the same suit, or if it is a trump on "
        "another suit. Otherwise the lead takes it.",
        "La risposta prende se è più alta nello stesso seme, o se è una briscola su un altro "
        "seme. Altrimenti prende la prima carta.",
    ),
    "rules.play_4": (
        "Whoever takes the trick draws first and leads next. The face-up card is the last one "
        "drawn, and three more tricks empty the hands.",
        "Chi fa la presa pesca per primo ed è di mano. La carta scoperta si pesca per ultima, poi "
        "restano tre prese.",
    ),
    "rules.play_5": (
        "At 60–60 nobody scores. The deal alternates, and the match goes to the first to win 1, 3 "
        "or 5 games.",
        "Sul 60 pari nessuno segna. Il mazziere si alterna, e la sfida va a chi vince per primo "
        "1, 3 o 5 partite.",
    ),
    "rules.advice": ("Five pieces of advice", "Cinque consigli"),
    "rules.advice_1": (
        "Play for 61, not for every point. One point past 60 is as good as fifty.",
        "Gioca per il 61, non per ogni punto. Oltre i 60, un punto vale quanto cinquanta.",
    ),
    "rules.advice_2": (
        "Open with cards that are worth nothing. Save aces and threes until you can see them win.",
        "Di mano vai liscio. Tieni i carichi per quando sei sicuro di prendere.",
    ),
    "rules.advice_3": (
        "An empty trick does not deserve a trump. An ace or a three deserves a middling one.",
        "Una presa senza punti non merita una briscola. Un carico ne merita una media.",
    ),
    "rules.advice_4": (
        "Mind the stock. Losing trick 17 gets you the face-up card, and after it your opponent "
        "holds just the cards you have not seen. Leading your top trump then is an old habit: "
        "weigh it, as it loses points about as often as not.",
        "Occhio al mazzo. Chi perde la diciassettesima presa pesca la carta scoperta, e da lì "
        "l’avversario ha proprio le carte che non hai visto. Uscire allora con la briscola più "
        "alta è un’abitudine da valutare: circa una volta su due costa punti.",
    ),
    "rules.advice_5": (
        "Keep track of the aces and threes. A king makes a safer lead when the two above it in "
        "its suit have gone and trumps are scarce.",
        "Ricorda assi e tre. Uscire di re è più sicuro quando i due carichi del suo seme sono "
        "passati e restano poche briscole.",
    ),
    "rules.keys": ("Keyboard", "Tastiera"),
    "rules.key_list": (
        "1, 2 and 3 play a card. The arrows choose one and Enter plays it. H asks for a hint. "
        "Face to face, hold P to peek.",
        "1, 2 e 3 giocano una carta. Le frecce la scelgono e Invio la gioca. H chiede un "
        "consiglio. Faccia a faccia, tieni premuto P per guardare le carte.",
    ),
    "fair.title": ("Does the computer cheat?", "Il computer bara?"),
    "fair.sees": (
        "No. At every level it is told its own three cards, the face-up card and the cards "
        "already played. It is never told your hand or the order of the stock.",
        "No. A ogni livello conosce le sue tre carte, la carta scoperta e le carte già giocate. "
        "Non conosce mai la tua mano né l’ordine del mazzo.",
    ),
    "fair.remembers": (
        "It does remember every card, and Master guesses at your hand from how you play. In the "
        "last three tricks anyone who has counted knows the other hand. Card memory, in the "
        "settings, counts for you too.",
        "Però ricorda ogni carta, e il Maestro intuisce la tua mano da come giochi. Nelle ultime "
        "tre prese chi ha contato conosce le carte dell’altro. La Memoria, nelle impostazioni, "
        "conta anche per te.",
    ),
    "fair.shuffle": (
        "The deck is shuffled once, before the deal, with your device’s secure random numbers. "
        "The level and the score play no part in it.",
        "Il mazzo si mescola una volta sola, prima di dare le carte, con i numeri casuali sicuri "
        "del tuo dispositivo. Livello e punteggio non c’entrano.",
    ),
    "fair.try": (
        "Still suspicious? Take its seat and play the very same deal.",
        "Hai ancora dubbi? Siediti al suo posto e gioca la stessa smazzata.",
    ),
    "fair.swap": (
        "Play my last deal from the other side",
        "Gioca l’ultima smazzata a carte invertite",
    ),
    "fair.first_finish": (
        "Finish a game, and you can replay it from here.",
        "Finisci una partita e potrai rigiocarla da qui.",
    ),
}
