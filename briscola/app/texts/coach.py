TEXTS = {
    "reason.last_card": ("It is your last card.", "È la tua ultima carta."),
    "reason.reaches_61": (
        "This takes you to {points}, and 61 wins.",
        "Così arrivi a {points}, e a 61 si vince.",
    ),
    "reason.ending_wins": (
        "Every card is known now: played right, this wins with at least {points}.",
        "Ormai le carte sono note: giocando bene, così vinci con almeno {points}.",
    ),
    "reason.ending": (
        "Every card is known now: against best play, this ends on {points}.",
        "Ormai le carte sono note: contro il gioco migliore, così chiudi a {points}.",
    ),
    "reason.unbeatable": (
        "No card your opponent could hold beats this one.",
        "Nessuna carta che l’avversario può avere batte questa.",
    ),
    "reason.lead_for_face_up": (
        "It risks no points, and losing this trick earns you the face-up card.",
        "Vai liscio: se perdi questa presa peschi la carta scoperta.",
    ),
    "reason.trump_shields": (
        "Your other cards are trumps, aces or threes: this trump spares them.",
        "Hai solo briscole e carichi: questa briscola salva le altre carte.",
    ),
    "reason.trump_lead": (
        "Only a higher trump can take this lead.",
        "Solo una briscola più alta può prenderla.",
    ),
    "reason.only_trump_beats": (
        "Nothing higher is out in this suit, so only a trump can take it.",
        "Nel suo seme non gira nulla di più alto: la prende solo una briscola.",
    ),
    "reason.no_carico_above": (
        "No ace or three of its suit is left to be played on top of it.",
        "Nel suo seme non restano carichi con cui strozzarla.",
    ),
    "reason.worthless_lead": (
        "Lead a card that is worth nothing, and keep the others.",
        "Vai liscio e tieni le altre carte.",
    ),
    "reason.cheapest_lead": (
        "It risks {points}, the least you can lead without a trump.",
        "Rischi {points}, il minimo senza uscire di briscola.",
    ),
    "reason.keeps_the_rest": (
        "It risks {points} and keeps your other two cards for later.",
        "Rischi {points} e tieni le altre due carte per dopo.",
    ),
    "reason.stops_61": (
        "Letting this trick go would take your opponent past 60.",
        "Se lasci questa presa, l’avversario supera i 60.",
    ),
    "reason.banks_carico": (
        "This brings a big card safely home: {points}, and no trump spent.",
        "Strozzi e porti a casa il carico: {points} senza spendere briscole.",
    ),
    "reason.takes_in_suit": (
        "This takes {points} without spending a trump.",
        "Prendi {points} senza spendere briscole.",
    ),
    "reason.takes_carico": (
        "An ace or a three is worth a trump: this takes {points}.",
        "Un carico vale una briscola: prendi {points}.",
    ),
    "reason.must_take": (
        "All your cards take this trick, and this is the one to spare.",
        "Prendi con qualunque carta, e questa è quella da spendere.",
    ),
    "reason.takes_not_to_pay": (
        "Letting the trick go would cost you points or a trump.",
        "Lasciare la presa ti costerebbe punti o una briscola.",
    ),
    "reason.takes_points": ("This trump takes {points}.", "Con questa briscola prendi {points}."),
    "reason.takes_nothing": (
        "It takes no points, but you draw first and keep your other cards.",
        "Non prendi punti, ma peschi per primo e tieni le altre carte.",
    ),
    "reason.yield_for_face_up": (
        "Lose this trick and you draw the face-up card.",
        "Lascia questa presa e pescherai la carta scoperta.",
    ),
    "reason.cheapest_loss": (
        "You cannot take this trick, and no card gives away less.",
        "Non puoi prendere, e nessuna carta regala di meno.",
    ),
    "reason.cannot_take": (
        "You cannot take this trick; giving up {points} keeps your other cards.",
        "Non puoi prendere: cedi {points} e tieni le altre carte.",
    ),
    "reason.keeps_trump": (
        "Only a trump could take it: let {points} go and keep the trump.",
        "Servirebbe una briscola: lascia {points} e tienila per dopo.",
    ),
    "reason.not_worth_trump": (
        "Nothing on the table is worth a trump.",
        "In tavola non c’è nulla che valga una briscola.",
    ),
    "reason.replies_next": (
        "It gives up {points}, and your opponent has to lead again.",
        "Cedi {points} e l’avversario resta di mano.",
    ),
    "lesson.marked_card": ("Play the marked card.", "Gioca la carta indicata."),
    "lesson.points": (
        "Take 61 of the 120 points to win. That three is worth 10, and in its suit only the ace "
        "is higher. Play {card}.",
        "Vince chi fa 61 punti su 120. Quel tre ne vale 10, e nel suo seme lo batte solo l’asso. "
        "Gioca {card}.",
    ),
    "lesson.draw": (
        "You took the trick, so you drew first and now you lead. Risk nothing: play {card}, "
        "which has no points.",
        "Hai fatto la presa: peschi per primo e sei di mano. Vai liscio, cioè senza rischiare "
        "punti: gioca {card}.",
    ),
    "lesson.other_suit": (
        "The face-up card makes {trump} the trump. Only a trump or a higher card of the same "
        "suit wins, so throw {card}.",
        "La carta scoperta dà la briscola: {trump}. Si prende solo di briscola o con una carta "
        "più alta nel seme: scarta {card}.",
    ),
    "lesson.order": (
        "The order is ace, three, king, {queen}, jack, then 7 down to 2. So {card} beats that "
        "king.",
        "L’ordine è asso, tre, re, {queen}, fante, poi dal 7 al 2. Quindi {card} batte quel re.",
    ),
    "lesson.lead_low": (
        "You hold a trump, which beats every other suit. Keep it for a trick with points, "
        "and lead {card}.",
        "Hai una briscola, che batte ogni altro seme. Tienila per una presa con dei punti e "
        "gioca {card}.",
    ),
    "lesson.trump": (
        "An ace: 11 points! You never have to follow suit, and even the lowest trump takes it. "
        "Play {card}.",
        "Un carico da 11 punti! Non c’è obbligo di rispondere al seme, e basta la briscola più "
        "bassa. Gioca {card}.",
    ),
    "lesson.best_trump": (
        "You have 46 points and need 15 more. Nothing beats the ace of trumps: lead {card}.",
        "Hai 46 punti, ne mancano 15. Niente batte l’asso di briscola: gioca {card}.",
    ),
    "lesson.sixty_one": (
        "61! The game is yours, and you know the rules. Play out the deal as you like, or go to "
        "the menu for a real match.",
        "61! La partita è tua e ora conosci le regole. Finiscila come vuoi, o vai al menu per una "
        "sfida vera.",
    ),
    "lesson.face_up": (
        "This is the last draw. Whoever loses this trick gets the face-up card, {card}.",
        "È l’ultima pescata. Chi perde questa presa riceve la carta scoperta: {card}.",
    ),
    "lesson.ending": (
        "The stock is empty. The last three tricks are played from the hand.",
        "Il mazzo è finito. Le ultime tre prese si giocano con le carte in mano.",
    ),
    "memory.title": ("Card memory", "Memoria"),
    "memory.gone": ("Gone: {cards}.", "Uscite: {cards}."),
    "memory.none_gone": (
        "No ace, three or trump is gone.",
        "Non sono usciti carichi né briscole.",
    ),
    "memory.points": ("Points left: {out}", "Punti in gioco: {out}"),
    "memory.needed": ("You need: {need}", "Per vincere: {need}"),
    "memory.their_hand": ("Opponent holds", "L’avversario ha"),
    "review.title": ("Review", "Analisi"),
    "review.whose": ("Whose moves", "Mosse di"),
    "review.progress": ("The coach is going through the game", "Sto analizzando la partita"),
    "review.graph": ("Chance to win", "Probabilità di vincere"),
    "review.moves": ("Moves", "Mosse"),
    "review.trick": ("Trick {number} of 20", "Presa {number} di 20"),
    "review.move": ("Trick {number}: {card}, {grade}", "Presa {number}: {card}, {grade}"),
    "review.chance": ("{chance}% to win", "vittoria: {chance}%"),
    "review.previous": ("Previous trick", "Presa precedente"),
    "review.next": ("Next trick", "Presa successiva"),
    "review.led": ("led", "di mano"),
    "review.replied": ("replied", "risposta"),
    "review.played": ("played", "giocata"),
    "review.better": ("better", "meglio"),
    "review.gave_up": (
        "{card} gave up {loss}% of the chance to win. Better was {better}:",
        "{card}: −{loss}% di probabilità di vincere. Meglio {better}:",
    ),
    "review.as_good": (
        "{card} is about as good as the coach’s choice, {better}:",
        "{card} vale all’incirca quanto la scelta dell’analisi, {better}:",
    ),
    "review.same_result": (
        "{card} leads to the same result as the coach’s choice, {better}:",
        "{card} porta allo stesso risultato della scelta dell’analisi, {better}:",
    ),
    "review.exact": ("Worked out exactly.", "Calcolo esatto."),
    "review.try_again": ("Try again from here", "Riprova da qui"),
    "review.other_side": (
        "Play this deal from the other side",
        "Gioca questa smazzata a carte invertite",
    ),
    "review.summary": (
        "Luck of the cards: {luck}. Cost of {name}’s mistakes: {faults}.",
        "Fortuna delle carte: {luck}. Costo degli errori di {name}: {faults}.",
    ),
    "review.summary.you": (
        "Luck of the cards: {luck}. Cost of your mistakes: {faults}.",
        "Fortuna delle carte: {luck}. Costo dei tuoi errori: {faults}.",
    ),
    "review.start": ("An even start", "Partenza alla pari"),
    "review.luck": ("Luck of the cards", "Fortuna delle carte"),
    "review.their_losses": ("Opponent’s slips", "Errori dell’avversario"),
    "review.faults": ("Mistakes", "Errori"),
    "review.close_calls": ("Close calls", "Scelte dubbie"),
    "review.won": ("Won", "Vinta"),
    "review.drawn": ("Drawn", "Pari"),
    "review.lost": ("Lost", "Persa"),
    "grade.pending": ("Not graded yet", "Da valutare"),
    "grade.forced": ("Forced", "Obbligata"),
    "grade.best": ("Best", "La migliore"),
    "grade.good": ("Good", "Buona"),
    "grade.inaccuracy": ("Inaccuracy", "Imprecisione"),
    "grade.mistake": ("Mistake", "Errore"),
    "grade.blunder": ("Blunder", "Errore grave"),
}
