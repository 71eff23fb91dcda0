/** A game in the text notation, for a visitor who has none at hand. */
export const example = `Schafkopf
Names: Anna, Ben, Cem, Dora
Auction: Rufspiel, pass, pass, pass
Contract: Rufspiel GA by 1
Trick 1: EO H7 HK HO
Trick 2: GO HU HZ G7
Trick 3: H8 GU SO S8
Trick 4: SA SZ HA S7
Trick 5: H9 EU S9 G9
Trick 6: EA E7 EK SU
Trick 7: G8 E9 E8 GA
Trick 8: GZ GK SK EZ`;
