import type { Wording } from "../../learn/wording";

export const learn = {
  title: "Learn by playing",
  lead: "Ten short lessons and your first deal, in about ten minutes. No need to know the cards.",
  begin: "Start the first lesson",
  resume: (lesson: string) => `Continue: ${lesson}`,
  finished: "finished",
  progress: (done: number, all: number) => `${done} of ${all} finished`,
  rulesCourse: "The rules",
  allLessons: "All lessons",
  step: (n: number, all: number) => `Step ${n} of ${all}`,
  next: "Next",
  nextLesson: "Next lesson",
  thatIs: (card: string) => `That is the ${card}.`,
  play: "Play a real game",
  lessons: {
    cards: "Suits and points",
    dealing: "Dealing",
    trumps: "The 14 trumps",
    following: "Following suit",
    tricks: "Who takes the trick",
    bidding: "Bidding",
    calling: "Calling a Sau",
    sau: "The Sau’s duties",
    solo: "Solo, Tout and Sie",
    winning: "Winning, Schneider, Schwarz",
    "first-deal": "Your first deal",
  },
  guided: {
    dealing: "Now a whole deal, with a coach at your side. You are forehand.",
    bid: "Five trumps with the very highest, and a Sau: a fine hand. Say *“I would play”*.",
    call: "The game is yours. You hold a Gras card but not its Sau, so play a Rufspiel and call *Gras*.",
    stay: "Save that for another day.",
    hidden: "Whoever holds the Gras-Sau is on your side. Together you need 61 points.",
    partner: (name: string) => `*${name}* is your partner. Together you need 61 points.`,
    thinking: "Your turn. The coach is looking at your cards …",
    noAdvice: "Your turn. The coach has no advice just now, so choose one of the raised cards.",
    advice: (card: string) => `The coach would play the *${card}*.`,
    won: "You won your first deal!",
    lost: "Lost, but played to the end",
    ready: "You know all the rules now. The rest is practice.",
    again: "This deal again",
  },
  steps: {
    suits: {
      teach:
        "Schafkopf has 32 cards in four suits: *Eichel* (acorns), *Gras* (leaves), *Herz* (hearts) and *Schellen* (bells).",
      task: "Tap the Schellen card.",
      wrong: { other: "Look for the round bells." },
      done: "Those are the bells. Remember the order Eichel, Gras, Herz, Schellen: you will need it soon.",
    },
    ober: {
      teach:
        "Each suit has a *Sau* (the ace), ten, king, *Ober*, *Unter*, 9, 8 and 7. The Ober has his suit sign at the top, the Unter at the bottom.",
      task: "Tap the Ober.",
      wrong: {
        GU: "Close! His leaf is at the bottom; the Ober’s is at the top.",
        other: "The Ober is a man without a crown.",
      },
      done: "Right: sign up, Ober; sign down, Unter. You will meet these two all the time.",
    },
    points: {
      teach: "You play for *card points*. The 9, 8 and 7 are worth nothing.",
      task: "Tap the five other cards to see what they are worth.",
      wrong: { other: "It is one of the three without points." },
      done: "Sau 11, ten 10, king 4, Ober 3, Unter 2. That makes 30 in each suit and *120* in all.",
    },
    forehand: {
      teach:
        "Four play, and everything goes clockwise. The dealer gives four cards at a time, twice round. On his left sits *forehand*.",
      task: "Sepp deals. Who is forehand?",
      answers: { a: "You", b: "Resi", c: "Vroni" },
      wrong: {
        a: "You sit opposite Sepp. Go just one seat clockwise from him.",
        b: "Sepp faces you, so Resi is on his right. Go clockwise from him.",
      },
      done: "Yes. Forehand gets cards first, bids first and plays the first card, whatever the game and whoever chose it.",
    },
    allPass: {
      teach:
        "After the deal, each in turn says whether he wants to play a game of his own. You dealt this time, and three have passed.",
      task: "Your cards are poor. Pass.",
      wrong: { other: "Brave! But without a single Ober or Unter you would hardly take a trick." },
      done: "When all four pass, nothing is played. The next dealer, on the left, deals anew.",
    },
    findTrumps: {
      teach:
        "A *trump* beats any card that is not one. In the usual game, the *Rufspiel*, all Ober, all Unter and all Herz are trumps.",
      task: "Tap the four trumps.",
      wrong: { EA: "It is worth a lot, but it is no trump.", other: "It is no Ober, no Unter and no Herz." },
      done: "All four. Even the Herz-Seven beats the Eichel-Sau. At the table your trumps wear a star.",
    },
    allTrumps: {
      teach: "Here are all 14, from high to low: four Ober, four Unter, then Herz: Sau, ten, king, 9, 8, 7.",
      task: "Tap the lowest trump that beats the Herz-Sau.",
      wrong: { other: "Find the Herz-Sau, and take the card just before it." },
      done: "Yes, the Schellen-Unter. Among Ober and among Unter the order is Eichel, Gras, Herz, Schellen.",
    },
    trumpOrder: {
      teach: "Ober before Unter before Herz. Between two Ober: Eichel, Gras, Herz, Schellen.",
      task: "Tap these from the highest to the lowest.",
      wrong: {
        SO: "The Gras-Ober is higher still.",
        EU: "Every Ober beats every Unter.",
        other: "Every Ober and Unter beats it.",
      },
      done: "That is the order. What a card is worth has nothing to do with how high it is.",
    },
    followSuit: {
      teach:
        "One player *leads* a card, and each adds one: a *trick*. You must *follow suit* if you can. Ober and Unter belong to no suit.",
      task: "Resi led Eichel. Follow suit.",
      done: "The nine was your only Eichel. The Eichel-Ober and Eichel-Unter are trumps, whatever their sign.",
    },
    followTrump: {
      teach:
        "The Gras-Unter is a trump, not Gras, so you must follow with a trump. You may *overtake*, but you never have to.",
      task: "Save your high trumps: play your lowest.",
      wrong: { other: "That is allowed, and would take the trick. But a Herz is a trump too, and a lower one." },
      done: "Any trump follows a trump: Ober, Unter or Herz. A low one will do.",
    },
    void: {
      teach: "Schellen was led, and you have none. Then you are free: trump it, or *discard* from another suit.",
      task: "Play any card you like.",
      done: "Every card was allowed. A trump takes this trick, but you are never forced to trump.",
    },
    highestOfSuit: {
      teach:
        "With no trump in a trick, the highest card of the suit led takes it. The order is Sau, ten, king, 9, 8, 7.",
      task: "The king was led. Tap the winner.",
      wrong: {
        GK: "In Schafkopf the ten is above the king.",
        SA: "Gras was led, so Schellen cannot win.",
        G9: "Two Gras cards here are higher.",
      },
      done: "The ten beats the king. The Sau was only discarded, and its 11 points go to the winner.",
    },
    highestTrump: {
      teach: "With trumps in a trick, the highest trump takes it. Resi led the Eichel-Unter, and Vroni had no trump.",
      task: "Take the trick.",
      wrong: {
        SU: "That is the lowest Unter. You need something above the Eichel-Unter.",
        other: "Every Unter beats that Herz. What beats an Unter?",
      },
      done: "Your Ober beats both Unter. Whoever takes a trick leads to the next one.",
    },
    count: {
      teach: "This is the trick that your Herz-Ober took: two Unter, a king and the Ober.",
      task: "How many points is it worth?",
      answers: { a: "8", b: "11", c: "14" },
      wrong: { a: "Your own Ober counts too: 3 more.", c: "A little less: an Unter is 2, a king 4, an Ober 3." },
      done: "2 + 2 + 4 + 3 = *11*. A deal has eight tricks, and what counts is the points in them.",
    },
    ranks: {
      teach:
        "The games, low to high: *Rufspiel* with a partner, then *Solo*, *Solo Tout* and *Sie* alone. From forehand on, each passes or bids a rank, never a suit.",
      task: "You want a Solo in Gras. What may you bid?",
      answers: { a: "Gras-Solo", b: "Solo", c: "Gras" },
      wrong: {
        a: "Nearly. The suit stays your secret until the bidding is over.",
        c: "A suit is never bid. Name only the kind of game.",
      },
      done: "Just “Solo”. The suit does not matter yet, since the Solos of all four suits rank equal.",
    },
    lowestBid: {
      teach:
        "You may always end up playing a higher game than you bid. So the lowest bid is just *“I would play”*, and gives nothing away.",
      task: "Make the lowest bid.",
      wrong: {
        pass: "A pass is final, and this hand is too good for that.",
        other: "No need to show your strength yet. You can go higher later.",
      },
      done: "Sepp wants to play too. He sits after you, so he has to bid higher: Solo.",
    },
    equalBid: {
      teach:
        "A bid must top the standing one. But if you sit nearer forehand than its holder, an equal bid is enough. You are forehand.",
      task: "Match Sepp’s Solo.",
      wrong: {
        pass: "Then you would be out for good. Your hand can stand a Solo.",
        other: "Higher than you need: between equal bids, your seat wins.",
      },
      done: "The turn goes round, skipping the bid’s holder and all who passed: a pass is final. Only you are left, so you are the *declarer*.",
    },
    whichSau: {
      teach:
        "In a Rufspiel you *call* a Sau, and its holder is your partner. You must lack that Sau, but hold a card of its suit, not counting Ober and Unter.",
      task: "Which Sau can you call?",
      wrong: {
        EA: "You hold it yourself.",
        GA: "You have no Gras: your Ober and Unter are trumps.",
        HA: "It is a trump. Only Eichel, Gras or Schellen can be called.",
      },
      done: "Yes: you hold the Schellen-Seven, and not the Schellen-Sau.",
    },
    call: {
      teach: "The others have passed. Now you name your game: of the rank that you bid, or a higher one.",
      task: "Play a Rufspiel with the Schellen-Sau.",
      wrong: { other: "Allowed, but you would be alone against three. Look in the row for Rufspiel." },
      done: "Now it is two against two: you and your partner against the *defenders*. Only the Sau’s holder knows who is with whom.",
    },
    seek: {
      teach: "Your partner may not tell. But when the called suit is led, the Sau has to come out.",
      task: "Find your partner: lead Schellen.",
      wrong: { other: "You may lead that, but only Schellen brings out the Sau." },
      done: "Sepp has the Sau, so he is your partner. Your points and his count together.",
    },
    noCall: {
      teach:
        "You may only bid if your hand allows that game or a higher one. About one hand in 16 has no Sau to call, like this one.",
      task: "You do not want to play alone. What do you say?",
      wrong: {
        rufspiel: "Careful: you hold two of the Sauen and no Schellen. That bid would commit you to a Solo.",
        other: "That is a game alone against three.",
      },
      done: "Wise. With no Sau to call, “I would play” commits you to playing alone. The table always warns you.",
    },
    mustPlay: {
      teach:
        "Now you hold the called Sau. It is *bound* until its suit has been led once. If another player leads that suit, you must play it.",
      task: "Gras was led, and Sepp trumped. Your card?",
      done: "It hurts, but the Sau must fall even when the trick is already trumped.",
    },
    noDiscard: {
      teach: "You have no Eichel, and would love to give your partner Resi 11 points. Will the bound Sau go?",
      task: "Try it, then play a card that is allowed.",
      done: "The bound Sau cannot be discarded, on a suit or on trumps, except as your last card in the eighth trick.",
    },
    runAway: {
      teach:
        "On lead you may play the Sau itself. With at least three more cards of its suit, you may lead one of those instead: *running away*.",
      task: "Run away.",
      wrong: {
        GA: "Allowed, but with so much Gras in your hand it would be trumped. Lead a lower Gras.",
        other: "Allowed, but running away means leading a low card of the called suit, Gras.",
      },
      done: "Sepp trumps, but your Sau is safe. And since Gras has been led, it is no longer bound.",
    },
    free: {
      teach:
        "Once its suit has been led, by running away too, the Sau is an ordinary card. Here is Gras again, trumped again.",
      task: "Follow suit, but keep your Sau.",
      wrong: { other: "That gives Sepp 11 points. You are no longer forced to: play a lower Gras." },
      done: "The Sau is no longer forced. Like any card, you may now discard it when you cannot follow the suit led.",
    },
    tooFew: {
      teach:
        "The same hand, but you have discarded a Gras, and the Sau is still bound. What counts is what you hold now, not what you were dealt.",
      task: "Lead Gras.",
      wrong: { other: "You may lead that. But which of your Gras cards could you lead?" },
      done: "With only two more Gras you cannot run away. Lead the Sau itself, or another suit.",
    },
    soloSuit: {
      teach:
        "In a *Solo* you play alone against three. Ober and Unter stay on top, but you choose the trump suit. You must hold a card of it besides those.",
      task: "Name the Solo that gives you most trumps.",
      wrong: {
        "solo-E": "Allowed, but you have one Eichel and three Gras.",
        other: "A Tout promises every trick. A plain Solo is enough here.",
      },
      done: "After the Unter now come Gras-Sau, ten, king, 9, 8, 7, and Herz is an ordinary suit. Forehand Vroni still leads.",
    },
    tout: {
      teach:
        "A *Solo Tout* is a Solo in which you promise all eight tricks. You have six, and then the defence takes this one, without a point.",
      task: "What now?",
      answers: { a: "Play on", b: "You have lost" },
      wrong: { a: "Points do not matter in a Tout. You promised every trick." },
      done: "One trick loses a Tout, however empty it is, and play stops there.",
    },
    sie: {
      teach:
        "All four Ober and all four Unter! This is a *Sie*, the highest game, played alone. Few see one in a lifetime.",
      task: "Bid it.",
      wrong: {
        pass: "Not with these cards! Nobody can take a trick from you.",
        other: "You can go higher, all the way to the top.",
      },
      done: "A Sie is not played. You show your cards, and you have won.",
    },
    sixtyOne: {
      teach:
        "In the end each side counts its points. The declarer’s side needs *61* of the 120. It took these, and nothing else that counts: 60.",
      task: "Who wins?",
      answers: { a: "Declarer", b: "Defence", c: "Nobody" },
      wrong: {
        a: "One point short: the declarer needs more than half.",
        c: "There are no draws. Did the declarer reach 61?",
      },
      done: "The defence wins with *60*. Whoever chooses the game has to do better than half.",
    },
    schneider: {
      teach: "A big win is *Schneider*, and pays more. The declarer’s side needs *91* for it, the defence *90*.",
      task: "You declared and took 90; the defence has these 30. What is that?",
      answers: { a: "A plain win", b: "Schneider" },
      wrong: { b: "For the defence 90 would do. As declarer you need one more." },
      done: "Won, but one short of Schneider. As with 61 and 60, the declarer needs a point more than the defence.",
    },
    schwarz: {
      teach: "If either side takes all eight tricks, that is *Schwarz*, and pays more still.",
      task: "You have all 120 points, but lost this trick. What is that?",
      answers: { a: "Schneider", b: "Schwarz" },
      wrong: { b: "Schwarz counts tricks, not points, and you have only seven." },
      done: "Only Schneider: even an empty trick saves them from Schwarz.",
    },
    pays: {
      teach:
        "A Rufspiel pays *20*: each loser pays that, and each winner gets it. Schneider adds *10*, and Schwarz 10 more.",
      task: "You win a Rufspiel with Schneider. What do you get?",
      wrong: { 20: "That is the plain win. Schneider adds to it.", 40: "That would take Schwarz: all eight tricks." },
      done: "20 + 10 = *30* for you, and 30 for your partner. Had you lost that way, you would each pay it.",
    },
    soloPays: {
      teach:
        "A Solo pays *50*, a Tout 100 and a Sie 200. Playing alone, you get that from each of the three, or pay it to each.",
      task: "You win this Solo plainly. What do you get in all?",
      wrong: { other: "Each of the three defenders pays you 50." },
      done: "3 × 50 = *150*, and as much to pay if you lose. That was the last rule. Time to play!",
    },
  } satisfies Record<string, Wording>,
};
