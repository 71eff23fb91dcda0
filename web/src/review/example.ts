/** A close game in the text notation, for a visitor who has none at hand. */
export const example = `Schafkopf
Names: Anna, Ben, Cem, Dora
Auction: pass, pass, pass, Rufspiel
Contract: Rufspiel EA by Dora
Trick 1: HO HZ H7 GO
Trick 2: SA SZ GK S7
Trick 3: GZ EU G7 G8
Trick 4: HU SO HK EO
Trick 5: SK S8 G9 S9
Trick 6: E7 HA EA EZ
Trick 7: H9 GU E8 SU
Trick 8: E9 EK GA H8`;
