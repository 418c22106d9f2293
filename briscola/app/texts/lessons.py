"""The guided games. A step that asks has a second sentence, `.why`, for after a wrong try."""

TEXTS = {
    "lesson.marked_card": ("Play the marked card.", "Gioca la carta indicata."),
    "lesson.right": ("Right!", "Giusto!"),
    "lesson.offer_pairs": ("Learn to play in pairs", "Impara a giocare in coppia"),
    "lesson.not_that": ("Not that one.", "Quella no."),
    "lesson.points": (
        "Take 61 of the 120 points to win. That three is worth 10, and in its suit only the ace "
        "is higher. Play {card}.",
        "Vince chi fa 61 punti su 120. Quel tre ne vale 10, e nel suo seme lo batte solo l’asso. "
        "Gioca {card}.",
    ),
    "lesson.draw": (
        "You took the trick, so you drew first and now you lead. A lead can always be taken: "
        "which card risks no points?",
        "Hai fatto la presa: peschi prima tu e sei di mano. Chi esce rischia sempre: quale carta "
        "non vale punti?",
    ),
    "lesson.draw.why": (
        "A three is worth 10 points and a king 4. Play {card}, which is worth nothing.",
        "Il tre vale 10 punti e il re 4. Vai liscio, cioè senza punti: gioca {card}.",
    ),
    "lesson.other_suit": (
        "The face-up card makes {trump} the trump. Only a trump or a higher card of the same suit "
        "wins, so throw {card}.",
        "La carta scoperta dà la briscola: {trump}. Si prende solo di briscola o con una carta "
        "più alta nel seme: scarta {card}.",
    ),
    "lesson.order": (
        "The order is ace, three, king, {queen}, jack, then 7 down to 2. Which card beats that "
        "king without spending a trump?",
        "L’ordine è asso, tre, re, {queen}, fante, poi dal 7 al 2. Quale carta batte quel re "
        "senza spendere briscole?",
    ),
    "lesson.order.why": (
        "Look for a higher card of the same suit: {card} beats the king and takes 14 points.",
        "Cerca una carta più alta nello stesso seme: con {card} strozzi il re e fai 14 punti.",
    ),
    "lesson.lead_low": (
        "Your lead. You hold a trump, which beats every other suit, and a king. Which card can "
        "you best spare?",
        "Sei di mano. Hai una briscola, che batte ogni altro seme, e un re. Di quale carta puoi "
        "fare a meno?",
    ),
    "lesson.lead_low.why": (
        "Keep the trump for a trick with points, and don’t risk the king. Lead {card}.",
        "Tieni la briscola per una presa con dei punti, e non rischiare il re. Gioca {card}.",
    ),
    "lesson.trump": (
        "An ace: 11 points! You never have to follow suit. Which is the cheapest card that takes "
        "it?",
        "Un carico da 11 punti! Non c’è obbligo di rispondere al seme. Qual è la carta più "
        "piccola che lo prende?",
    ),
    "lesson.trump.why": (
        "Only a trump beats an ace, and even the lowest will do. Play {card}.",
        "Un asso si prende solo di briscola, e basta la più bassa. Gioca {card}.",
    ),
    "lesson.no_need_to_win": (
        "Losing an empty trick costs nothing, and then you answer, which is easier. Lead {card}.",
        "Perdere una presa vuota non costa nulla, e poi rispondi tu, che è più comodo. Gioca "
        "{card}.",
    ),
    "lesson.count": (
        "You have 46 points and need 15 more. That king is worth 4. Which card wins the game now?",
        "Hai 46 punti, ne mancano 15. Quel re ne vale 4. Con quale carta vinci subito?",
    ),
    "lesson.count.why": (
        "Your own card counts too: the king’s 4 and an ace’s 11 make 15. Play {card}.",
        "Conta anche la tua carta: 4 del re e 11 dell’asso fanno 15. Gioca {card}.",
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
    "lesson.load": (
        "Your partner sits opposite, and you share one pile. Their king holds this trick and you "
        "play last. What do you add?",
        "Il compagno ti siede di fronte, e i punti sono in comune. Il suo re tiene la presa e "
        "chiudi tu. Che cosa ci metti?",
    ),
    "lesson.load.why": (
        "The trick is safe, so load it with all the points you can: {card} adds 10.",
        "La presa è sicura, quindi carica più che puoi: con {card} aggiungi 10 punti.",
    ),
    "lesson.smooth": (
        "Now an opponent holds the trick, and you cannot beat that card. What do you give?",
        "Ora la presa è di un avversario, e non puoi superarlo. Che cosa gli dai?",
    ),
    "lesson.smooth.why": (
        "Your points would go to the other side. Go smooth: play {card}, which has none.",
        "I tuoi punti andrebbero agli avversari. Vai liscio: gioca {card}.",
    ),
    "lesson.signal": (
        "Partners signal their good cards. Pressed lips mean the ace of trumps, and your partner "
        "plays last. What do you play?",
        "I compagni si fanno i segni. Labbra strette: asso di briscola. E il compagno "
        "gioca per ultimo. Che cosa giochi?",
    ),
    "lesson.signal.why": (
        "Nothing beats the ace of trumps, so the trick is safe already. Load it with {card}.",
        "Niente batte l’asso di briscola: la presa è già sicura. Carica con {card}.",
    ),
    "lesson.high": (
        "13 points on the table, and an opponent still to play. The ace of trumps is gone. Which "
        "card makes sure of them?",
        "13 punti in tavola, e un avversario deve ancora giocare. L’asso di briscola è uscito. "
        "Con quale carta vai sul sicuro?",
    ),
    "lesson.high.why": (
        "Any higher trump would take them from you. Nothing is left above {card}.",
        "Basterebbe una briscola più alta a portarteli via. Ormai niente batte {card}.",
    ),
    "lesson.pairs_done": (
        "69: the game is yours. Load a safe trick, go smooth on the others, and watch the "
        "signals. Play on, or go to the menu.",
        "69: la partita è vostra. Carica se la presa è sicura, altrimenti vai liscio, e occhio ai "
        "segni. Continua, o vai al menu.",
    ),
    "lesson.shown_hands": (
        "The stock is empty, so partners now see each other’s last three cards.",
        "Il mazzo è finito: ora i compagni si mostrano le ultime tre carte.",
    ),
}
