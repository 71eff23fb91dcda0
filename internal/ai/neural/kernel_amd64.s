#include "textflag.h"
#include "kernel_avx2_amd64.h"

#define ADD_SCALED(at, y) VFMADD231PS at(SI), Y8, y
#define RAISE_AND_MULTIPLY(at, y) VMAXPS at(DI), Y8, y; VMULPS at(SI), y, y

// func vectorSumRows(dst *row, table *[Inputs]row, indices []uint16)
TEXT ·vectorSumRows(SB), NOSPLIT, $0-40
	PREFER(·avx512SumRows)
	MOVQ dst+0(FP), DI
	MOVQ table+8(FP), SI
	MOVQ indices_base+16(FP), BX
	MOVQ indices_len+24(FP), CX
	EACH(LOAD)
	FOR_INDICES(ADD)
	EACH(STORE)
	VZEROUPPER
	RET

// func vectorMixRows(dst *row, table *[width]row, x *row)
// Most of x is not above zero, so the loop runs over a mask of the rest.
TEXT ·vectorMixRows(SB), NOSPLIT, $0-24
	PREFER(·avx512MixRows)
	MOVQ   dst+0(FP), DI
	MOVQ   table+8(FP), DX
	MOVQ   x+16(FP), BX
	VXORPS Y9, Y9, Y9
	XORQ   CX, CX
	EACH(MARK_POSITIVE)
	EACH(LOAD)
	TESTQ  CX, CX
	JZ     done

next:
	TZCNTQ       CX, SI
	VBROADCASTSS (BX)(SI*4), Y8
	SHLQ         $8, SI
	ADDQ         DX, SI
	EACH(ADD_SCALED)
	BLSRQ        CX, CX
	JNZ          next

done:
	EACH(STORE)
	VZEROUPPER
	RET

// func vectorAddScaled(dst, src *row, factor float32)
TEXT ·vectorAddScaled(SB), NOSPLIT, $0-20
	MOVQ         dst+0(FP), DI
	MOVQ         src+8(FP), SI
	VBROADCASTSS factor+16(FP), Y8
	EACH(LOAD)
	EACH(ADD_SCALED)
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
