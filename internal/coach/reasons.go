package coach

import "schafkopf/internal/phrase"

func reason(code string, theme Theme, en, de, nb string) Reason {
	return Reason{code, phrase.New(en, de, nb), theme}
}

var (
	holdingText = phrase.New("You hold %s, and %s in the side suits.", "Du hast %s und %s in den Farben.", "Du har %s og %s i sidefargene.")
	withTop     = phrase.New("%s (%d of the top four)", "%s (%d von den vier höchsten)", "%s (%d av de fire høyeste)")
	withoutTop  = phrase.New("%s (none of the top four)", "%s (keinen von den vier höchsten)", "%s (ingen av de fire høyeste)")
	noTrump     = phrase.New("no trump", "keinen Trumpf", "ingen trumf")
	noSau       = phrase.New("no Sau", "keine Sau", "ingen Sau")
)

var (
	onlyCard = reason("only_card", "",
		"It is the only card you may play.",
		"Eine andere Karte darfst du nicht spielen.",
		"Det er det eneste kortet du har lov til å spille.")

	lastTrumps = reason("last_trumps", Trumps,
		"Nobody else has a trump left, so this trick is yours.",
		"Außer dir hat niemand mehr Trumpf, der Stich gehört also dir.",
		"Ingen andre har trumf igjen, så stikket er ditt.")
	topTrump = reason("top_trump", Trumps,
		"Nobody else has a higher trump, so this takes the trick and draws theirs. Still out: %s.",
		"Keiner hat einen höheren Trumpf: Du machst den Stich und ziehst den anderen die Trümpfe. Noch draußen: %s.",
		"Ingen andre har høyere trumf: Du tar stikket og trekker ut de andres. Fortsatt ute: %s.")
	drawTrumps = reason("draw_trumps", Trumps,
		"The declarer's side draws trumps: the fewer the defenders have, the safer your Sauen and tens. Still out: %s.",
		"Die Spielerpartei zieht Trumpf: Je weniger die Gegner haben, desto eher gehen Sauen und Zehner durch. Noch draußen: %s.",
		"Spilleførers side trekker trumf: Jo færre forsvaret har, jo tryggere er de høye sidekortene. Fortsatt ute: %s.")
	exitWithTrump = reason("exit_with_trump", "",
		"A trump makes the others spend theirs, and leaves your side suits unopened.",
		"Ein Trumpf kostet auch die anderen Trümpfe, und deine Farben bleiben unangespielt.",
		"En trumf tvinger de andre til å bruke sine, og du slipper å åpne sidefargene.")
	sureLead = reason("sure_lead", Leading,
		"No opponent can beat this card any more: cash it.",
		"Diese Karte kann kein Gegner mehr stechen: Hol dir den Stich.",
		"Ingen motstander kan stikke over dette kortet lenger: Ta stikket.")
	runAway = reason("run_away", Leading,
		"Run away: with so many cards of the called suit, your Sau would probably be trumped.",
		"Lauf davon: Bei so vielen Karten der Ruffarbe würde deine Sau wohl gestochen.",
		"Smett unna: Med så mange kort i ropfargen blir din Sau trolig trumfet.")
	search = reason("search", Leading,
		"Search for the called Sau: it must be played, your partner may trump it, and the sides become known.",
		"Such die Rufsau: Sie muss fallen, dein Partner kann sie vielleicht stechen, und die Parteien sind geklärt.",
		"Let etter ropt Sau: Den må spilles, partneren din kan kanskje trumfe den, og lagene blir kjent.")
	reachPartner = reason("reach_partner", Leading,
		"Lead the called suit: your partner must play the Sau, and may take the lead with it.",
		"Spiel die Ruffarbe an: Dein Partner muss die Sau legen und kommt damit vielleicht ans Spiel.",
		"Spill ut ropfargen: Partneren din må legge sin Sau, og kan komme inn på den.")
	partnerTrumps = reason("partner_trumps", Leading,
		"Your partner has no %s left, and may be able to trump this.",
		"Dein Partner ist %s frei und kann vielleicht stechen.",
		"Partneren din er tom for %s og kan kanskje trumfe.")
	forceTrump = reason("force_trump", Leading,
		"An opponent has no %s left: he must spend a trump on a cheap trick, or let it go.",
		"Ein Gegner ist %s frei: Er muss für einen billigen Stich einen Trumpf opfern oder ihn laufen lassen.",
		"En motstander er tom for %s: Han må bruke en trumf på et billig stikk eller la det gå.")
	topOfSuit = reason("top_of_suit", Leading,
		"Nobody else has a higher %s card, so this takes the trick unless it is trumped. Still out in the suit: %s.",
		"Keiner hat eine höhere %s-Karte: Der Stich ist deiner, wenn niemand trumpft. In der Farbe noch draußen: %s.",
		"Ingen andre har et høyere %s-kort, så du tar stikket om ingen trumfer. Fortsatt ute i fargen: %s.")
	emptySuit = reason("empty_suit", HoldingBack,
		"It is your last %s card. Once it is gone, you can trump that suit.",
		"Das ist deine letzte %s-Karte. Danach bist du frei und kannst die Farbe stechen.",
		"Det er ditt siste %s-kort. Når det er borte, kan du trumfe fargen.")
	longSuit = reason("long_suit", Leading,
		"You are long in %s, so others are short: somebody may have to use a trump.",
		"Du hast %s lang, die anderen also kurz: Gut möglich, dass jemand stechen muss.",
		"Du er lang i %s, så de andre er korte: Noen må kanskje bruke en trumf.")
	cheapLead = reason("cheap_lead", "",
		"A cheap way to give up the lead: it risks only %s and keeps your better cards.",
		"So gibst du das Ausspiel billig ab: Du riskierst nur %s und behältst die besseren Karten.",
		"En billig måte å gi fra seg utspillet på: Du risikerer bare %s og beholder de bedre kortene.")
	blankLead = reason("cheap_lead", "",
		"A cheap way to give up the lead: it risks no points and keeps your better cards.",
		"So gibst du das Ausspiel billig ab: Du riskierst kein Auge und behältst die besseren Karten.",
		"En billig måte å gi fra seg utspillet på: Du risikerer ingen poeng og beholder de bedre kortene.")
	boldLead = reason("bold_lead", "",
		"This card is hard to bring home later. Now your side may still take the trick.",
		"Später bringst du diese Karte kaum noch heim. Jetzt kann deine Partei den Stich noch machen.",
		"Dette kortet blir vanskelig å få hjem senere. Nå kan laget ditt fortsatt ta stikket.")

	winsTheGame = reason("wins_the_game", Taking,
		"Count: this trick brings your side to %d points, and that wins.",
		"Zähl mit: Mit diesem Stich hat deine Partei %d Augen, und das reicht.",
		"Tell etter: Med dette stikket har laget ditt %d poeng, og det holder.")
	bringHome = reason("bring_home", Taking,
		"No opponent can beat it here, so it brings its own points home: %s in all.",
		"Hier kann kein Gegner drüber, so bringst du die Karte sicher heim: zusammen %s.",
		"Her kan ingen motstander stikke over, så du får kortet trygt hjem: %s til sammen.")
	takeTheLead = reason("take_the_lead", Taking,
		"Take the trick over from your partner, so that you lead the next one.",
		"Übernimm den Stich von deinem Partner, damit du ausspielst.",
		"Ta over stikket fra partneren din, så får du neste utspill.")
	guardPartnersTrick = reason("guard_partners_trick", Taking,
		"Your partner's card can still be beaten. Go higher to hold the trick for your side.",
		"Die Karte deines Partners ist noch zu schlagen. Geh drüber, damit der Stich bei euch bleibt.",
		"Partnerens kort kan fortsatt stikkes over. Gå høyere for å holde stikket på laget.")
	takeAsLast = reason("take_as_last", Taking,
		"You play last: this takes the trick with %s, and the lead.",
		"Du sitzt hinten: Der Stich bringt dir %s und das Ausspiel.",
		"Du sitter sist: Stikket gir deg %s og neste utspill.")
	takeSurely = reason("take_surely", Taking,
		"No opponent can beat this: it takes the trick, with at least %s.",
		"Da kann kein Gegner drüber: Der Stich ist sicher und bringt mindestens %s.",
		"Ingen motstander kan stikke over: Stikket er sikkert og gir minst %s.")
	trumpIn = reason("trump_in", Taking,
		"You cannot follow suit, so trump: the trick then holds %s.",
		"Du bist frei, also stich: Im Stich sind dann %s.",
		"Du kan ikke følge farge, så trumf: Da ligger det %s i stikket.")
	trumpForTheLead = reason("trump_in", Taking,
		"You cannot follow suit, so trump: there is little in the trick, but it can win you the lead.",
		"Du bist frei, also stich: Viel liegt nicht im Stich, aber so kannst du ans Spiel kommen.",
		"Du kan ikke følge farge, så trumf: Det ligger lite i stikket, men det kan gi deg utspillet.")
	pushUp = reason("push_up", Taking,
		"Go higher: whoever wants this trick must then spend a stronger card.",
		"Geh drüber: Wer den Stich will, muss dann eine stärkere Karte opfern.",
		"Stikk over: Den som vil ha stikket, må da bruke et sterkere kort.")

	givePoints = reason("give_points", Giving,
		"Your partner has this trick: give it %s.",
		"Der Stich gehört deinem Partner: Schmier %s.",
		"Partneren din har stikket: Legg på %s.")
	riskPoints = reason("risk_points", Giving,
		"Your partner holds the trick so far. That is not certain to last, but worth %s.",
		"Bis jetzt liegt dein Partner vorn. Sicher ist das nicht, aber riskier %s.",
		"Partneren din har stikket så langt. Det er ikke sikkert, men verdt %s.")
	notYetSafe = reason("not_yet_safe", HoldingBack,
		"Your partner's card can still be beaten, so keep your points out of this trick.",
		"Die Karte deines Partners ist noch zu schlagen, also schmier nicht.",
		"Partnerens kort kan fortsatt stikkes over, så hold poengene unna dette stikket.")
	leaveToPartner = reason("leave_to_partner", HoldingBack,
		"Your partner holds the trick. Keep your stronger cards for later.",
		"Dein Partner liegt vorn. Heb dir die stärkeren Karten auf.",
		"Partneren din har stikket. Spar de sterkere kortene til senere.")
	spareForPartner = reason("spare_for_partner", HoldingBack,
		"Your partner holds the trick, and this is the card that you can best spare.",
		"Dein Partner liegt vorn, und diese Karte kannst du am ehesten entbehren.",
		"Partneren din har stikket, og dette er kortet du best kan unnvære.")
	trustThoseBehind = reason("trust_those_behind", Giving,
		"Your side may still take this trick behind you. Put the points in while there is that chance.",
		"Hinter dir kann deine Partei den Stich noch holen. Schmier, solange es die Chance gibt.",
		"Laget ditt kan fortsatt ta stikket bak deg. Legg på poeng mens sjansen er der.")
	trustTheHolder = reason("trust_the_holder", Giving,
		"The player who holds the trick may well be your partner. It is worth the points.",
		"Wer jetzt vorn liegt, kann gut dein Partner sein. Das ist die Augen wert.",
		"Den som har stikket, kan godt være partneren din. Det er verdt poengene.")
	notWorthIt = reason("not_worth_it", HoldingBack,
		"You could go higher, but the trick holds only %s. Keep your strong card for a richer one.",
		"Du könntest drüber, aber der Stich hat nur %s. Heb dir die starke Karte für einen fetteren auf.",
		"Du kunne stukket over, men det ligger bare %s i stikket. Spar det sterke kortet til et fetere.")
	nothingInIt = reason("not_worth_it", HoldingBack,
		"You could go higher, but the trick holds no points. Keep your strong card for a richer one.",
		"Du könntest drüber, aber im Stich ist noch kein Auge. Heb dir die starke Karte für einen fetteren auf.",
		"Du kunne stukket over, men det ligger ingen poeng i stikket. Spar det sterke kortet til et fetere.")
	stayUnder = reason("stay_under", HoldingBack,
		"You could go higher, but you need not. Your strong card does more in a later trick.",
		"Du könntest drüber, musst aber nicht. Deine starke Karte bringt in einem späteren Stich mehr.",
		"Du kunne stukket over, men trenger ikke. Det sterke kortet gjør mer nytte i et senere stikk.")
	bestSpared = reason("best_spared", "",
		"It costs points, but it is the card that you can best spare. The others may still do some work.",
		"Das kostet Augen, aber diese Karte kannst du am ehesten entbehren. Die anderen brauchst du noch.",
		"Det koster poeng, men det er kortet du best kan unnvære. De andre kan du få bruk for.")
	starve = reason("starve", HoldingBack,
		"An opponent holds the trick: give it as few points as you can.",
		"Ein Gegner liegt vorn: Gib so wenige Augen wie möglich.",
		"En motstander har stikket: Gi så få poeng som mulig.")
	whoseTrick = reason("whose_trick", HoldingBack,
		"You cannot be sure whose side holds the trick, so give it no more than you must.",
		"Noch ist unklar, welcher Partei der Stich gehört, also gib nicht mehr als nötig.",
		"Du vet ikke sikkert hvilket lag som har stikket, så ikke gi mer enn du må.")

	harderToBeat = reason("harder_to_beat", "",
		"It is harder to beat than the %s: the higher cards still out drop from %d to %d.",
		"Sie ist schwerer zu schlagen als %s: Statt %d höheren Karten sind es nur %d.",
		"Det er vanskeligere å slå enn %s: Antallet høyere kort ute faller fra %d til %d.")
	keepsTheStronger = reason("keeps_the_stronger", "",
		"It serves the same purpose, and keeps the stronger %s for later.",
		"Sie erfüllt denselben Zweck, und die stärkere Karte (%s) bleibt dir für später.",
		"Det gjør samme nytte, og du sparer det sterkere kortet (%s) til senere.")
	otherPoints = reason("other_points", "",
		"It puts %s into this trick instead of %d.",
		"Sie legt %s in diesen Stich statt %d.",
		"Det legger %s i dette stikket i stedet for %d.")

	ramschLead = reason("ramsch_lead", "",
		"In a Ramsch you want others to take the tricks. Still out and able to beat this: %s.",
		"Im Ramsch sollen die anderen stechen. Noch draußen und höher als diese: %s.",
		"I Ramsch vil du at de andre skal ta stikkene. Fortsatt ute og høyere enn dette: %s.")
	ramschTake = reason("ramsch_take", "",
		"Get rid of a high card now, while the trick holds just %s.",
		"Werde die hohe Karte jetzt los, solange der Stich erst %s hat.",
		"Bli kvitt et høyt kort nå, mens det bare ligger %s i stikket.")
	ramschDump = reason("ramsch_dump", "",
		"Somebody else takes this trick: load it with your points.",
		"Den Stich macht ein anderer: Pack ihm deine Augen drauf.",
		"En annen tar dette stikket: Lemp poengene dine over på ham.")
	ramschDuck = reason("ramsch_duck", "",
		"Stay under: in a Ramsch, the most points lose.",
		"Bleib drunter: Im Ramsch verliert, wer die meisten Augen hat.",
		"Legg deg under: I Ramsch taper den som har flest poeng.")
	toutSure = reason("tout_sure", "",
		"A Tout needs every trick, and nobody can beat this card.",
		"Ein Tout braucht jeden Stich, und über diese Karte kommt niemand.",
		"En Tout krever alle stikk, og ingen kan slå dette kortet.")
	toutBestTry = reason("tout_best_try", "",
		"A Tout needs every trick. This card is not safe, but it is your best chance.",
		"Ein Tout braucht jeden Stich. Sicher ist diese Karte nicht, aber deine beste Chance.",
		"En Tout krever alle stikk. Dette kortet er ikke sikkert, men det er din beste sjanse.")
	toutBreak = reason("tout_break", "",
		"One trick beats a Tout, with or without points. Try for this one.",
		"Ein einziger Stich bricht den Tout, auch ohne Augen. Versuch es mit diesem.",
		"Ett stikk feller en Tout, også uten poeng. Prøv på dette.")
	toutKeep = reason("tout_keep", "",
		"Points do not count against a Tout. Keep the cards that might take one trick.",
		"Gegen einen Tout zählen keine Augen. Behalte, was noch einen Stich machen kann.",
		"Poeng teller ikke mot en Tout. Behold kortene som kan ta ett stikk.")

	playIt = reason("play_it", Bidding,
		"Your aim: %s. %s",
		"Dein Ziel: %s. %s",
		"Sikt på %s. %s")
	bidLow = reason("bid_low", Bidding,
		"Your aim: %s. Bid no more than you must: you may name a higher game afterwards. %s",
		"Dein Ziel: %s. Sag nur das Nötigste an, höher spielen darfst du immer. %s",
		"Sikt på %s, men meld ikke mer enn du må: Du kan velge et høyere spill etterpå. %s")
	nameIt = reason("name_it", Bidding,
		"This game suits your hand best. %s",
		"Dieses Spiel passt am besten zu deinem Blatt. %s",
		"Dette spillet passer best til hånden. %s")
	callSau = reason("call_sau", Bidding,
		"You hold %s in %s. The fewer of the called suit you have, the likelier that both opponents must follow and the Sau gets home.",
		"Du hast %s in %s. Je kürzer du in der Ruffarbe bist, desto eher müssen beide Gegner zugeben, und die Sau geht durch.",
		"Du har %s i %s. Jo færre du har i ropfargen, jo oftere må begge motstanderne følge farge, så ropt Sau går hjem.")
	tooWeak = reason("too_weak", Bidding,
		"%s A game needs more trumps, higher ones, or fewer weak side cards.",
		"%s Für ein Spiel braucht es mehr oder höhere Trümpfe, oder weniger Spatzen.",
		"%s Et spill krever flere eller høyere trumfer, eller færre svake sidekort.")
	notAlone = reason("not_alone", Bidding,
		"A bid would commit you to playing alone, and the hand is too weak for that. %s",
		"Mit einer Ansage müsstest du allein spielen, und dafür ist das Blatt zu schwach. %s",
		"En melding ville binde deg til å spille alene, og det er hånden for svak til. %s")
	double = reason("double", Bidding,
		"%s That is worth doubling the price.",
		"%s Dafür lohnt sich der doppelte Einsatz.",
		"%s Det er verdt å doble prisen.")
	noDouble = reason("no_double", Bidding,
		"%s That is too little to double the price.",
		"%s Das ist zu wenig für den doppelten Einsatz.",
		"%s Det er for lite til å doble prisen.")
)
