#include "textflag.h"

// A row of 64 floats is Y0 to Y7.
#define EACH(OP) OP(0, Y0); OP(32, Y1); OP(64, Y2); OP(96, Y3); OP(128, Y4); OP(160, Y5); OP(192, Y6); OP(224, Y7)

#define LOAD(at, y) VMOVUPS at(DI), y
#define STORE(at, y) VMOVUPS y, at(DI)
#define ADD(at, y) VADDPS at(AX), y, y
#define ADD_SCALED(at, y) VFMADD231PS at(SI), Y8, y
#define RAISE_AND_MULTIPLY(at, y) VMAXPS at(DI), Y8, y; VMULPS at(SI), y, y

// func vectorSumRows(dst *row, table *[Inputs]row, indices []uint16)
TEXT ·vectorSumRows(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ table+8(FP), SI
	MOVQ indices_base+16(FP), BX
	MOVQ indices_len+24(FP), CX
	EACH(LOAD)
	JMP  check

next:
	MOVWQZX (BX), AX
	SHLQ    $8, AX
	ADDQ    SI, AX
	EACH(ADD)
	ADDQ    $2, BX

check:
	DECQ CX
	JGE  next
	EACH(STORE)
	VZEROUPPER
	RET

// func vectorMixRows(dst *row, table []row, x []float32)
TEXT ·vectorMixRows(SB), NOSPLIT, $0-56
	MOVQ   dst+0(FP), DI
	MOVQ   table_base+8(FP), SI
	MOVQ   x_base+32(FP), BX
	MOVQ   x_len+40(FP), CX
	VXORPS Y9, Y9, Y9
	EACH(LOAD)
	JMP    check

next:
	VBROADCASTSS (BX), Y8
	VMAXPS       Y9, Y8, Y8
	EACH(ADD_SCALED)
	ADDQ         $4, BX
	ADDQ         $256, SI

check:
	DECQ CX
	JGE  next
	EACH(STORE)
	VZEROUPPER
	RET

// func vectorDot(a, b *row, floor float32) float32
TEXT ·vectorDot(SB), NOSPLIT, $0-28
	MOVQ         a+0(FP), DI
	MOVQ         b+8(FP), SI
	VBROADCASTSS floor+16(FP), Y8
	EACH(RAISE_AND_MULTIPLY)
	VADDPS       Y1, Y0, Y0
	VADDPS       Y3, Y2, Y2
	VADDPS       Y5, Y4, Y4
	VADDPS       Y7, Y6, Y6
	VADDPS       Y2, Y0, Y0
	VADDPS       Y6, Y4, Y4
	VADDPS       Y4, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, ret+24(FP)
	RET
