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
        "At 60–60 nobody scores. The deal passes on, and the match goes to the first to win 1, 2, "
        "3 or 5 games.",
        "Sul 60 pari è patta e non segna nessuno. Le carte si danno a turno, e la sfida va a chi "
        "vince per primo 1, 2, 3 o 5 partite.",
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
        "1, 2 and 3 play a card. The arrows choose one and Enter plays it. H asks for a hint, and "
        "S swaps. Face to face, hold P to peek.",
        "1, 2 e 3 giocano una carta. Le frecce la scelgono e Invio la gioca. H chiede un "
        "consiglio, S fa lo scambio. Faccia a faccia, tieni premuto P per guardare le carte.",
    ),
    "rules.aim_3": (
        "Three play, each alone, without the 2 of cups or hearts. The 39 cards hold 120 points, "
        "and whoever takes the most wins.",
        "Si gioca in tre, ognuno per sé, senza il 2 di coppe o di cuori. Nelle 39 carte ci sono "
        "120 punti: vince chi ne fa di più.",
    ),
    "rules.aim_4": (
        "Four play in two pairs. Partners sit opposite and share one pile, and 61 of the 120 "
        "points win the game.",
        "Si gioca in quattro, a coppie. I compagni siedono di fronte e sommano le prese: vince la "
        "coppia che fa 61 punti su 120.",
    ),
    "rules.play_2_many": (
        "One player leads, and the others follow anticlockwise with any card. You never have to "
        "follow suit.",
        "Chi è di mano gioca una carta e gli altri seguono in senso antiorario, con quella che "
        "vogliono. Non c’è obbligo di rispondere al seme.",
    ),
    "rules.play_3_many": (
        "The best trump takes the trick. With no trump, the best card of the suit led takes it.",
        "Prende la briscola più alta. Senza briscole, prende la carta più alta del seme giocato "
        "per primo.",
    ),
    "rules.play_5_3": (
        "A tie at the top scores for nobody. The deal passes to the right, and the match goes to "
        "the first to win 1, 2, 3 or 5 games.",
        "Se i primi sono pari non segna nessuno. Le carte si danno a turno, e la sfida va a chi "
        "vince per primo 1, 2, 3 o 5 partite.",
    ),
    "rules.house": ("House rules at this table", "Le regole di casa a questo tavolo"),
    "rules.swap_two": (
        "The 2 of trumps may be swapped for the face-up card.",
        "Il 2 di briscola si può scambiare con la carta scoperta.",
    ),
    "rules.swap_seven": (
        "The 7 of trumps may be swapped for a face-up card that is worth points, and the 2 of "
        "trumps for a 4, 5, 6 or 7.",
        "Il 7 di briscola si può scambiare con la carta scoperta se questa vale punti; il 2 di "
        "briscola se è un 4, 5, 6 o 7.",
    ),
    "rules.swap_when": (
        "Swap on your turn, before you play, while the stock lasts and once your side has taken a "
        "trick. Everyone sees it.",
        "Si scambia al proprio turno, prima di giocare, finché c’è il mazzo e dopo che la propria "
        "parte ha fatto una presa. Lo vedono tutti.",
    ),
    "rules.shown": (
        "Once the stock is gone, partners see each other’s last three cards.",
        "Finito il mazzo, i compagni si guardano le ultime tre carte.",
    ),
    "rules.signals": (
        "From the second trick partners signal what they hold. The signals are automatic and "
        "true, and the other pair never sees them.",
        "Dalla seconda presa i compagni si fanno i segni. Sono automatici e sinceri, e l’altra "
        "coppia non li vede mai.",
    ),
    "rules.signal_A": ("Pressed lips: the ace of trumps", "Labbra strette: asso di briscola"),
    "rules.signal_3": ("A twisted mouth: the three of trumps", "Bocca storta: tre di briscola"),
    "rules.signal_K": ("Eyes up: the king of trumps", "Occhi al cielo: re di briscola"),
    "rules.signal_Q": (
        "The tip of the tongue: the knight or queen of trumps",
        "Punta della lingua: cavallo o donna di briscola",
    ),
    "rules.signal_J": ("A shrug: the jack of trumps", "Spalla alzata: fante di briscola"),
    "rules.signal_low": ("A wink: a trump worth no points", "Occhiolino: una briscolina"),
    "rules.signal_carico": (
        "Puffed cheeks: an ace or three outside trumps",
        "Guance gonfie: un carico",
    ),
    "rules.signal_none": ("Closed eyes: none of these", "Occhi chiusi: niente di tutto questo"),
    "rules.advice_1_3": (
        "Watch both rivals. A trick for whoever is last costs you less than one for the leader.",
        "Guarda tutti e due gli avversari. Una presa a chi è ultimo costa meno di una a chi è in "
        "testa.",
    ),
    "rules.advice_4_3": (
        "The last to play sees the whole trick, and that is the time for an ace or a three. "
        "Whoever takes a trick must lead the next.",
        "Chi gioca per ultimo vede tutta la presa: è il momento dei carichi. Chi prende, invece, "
        "deve uscire per primo.",
    ),
    "rules.advice_4_4": (
        "Load a trick that your side is sure of with an ace or a three, and go smooth on one that "
        "it is not. Don’t trump your partner’s trick.",
        "Se la presa è vostra di sicuro, carica; se no, vai liscio. E non tagliare sul compagno.",
    ),
    "fair.title": ("Does the computer cheat?", "Il computer bara?"),
    "fair.sees": (
        "No. At every level it is told its own three cards, the face-up card and the cards "
        "already played, and of a partner only what the house rules allow. It is never told an "
        "opponent’s hand or the order of the stock.",
        "No. A ogni livello conosce le sue tre carte, la carta scoperta e le carte già giocate, e "
        "del compagno solo ciò che permettono le regole di casa. Non conosce mai le carte degli "
        "avversari né l’ordine del mazzo.",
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
