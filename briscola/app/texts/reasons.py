"""Why `better` beats `worse`. A blank ending in 1 is the better card's, and in 2 the other's.

`[this|that]` is worded as `that`, or left out, for a player who keeps the points hidden.
"""

TEXTS = {
    "reason.wins": (
        "{better} makes {total1} points safe, and that wins the game; {worse} does not.",
        "Con {better} hai {total1} punti sicuri e la partita è vinta; con {worse} no.",
    ),
    "reason.wins_sooner": (
        "{better} makes {total1} points safe and wins at once; {worse} leaves a small doubt.",
        "Con {better} hai {total1} punti sicuri e vinci subito; con {worse} resta un piccolo "
        "dubbio.",
    ),
    "reason.loses": (
        "{worse} loses at once, as this trick takes them to {total2}; {better} keeps you in it.",
        "Con {worse} perdi subito, perché chi prende arriva a {total2}; con {better} resti in "
        "gioco.",
    ),
    "reason.risks_game": (
        "If {worse} is taken, they have {total2} and the game; {better} does not put that much at "
        "stake.",
        "Se perdi {worse}, chi prende arriva a {total2} e vince; con {better} non rischi tanto.",
    ),
    "reason.line": (
        "Every card is known: after {better} you bring home {card}[ and finish on {total1}]; "
        "after {worse} you don’t[, and finish on {total2}].",
        "Le carte sono note: con {better} porti a casa {card}[ e chiudi a {total1}]; con {worse} "
        "no[, e chiudi a {total2}].",
    ),
    "reason.line_saves_later": (
        "Every card is known: after {better} you bring {worse} home later[ and finish on "
        "{total1}]; played now, it is lost[, and you finish on {total2}].",
        "Le carte sono note: con {better} porti a casa {worse} più tardi[ e chiudi a {total1}]; "
        "se giochi ora quella carta la perdi[ e chiudi a {total2}].",
    ),
    "reason.line_saves_now": (
        "Every card is known: played now, {better} comes home[ and you finish on {total1}]; after "
        "{worse} it is lost later[, and you finish on {total2}].",
        "Le carte sono note: puoi portare a casa {better} solo ora[, e chiudi a {total1}]; con "
        "{worse} l’occasione sfuma[ e chiudi a {total2}].",
    ),
    "reason.face_up": (
        "{better} lets this trick go, so you draw the face-up trump, {card}; after {worse} they "
        "draw it.",
        "Con {better} lasci la presa e peschi la scoperta, {card}; con {worse} prendi e la regali.",
    ),
    "reason.face_up.pairs": (
        "{better} lets this trick go, so your side draws the face-up trump, {card}; after {worse} "
        "they draw it.",
        "Con {better} lasci la presa e la scoperta, {card}, tocca a voi; con {worse} prendi e la "
        "regali.",
    ),
    "reason.plays_for_face_up": (
        "Losing this trick earns the face-up card, {card}: {better} loses {times1}, {worse} "
        "{times2}.",
        "A chi perde la presa va la carta scoperta, {card}: con {better} succede {times1}, con "
        "{worse} {times2}.",
    ),
    "reason.poor_face_up": (
        "The face-up card is only {card}: {better} takes the trick and a hidden card instead; "
        "{worse} does not.",
        "La carta scoperta è solo {card}: con {better} prendi e ne peschi una coperta; con "
        "{worse} no.",
    ),
    "reason.decides_last_draw": (
        "After {better} you answer in the last draw, and can choose the face-up trump; {worse} "
        "takes [a trick worth {points2}|this trick] but makes you lead.",
        "Con {better} rispondi all’ultima pescata e puoi puntare alla scoperta; con {worse} fai "
        "[una presa da {points2}|la presa] ma resti di mano.",
    ),
    "reason.plays_for_last_draw": (
        "Whoever answers next can play for {card}: after {better} that is you {times1}, after "
        "{worse} {times2}.",
        "Chi risponde alla prossima può pescare {card}: con {better} sei tu {times1}, con {worse} "
        "{times2}.",
    ),
    "reason.load": (
        "The trick is your partner’s, so load it: {better} adds [{points1}|more], {worse} "
        "[{points2}|less].",
        "La presa è del compagno, carica: con {better} aggiungi [{points1}|di più], con {worse} "
        "[{points2}|di meno].",
    ),
    "reason.load_likely": (
        "Your partner’s card holds {times1}, so load it: {better} adds [{points1}|more], {worse} "
        "[{points2}|less].",
        "Il compagno tiene la presa {times1}, carica: con {better} aggiungi [{points1}|di più], "
        "con {worse} [{points2}|di meno].",
    ),
    "reason.load_on_signal": (
        "{told} and plays after you, so load: {better} puts in [{points1}|more], {worse} "
        "[{points2}|less].",
        "{told} e gioca dopo di te, carica: con {better} metti [{points1}|di più], con {worse} "
        "[{points2}|di meno].",
    ),
    "reason.load_on_hope": (
        "Your partner plays last and takes this {times1}, so load: {better} puts in "
        "[{points1}|more], {worse} [{points2}|less].",
        "Il compagno gioca per ultimo e prende {times1}, carica: con {better} metti [{points1}|di "
        "più], con {worse} [{points2}|di meno].",
    ),
    "reason.smooth": (
        "The trick is not safe, so go smooth: {worse} puts in [{points2}|points], lost {times2}; "
        "{better} [{risks}|risks less].",
        "La presa non è sicura, vai liscio: con {worse} metti [{points2}|dei punti] e li perdi "
        "{times2}; con {better} [{risks}|rischi meno].",
    ),
    "reason.smooth_on_signal": (
        "{told}, so go smooth: {worse} puts in [{points2}|points], lost {times2}; {better} "
        "[{risks}|risks less].",
        "{told}, vai liscio: con {worse} metti [{points2}|dei punti] e li perdi {times2}; con "
        "{better} [{risks}|rischi meno].",
    ),
    "reason.partners_trick": (
        "Your partner already holds the trick: {worse} spends a trump on it, and {better} does "
        "not.",
        "La presa è già del compagno: con {worse} ci sprechi una briscola, con {better} no.",
    ),
    "reason.leave_to_partner": (
        "{told}: {better} leaves the trick to them, and {worse} spends a trump of yours.",
        "{told}: con {better} gli lasci la presa, con {worse} spendi una briscola tua.",
    ),
    "reason.sets_up_partner": (
        "{told} to load: with {better} the trick is yours {times1}, with {worse} {times2}.",
        "{told} da mettere: con {better} la presa è vostra {times1}, con {worse} {times2}.",
    ),
    "reason.up_to_you": (
        "{told}, so it is up to you: {better} goes for the trick, and {worse} lets it go.",
        "{told}, quindi tocca a te: con {better} provi a prendere, con {worse} lasci.",
    ),
    "reason.takes": (
        "{better} takes the trick[ and its {points1}]; {worse} lets it go.",
        "Con {better} prendi[ e fai {points1}]; con {worse} lasci la presa.",
    ),
    "reason.takes_not_to_pay": (
        "{better} takes this trick; {worse} loses it, and hands over [{points2}|its own points].",
        "Con {better} prendi; con {worse} perdi la presa e regali [{points2}|anche i suoi punti].",
    ),
    "reason.overtakes": (
        "{better} takes [{points1}|the trick] and is safely home, with no trump spent; {worse} "
        "lets the trick go.",
        "Con {better} strozzi e porti a casa [{points1}|il carico] senza spendere briscole; con "
        "{worse} lasci la presa.",
    ),
    "reason.contests": (
        "{better} goes for the trick[ and its {points1}], and gets it {times1}; {worse} lets it "
        "go.",
        "Con {better} provi a prendere[ {points1}] e ci riesci {times1}; con {worse} lasci la "
        "presa.",
    ),
    "reason.contests_not_to_pay": (
        "{better} takes this trick {times1}; {worse} cannot, and gives away its "
        "[{points2}|points].",
        "Con {better} prendi {times1}; con {worse} non prendi e regali i suoi [{points2}|punti].",
    ),
    "reason.banks": (
        "Both take the trick, but {better} brings its [{points1}|points] home now; after {worse} "
        "they are still to be saved.",
        "Prendi comunque, ma con {better} metti al sicuro i suoi [{points1}|punti]; con {worse} "
        "ti restano da salvare.",
    ),
    "reason.unbeatable": (
        "Nothing that is still out can take {better}, so its [{points1}|points] come home now; "
        "{worse} is taken {times2}.",
        "Nessuno può prenderti {better}, e metti al sicuro i suoi [{points1}|punti]; con {worse} "
        "perdi la presa {times2}.",
    ),
    "reason.cashes": (
        "Played now, {better} gets its [{points1}|points] home {times1}; after {worse} they are "
        "still to be saved.",
        "Se giochi ora {better}, porti a casa i suoi [{points1}|punti] {times1}; con {worse} ti "
        "restano da salvare.",
    ),
    "reason.protects": (
        "There are [{points1}|points] on the table to defend: with {better} they are yours "
        "{times1}, with {worse} {times2}.",
        "In tavola ci sono [{points1}|punti] da difendere: con {better} li prendi {times1}, con "
        "{worse} {times2}.",
    ),
    "reason.protects.pairs": (
        "There are [{points1}|points] on the table to defend: with {better} your side gets them "
        "{times1}, with {worse} {times2}.",
        "In tavola ci sono [{points1}|punti] da difendere: con {better} sono vostri {times1}, con "
        "{worse} {times2}.",
    ),
    "reason.gives_less": (
        "Neither card takes this trick: {worse} gives away [{points2}|more], {better} "
        "[{points1}|less].",
        "Non prendi con nessuna delle due: con {worse} regali [{points2}|di più], con {better} "
        "[{points1}|di meno].",
    ),
    "reason.exposes": (
        "{worse} puts [{points2}|points] at risk: {threats}, and it is lost {times2}. {better} "
        "[{risks}|risks less].",
        "Con {worse} rischi [{points2}|dei punti]: {threats}, e li perdi {times2}. Con {better} "
        "[{risks}|rischi meno].",
    ),
    "reason.unsafe_trick": (
        "The trick is not safe: {worse} puts in [{points2}|points], lost {times2}; {better} "
        "[{risks}|risks less].",
        "La presa non è sicura: con {worse} metti [{points2}|dei punti] e li perdi {times2}; con "
        "{better} [{risks}|rischi meno].",
    ),
    "reason.saves_trump": (
        "{worse} spends a trump [on {points2}|on this trick]; {better} lets the trick go and "
        "keeps that trump for a later one.",
        "Con {worse} spendi una briscola[ per {points2}]; con {better} lasci la presa e la tieni "
        "per dopo.",
    ),
    "reason.saves_trump_for_carichi": (
        "{worse} spends a trump [on {points2}|on a small trick]; {better} keeps it for {prey}.",
        "Con {worse} spendi una briscola per [{points2}|una presa da poco]; con {better} la tieni "
        "per {prey}.",
    ),
    "reason.trump_not_needed": (
        "{better} beats what is on the table in its own suit; {worse} spends a trump on the same "
        "trick.",
        "Con {better} superi la carta in tavola nel suo seme; con {worse} spendi una briscola per "
        "la stessa presa.",
    ),
    "reason.trump_led": (
        "Leading {worse} spends a trump with nothing yet to catch; {better} saves that trump.",
        "Se esci con {worse} spendi una briscola al buio; con {better} la risparmi.",
    ),
    "reason.trump_thrown": (
        "{worse} throws a trump away under a higher one; {better} keeps it.",
        "Con {worse} butti una briscola sotto una più alta; con {better} la tieni.",
    ),
    "reason.keeps_trump": (
        "{worse} spends a trump now; {better} keeps it for later.",
        "Con {worse} spendi subito una briscola; con {better} la tieni per dopo.",
    ),
    "reason.lower_trump": (
        "Both are trumps: {better} is the lower, and keeps {worse} for a bigger fight.",
        "Sono due briscole: spendi la più bassa, {better}, e tieni {worse} per quando conta.",
    ),
    "reason.swaps": (
        "Swap first: {card} takes {other_card}, a higher trump, and you still get to play.",
        "Prima scambia: con {card} prendi {other_card}, una briscola più alta, e poi giochi.",
    ),
    "reason.open_suit": (
        "They could still cash {either} on {worse}; {safer}.",
        "Chi ha {either} può strozzare {worse}, {safer}.",
    ),
    "reason.forces_trump": (
        "Only a trump can take {better}; {card} could take {worse} for free.",
        "Per prendere {better} serve una briscola; per {worse} basta {card}.",
    ),
    "reason.awkward_lead": (
        "{worse} takes a trick worth [{points2}|little] and makes you lead with only points and "
        "trumps; {better} does not.",
        "Con {worse} fai una presa da [{points2}|poco] e resti di mano senza lisci; con {better} "
        "rispondi.",
    ),
    "reason.answers_next": (
        "{worse} takes a trick worth [{points2}|little] and makes you lead; after {better} you "
        "answer, which is easier.",
        "Con {worse} fai una presa da [{points2}|poco] e resti di mano; con {better} poi "
        "rispondi, ed è più comodo.",
    ),
    "reason.passes_lead": (
        "It is easier to answer than to lead: {better} passes the lead on {times1}, {worse} "
        "{times2}.",
        "Rispondere è più comodo che uscire: con {better} cedi la mano {times1}, con {worse} "
        "{times2}.",
    ),
    "reason.keeps_winner": (
        "Keep {worse}: nothing higher is out in its suit, while {better} has {higher1} above it.",
        "Tieni {worse}: nel suo seme non gira nulla di più alto, mentre {better} ha sopra "
        "{higher1}.",
    ),
    "reason.keeps_exit": (
        "{worse} is your last card that costs nothing to lose; {better} keeps it for a harder "
        "moment.",
        "Se giochi {worse} resti senza lisci; con {better} te ne tieni uno per quando servirà.",
    ),
    "reason.keeps_stronger": (
        "Keep {worse}: it has {higher2} above it in its suit, while {better} has {higher1}.",
        "Tieni {worse}: nel suo seme ha sopra {higher2}, mentre {better} ha sopra {higher1}.",
    ),
    "reason.takes_more_often": (
        "With {better} this trick is yours {times1}; with {worse}, {times2}.",
        "Con {better} fai la presa {times1}; con {worse}, {times2}.",
    ),
    "reason.takes_more_often.pairs": (
        "With {better} your side takes this trick {times1}; with {worse}, {times2}.",
        "Con {better} la presa è vostra {times1}; con {worse}, {times2}.",
    ),
    "reason.ends_higher": (
        "No rule of thumb settles it, but played out, {better} ends [on about {total1}|higher] "
        "and {worse} [on {total2}|lower].",
        "Non c’è una regola, ma a conti fatti con {better} chiudi [in media a {total1}|più in "
        "alto] e con {worse} [a {total2}|più in basso].",
    ),
    "reason.wins_more_often": (
        "{worse} gathers no fewer points on average, but {better} wins more often.",
        "Con {worse} in media non fai meno punti, ma con {better} vinci più spesso.",
    ),
    "reason.close": (
        "They are close: {better} and {worse} come to about the same.",
        "Cambia poco: {better} e {worse} più o meno si equivalgono.",
    ),
    "reason.all_close": (
        "Your cards are close: any of them does about as well as {better}.",
        "Cambia poco: va bene {better}, ma una carta vale l’altra.",
    ),
    "reason.only_card": ("It is your last card.", "È la tua ultima carta."),
    "reason.slight": ("It is close.", "Cambia poco."),
    "phrase.swap": ("the swap", "lo scambio"),
    "phrase.or": ("or", "o"),
    "phrase.points.0": ("nothing", "niente"),
    "phrase.points": ("{count} points", "{count} punti"),
    "phrase.risks.0": ("risks nothing", "non rischi nulla"),
    "phrase.risks": ("risks {count} points", "rischi {count} punti"),
    "phrase.times.0": ("never", "mai"),
    "phrase.times.1": ("once in 10", "una volta su 10"),
    "phrase.times.10": ("every time", "sempre"),
    "phrase.times": ("{count} times in 10", "{count} volte su 10"),
    "phrase.higher.1": ("one card", "una carta"),
    "phrase.higher": ("{count} cards", "{count} carte"),
    "phrase.threats.1": ("one card still out beats it", "gira ancora una carta più forte"),
    "phrase.threats": ("{count} cards still out beat it", "girano {count} carte più forti"),
    "phrase.prey.1": ("{card}, which is still out", "{card}, che gira ancora"),
    "phrase.prey": ("the {count} aces and threes still out", "i {count} carichi che girano ancora"),
    "phrase.safer.0": ("not on {better}", "ma non {better}"),
    "phrase.safer.1": (
        "only one such card beats {better}",
        "mentre sopra {better} gira un solo carico",
    ),
    "phrase.signalled": ("Your partner signalled {what}", "Il compagno ti ha segnato {what}"),
    "phrase.shown": ("Your partner holds {what}", "Il compagno ha {what}"),
    "phrase.signalled.none": (
        "Your partner signalled no trump",
        "Il compagno non ha segnato briscole",
    ),
    "phrase.shown.none": ("Your partner holds no trump", "Il compagno non ha briscole"),
    "phrase.low_trump": ("a low trump", "una briscolina"),
    "phrase.carico": ("an ace or a three", "un carico"),
    "line.after": ("The line with {card}: {tricks}.", "Il seguito con {card}: {tricks}."),
    "line.yours": ("{lead} and {reply}, {points} to you", "{lead} e {reply}, {points} a te"),
    "line.theirs": ("{lead} and {reply}, {points} to them", "{lead} e {reply}, {points} all’altro"),
    "theme.trumps": ("Wasting trumps", "Sprecare briscole"),
    "theme.gifts": ("Giving points away", "Regalare punti"),
    "theme.taking": ("Leaving points behind", "Lasciarsi sfuggire punti"),
    "theme.leading": ("Handling the lead", "Gestire l’uscita"),
    "theme.partner": ("Playing with your partner", "Giocare con il compagno"),
    "theme.ending": ("Counting and the ending", "Conto dei punti e finale"),
    "theme.judgement": ("Choosing what to keep", "Scegliere cosa tenere"),
}
