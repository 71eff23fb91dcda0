#include "textflag.h"

// Go's assembler lacks these instructions on four floats. They take registers' numbers, the destination last.
#define FADD4(m, n, d) WORD $(0x4E20D400 | (m)<<16 | (n)<<5 | (d))
#define FADDP4(m, n, d) WORD $(0x6E20D400 | (m)<<16 | (n)<<5 | (d))
#define FMAX4(m, n, d) WORD $(0x4E20F400 | (m)<<16 | (n)<<5 | (d))
#define FCMGT4_ZERO(n, d) WORD $(0x4EA0C800 | (n)<<5 | (d))

// A row of 64 floats is V0 to V15. Another passes through V16 to V19, a quarter at a time.
#define EACH(OP) OP(V0, V1, V2, V3); OP(V4, V5, V6, V7); OP(V8, V9, V10, V11); OP(V12, V13, V14, V15)
#define NEXT_QUARTER VLD1.P 64(R1), [V16.S4, V17.S4, V18.S4, V19.S4]

#define LOAD(a, b, c, d) VLD1.P 64(R7), [a.S4, b.S4, c.S4, d.S4]
#define STORE(a, b, c, d) VST1.P [a.S4, b.S4, c.S4, d.S4], 64(R0)
#define ADD_QUARTER(n) NEXT_QUARTER; FADD4(16, n, n); FADD4(17, n+1, n+1); FADD4(18, n+2, n+2); FADD4(19, n+3, n+3)

#define ADD_SCALED(a, b, c, d) \
	NEXT_QUARTER;               \
	VFMLA V16.S4, V31.S4, a.S4; \
	VFMLA V17.S4, V31.S4, b.S4; \
	VFMLA V18.S4, V31.S4, c.S4; \
	VFMLA V19.S4, V31.S4, d.S4

// MARK_POSITIVE leaves a byte for each float of a quarter: its bit of V30 if it is above zero, or else 0.
#define MARK_POSITIVE(v) \
	NEXT_QUARTER;                  \
	FCMGT4_ZERO(16, 16);           \
	FCMGT4_ZERO(17, 17);           \
	FCMGT4_ZERO(18, 18);           \
	FCMGT4_ZERO(19, 19);           \
	VUZP1 V17.H8, V16.H8, V16.H8;  \
	VUZP1 V19.H8, V18.H8, V18.H8;  \
	VUZP1 V18.B16, V16.B16, v.B16; \
	VAND  V30.B16, v.B16, v.B16

// RAISE_AND_MULTIPLY adds the products of a quarter to V0 to V3.
#define RAISE_AND_MULTIPLY \
	NEXT_QUARTER;                \
	LOAD(V4, V5, V6, V7);        \
	FMAX4(31, 4, 4);             \
	FMAX4(31, 5, 5);             \
	FMAX4(31, 6, 6);             \
	FMAX4(31, 7, 7);             \
	VFMLA V16.S4, V4.S4, V0.S4;  \
	VFMLA V17.S4, V5.S4, V1.S4;  \
	VFMLA V18.S4, V6.S4, V2.S4;  \
	VFMLA V19.S4, V7.S4, V3.S4

// func vectorSumRows(dst *row, table *[Inputs]row, indices []uint16)
TEXT ·vectorSumRows(SB), NOSPLIT, $0-40
	MOVD dst+0(FP), R0
	MOVD table+8(FP), R2
	MOVD indices_base+16(FP), R3
	MOVD indices_len+24(FP), R4
	CBZ  R4, done
	MOVD R0, R7
	EACH(LOAD)

next:
	MOVHU.P 2(R3), R1
	ADD     R1<<8, R2, R1
	ADD_QUARTER(0)
	ADD_QUARTER(4)
	ADD_QUARTER(8)
	ADD_QUARTER(12)
	SUB     $1, R4
	CBNZ    R4, next
	EACH(STORE)

done:
	RET

// func vectorMixRows(dst *row, table *[width]row, x *row)
// Most of x is not above zero, so the loop runs over a mask of the rest.
TEXT ·vectorMixRows(SB), NOSPLIT, $0-24
	MOVD  dst+0(FP), R0
	MOVD  table+8(FP), R2
	MOVD  x+16(FP), R3
	MOVD  $0x8040201008040201, R4
	VDUP  R4, V30.D2
	MOVD  R3, R1
	MARK_POSITIVE(V0)
	MARK_POSITIVE(V1)
	MARK_POSITIVE(V2)
	MARK_POSITIVE(V3)

	// Three rounds of pairwise sums gather each eight bytes in one.
	VADDP V1.B16, V0.B16, V0.B16
	VADDP V3.B16, V2.B16, V2.B16
	VADDP V2.B16, V0.B16, V0.B16
	VADDP V0.B16, V0.B16, V0.B16
	VMOV  V0.D[0], R4
	CBZ   R4, done
	MOVD  R0, R7
	EACH(LOAD)

next:
	RBIT  R4, R5
	CLZ   R5, R5
	ADD   R5<<2, R3, R6
	VLD1R (R6), [V31.S4]
	ADD   R5<<8, R2, R1
	EACH(ADD_SCALED)
	SUB   $1, R4, R5
	ANDS  R5, R4
	BNE   next
	EACH(STORE)

done:
	RET

// func vectorAddScaled(dst, src *row, factor float32)
TEXT ·vectorAddScaled(SB), NOSPLIT, $0-20
	MOVD  dst+0(FP), R0
	MOVD  src+8(FP), R1
	FMOVS factor+16(FP), F31
	VDUP  V31.S[0], V31.S4
	MOVD  R0, R7
	EACH(LOAD)
	EACH(ADD_SCALED)
	EACH(STORE)
	RET

// func vectorDot(a, b *row, floor float32) float32
TEXT ·vectorDot(SB), NOSPLIT, $0-28
	MOVD  a+0(FP), R7
	MOVD  b+8(FP), R1
	FMOVS floor+16(FP), F31
	VDUP  V31.S[0], V31.S4
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	RAISE_AND_MULTIPLY
	RAISE_AND_MULTIPLY
	RAISE_AND_MULTIPLY
	RAISE_AND_MULTIPLY
	FADD4(1, 0, 0)
	FADD4(3, 2, 2)
	FADD4(2, 0, 0)
	FADDP4(0, 0, 0)
	FADDP4(0, 0, 0)
	FMOVS F0, ret+24(FP)
	RET
