/** A game with a gross mistake, in the text notation, for a visitor who has none at hand. */
export const example = `Schafkopf
Names: Anna, Ben, Cem, Dora
Auction: pass, pass, pass, Rufspiel
Contract: Rufspiel EA by Dora
Trick 1: HO HZ H7 GO
Trick 2: SA SZ GK S7
Trick 3: GZ EU G7 G8
Trick 4: HU SO HK EO
Trick 5: SU H8 GU E8
Trick 6: EA EZ E7 S8
Trick 7: E9 EK SK H9
Trick 8: HA G9 S9 GA`;
