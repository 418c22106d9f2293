TEXTS = {
    "rules.title": ("How to play", "Come si gioca"),
    "rules.aim": (
        "The 40 cards hold 120 points. Take 61 of them in tricks and the game is yours.",
        "Nelle 40 carte ci sono 120 punti: vince chi, con le sue prese, ne fa almeno 61.",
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
        "You each get three cards. The next is turned up under the stock: its suit is trumps, or "
        "briscola, for the whole game.",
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
        "The reply takes the trick if it is higher in the same suit, or if it is a trump played "
        "on another suit. Otherwise the card led takes it.",
        "Chi risponde prende se strozza, cioè supera nello stesso seme, o se taglia, cioè mette "
        "una briscola su un altro seme. Altrimenti prende chi è di mano.",
    ),
    "rules.play_4": (
        "Whoever takes the trick draws first and leads next. The face-up card is the last one "
        "drawn, and three more tricks empty the hands.",
        "Chi fa la presa pesca per primo ed è di mano. La carta scoperta si pesca per ultima, poi "
        "restano tre prese.",
    ),
    "rules.play_5": (
        "At 60–60 the game is a draw and nobody scores. The deal passes on, and the match goes to "
        "the first to win 1, 2, 3 or 5 games.",
        "A 60 pari è patta e non segna nessuno. Le carte si danno a turno, e la sfida va a chi "
        "vince per primo 1, 2, 3 o 5 partite.",
    ),
    "rules.advice": ("Five pieces of advice", "Cinque consigli"),
    "rules.advice_1": (
        "Play for 61, not for every point. A win with 61 counts the same as a win with 100.",
        "Gioca per arrivare a 61, non per prendere tutto: vincere con 61 o con 100 è lo stesso.",
    ),
    "rules.advice_2": (
        "Lead cards that are worth nothing. Save aces and threes for tricks that you can win.",
        "Di mano vai liscio. Tieni i carichi per le prese sicure.",
    ),
    "rules.advice_3": (
        "Don’t spend a trump on a trick with no points. An ace or a three is worth a middling "
        "trump.",
        "Non sprecare briscole su una presa senza punti. Un carico invece taglialo, anche con una "
        "briscola media.",
    ),
    "rules.advice_4": (
        "Mind the stock. Losing trick 17 gets you the face-up card, and after it your opponent "
        "holds exactly the cards you have not seen. Leading your top trump then is an old habit: "
        "think twice, as it loses points about as often as not.",
        "Occhio al mazzo. Chi perde la diciassettesima presa pesca la carta scoperta, e da lì "
        "l’avversario ha proprio le carte che non hai visto. Molti a quel punto escono con la "
        "briscola più alta: pensaci bene, perché circa una volta su due costa punti.",
    ),
    "rules.advice_5": (
        "Keep track of the aces and threes. A king makes a safer lead once the ace and three of "
        "its suit have gone and trumps are scarce.",
        "Tieni il conto dei carichi. Uscire di re è più sicuro quando l’asso e il tre del suo "
        "seme sono passati e restano poche briscole.",
    ),
    "rules.keys": ("Keyboard", "Tastiera"),
    "rules.key_list": (
        "1, 2 and 3 play a card. The arrows choose one and Enter plays it. H asks for a hint, and "
        "S swaps. Face to face, hold P to peek.",
        "Gioca una carta con 1, 2 o 3, oppure sceglila con le frecce e premi Invio. Premi H per "
        "un consiglio, S per lo scambio. Faccia a faccia, tieni premuto P per guardare le carte.",
    ),
    "rules.aim_3": (
        "Three play without partners, and the 2 of cups (hearts in the French deck) is left out. "
        "The 39 cards hold 120 points, and whoever takes the most wins.",
        "Si gioca in tre, ognuno per sé, senza il 2 di coppe (di cuori, con le francesi). Nelle "
        "39 carte ci sono 120 punti: vince chi ne fa di più.",
    ),
    "rules.aim_4": (
        "Four play in two pairs. Partners sit opposite each other and share one pile, and 61 of "
        "the 120 points win the game.",
        "Si gioca in quattro, a coppie. I compagni siedono uno di fronte all’altro e mettono "
        "insieme le prese: vince la coppia che fa almeno 61 punti su 120.",
    ),
    "rules.play_2_many": (
        "One player leads, and the others each play any card, going anticlockwise. You never have "
        "to follow suit.",
        "Chi è di mano gioca una carta e gli altri rispondono in senso antiorario, con quella che "
        "vogliono. Non c’è obbligo di rispondere al seme.",
    ),
    "rules.play_3_many": (
        "The highest trump takes the trick. With no trump, the highest card of the suit led takes "
        "it.",
        "Prende chi ha messo la briscola più alta o, se non ci sono briscole, la carta più alta "
        "del seme giocato per primo.",
    ),
    "rules.play_5_3": (
        "If the top score is shared, the game is a draw and nobody scores. The deal passes to the "
        "right, and the match goes to the first to win 1, 2, 3 or 5 games.",
        "Se i primi sono a pari punti è patta e non segna nessuno. Le carte si danno a turno, e "
        "la sfida va a chi vince per primo 1, 2, 3 o 5 partite.",
    ),
    "rules.house": ("House rules at this table", "Le regole di questo tavolo"),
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
        "Si scambia al proprio turno, prima di giocare, finché c’è il mazzo e solo dopo aver "
        "fatto una presa (in coppia vale anche quella del compagno). Lo vedono tutti.",
    ),
    "rules.shown": (
        "Once the stock is gone, partners see each other’s last three cards.",
        "Finito il mazzo, i compagni si mostrano le ultime tre carte.",
    ),
    "rules.signals": (
        "From the second trick partners signal what they hold. The signals are automatic and "
        "always truthful, and the other pair never sees them.",
        "Dalla seconda presa i compagni si fanno i segni. Qui sono automatici, non mentono mai e "
        "l’altra coppia non li vede.",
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
        "Puffed cheeks: a plain ace or three (not a trump)",
        "Guance gonfie: un carico non di briscola",
    ),
    "rules.signal_none": ("Closed eyes: none of these", "Occhi chiusi: niente di tutto questo"),
    "rules.advice_1_3": (
        "Watch both opponents. If you must lose a trick, lose it to the one with fewer points.",
        "Tieni d’occhio tutti e due gli avversari. Meglio lasciare una presa a chi è indietro che "
        "a chi è in testa.",
    ),
    "rules.advice_4_3": (
        "The last to play sees the whole trick, and that is the time for an ace or a three. "
        "Whoever takes a trick must lead the next.",
        "Chi gioca per ultimo vede tutta la presa: è il momento dei carichi. Chi prende, però, "
        "poi è di mano.",
    ),
    "rules.advice_4_4": (
        "When your side is sure of a trick, load it with an ace or a three. When it is not, go "
        "smooth: give no points. Don’t trump your partner’s trick.",
        "Se la presa è sicura, carica; se no, vai liscio. E non tagliare quando prende già il "
        "compagno.",
    ),
    "fair.title": ("Does the computer cheat?", "Il computer bara?"),
    "fair.sees": (
        "No. At every level it sees only its own three cards, the face-up card, the cards already "
        "played and as much of a partner’s hand as the house rules allow. It never sees an "
        "opponent’s hand or the order of the stock.",
        "No. A qualunque livello vede solo le sue tre carte, la carta scoperta, quelle già "
        "giocate e, del compagno, ciò che permettono le regole del tavolo. Non vede mai le carte "
        "degli avversari né l’ordine del mazzo.",
    ),
    "fair.remembers": (
        "It does remember every card played, and Master guesses at your hand from how you play. "
        "In the last three tricks of a game for two, anyone who has counted knows the other hand. "
        "Card memory, in Settings, can do the counting for you.",
        "Però ricorda tutte le carte uscite, e il Maestro intuisce le tue da come giochi. In due, "
        "nelle ultime tre prese, chi ha contato sa che cos’ha in mano l’altro. Con la Memoria, "
        "nelle Impostazioni, hai anche tu chi tiene il conto.",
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
