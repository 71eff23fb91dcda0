import type { Wording } from "../../learn/wording";

export const beyond = {
  title: "Beyond the rules",
  lead: "Nine lessons in playing well. Each rule of thumb is checked against the expert, and pays on average.",
  lessons: {
    judging: "Judging a hand",
    drawing: "Drawing trumps",
    searching: "Searching",
    schmieren: "Schmieren",
    counting: "Counting",
    defending: "Defending a Solo",
    wenz: "Wenz",
    laufende: "Laufende",
    kontra: "Kontra",
  },
  steps: {
    fiveTrumps: {
      teach:
        "Count your trumps first: Ober, Unter and Herz. With *five, an Ober among them*, and a Sau to call, a Rufspiel pays.",
      task: "What do you say?",
      wrong: {
        pass: "Count again: two Ober, an Unter and two Herz. That is too good to pass.",
        other: "“I would play” is enough. With a partner this hand is strong; alone it is not.",
      },
      done: "Five of the 14 trumps are yours, and your partner will bring some of the other nine.",
    },
    outbid: {
      teach:
        "Five trumps again, but Vroni has spoken first. To take the game from her you must play alone, and *five trumps are too few for a Solo*.",
      task: "What do you say?",
      wrong: { other: "Nine trumps would be against you, and you would pay all three." },
      done: "Right. These cards will do well as her partner or against her.",
    },
    callShort: {
      teach:
        "The game is yours. Call the suit of which you hold the *fewest* cards: the defenders then more often have to follow, and cannot trump the Sau.",
      task: "Name your game.",
      wrong: {
        "rufspiel-S": "You hold three Schellen and your partner the Sau. That leaves at most two for both defenders.",
        other: "Too weak to play alone. Choose a Rufspiel.",
      },
      done: "One Gras is yours, so four more lie beside the Sau. It has a good chance of going home.",
    },
    soloHand: {
      teach:
        "Try each suit as trumps. *Six trumps with three Ober*, and a Sau, are worth a Solo: 50 from each of three, where a Rufspiel pays 20.",
      task: "Name your game.",
      wrong: { other: "Count your Ober and Unter together with your longest suit. A plain Solo is enough." },
      done: "Three Ober, an Unter and two Eichel make six trumps, with the Gras-Sau beside them.",
    },
    declarerDraws: {
      teach:
        "With four trumps or more, your side usually has most of them. So the declarer *draws trumps*: he leads them, and each defender must give one up.",
      task: "You called the Gras-Sau. Lead.",
      wrong: {
        EA: "Not yet: a defender may trump it. Draw their trumps first.",
        other: "That leaves the defenders their trumps. Lead one of yours.",
      },
      done: "Each trump that they lose now is one that cannot take your Sau, or your partner’s.",
    },
    partnerDraws: {
      teach: "Sepp has called your Eichel-Sau. With *four trumps or more*, the partner helps to draw them.",
      task: "Lead.",
      wrong: {
        EA: "Your Sau is safer once the defenders have fewer trumps.",
        other: "Sepp wants trumps out. Lead one.",
      },
      done: "That helps Sepp, and hints to him who his partner is.",
    },
    soloTop: {
      teach:
        "In a Solo, three opponents are waiting to load points on any trick that you lose. So draw *from the top*.",
      task: "You play a Herz-Solo. Lead.",
      wrong: { other: "They may take that one. Lead a trump that nobody can beat." },
      done: "One sure trick, up to three of their trumps gone, and you are still on lead.",
    },
    defenderLeads: {
      teach:
        "Resi has called the Schellen-Sau, and you are a defender. What is good for her is bad for you: defenders lead *side suits*, not trumps.",
      task: "Lead.",
      wrong: { other: "That does Resi’s work for her. Keep your trumps." },
      done: "You have no Schellen, so a trump that you kept may yet take the called Sau.",
    },
    search: {
      teach:
        "A defender *searches* by leading the called suit. It pays when you hold *three or more* of it: your partner then often has none.",
      task: "Resi called the Gras-Sau. Search.",
      wrong: { other: "Only a Gras forces the Sau out." },
      done: "Of six Gras you had three, Resi one and Sepp the Sau. Vroni had none, and trumped it.",
    },
    trumpSau: {
      teach:
        "Now Resi searches, and you have no Gras. *Trump the Sau.* As last to play you cannot be overtrumped, so use a trump that carries points.",
      task: "Take the trick, as richly as you can.",
      wrong: {
        GO: "That takes it, but your Herz-Ten might be caught later. Here it is safe.",
        SU: "That takes it, but your Herz-Ten might be caught later. Here it is safe.",
        H7: "That takes it, but your Herz-Ten might be caught later. Here it is safe.",
        other: "That leaves 11 points to the declarer’s side. Trump it.",
      },
      done: "21 points, a third of what you need, and your high trumps are still in hand.",
    },
    schmier: {
      teach:
        "*Schmieren* is putting a Sau or a ten on your partner’s trick. Resi called your Sau, her Ober is winning, and you are last.",
      task: "Give her points.",
      wrong: { other: "You have a trump that is worth far more, and would seldom take a trick itself." },
      done: "Ten points safely home. Being last, you knew that the trick was hers.",
    },
    starve: {
      teach:
        "The other half of it: when the trick is *theirs*, keep your Sauen and tens. Resi plays a Solo, and you have no trump.",
      task: "Discard.",
      wrong: { other: "Those points would go to Resi. You have cards that are worth nothing." },
      done: "She gets nothing from you, and your points wait for a partner’s trick.",
    },
    countTrumps: {
      teach:
        "Count the trumps that are *out*: 14, less those played, less your own. These two tricks have fallen in a Rufspiel, and you still hold three trumps.",
      task: "How many do the others hold?",
      wrong: { "3": "The Eichel-Seven is no trump: seven have fallen.", "7": "Take off your own three as well." },
      done: "14 − 7 − 3 = *4*. Count four a round, and take off one for each player who does not follow.",
    },
    countPoints: {
      teach: "Keep one running total: the *points of your side*. Add each trick as it is taken. These two are yours.",
      task: "How many points have you?",
      wrong: { other: "Sau 11, ten 10, king 4, Ober 3, Unter 2. Take one trick at a time." },
      done: "25 + 16 = *41*. So 20 more win the game.",
    },
    decide: {
      teach:
        "This is what counting is for. You have *49* in your Herz-Solo, and three higher trumps are out. When a trick gets you to 61, take it.",
      task: "Win the game now.",
      wrong: {
        S9: "A thin trick, yes. But add a card of your own to its 4 points.",
        other: "That takes the trick, but leaves you short of 61.",
      },
      done: "49 + 4 + 11 = *64*. The game is won, whatever their trumps do.",
    },
    soloNoTrump: {
      teach:
        "Sepp plays a Herz-Solo, and has more trumps than any of you. His weak spots are his *side cards*, so attack there.",
      task: "Lead.",
      wrong: { other: "That draws your partners’ trumps for him. Lead a side suit." },
      done: "Now he must follow suit, spend a trump, or let the trick go.",
    },
    shortWay: {
      teach:
        "*Short way, long suit:* when the soloist plays right after you, lead your longest side suit. Your partners come after her, and may have none.",
      task: "Resi plays an Eichel-Solo. Lead.",
      wrong: { other: "Of which side suit do you hold the most?" },
      done: "Only two more Gras exist. Whatever Resi does, your partners see it before they trump or give points.",
    },
    soloSchmier: {
      teach:
        "The defence gets few tricks against a Solo, so each must be *fat*. Sepp has played, and Vroni has beaten him.",
      task: "Your card?",
      wrong: { other: "Only your partner Resi is still to play, so the trick is safe. Give it more." },
      done: "Yes. A Sau or ten that you keep is likely to be trumped later.",
    },
    wenzTrumps: {
      teach:
        "The classic rules add the *Wenz*, played alone and priced as a Solo. Only the four Unter are trumps. Each suit runs Sau, ten, king, Ober, 9, 8, 7.",
      task: "Tap the trumps.",
      wrong: { other: "In a Wenz only an Unter is a trump." },
      done: "Just those. In the bidding a Wenz beats a Rufspiel, and a Solo beats a Wenz.",
    },
    wenzHand: {
      teach: "With so few trumps, the side suits take the tricks. *Three Unter and two Sauen* are worth a Wenz.",
      task: "Name your game.",
      wrong: {
        other: "With Ober as trumps, this hand has four above its best. Play the game in which Unter are the top.",
      },
      done: "Only one trump is against you. Once it is gone, nobody can trump your Sauen.",
    },
    wenzLead: {
      teach:
        "Two Unter are out, and either could trump a Sau of yours. If you hold the *highest Unter*, lead it first.",
      task: "Lead.",
      wrong: { HU: "The Gras-Unter would take that. Lead the one that cannot lose.", other: "Draw their Unter first." },
      done: "If the two lie in different hands, both fall now.",
    },
    runWith: {
      teach:
        "*Laufende* are one side’s unbroken run of trumps from the very top. Under the classic rules each adds 10, from three on; in a Wenz from two.",
      task: "How many has this Herz-Solo?",
      wrong: { other: "Go down from the Eichel-Ober, and stop at the first trump that is missing." },
      done: "Three: the Schellen-Ober breaks the run. This Solo is worth 50 + 30 = *80*.",
    },
    runWithout: {
      teach:
        "The *other side’s* run counts too, and raises the price whoever wins. You play this Herz-Solo, and lose it narrowly.",
      task: "What do you pay each defender?",
      wrong: {
        "50": "They hold all four Ober between them: four Laufende.",
        "130": "Your Unter are no run from the top. Only their four Ober count.",
      },
      done: "50 + 4 × 10 = *90*, to each of three. Without the top trumps, a lost game is a dear one.",
    },
    kontra: {
      teach:
        "After the first card a defender may say *Kontra*, which doubles the price. Against a Rufspiel that pays with *five trumps, two Ober* among them.",
      task: "Will you double?",
      wrong: { other: "Count again: five trumps with the highest, and no Schellen, so you may trump the Sau." },
      done: "You may well be stronger than Vroni. Her side can answer *Re*, and double again.",
    },
    noKontra: {
      teach:
        "This hand is rich: two Sauen and a ten. But points in hand are not tricks, and you have only *two small trumps*.",
      task: "Will you double?",
      wrong: { other: "Their trumps will take most tricks, and perhaps your Sauen too. You would pay double." },
      done: "Right. Kontra is said on trumps, not on Sauen. Now keep it up with the drills.",
    },
  } satisfies Record<string, Wording>,
};
